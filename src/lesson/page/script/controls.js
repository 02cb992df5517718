// Goes from step to step: by buttons, links, keys and the address.

let current = 0;
const openCells = all(graph, "title")
  .map((title) => title.textContent)
  .reverse();
const walls = all(board, '[href="#wall"]').map((wall) => {
  const [row, column] = ["y", "x"].map((axis) => wall.getAttribute(axis) / CELL + 1);
  return `(${row},${column})`;
});
const aboutWalls = walls.length > 0 ? `Walls: ${walls.join(", ")}. ` : "";

function show(index) {
  current = Math.max(0, Math.min(steps.length - 1, index));
  const step = steps[current];
  showWords(step);
  showControls();

  // The legend takes room from the pictures, so it is written before they are laid out.
  byId("graph").parentElement.hidden = step.isBoardAlone;
  paint(board, step);
  arrange(paint(graph, step), step);
  writeLegend();
  tellWhereMoreIs();
  showGraph(step);
  if (isBoardAloneBetter(step)) byId("graph").parentElement.hidden = true;
  // The graph may now show fewer nodes, and so fewer marks.
  writeLegend();
  showBoard(step);
  followView();

  try {
    history.replaceState(history.state, "", `#${current + 1}`);
  } catch {
    // Safari allows only 100 of these in 10 seconds.
  }
}

function writeLegend() {
  byId("legend").innerHTML = legend(board, byId("graph").parentElement.hidden ? null : graph);
}

// The open glossary covers the lesson, so no key and no click may reach that.
function onGlossaryToggle() {
  const covered = "#lesson > :not(nav), nav > :first-child, #sections > a";
  const isOpen = byId("words").open;
  for (const part of all(document, covered)) part.inert = isOpen;

  // It looks like a page of its own, so it gets an entry in the history, and Back closes it.
  const hasEntry = history.state === "glossary";
  if (isOpen && !hasEntry) history.pushState("glossary", "");
  if (!isOpen && hasEntry) {
    // Going back takes a moment, in which the reader may have stepped.
    addEventListener("popstate", () => show(current), { once: true });
    history.back();
  }
}

function showWords(step) {
  byId("title").hidden = current > 0;
  byId("sentence").innerHTML = sentence(step);
  byId("sentence").scrollTop = 0;
  byId("places").innerHTML = unbroken(inWords(step));
  board.setAttribute(
    "aria-label",
    `Open cells: ${openCells.join(", ") || "none"}. ${aboutWalls}${inWords(step)}`,
  );
}

function showControls() {
  byId("counter").textContent = `${current + 1} of ${steps.length}`;
  byId("slider").value = current + 1;
  // A button that is really disabled would lose the focus.
  byId("back").setAttribute("aria-disabled", current === 0);
  byId("next").setAttribute("aria-disabled", current === steps.length - 1);
  const section = sections.findLastIndex((first) => first <= current);
  all(byId("sections"), "a").forEach((link, index) =>
    link.setAttribute("aria-current", index === section),
  );
}

// Whether the focus was last moved by Tab, and not by a click.
let hasUsedTab = false;

function onKey(event) {
  const isForBrowser = event.altKey || event.metaKey || event.ctrlKey;
  if (event.key === "Tab" && !isForBrowser) hasUsedTab = true;
  if (byId("words").open) {
    if (event.key === "Escape") byId("words").open = false;
    return;
  }
  const target = {
    ArrowLeft: current - 1,
    ArrowRight: current + 1,
    PageUp: sections.findLast((first) => first < current) ?? 0,
    PageDown: sections.find((first) => first > current) ?? steps.length,
    Home: 0,
    End: steps.length,
  }[event.key];
  // In a picture that is too wide, the arrows scroll, but only for someone who came by the keyboard.
  const isInWidePane =
    event.target.matches(".pane") && event.target.scrollWidth > event.target.clientWidth;
  const scrolls = hasUsedTab && isInWidePane && event.key.startsWith("Arrow");
  if (target !== undefined && !scrolls && !isForBrowser) {
    event.preventDefault();
    show(target);
  }
}

// A phone changes only the height when it hides its address bar. The view must not jump then.
let lastWidth = innerWidth;
function onResize() {
  if (innerWidth === lastWidth) {
    followView();
  } else {
    lastWidth = innerWidth;
    show(current);
  }
}

function showAddress() {
  const stepNumber = parseInt(location.hash.slice(1)) || 1;
  show(stepNumber - 1);
}

// Some sentences are true only of boards with holes, walls or bishops, or only of those without.
for (const part of all(document, "[data-with]")) {
  if (!hasShape(part.dataset.with)) part.remove();
}
for (const part of all(document, "[data-without]")) {
  if (hasShape(part.dataset.without)) part.remove();
}
// The labels lie on top of the cells that scroll below them.
board.append(...labels);
writeHandout();

const links = sections.map((index) =>
  make("a", { href: `#${index + 1}`, textContent: steps[index].section }),
);
byId("sections").prepend(...links);
byId("slider").max = steps.length;
byId("slider").oninput = (event) => show(event.target.value - 1);
byId("back").onclick = () => show(current - 1);
byId("next").onclick = () => show(current + 1);
for (const pane of all(document, ".pane")) pane.onscroll = followView;
byId("words").querySelector("dl").innerHTML = unbroken(byId("words").querySelector("dl").innerHTML);
addEventListener("pointerdown", () => (hasUsedTab = false));
addEventListener("popstate", () => (byId("words").open = history.state === "glossary"));
byId("words").ontoggle = onGlossaryToggle;
addEventListener("keydown", onKey);
addEventListener("hashchange", showAddress);
addEventListener("resize", onResize);
// After a reload, the glossary is as the history says.
byId("words").open = history.state === "glossary";
showAddress();
