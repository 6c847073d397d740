"""Tables and long words stay on the page, whole, in every size."""

import re
from itertools import pairwise

import pytest
from reading_back import Book
from support import write_project


def table(heads, rows):
    lines = (heads, ["---"] * len(heads), *rows)
    return "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


SENTENCE = "a result that takes a good many words to tell in full"
CHAPTER = "\n".join(
    [
        "# Tables\n",
        table(["d100", "Name"], [[str(n), f"fold{n}"] for n in range(1, 101)]),
        table(["No", "Telling"], [[f"n{n}", f"long{n} {SENTENCE} {SENTENCE}"] for n in range(120)]),
        table([f"Head{n}" for n in range(9)], [[f"wide{r}x{n}" for n in range(9)] for r in (1, 2)]),
        table([f"Head{n}" for n in range(30)], [[f"vast{n}" for n in range(30)]]),
        table(["One", "Other"], [["tall0", f"{SENTENCE} " * 200 + "tall1"]]),
        f"word0 {'w' * 300} word1\n",
        f"```\ncode0 {'x' * 300} code1\n```\n",
    ]
)
MARK = re.compile(r"(?:fold|long|wide\dx|vast|tall|word|code)\d+")


@pytest.fixture(scope="module", params=[("a4", 2), ("letter", 1), ("a5", 2), ("6x9", 1)], ids=str)
def book(tmp_path_factory, request):
    files = {"data/b/book.yml": "title: B", "content/b/tables.md": CHAPTER}
    size, columns = request.param
    return Book(write_project(tmp_path_factory.mktemp("fit"), files), size=size, columns=columns)


def test_every_word_is_inside_the_margins_and_over_no_other(book):
    for number in range(3, len(book.pages) + 1):
        page = book.pdf.pages[number - 1].mediabox
        lines = {}
        for left, right, y, words in book.boxes(number):
            assert left > 36 and right < page.width - 36 and 20 < y < page.height - 20, words
            lines.setdefault(round(y), []).append((left, right, words))
        for line in map(sorted, lines.values()):
            assert all(a[1] <= b[0] + 0.5 for a, b in pairwise(line)), line
    assert sorted(set(MARK.findall(book.text))) == sorted(MARK.findall(CHAPTER))


def test_a_long_table_repeats_its_header(book):
    pages = {number for number, text in book.pages.items() if re.search(r"long\d", text)}
    assert len(pages) > 1 and pages <= set(book.pages_with("Telling"))


def test_a_narrow_table_folds_and_is_read_in_order(book):
    assert re.findall(r"fold(\d+)", book.text) == [str(n) for n in range(1, 101)]
    boxes = book.boxes(book.page_of("fold1"))
    (top,) = (y for _, _, y, words in boxes if words == "fold1")
    assert sum(y == top and words.startswith("fold") for _, _, y, words in boxes) > 1


def test_a_wide_table_spans_the_page(book):
    number = book.page_of("wide1x0")
    boxes = [box for box in book.boxes(number) if box[3].startswith("wide1")]
    width = max(box[1] for box in boxes) - min(box[0] for box in boxes)
    assert width > 0.6 * book.pdf.pages[number - 1].mediabox.width


def test_the_columns_of_a_chapters_last_page_are_evened_out(tmp_path):
    # A column holds about 18 of these, so the last page would have one and a half columns.
    chapter = "# Long\n\n" + f"{SENTENCE} {SENTENCE}.\n\n" * 58 + "Finis."
    book = Book(tmp_path, {"data/b/book.yml": "title: B", "content/b/long.md": chapter})
    boxes = [box for box in book.boxes(book.page_of("Finis")) if box[2] > 50]
    left, right = (min(y for x, _, y, _ in boxes if (x > 297) == side) for side in (False, True))
    assert book.page_of("Finis") == 4 and abs(left - right) < 70 and left > 150
