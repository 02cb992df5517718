"""Steps through the lesson's page in Chromium, and holds its marks against `explain`'s text."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

BISHOPS = sys.argv[1]
CELL = 48
# The flags of `gen`, then the rules.
BOARDS = [
    ("--size 6 --seed 5", ""),
    ("--size 10 --seed 3", ""),
    ("--size 32 --seed 1 --density 0.1", ""),
    ("--size 7 --seed 2 --density 0.7", "--piece rook --wall 0"),
]


def bishops(arguments: str, stdin: str = "") -> str:
    return subprocess.run([BISHOPS, *arguments.split()], input=stdin, capture_output=True, text=True, check=True).stdout


def expect(what: str, seen: object, wanted: object) -> None:
    if seen != wanted:
        sys.exit(f"{what}: saw {seen!r}, wanted {wanted!r}")


def names(text: str, label: str) -> list[str]:
    """The lines that the text lists last under a label."""
    found = re.findall(rf"^  {label}: +(.*(?:\n {{10}}.*)*)", text, re.MULTILINE) or ["none"]
    return [name for name in " ".join(found[-1].split()).split(", ") if name != "none"]


def cells(page: Page, mark: str) -> list[tuple[str, str]]:
    """Where the board shows a mark, with the number of its move."""
    marked = []
    for cell in page.locator(f"#board .cell.{mark}").all():
        x, y = map(int, re.findall(r"\d+", cell.get_attribute("transform") or ""))
        marked.append((f"({y // CELL + 1},{x // CELL + 1})", cell.text_content() or "1"))
    return marked


def shown_path(page: Page) -> str:
    moves = [(int(number), f"{mark} {cell}") for mark in ("add", "remove") for cell, number in cells(page, mark)]
    in_graph = page.locator("#graph :is(.add, .remove) title").all_text_contents()
    expect("the path in the graph", sorted(in_graph), sorted(move.split()[1] for _, move in moves))
    return ", ".join(move for _, move in sorted(moves))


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
    for number in range(1, last - 2):
        expect("the step", step(page), number)
        if (path := shown_path(page)) and path not in paths[-1:]:
            paths.append(path)
        if number % 2:
            page.keyboard.press("ArrowRight")
        else:
            page.click("#next")
    expect("the paths", paths, re.findall(r"^add .*", text, re.MULTILINE))
    expect("the starts", lines(page, "starts"), names(text, "starts"))
    expect("what is reached", lines(page, "reached"), names(text, "reaches"))

    page.focus("#next")
    for _ in range(3):
        page.keyboard.press("Enter")
    expect("the focus at the end", (step(page), page.evaluate("document.activeElement.id")), (last, "next"))
    cover = names(text, "left") + names(text, "right")
    expect("the cover", lines(page, "cover"), cover)
    expect("the cover in words", page.inner_text("#places").split("Cover: ")[1], ", ".join(cover) + ".")
    rows = re.findall(r"^ *(\d+) +([BR.x# ]+)$", text.split("Now ")[-1], re.MULTILINE)
    pieces = {f"({r},{c})" for r, row in rows for c, cell in enumerate(row.split(), 1) if cell in "BR"}
    expect("the pieces", {cell for cell, _ in cells(page, "piece")}, pieces)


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


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        flags = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        errors: list[str] = []
        page.on("pageerror", lambda error: errors.append(error.message))
        for number, (recipe, rules) in enumerate(BOARDS):
            board = bishops(f"gen {recipe} {rules}")
            path = Path(folder) / f"{number}.html"
            path.write_text(bishops(f"explain --format html {rules}", board))
            page.goto(path.as_uri())
            check_marks(page, bishops(f"explain {rules}", board))
            check_jumps(page, path.as_uri())
            expect("errors", errors, [])
            print(f"the page agrees with the text for {recipe} {rules}")


if __name__ == "__main__":
    main()
