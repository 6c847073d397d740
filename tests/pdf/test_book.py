"""The parts of a typeset book, and the page numbers that tie them together."""

import re
import sys

import pytest
from click.testing import CliRunner
from reading_back import Book
from support import CONFIG, rollbook, write_project

from rollbook.commands import main

FILLER = "The road goes on through the dust, and nobody comes the other way. " * 14
BEASTS = [f"Beast {letter}{other}" for letter in "ZMA" for other in "aeiouy"]
FILES = {
    "data/trip/book.yml": """
        title: The Trip
        summary: A walk in the dust.
        credits: Written by the fireside.
        chapters: [start, end]
        screen: [table/weather, procedure/camp]
        kinds:
          beast: {fields: {health: number, bite: text}}
          term: {glossary: true}
    """,
    "data/trip/beasts.yml": "beast:\n"
    + "".join(
        f"  - {{name: {name}, health: 5, bite: jaws{n}x, text: '{FILLER * (1 + n % 3)}'}}\n"
        for n, name in enumerate(BEASTS)
    ),
    "data/trip/rest.yml": """
        term:
          - {name: Dust, aliases: [Grit], text: What gets everywhere.}
        table:
          - name: Weather
            roll: d2
            rows: {1: Drizzle, 2: Sleet}
            errata: [{printed: Slate, used: Sleet, why: A misprint.}]
          - {name: Fuel, roll: d2, rows: {1: Twigs, 2: Peat}}
        procedure:
          - name: Camp
            steps: [{fire: "{Fuel}"}, {watches: 2d4}]
    """,
    "content/trip/start.md": "# Setting Out\n\n"
    + "".join(f"Meet [[{name}]] now.\n\n" for name in BEASTS)
    + f"See [[page/end#Home again]].\n\n![[Weather]]\n\n![[{BEASTS[0]}]]\n\n"
    + f"{FILLER}\n\n" * 12,
    "content/trip/end.md": "# Coming Back\n\n"
    + f"{FILLER}\n\n" * 12
    + "## Home again\n\nThe kettle sings. [Write](https://example.org/post) to us.\n",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("trip"), FILES)


@pytest.fixture(scope="module", params=[{}, {"size": "a5", "medium": "paper"}], ids=["a4", "a5"])
def book(root, request):
    return Book(root, **request.param)


def beast_pages(book):
    """Found by what only its stat block says."""
    return {name: book.page_of(f"jaws{n}x") for n, name in enumerate(BEASTS)}


def test_the_parts_come_in_order_and_nothing_comes_twice(book):
    marks = ["A walk in the dust", "Written by the fireside", "Meet Beast Za", "Drizzle", "jaws0x"]
    marks += [
        "The kettle sings",
        "jaws1x",
        "What gets everywhere",
        "Watches",
        "Twigs",
        "A misprint",
    ]
    assert [book.text.count(mark) for mark in marks] == [1] * len(marks)
    assert sorted(marks, key=book.text.index) == marks
    assert book.warnings == []


def test_references_name_the_page_of_the_stat_block_and_lead_there(book):
    said = {name: int(page) for name, page in re.findall(r"Meet (.+?) \(p\. (\d+)\)", book.text)}
    assert said == beast_pages(book)
    assert min(said.values()) < 10 < max(said.values())
    assert set(said.values()) <= set(book.links(book.page_of("Meet Beast Za")))
    assert f"See Coming Back (p. {book.page_of('The kettle sings')})" in book.text
    assert "https://example.org/post" in book.links(book.page_of("The kettle sings"))


def test_the_index(book):
    index = book.text.rpartition("Index")[2]
    listed = re.findall(r"(Beast \w+|Grit|Dust|Weather \(table\)), (\d+)", index)
    term = book.page_of("What gets everywhere")
    wanted = {"Dust": term, "Grit": term, "Weather (table)": book.page_of("Drizzle")}
    assert [(name, int(page)) for name, page in listed] == sorted(
        (beast_pages(book) | wanted).items()
    )


def test_contents_bookmarks_and_running_heads(book):
    wanted = {"Setting Out": "Meet Beast Za", "Home again": "The kettle sings"}
    for title, words in wanted.items():
        assert re.search(rf"{title} ?{book.page_of(words)}\b", book.pages[3])
        assert book.bookmarks()[title] == book.page_of(words)
    assert beast_pages(book).items() <= book.bookmarks().items()
    assert "BEASTS" in book.pages[book.page_of("jaws9x")].replace(" ", "")


def test_it_is_tagged_for_reading_aloud(book):
    catalogue = book.pdf.trailer["/Root"]
    assert catalogue["/Lang"] == "en" and catalogue["/StructTreeRoot"]["/K"]
    assert book.pdf.metadata.title == "The Trip"


def test_the_screen_is_a_landscape_sheet_with_the_tables_that_its_steps_use(root):
    screen = Book(root, gm_screen=True, size="letter")
    assert [tuple(page.mediabox[2:]) for page in screen.pdf.pages] == [(792, 612)]
    assert all(words in screen.text for words in ("Drizzle", "Watches: 2d4", "Peat"))


def test_the_same_source_gives_the_same_bytes_wherever_it_lies(root, tmp_path):
    done = rollbook(write_project(tmp_path, FILES), "bundle", "-o", "trip.pdf")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "trip.pdf").read_bytes() == Book(root).bytes


def test_it_replaces_its_own_pdf_and_no_other(tmp_path):
    config = CONFIG.replace("layout:", "pdf: {size: 6x9}, layout:")
    write_project(tmp_path, {"mkdocs.yml": config, "mine.pdf": "%PDF-1.7"})
    assert "did not make" in rollbook(tmp_path, "bundle", "-o", "mine.pdf").stderr
    assert rollbook(tmp_path, "bundle", "-o", "book.pdf").returncode == 0
    assert b"/MediaBox[0 0 432 648]" in (tmp_path / "book.pdf").read_bytes()
    assert rollbook(tmp_path, "bundle", "-o", "book.pdf", "--size", "Letter").returncode == 0
    assert b"/MediaBox[0 0 612 792]" in (tmp_path / "book.pdf").read_bytes()


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    done = CliRunner().invoke(main, ["bundle", "-o", "book.pdf"])
    assert done.exit_code == 1 and 'pipx install --force ".[pdf]"' in done.stderr
