"""Ten times the chapters, printed tables and imported entries, and many books for one."""

import json

from games import nested_entries
from projects import book, cold, cold_build, copy_of
from report import line
from timing import seconds


def times(what, small, large, target="at most 12"):
    line(what, f"{large / small:.1f} ({small:.1f} and {large:.1f} s)", target)


def imported(count):
    root = copy_of(book(30, "nested")[0])
    (root / "monsters.json").write_text(json.dumps(nested_entries(count * 9 // 2)["monster"]))
    arguments = "import", "monsters.json", "--book", "new", "--kind", "beast"
    return seconds(root, "rollbook", *arguments, runs=1)


def run():
    small, large = (cold(pages, "commonmark") for pages in (430, 4300))
    times("4300 chapters with 2900 tables, as times a tenth of them", small, large)
    times("Importing 4300 nested entries, as times 430", imported(430), imported(4300))
    one, many = (cold_build(book(2000, shape)[0], runs=1) for shape in ("one-book", "200-books"))
    times("2000 pages in 200 books, as times those in one", one, many, "about 1")
