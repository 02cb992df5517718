// Lays out the graph: its nodes in two columns, and its edges between them.

// These are in the units of the picture.
const NODE_STEP = 30;
const ZIGZAG_STEP = 50;
const MARGIN = 4;
const WIDEST_GAP = 150;
const NARROWEST_GAP = 60;

// `only` may name some nodes. They then stand alone and in that order, so a path becomes a zigzag.
// If it can, the picture stays within `mostWidth`.
function arrange(picture, { moves, only, mostWidth = Infinity } = {}) {
  const nodeWidth = Number(picture.dataset.nodeWidth);
  const room = mostWidth - 2 * (MARGIN + nodeWidth);
  const gap = Math.max(NARROWEST_GAP, Math.min(WIDEST_GAP, room));
  const start = MARGIN + nodeWidth;
  const end = start + gap;

  const [left, right] = all(picture, ".half");
  left.setAttribute("transform", `translate(${MARGIN})`);
  right.setAttribute("transform", `translate(${end})`);
  const heights = new Map([...placeNodes(left, only), ...placeNodes(right, only)]);

  const pointOn = (edge, share) => {
    const from = heights.get(edge.dataset.left);
    const to = heights.get(edge.dataset.right);
    return { x: start + share * gap, y: from + share * (to - from) };
  };
  for (const edge of all(picture, "[data-edge]")) {
    const hasBothEnds = heights.has(edge.dataset.left) && heights.has(edge.dataset.right);
    const isOffPath = Boolean(only && moves) && !edge.matches(".add, .remove");
    edge.classList.toggle("folded", !hasBothEnds || isOffPath);
    if (hasBothEnds) {
      const from = pointOn(edge, 0);
      const to = pointOn(edge, 1);
      edge.lastChild.setAttribute("d", `M${from.x} ${from.y} ${to.x} ${to.y}`);
    }
  }
  // What is drawn later lies on top, so the marked edges go after the others.
  for (const mark of Object.keys(MARKS.edge).slice(1)) {
    left.before(...all(picture, `[data-edge].${mark}`));
  }
  addNumbers(picture, moves, (edge) => {
    // In the whole graph, each number stands near the node that its move leaves.
    const nearItsNode = edge.matches(".add") ? 0.14 : 0.86;
    return pointOn(edge, only ? 0.5 : nearItsNode);
  });

  const width = end + nodeWidth + MARGIN;
  const height = Math.max(0, ...heights.values()) + NODE_STEP * 0.7;
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.style.setProperty("--width", width);
  picture.style.setProperty("--height", height);
  return picture;
}

// Puts the nodes of one half below each other. Returns the height of each that is shown.
function placeNodes(half, only) {
  const place = (node) => only?.indexOf(Number(node.dataset.node)) ?? 0;
  const nodes = all(half, "[data-node]").sort((one, other) => place(one) - place(other));
  const heights = new Map();
  let height = 1.5 * NODE_STEP;
  for (const node of nodes) {
    const isShown = place(node) >= 0;
    node.classList.toggle("folded", !isShown);
    if (isShown) {
      node.setAttribute("transform", `translate(0 ${height})`);
      heights.set(node.dataset.node, height);
      height += only ? ZIGZAG_STEP : NODE_STEP;
    }
  }
  return heights;
}
