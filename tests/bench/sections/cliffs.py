"""`check`, `odds` and `embed` on the five books, and on books whose odds are dear to work out."""

from pathlib import Path
from statistics import median

import dear_books
from projects import WORK, book, copy_of
from report import line
from timing import seconds

SHAPES = {
    "ten tables of 50 choices before a deck": dear_books.hoards(10),
    "600 tables in circles": dear_books.circles(600),
    "999 whose rows roll two": dear_books.circles(999, calls=2),
    "600 of those, with a deck": dear_books.circles(600, calls=2, deck=True),
    "a procedure of 500 steps": dear_books.long_procedure(500),
}


def run():
    root = book(0)[0]
    base = seconds(root, "mkdocs", "--version", runs=5)
    for arguments in (["check"], ["odds", "TME-HUB-1"], ["embed", "TME-HUB-1"]):
        ours = seconds(root, "rollbook", *arguments)
        what = f"Five books: {arguments[0]}, as times mkdocs --version"
        line(what, f"{ours / base:.1f} ({ours:.2f} s)", "at most 4")
        if arguments[1:]:
            first = median(seconds(copy_of(root), "rollbook", *arguments, runs=1) for _ in range(3))
            line("… before it has kept the project", f"{first / base:.1f} ({first:.2f} s)")
    for number, (name, things) in enumerate(SHAPES.items()):
        root = dear_books.write(Path(WORK.name, f"cliff-{number}"), things)
        check = seconds(root, "rollbook", "check", runs=1)
        odds = seconds(root, "rollbook", "odds", "t0", runs=1)
        line(f"check and odds of {name}", f"{check:.2f} s and {odds:.2f} s", "under 3 s each")
