// Turns the marks of a step on and off, and says what they mean.
// The page defines `steps`, `PIECE` and `LINE`.

const byId = (id) => document.getElementById(id);
const all = (root, selector) => [...root.querySelectorAll(selector)];
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

const board = byId("board").firstElementChild;
const graph = byId("graph").firstElementChild;
const hasShape = (name) => board.querySelector(`[href="#${name}"]`) !== null;
// The index of the first step of each section.
const sections = steps.flatMap((step, index) => (step.section ? [index] : []));

// This list makes both the pictures and the legend. Of two marks for one thing, the later wins.
// The first of each kind is for things that the step does not mark.
const MARKS = {
  edge: {
    open: "open cell",
    followed: "searched",
    piece: PIECE,
    back: "searched back",
    added: `new ${PIECE}`,
    add: "add",
    remove: "remove",
  },
  node: { plain: LINE, attacked: "in this step", reached: "reached", free: "free", cover: "cover" },
};

function paint(picture, step) {
  const moves = step.moves ?? [];
  const marked = {
    ...step,
    add: moves.filter((_, index) => index % 2 === 0),
    remove: moves.filter((_, index) => index % 2 === 1),
    back: step.followed.filter((edge) => step.piece.includes(edge)),
  };
  for (const [kind, marks] of Object.entries(MARKS)) {
    const names = Object.keys(marks);
    for (const element of all(picture, `[data-${kind}]`)) {
      const index = Number(element.dataset[kind]);
      const name = names.findLast((name) => marked[name]?.includes(index));
      element.classList.remove(...names);
      element.classList.add(name ?? names[0]);
    }
  }
  return picture;
}

// What the sentence of a step speaks of: its marks, or else the pieces. The moves come first.
function named(picture) {
  const kinds = [
    ".number",
    ".added",
    ".cover",
    ".attacked ~ .piece",
    ".attacked",
    ".free",
    ".reached",
    ".followed, .back",
  ];
  const marks = kinds.flatMap((kind) => all(picture, `:is(${kind}):not(.folded)`));
  return marks.length > 0 ? marks : all(picture, ".piece:not(.folded)");
}

const number = (value, { x, y }) =>
  `<g class="number" transform="translate(${x} ${y})"><circle r="11.5"/><text y="6">${value}</text></g>`;

// The moves of a path have numbers, in a layer above all else.
function addNumbers(picture, moves = [], placeOf) {
  const numbers = moves.map((edge, index) => {
    const element = picture.querySelector(`[data-edge="${edge}"]`);
    return number(index + 1, placeOf(element));
  });
  picture.querySelector(".numbers")?.remove();
  picture.insertAdjacentHTML("beforeend", `<g class="numbers">${numbers.join("")}</g>`);
}

// An entry for each mark that the pictures have, as it looks in each of them.
function legend(onBoard, inGraph) {
  const icon = (picture, view, inside) =>
    picture
      ? `<svg class="${picture.classList}" viewBox="${view}" text-anchor="middle" aria-hidden="true">${inside}</svg>`
      : "";
  const square = (inside) => icon(onBoard, "-24 -24 48 48", `<use href="#light"/>${inside}`);
  const drawn = (inside) => icon(inGraph, "-16 -16 32 32", inside);
  const attack = hasShape("rook") ? "M-19 0H19" : "M-19 19 19-19";
  const icons = {
    edge: (mark) =>
      square(`<g class="cell ${mark}">${board.querySelector(".cell").innerHTML}</g>`) +
      drawn(`<g class="${mark}"><path d="M-12 0H16"/></g>`),
    node: (mark) =>
      (mark === "plain" ? "" : square(`<path class="line ${mark}" d="${attack}"/>`)) +
      drawn(`<g class="${mark}"><rect x="-13" y="-10" width="26" height="20" rx="5"/></g>`),
  };
  const isShown = (mark) =>
    inGraph?.querySelector(`.${mark}:not(.folded)`) ??
    onBoard.querySelector(`.${mark}:not(.plain)`);

  const entries = [];
  for (const cell of ["hole", "wall"].filter(hasShape)) {
    entries.push(`${square(`<use href="#${cell}"/>`)} ${cell}`);
  }
  for (const [kind, marks] of Object.entries(MARKS)) {
    for (const mark of Object.keys(marks).filter(isShown)) {
      entries.push(`${icons[kind](mark)} ${marks[mark]}`);
    }
  }
  if (isShown("number")) {
    entries.push(`${drawn(number(1, { x: 0, y: 0 }))} order of moves`);
  }
  return entries.map((entry) => `<span>${entry}</span>`).join("");
}

// A step may begin with the definition of a word from the glossary.
function sentence(step) {
  const definition = byId("words").querySelector(`[data-word="${step.word}"]`);
  return unbroken(`${definition?.innerHTML ?? ""} ${step.text ?? ""}`);
}

// A browser may break a line after a minus sign, as in r-c=-3.
const unbroken = (html) => html.replace(/r-c(=-?\d+)?/g, '<span class="name">$&</span>');

const cellName = (edge) => graph.querySelector(`[data-edge="${edge}"] title`).textContent;
const nodeName = (node) => graph.querySelector(`[data-node="${node}"]`).textContent;

// The marks of a step, for someone who does not see the pictures.
function inWords(step) {
  const lists = {
    Pieces: step.piece.map(cellName),
    "Marked as free": step.free.map(nodeName),
    "The search reaches": step.reached?.map(nodeName),
    Cover: step.cover?.map(nodeName),
  };
  const sentences = Object.entries(lists)
    .filter(([, names]) => names?.length > 0)
    .map(([label, names]) => `${label}: ${names.join(", ")}.`);
  return sentences.join(" ") || "No piece stands on the board.";
}
