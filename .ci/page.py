"""Steps through the lesson's page in Chromium, and holds its marks against `explain`'s text."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

BISHOPS = sys.argv[1]
CELL = 48
# A file or the flags of `gen`, then the rules, then the size of the window.
BOARDS = [
    ("data/board.txt", "", (360, 640)),
    ("data/whole-lines-9.txt", "", (1280, 720)),
    ("--size 6 --seed 5", "", (360, 640)),
    ("--size 10 --seed 3", "", (1920, 1080)),
    ("--size 32 --seed 1", "", (1280, 720)),
    ("--size 32 --seed 1 --family long-path", "", (1920, 1400)),
    ("--size 7 --seed 2 --density 0.7", "--piece rook --wall 0", (1280, 720)),
]

# What is wrong with the screen. It goes by how things look, and knows none of the page's marks.
FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (it) => it.getBoundingClientRect();
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const look = (it) => {
    const { fill, stroke, strokeWidth, strokeDasharray, opacity } = getComputedStyle(it);
    const shape = it.getAttribute("href")?.replace("dark", "light") ?? it.tagName;
    const group = getComputedStyle(it.parentNode).opacity;
    return [it.ownerSVGElement.classList, shape, fill, stroke, strokeWidth, strokeDasharray, opacity, group].join(" ");
  };
  const isDrawn = (it) => box(it).width + box(it).height > 0 && !it.matches(".board > rect");
  const looks = (where) => all(`${where} svg :is(use, path, rect, circle)`).filter(isDrawn).map(look);
  const explained = new Set(looks("#legend").flatMap((it) => [it, it.replace("graph circle", "board circle")]));
  const faults = [...new Set(looks("main"))].filter((it) => !explained.has(it)).map((it) => `not in the legend: ${it}`);

  let isOutside = false;
  for (const pane of all("main > div")) {
    const [frame, numbers] = [box(pane), [...pane.querySelectorAll("circle")]];
    for (const number of numbers) {
      const { left, right, top, bottom } = box(number);
      const isInside = left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isTouched = numbers.some((other) => other !== number && overlap(box(other), box(number)));
      if (isTouched || (isInside && onTop.parentNode !== number.parentNode)) faults.push("a number is covered");
      isOutside ||= !isInside;
    }
  }
  if (isOutside !== document.body.innerText.includes("goes on outside")) faults.push("the path's end is not told");
  const [legend, controls] = all("#legend, nav").map(box);
  if (overlap(legend, controls) || controls.bottom > innerHeight) faults.push("the controls are out of place");
  if (/\\blines?\\b/.test(document.querySelector("#lesson").innerText)) faults.push("it says line");
  return faults;
}"""


def bishops(arguments: str, stdin: str = "") -> str:
    return subprocess.run([BISHOPS, *arguments.split()], input=stdin, capture_output=True, text=True, check=True).stdout


def expect(what: str, seen: object, wanted: object) -> None:
    if seen != wanted:
        sys.exit(f"{what}: saw {seen!r}, wanted {wanted!r}")


def names(text: str, label: str) -> list[str]:
    """The lines that the text lists last under a label."""
    found = re.findall(rf"^  {label}: +(.*(?:\n {{10}}.*)*)", text, re.MULTILINE) or ["none"]
    return [name for name in " ".join(found[-1].split()).split(", ") if name != "none"]


def square(element: Locator) -> str:
    x, y = map(int, re.findall(r"-?\d+", element.get_attribute("transform") or "")[:2])
    return f"({round(y / CELL) + 1},{round(x / CELL) + 1})"


def cells(page: Page, mark: str) -> list[str]:
    """Where the board shows a mark, which must be on the same edges of the graph."""
    marked = [square(cell) for cell in page.locator(f"#board .cell.{mark}").all()]
    expect(f"{mark} in the graph", sorted(page.locator(f"#graph .{mark} title").all_text_contents()), sorted(marked))
    return marked


def shown_path(page: Page) -> str:
    """The numbered moves, or the one new piece. Nothing if a longer path has just been made."""
    moves = {cell: mark for mark in ("add", "remove") for cell in cells(page, mark)}
    numbered = [square(number) for number in page.locator("#board .number").all()]
    added = cells(page, "added")
    return f"add {added[0]}" if len(added) == 1 else ", ".join(f"{moves[cell]} {cell}" for cell in numbered)


def lines(page: Page, mark: str) -> list[str]:
    nodes = [
        [it.get_attribute("data-node") for it in page.locator(f"{pane} .{mark}").all()] for pane in ("#board", "#graph")
    ]
    expect(f"{mark} on the board", set(nodes[0]), set(nodes[1]))
    return page.locator(f"#graph .{mark}").all_text_contents()


def step(page: Page) -> int:
    number = int(page.locator("#counter").inner_text().split()[0])
    expect("the address", page.evaluate("location.hash"), f"#{number}")
    return number


def check_marks(page: Page, text: str) -> None:
    paths: list[str] = []
    last = int(page.locator("#counter").inner_text().split()[-1])
    expect("the first step", (page.is_visible("#graph"), "attack" in page.inner_text("#sentence")), (False, True))
    for number in range(1, last - 2):
        expect(f"step {number}", (step(page), page.evaluate(FAULTS)), (number, []))
        if (path := shown_path(page)) and path not in paths[-1:]:
            paths.append(path)
        if number % 2:
            page.keyboard.press("ArrowRight")
        else:
            page.click("#next")
    expect("the paths", paths, re.findall(r"^add .*", text, re.MULTILINE))
    expect("the starts", lines(page, "free"), names(text, "starts"))
    expect("what is reached", {*lines(page, "free"), *lines(page, "reached")}, set(names(text, "reaches")))

    page.focus("#next")
    for _ in range(3):
        expect("one of the last steps", page.evaluate(FAULTS), [])
        page.keyboard.press("Enter")
    expect("the focus at the end", (step(page), page.evaluate("document.activeElement.id")), (last, "next"))
    cover = names(text, "left") + names(text, "right")
    expect("the cover", lines(page, "cover"), cover)
    spoken = page.get_by_role("img").first.get_attribute("aria-label") or ""
    expect("the cover in words", spoken.split("Cover: ")[1], ", ".join(cover) + ".")
    rows = re.findall(r"^ *(\d+) +([BR.x# ]+)$", text.split("Now ")[-1], re.MULTILINE)
    pieces = {f"({r},{c})" for r, row in rows for c, cell in enumerate(row.split(), 1) if cell in "BR"}
    expect("the pieces", set(cells(page, "piece")), pieces)


def check_jumps(page: Page, address: str) -> None:
    firsts = [int((link.get_attribute("href") or "")[1:]) for link in page.locator("#sections a").all()]
    for key, wanted in [("Home", 1), ("PageDown", firsts[1]), ("PageDown", firsts[2]), ("PageUp", firsts[1])]:
        page.keyboard.press(key)
        expect(key, step(page), wanted)
    page.keyboard.press("End")
    page.click("#back")
    expect("End and Back", step(page), firsts[-1])
    page.goto(f"{address}#4")
    page.reload()
    expect("a reload", step(page), 4)
    page.click("text='Last search'")
    page.wait_for_selector("#sentence:has-text('The last search')")
    page.fill("#slider", "3")
    expect("the slider", step(page), 3)


def check_window(page: Page) -> None:
    """The glossary opens, a resize keeps the view, and a browser may refuse to change the address."""
    page.click("nav >> text=What the words mean")
    expect("the glossary", page.locator("dt", has_text="Matching").is_visible(), True)
    page.keyboard.press("Escape")
    page.keyboard.press("End")
    page.evaluate("void (history.replaceState = () => { throw new Error('refused') })")
    scrolled = page.evaluate("(graph.parentNode.scrollTop = 40, graph.parentNode.scrollTop)")
    page.evaluate("dispatchEvent(new Event('resize'))")
    expect("the view after a resize", page.evaluate("graph.parentNode.scrollTop"), scrolled)
    page.keyboard.press("Home")
    expect("a step with no address", page.inner_text("#counter").split()[0], "1")


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        flags = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        errors: list[str] = []
        page.on("pageerror", lambda error: errors.append(error.message))
        for number, (recipe, rules, (width, height)) in enumerate(BOARDS):
            board = bishops(f"gen {recipe} {rules}") if recipe.startswith("--") else Path(recipe).read_text()
            page.set_viewport_size({"width": width, "height": height})
            path = Path(folder) / f"{number}.html"
            path.write_text(bishops(f"explain --format html {rules}", board))
            page.goto(path.as_uri())
            check_marks(page, bishops(f"explain {rules}", board))
            check_jumps(page, path.as_uri())
            check_window(page)
            expect("errors", errors, [])
            print(f"the page agrees with the text for {recipe} {rules}")


if __name__ == "__main__":
    main()
