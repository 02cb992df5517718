// Shows one step of the lesson at a time. The page defines `steps`, `PIECE` and `LINE`.
const byId = (id) => document.getElementById(id);
const all = (root, selector) => [...root.querySelectorAll(selector)];
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const [board, graph] = [byId("board").firstElementChild, byId("graph").firstElementChild];
const sections = steps.flatMap((step, index) => (step.section ? [index] : []));
const NODE_STEP = 30;
let current = 0;

// This list makes both the pictures and the legend. Of two marks for one thing, the later wins.
const MARKS = {
  edge: {
    open: "open cell",
    followed: "searched",
    piece: PIECE,
    added: `new ${PIECE}`,
    add: "add",
    remove: "remove",
  },
  node: { box: LINE, attacked: "attacked", reached: "reached", free: "free", cover: "cover" },
};
const number = (value, [x, y]) =>
  `<g class="number" transform="translate(${x} ${y})"><circle r="12"/><text y="6">${value}</text></g>`;

// The moves of a path have numbers, in a layer above all else.
function addNumbers(picture, moves = [], placeOf) {
  picture.querySelector(".numbers")?.remove();
  const numbers = moves.map((edge, index) =>
    number(index + 1, placeOf(picture.querySelector(`[data-edge="${edge}"]`))),
  );
  picture.insertAdjacentHTML("beforeend", `<g class="numbers">${numbers.join("")}</g>`);
}

function paint(picture, step) {
  const inTurn = (first) => step.moves?.filter((_, index) => index % 2 === first);
  const marked = { ...step, add: inTurn(0), remove: inTurn(1) };
  for (const [kind, marks] of Object.entries(MARKS)) {
    const names = Object.keys(marks);
    for (const element of all(picture, `[data-${kind}]`)) {
      element.classList.remove(...names);
      element.classList.add(
        names.findLast((name) => marked[name]?.includes(Number(element.dataset[kind]))) ?? names[0],
      );
    }
  }
  return picture;
}

// Puts the boxes of a graph below each other, and draws its edges. `only` may name some boxes,
// which then stand in that order: a path becomes a zigzag.
function arrange(picture, moves, only) {
  const y = new Map();
  let height = 0;
  for (const half of all(picture, ".half")) {
    let bottom = NODE_STEP;
    const place = (node) => only?.indexOf(Number(node.dataset.node)) ?? 0;
    for (const node of all(half, "[data-node]").sort((one, other) => place(one) - place(other))) {
      const isFolded = place(node) < 0;
      node.classList.toggle("folded", isFolded);
      if (isFolded) continue;
      y.set(node.dataset.node, bottom + NODE_STEP / 2);
      node.setAttribute("transform", `translate(0 ${bottom + NODE_STEP / 2})`);
      bottom += only ? 2 * NODE_STEP : NODE_STEP;
    }
    height = Math.max(height, bottom + 8);
  }
  const [width, start, end] = ["width", "start", "end"].map((name) =>
    Number(picture.dataset[name]),
  );
  const heights = (edge) => [y.get(edge.dataset.left), y.get(edge.dataset.right)];
  for (const edge of all(picture, "[data-edge]")) {
    const [from, to] = heights(edge);
    const isOffPath = Boolean(only && moves) && !edge.matches(".add, .remove");
    const isFolded = !from || !to || isOffPath;
    edge.classList.toggle("folded", isFolded);
    if (!isFolded) edge.lastChild.setAttribute("d", `M${start} ${from} ${end} ${to}`);
  }
  addNumbers(picture, moves, (edge) => {
    // In the whole graph, each number stands near the box that its move leaves.
    const [[from, to], share] = [heights(edge), only ? 0.5 : edge.matches(".add") ? 0.14 : 0.86];
    return [start + share * (end - start), from + share * (to - from)];
  });
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.style.cssText = `--width: ${width}; --height: ${height}`;
  return picture;
}

const boxesOfNumbers = (pane) =>
  all(pane, ".number circle").map((circle) => circle.getBoundingClientRect());
const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

function hasNumberOutside(pane) {
  const frame = pane.getBoundingClientRect();
  return boxesOfNumbers(pane).some(
    (box) =>
      box.left < frame.left ||
      box.right > frame.right ||
      box.top < frame.top ||
      box.bottom > frame.bottom,
  );
}

// Scrolls to the middle of the marks, or to the first of them if they do not fit.
function bringIntoView(pane, marks) {
  const [frame, boxes] = [
    pane.getBoundingClientRect(),
    marks.map((mark) => mark.getBoundingClientRect()),
  ];
  const shift = (low, high) => {
    const [from, to] = [
      Math.min(...boxes.map((box) => box[low])),
      Math.max(...boxes.map((box) => box[high])),
    ];
    if (from >= frame[low] && to <= frame[high]) return 0;
    const fits = to - from <= frame[high] - frame[low];
    return ((fits ? from + to : boxes[0][low] + boxes[0][high]) - frame[low] - frame[high]) / 2;
  };
  if (boxes.length) pane.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

// The numbers of the rows and columns stay at the edge while the board scrolls.
function followView() {
  const [pane, scale] = [byId("board"), board.getScreenCTM()?.a ?? 1];
  for (const label of all(board, ":scope > text")) {
    const isRow = label.hasAttribute("text-anchor");
    label.setAttribute(
      "transform",
      isRow ? `translate(${pane.scrollLeft / scale} 0)` : `translate(0 ${pane.scrollTop / scale})`,
    );
  }
  byId("outside").hidden = !all(document, "main > div").some(hasNumberOutside);
}

// An entry for each mark that the pictures have, as it looks in each of them.
function legend(onBoard, inGraph) {
  const icon = (picture, box, inside) =>
    picture
      ? `<svg class="${picture.classList}" viewBox="${box}" text-anchor="middle" aria-hidden="true">${inside}</svg>`
      : "";
  const square = (inside) => icon(onBoard, "-24 -24 48 48", `<use href="#light"/>${inside}`);
  const drawn = (inside) => icon(inGraph, "-16 -16 32 32", inside);
  const icons = {
    edge: (mark) =>
      square(`<g class="cell ${mark}">${board.querySelector(".cell").innerHTML}</g>`) +
      drawn(`<g class="${mark}"><path d="M-12 0H16"/></g>`),
    node: (mark) =>
      (mark === "box" ? "" : square(`<path class="line ${mark}" d="M-19 19 19-19"/>`)) +
      drawn(`<g class="${mark}"><rect x="-13" y="-10" width="26" height="20" rx="5"/></g>`),
  };
  const has = (mark) =>
    inGraph?.querySelector(`.${mark}:not(.folded)`) ?? onBoard.querySelector(`.${mark}:not(.box)`);
  const entries = ["hole", "wall"]
    .filter(hasCell)
    .map((kind) => [square(`<use href="#${kind}"/>`), kind]);
  for (const [kind, marks] of Object.entries(MARKS)) {
    entries.push(
      ...Object.keys(marks)
        .filter(has)
        .map((mark) => [icons[kind](mark), marks[mark]]),
    );
  }
  if (has("number")) entries.push([drawn(number(1, [0, 0])), "order of moves"]);
  if (has("add") && inGraph.querySelector(".folded"))
    entries.push(["", "<i>The graph shows only this path.</i>"]);
  return entries.map(([icons, name]) => `<span>${icons} ${name}</span>`).join("");
}

const hasCell = (kind) => board.querySelector(`[href="#${kind}"]`);
const sentence = (step) =>
  `${document.querySelector(`[data-word="${step.word}"]`)?.innerHTML ?? ""} ${step.text ?? ""}`;

function inWords(step) {
  const cells = (edges = []) =>
    edges.map((edge) => graph.querySelector(`[data-edge="${edge}"] title`).textContent);
  const lines = (nodes = []) =>
    nodes.map((node) => graph.querySelector(`[data-node="${node}"]`).textContent);
  const lists = {
    Pieces: cells(step.piece),
    "Marked as free": lines(step.free),
    "The search reaches": lines(step.reached),
    Cover: lines(step.cover),
  };
  const sentences = Object.entries(lists)
    .filter(([, names]) => names.length)
    .map(([label, names]) => `${label}: ${names.join(", ")}.`);
  return sentences.join(" ") || "No piece stands on the board.";
}

function show(index) {
  current = Math.max(0, Math.min(steps.length - 1, index));
  const [step, pane] = [steps[current], byId("graph")];
  byId("sentence").innerHTML = sentence(step);
  byId("places").textContent = inWords(step);
  board.setAttribute("aria-label", `${openCells} ${inWords(step)}`);
  byId("counter").textContent = `${current + 1} of ${steps.length}`;
  byId("slider").value = current + 1;
  // A button that is really disabled would lose the focus.
  byId("back").ariaDisabled = current === 0;
  byId("next").ariaDisabled = current === steps.length - 1;
  const section = sections.findLastIndex((first) => first <= current);
  all(byId("sections"), "a").forEach((link, index) => (link.ariaCurrent = index === section));

  addNumbers(paint(board, step), step.moves, (cell) => {
    const { e: x, f: y } = cell.transform.baseVal.consolidate().matrix;
    return [x + 11, y - 11];
  });
  pane.hidden = Boolean(step.isBoardAlone);
  const layOut = (only) => {
    arrange(paint(graph, step), step.moves, only);
    byId("legend").innerHTML = legend(board, pane.hidden ? null : graph);
  };
  layOut(step.only);
  const collide = boxesOfNumbers(pane).some((box, index, boxes) =>
    boxes.slice(0, index).some((other) => overlap(box, other)),
  );
  if (step.moves && (collide || pane.scrollHeight > pane.clientHeight)) layOut(step.through);
  // The note on a path that goes on takes room, so it comes first.
  followView();
  for (const it of all(document, "main > div")) {
    const marks = [".number", ".added", ".free", ".attacked"]
      .map((mark) => all(it, mark))
      .find((found) => found.length);
    bringIntoView(it, marks ?? []);
  }
  followView();
  try {
    history.replaceState(null, "", `#${current + 1}`);
  } catch {
    // Safari allows only 100 of these in 10 seconds.
  }
}

// On paper each section is the board at its end, beside its sentences.
function writeHandout() {
  const add = (...parts) =>
    byId("handout")
      .appendChild(make("section"))
      .append(...parts);
  sections.forEach((first, index) => {
    const own = steps.slice(first, sections[index + 1]);
    const last = index === 0 ? own[0] : { ...own.at(-1), added: [] };
    const [picture, text] = [paint(board.cloneNode(true), last), make("div")];
    const told =
      index === 0
        ? [last]
        : own
            .filter((step) => step.text || step.section)
            .map((step) => (step.text ? { text: step.text } : step));
    text.append(
      ...[...told.map(sentence), inWords(last)].map((innerHTML) => make("p", { innerHTML })),
    );
    text.append(make("p", { className: "legend", innerHTML: legend(picture, null) }));
    add(make("h2", { textContent: own[0].section }), picture, text);
  });
  add(
    make("h2", { textContent: "The graph, with the pieces and the cover" }),
    arrange(paint(graph.cloneNode(true), steps.at(-1))),
  );
}

byId("sections").prepend(
  ...sections.map((index) =>
    make("a", { href: `#${index + 1}`, textContent: steps[index].section }),
  ),
);
byId("slider").max = steps.length;
byId("slider").oninput = (event) => show(event.target.value - 1);
byId("back").onclick = () => show(current - 1);
byId("next").onclick = () => show(current + 1);
addEventListener("keydown", (event) => {
  const target = {
    ArrowLeft: current - 1,
    ArrowRight: current + 1,
    PageUp: sections.findLast((first) => first < current) ?? 0,
    PageDown: sections.find((first) => first > current) ?? steps.length,
    Home: 0,
    End: steps.length,
  }[event.key];
  // In a picture that is too wide, the arrows scroll.
  const scrolls =
    event.key.startsWith("Arrow") &&
    event.target.matches("main > div") &&
    event.target.scrollWidth > event.target.clientWidth;
  const isInWords = byId("words").contains(event.target);
  if (
    target !== undefined &&
    !scrolls &&
    !isInWords &&
    !event.altKey &&
    !event.metaKey &&
    !event.ctrlKey
  ) {
    event.preventDefault();
    show(target);
  }
});
const showAddress = () => show((parseInt(location.hash.slice(1)) || 1) - 1);
addEventListener("hashchange", showAddress);
addEventListener("resize", followView);
byId("board").onscroll = followView;
all(document, "[data-with]").forEach((part) => hasCell(part.dataset.with) || part.remove());
const openCells = `Open cells: ${
  all(graph, "title")
    .map((title) => title.textContent)
    .reverse()
    .join(", ") || "none"
}.`;
board.append(...all(board, ":scope > text"));
writeHandout();
showAddress();
