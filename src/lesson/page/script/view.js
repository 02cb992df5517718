// Keeps one rule: what a step speaks of is in view, or the page says that there is more, and where.
// A pane is a part of the screen that can scroll: the sentence, the board or the graph.

// A cell is this wide in the units of the picture, and the type of the graph is this high.
const CELL = 48;
const GRAPH_TYPE = 15;
// These are in pixels. A cell is made smaller than is easy to read only to bring marks into view.
const SMALLEST_TYPE = 11;
const EASY_CELL = 24;
const SMALLEST_CELL = 16;
const DIGIT_WIDTH = 7;
const LABELS_WIDTH = 18;

const boundsOf = (element) => element.getBoundingClientRect();
const labels = all(board, ":scope > text");
const widthOfLabels = (pane) => (pane.contains(board) ? LABELS_WIDTH : 0);

// The part of a pane that shows its contents: not its scroll bars, nor what the labels may cover.
function frameOf(pane) {
  const bounds = boundsOf(pane);
  const covered = widthOfLabels(pane);
  return {
    left: bounds.left + Math.min(covered, pane.scrollLeft),
    top: bounds.top + Math.min(covered, pane.scrollTop),
    right: bounds.left + pane.clientWidth,
    bottom: bounds.top + pane.clientHeight,
  };
}

function isInView(pane, mark) {
  const frame = frameOf(pane);
  const bounds = boundsOf(mark);
  const fitsAcross = bounds.left >= frame.left - 1 && bounds.right <= frame.right + 1;
  const fitsDown = bounds.top >= frame.top - 1 && bounds.bottom <= frame.bottom + 1;
  return fitsAcross && fitsDown;
}

// The smallest rectangle around some marks.
function around(marks) {
  const each = marks.map(boundsOf);
  const left = Math.min(...each.map((bounds) => bounds.left));
  const right = Math.max(...each.map((bounds) => bounds.right));
  const top = Math.min(...each.map((bounds) => bounds.top));
  const bottom = Math.max(...each.map((bounds) => bounds.bottom));
  return { left, right, top, bottom, width: right - left, height: bottom - top };
}

// Scrolls to all the marks. If they do not fit, it scrolls to as many of the first as do.
function bringIntoView(pane, marks) {
  if (marks.length === 0) return;
  const covered = widthOfLabels(pane);
  const room = { width: pane.clientWidth - covered, height: pane.clientHeight - covered };
  let wanted = around(marks.slice(0, 1));
  for (let count = 2; count <= marks.length; count += 1) {
    const more = around(marks.slice(0, count));
    if (more.width > room.width || more.height > room.height) break;
    wanted = more;
  }
  const { left, top } = boundsOf(pane);
  const across = wanted.left - (left + covered) - (room.width - wanted.width) / 2;
  const down = wanted.top - (top + covered) - (room.height - wanted.height) / 2;
  pane.scrollBy(across, down);
}

// A picture fills its pane, but it is never drawn below this scale. It scrolls instead.
function setLeastScale(picture, scale) {
  picture.style.setProperty("--least-scale", scale);
}

function showBoard(step) {
  const pane = byId("board");
  paint(board, step);
  addNumbers(board, step.moves, (cell) => {
    const { e: x, f: y } = cell.transform.baseVal.consolidate().matrix;
    return { x, y };
  });

  // The number of a column must fit above its cells.
  const digits = Math.max(...labels.map((label) => label.textContent.length));
  const smallest = Math.max(SMALLEST_CELL, DIGIT_WIDTH * digits);
  const marks = named(board);
  for (let cell = Math.max(EASY_CELL, smallest); cell >= smallest; cell -= 2) {
    setLeastScale(board, cell / CELL);
    adjustType();
    bringIntoView(pane, marks);
    if (marks.every((mark) => isInView(pane, mark))) break;
  }
}

// Shows the whole graph if the marks are clear there, and else only the nodes of the step.
function showGraph(step) {
  const pane = byId("graph");
  const leastScale = SMALLEST_TYPE / GRAPH_TYPE;
  const layOut = (only) => {
    arrange(graph, { moves: step.moves, only, mostWidth: pane.clientWidth / leastScale });
    bringIntoView(pane, named(graph));
  };
  setLeastScale(graph, leastScale);
  paint(graph, step);
  layOut(step.only);

  const ownNodes = (step.own ?? []).map((node) => graph.querySelector(`[data-node="${node}"]`));
  const isAllInView = [...ownNodes, ...named(graph)].every((mark) => isInView(pane, mark));
  if (step.own && (!isAllInView || doNumbersTouch(graph))) layOut(step.own);
}

// On a phone, a graph that cuts off its marks only takes room from the board, which has them too.
// A step keeps its graph if it brings in the graph's own words, or shows a long path there.
function isBoardAloneBetter(step) {
  const pane = byId("graph");
  const isBelowBoard = matchMedia("(orientation: portrait)").matches;
  const isAboutGraph = ["edge", "graph"].includes(step.word) || step.moves;
  const isCut = named(graph).some((mark) => !isInView(pane, mark));
  return isBelowBoard && isCut && !isAboutGraph;
}

function doNumbersTouch(picture) {
  const circles = all(picture, ".number circle").map(boundsOf);
  const touch = (one, other) =>
    one.left < other.right &&
    other.left < one.right &&
    one.top < other.bottom &&
    other.top < one.bottom;
  return circles.some((one, index) => circles.slice(0, index).some((other) => touch(one, other)));
}

// The board's type stays readable at any scale, and its labels stay at the edge while it scrolls.
function adjustType() {
  const pane = byId("board");
  const scale = board.getScreenCTM()?.a || 1;
  board.style.setProperty("--smallest-type", SMALLEST_TYPE / scale);
  for (const label of labels) {
    const isOfRow = label.hasAttribute("text-anchor");
    const across = isOfRow ? pane.scrollLeft / scale : 0;
    const down = isOfRow ? 0 : pane.scrollTop / scale;
    label.setAttribute("transform", `translate(${across} ${down})`);
  }
}

// Below each pane, says where it goes on, and how many marks are not wholly in view.
function tellWhereMoreIs() {
  for (const name of ["sentence", "board", "graph"]) {
    const pane = byId(name);
    const hidden = {
      above: pane.scrollTop,
      below: pane.scrollHeight - pane.clientHeight - pane.scrollTop,
      left: pane.scrollLeft,
      right: pane.scrollWidth - pane.clientWidth - pane.scrollLeft,
    };
    const sides = Object.keys(hidden).filter((side) => hidden[side] > 1);
    // Firefox measures a thick line as larger than it is, so a pane that is whole is not asked.
    const marks = sides.length > 0 ? named(pane) : [];
    const outside = marks.filter((mark) => !isInView(pane, mark)).length;
    const notes = [];
    if (pane.querySelector("[data-node].folded")) notes.push("Only this step's nodes.");
    if (outside > 0)
      notes.push(outside === 1 ? "1 mark is cut off." : `${outside} marks are cut off.`);
    if (sides.length > 0) notes.push(`Scroll for more: ${sides.join(", ")}.`);
    byId(`more-${name}`).textContent = notes.join(" ");
    byId(`more-${name}`).classList.toggle("urgent", outside > 0);
  }
}

function followView() {
  adjustType();
  tellWhereMoreIs();
  // A note that needs a second line takes room from its pane, and so may hide more.
  tellWhereMoreIs();
}
