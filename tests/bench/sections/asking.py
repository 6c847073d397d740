"""How many plain questions search answers."""

import questions
from projects import book
from report import line


def run():
    for edition in ("player", "gm"):
        for name, (ours, theirs) in questions.measure(book(0)[0], edition).items():
            shares = f"{ours:.0%} (Pagefind {theirs:.0%})"
            line(f"Questions, {edition} edition: {name}", shares, "85%")
