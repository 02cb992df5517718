// Says what is wrong with the lesson's page as it is on the screen. It goes by the words and by how
// things look, and uses nothing from the page's own script.
{
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const bounds = (it) => it.getBoundingClientRect();
  const isDrawn = (it) => bounds(it).width + bounds(it).height > 0;
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  // The sides of its pane beyond which some of `it` lies.
  function sidesOutside(it, pane) {
    const [thing, frame] = [bounds(it), bounds(pane)];
    const beyond = {
      above: frame.top - thing.top,
      below: thing.bottom - frame.bottom,
      left: frame.left - thing.left,
      right: thing.right - frame.right,
    };
    return Object.keys(beyond).filter((side) => beyond[side] > 2);
  }

  // Whatever is cut off, the note below the pane must name its side. It names no other side.
  function untoldCuts() {
    const faults = [];
    for (const pane of all("#sentence, #board, #graph").filter(isDrawn)) {
      const contents = document.createRange();
      contents.selectNodeContents(pane);
      const cut = sidesOutside(pane.querySelector("svg") ?? contents, pane);
      const note = pane.nextElementSibling;
      const told = note.innerText.match(/above|below|left|right/g) ?? [];
      const canScroll =
        pane.scrollHeight > pane.clientHeight || pane.scrollWidth > pane.clientWidth;
      if (cut.some((side) => !told.includes(side))) faults.push(`${pane.id} is cut ${cut}, untold`);
      if (/Scroll|cut off/.test(note.innerText) && !canScroll)
        faults.push(`${pane.id} is whole, but is said to go on`);
      if (told.length > 0 && bounds(note).bottom > innerHeight) faults.push("a note is hidden");
    }
    return faults;
  }

  // Each cell and node that the sentence names is in view. If not all fit, some are, and the note
  // speaks of more marks.
  function hiddenNames() {
    const sentence = one("#sentence").innerText.replace(/\s+/g, " ");
    const namesOfNodes =
      sentence.match(/(r[+-]c=-?|row |column )\d+( \(\d+,\d+\)-\(\d+,\d+\))?/g) ?? [];
    const rest = namesOfNodes.reduce((text, name) => text.replace(name, ""), sentence);
    const cells = [...rest.matchAll(/\((\d+),(\d+)\)/g)].map(([, row, column]) =>
      all("#board svg > use").find((cell) => {
        const [x, y] = [cell.getAttribute("x"), cell.getAttribute("y")];
        return x / 48 + 1 === Number(column) && y / 48 + 1 === Number(row);
      }),
    );
    const nodes = namesOfNodes.map((name) =>
      all("#graph text").find((it) => it.textContent === name),
    );
    const named = { board: cells, graph: nodes };
    if (sentence.includes("made those moves")) named.board = all("#board .added");
    if (sentence.includes("The cover has")) named.graph = all("#graph .cover");

    const faults = [];
    for (const [id, things] of Object.entries(named)) {
      const pane = one(`#${id}`);
      if (!isDrawn(pane) || things.length === 0) continue;
      const inView = things.filter((it) => isDrawn(it) && sidesOutside(it, pane).length === 0);
      const isTold = /\d marks? (is|are) cut off/.test(pane.nextElementSibling.innerText);
      if (inView.length < things.length && !isTold) faults.push(`the ${id} hides what is named`);
      if (inView.length === 0 && !sentence.includes("part of"))
        faults.push(`the ${id} shows nothing that is named`);
    }
    return faults;
  }

  function unexplainedLooks() {
    const look = (it) => {
      const { fill, stroke, strokeWidth, strokeDasharray, opacity } = getComputedStyle(it);
      const shape = it.getAttribute("href")?.replace("dark", "light") ?? it.tagName;
      const picture = shape === "circle" ? "" : it.ownerSVGElement.classList;
      return [picture, shape, fill, stroke, strokeWidth, strokeDasharray, opacity].join(" ");
    };
    const isMark = (it) => isDrawn(it) && !it.matches(".board > rect");
    const looks = (where) =>
      new Set(all(`${where} svg :is(use, path, rect, circle)`).filter(isMark).map(look));
    const explained = looks("#legend");
    return [...looks("main")]
      .filter((it) => !explained.has(it))
      .map((it) => `not in the legend: ${it}`);
  }

  function coveredOrSmall() {
    const faults = [];
    for (const pane of all("#board, #graph")) {
      const circles = all("circle", pane).map(bounds);
      const touches = (circle, index) =>
        circles
          .slice(0, index)
          .some((other) => Math.hypot(circle.x - other.x, circle.y - other.y) < circle.width - 2);
      if (circles.some(touches)) faults.push(`a number is covered in the ${pane.id}`);
      if (circles.some((circle) => circle.height < 15)) faults.push("a number is too small");
    }
    const edges = all("#graph [data-edge]").filter(isDrawn);
    const firstNew = edges.findIndex((edge) => edge.matches(".added"));
    if (firstNew >= 0 && !edges.slice(firstNew).every((edge) => edge.matches(".added"))) {
      faults.push("a new edge lies under an old one");
    }
    return faults;
  }

  window.faults = () => {
    const faults = [untoldCuts, hiddenNames, unexplainedLooks, coveredOrSmall].flatMap((find) =>
      find(),
    );
    const [legend, controls] = all("#legend, nav").map(bounds);
    if (overlap(legend, controls) || controls.bottom > innerHeight)
      faults.push("the controls are out of place");
    if (/\b(lines?|box|boxes)\b/.test(one("#lesson").innerText)) faults.push("it says line or box");
    return faults;
  };

  window.faultsOfEveryStep = () => {
    const found = [];
    for (let number = 1; number <= Number(one("#slider").max); number += 1) {
      found.push(...window.faults().map((fault) => `step ${number}: ${fault}`));
      one("#next").click();
    }
    return found;
  };
}
