"""Steps through the lesson's page in Chromium.

It holds the page's marks against `explain`'s text, and each step's sentence against the screen.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Locator, Page, ViewportSize, sync_playwright

BISHOPS = sys.argv[1]
CELL = 48
# It defines `faults()` and `faultsOfEveryStep()`, which say what is wrong with the screen.
FAULTS = Path(__file__).with_name("page.js").read_text()

LAPTOP: ViewportSize = {"width": 1280, "height": 720}
PHONES: list[ViewportSize] = [
    {"width": 390, "height": 720},
    {"width": 375, "height": 553},
    {"width": 844, "height": 340},
]


class Lesson(NamedTuple):
    board: str
    """A file, or the flags of `gen`."""
    rules: str = ""
    own_pieces: str = ""


LESSONS = [
    Lesson("data/board.txt"),
    Lesson("data/whole-lines-9.txt"),
    Lesson("data/lesson.txt", own_pieces="2 3 3 1"),
    Lesson("data/walls.txt", "--open . --wall #"),
    Lesson("--size 10 --seed 3"),
    Lesson("--size 32 --seed 1"),
    Lesson("--size 32 --seed 1 --family long-path"),
    Lesson("--size 1x40 --seed 1 --density 1", "--shape rectangle"),
    Lesson("--size 40x2 --seed 1", "--shape rectangle"),
    Lesson("--size 7 --seed 2 --density 0.7", "--piece rook --wall 0"),
    Lesson("--size 14 --seed 2 --density 0.8", "--wall 0"),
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
        expect("the step", step(page), number)
        if (path := shown_path(page)) and path not in paths[-1:]:
            paths.append(path)
        if number % 2:
            page.keyboard.press("ArrowRight")
        else:
            page.click("#next")
    expect("the paths", paths, re.findall(r"^add .*", text, re.MULTILINE))
    expect("the starts", lines(page, "free"), names(text, "starts"))
    expect("what is reached", {*lines(page, "free"), *lines(page, "reached")}, set(names(text, "reaches")))
    lefts_reached_by_a_piece = page.locator("#graph .half").first.locator(".reached").count()
    expect("the edges that the search goes back by", len(cells(page, "back")), lefts_reached_by_a_piece)

    page.focus("#next")
    for _ in range(3):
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
    """The glossary opens and closes, a resize keeps the view, and a browser may refuse to change the address."""
    definition = page.locator("#words dt", has_text="Matching")
    for is_by_key in (False, True):
        page.click("summary")
        expect("the open glossary", definition.is_visible(), True)
        if is_by_key:
            page.keyboard.press("Escape")
        else:
            page.click("summary >> text=Close")
        expect("the closed glossary", definition.is_visible(), False)
    page.keyboard.press("End")
    page.evaluate("void (history.replaceState = () => { throw new Error('refused') })")
    scrolled = page.evaluate("(graph.parentNode.scrollTop = 40, graph.parentNode.scrollTop)")
    page.evaluate("dispatchEvent(new Event('resize'))")
    expect("the view after a resize", page.evaluate("graph.parentNode.scrollTop"), scrolled)
    page.keyboard.press("Home")
    expect("a step with no address", page.inner_text("#counter").split()[0], "1")


def check_print(page: Page, own_pieces: str) -> None:
    """The open glossary changes nothing on paper, and the handout shows a student's own pieces."""

    def printed() -> str:
        pdf = page.pdf()
        return subprocess.run(
            ["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True, check=True
        ).stdout.decode()

    handout = printed()
    page.click("summary")
    expect("the print with the glossary open", printed(), handout)
    page.keyboard.press("Escape")
    expect("the printed glossaries", handout.count("What the words mean"), 1)
    if own_pieces:
        start = page.locator("#handout section", has_text="We start from your")
        drawn = sorted(square(cell) for cell in start.locator("> svg .cell.piece").all())
        expect("the student's pieces", drawn, [f"({r},{c})" for r, c in re.findall(r"(\d+) (\d+)", own_pieces)])
        expect("their place on paper", 0 < handout.find("We start from your") < handout.find("remove"), True)


def check(page: Page, lesson: Lesson, folder: Path) -> None:
    is_generated = lesson.board.startswith("--")
    board = bishops(f"gen {lesson.board} {lesson.rules}") if is_generated else Path(lesson.board).read_text()
    flags = lesson.rules
    if lesson.own_pieces:
        (folder / "own").write_text(lesson.own_pieces)
        flags += f" --from {folder / 'own'}"
    path = folder / "lesson.html"
    path.write_text(bishops(f"explain --format html {flags}", board))

    for screen in [*PHONES, LAPTOP]:
        page.set_viewport_size(screen)
        page.goto(path.as_uri())
        page.add_script_tag(content=FAULTS)
        expect(f"{lesson} on {screen}", page.evaluate("faultsOfEveryStep()"), [])
    page.keyboard.press("Home")
    check_marks(page, bishops(f"explain {flags}", board))
    check_print(page, lesson.own_pieces)
    check_jumps(page, path.as_uri())
    check_window(page)


def open_lesson(page: Page, folder: Path, flags: str, board: str, screen: ViewportSize) -> None:
    path = folder / "lesson.html"
    path.write_text(bishops(f"explain --format html {flags}", board))
    page.set_viewport_size(screen)
    page.goto("about:blank")
    page.goto(path.as_uri())


def check_small_screens(page: Page, folder: Path) -> None:
    open_lesson(page, folder, "--open . --wall #", Path("data/walls.txt").read_text(), PHONES[0])
    for _ in range(int(page.get_attribute("#slider", "max") or 0)):
        expect(f"marks that step {step(page)} cuts off on a phone", "cut off" in page.inner_text("main"), False)
        page.keyboard.press("ArrowRight")

    open_lesson(page, folder, "", Path("data/board.txt").read_text(), {"width": 320, "height": 256})
    page.keyboard.press("End")
    heights = [page.evaluate(f"{picture}.parentNode.clientHeight") for picture in ("board", "graph")]
    expect(f"pictures of the heights {heights} on a tiny screen", min(heights) >= 60, True)


def check_keys(page: Page, folder: Path) -> None:
    open_lesson(page, folder, "", bishops("gen --size 32 --seed 1"), PHONES[0])
    page.click("#board")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect("the arrows after a click on a wide board", step(page), 3)
    page.focus("#graph")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ArrowRight")
    expect("the arrows after Tab, which scroll", (page.evaluate("document.activeElement.id"), step(page)), ("board", 3))

    page.click("summary")
    page.wait_for_selector("#words[open]")
    page.wait_for_timeout(200)
    for presses in range(1, 9):
        page.focus("summary")
        for _ in range(presses):
            page.keyboard.press("Shift+Tab")
        is_on_lesson = page.evaluate("document.activeElement.matches('#lesson :not(#words, #words *)')")
        expect("the focus under the open glossary", is_on_lesson, False)
    page.keyboard.press("Escape")
    page.click("#next")
    expect("the lesson after the glossary", step(page), 4)


def check_words(page: Page, folder: Path) -> None:
    def handout(flags: str, board: str) -> str:
        open_lesson(page, folder, flags, board, LAPTOP)
        return " ".join((page.text_content("#handout") or "").split())

    for flags, board, words, is_there in [
        ("--piece rook", "3\n111\n100\n100", "lies on a row and a column", True),
        ("--piece rook", "3\n111\n100\n100", "The cover has 1 row and 1 column", True),
        ("--piece rook", "2\n11\n11", "The cover has 2 rows and holds", True),
        ("", "2\n00\n00", "the answer is 0 bishops", True),
        ("", Path("data/board.txt").read_text(), "data/", False),
        ("--piece rook", Path("data/lesson.txt").read_text(), "data/", False),
        ("", "1\n1", "(1,2) is in row 1 and column 2", True),
    ]:
        expect(f"{words!r} in the handout", words in handout(flags, board), is_there)


def check_sentences(page: Page, folder: Path) -> None:
    """Each begins with a capital, keeps its names whole, and has a left and a right only beside the graph."""
    for flags in ("", "--piece rook", "--wall 0"):
        open_lesson(page, folder, flags, bishops("gen --size 14 --seed 2 --density 0.2"), PHONES[1])
        for _ in range(int(page.get_attribute("#slider", "max") or 0)):
            text = " ".join(page.inner_text("#sentence").split())
            expect(f"small first letters in {text!r}", re.findall(r"(?:^|\. )[a-z]", text), [])
            if not page.is_visible("#graph"):
                expect(f"sides without a graph in {text!r}", re.findall(r"\b(?:left|right)\b", text), [])
            whole = page.locator("#sentence .name:not(:has(.name))")
            lines = whole.evaluate_all("names => names.map(name => name.getClientRects().length)")
            expect(f"the lines of each name in {text!r}", lines, [1] * text.count("r-c"))
            page.keyboard.press("ArrowRight")

    open_lesson(page, folder, "--open . --wall # --hole x", "2\n.#\nx.", LAPTOP)
    expect("the walls in words", "Walls: (1,2). " in (page.get_attribute("#board svg", "aria-label") or ""), True)


def check_coming_back(page: Page, folder: Path) -> None:
    open_lesson(page, folder, "", bishops("gen --size 32 --seed 1"), PHONES[0])
    page.click("#board")
    page.keyboard.press("ArrowRight")
    # A browser sends these when the reader visits another tab.
    for event in ("blur", "focus"):
        page.dispatch_event("#board", event)
    page.keyboard.press("ArrowRight")
    expect("the arrows after a visit to another tab", step(page), 3)

    page.click("summary")
    page.wait_for_function("document.querySelector('main').inert")
    page.go_back()
    page.wait_for_selector("#words:not([open])")
    expect("the step after Back", step(page), 3)
    page.click("summary")
    page.wait_for_function("document.querySelector('main').inert")
    page.keyboard.press("Escape")
    page.wait_for_function("history.state === null")
    page.go_back()
    expect("the page after Escape and Back", page.url, "about:blank")


def main() -> None:
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        errors: list[str] = []
        page.on("pageerror", lambda error: errors.append(error.message))
        for lesson in LESSONS:
            with tempfile.TemporaryDirectory() as folder:
                check(page, lesson, Path(folder))
            expect("errors", errors, [])
            print(f"the page is right for {lesson.board} {lesson.rules}")
        for check_more in (check_small_screens, check_keys, check_words, check_sentences, check_coming_back):
            with tempfile.TemporaryDirectory() as folder:
                check_more(page, Path(folder))
            expect("errors", errors, [])
            print(f"the page passes {check_more.__name__}")


if __name__ == "__main__":
    main()
