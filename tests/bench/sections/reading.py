"""The weight of pages, and how soon a long list answers."""

import browser
from projects import book, built
from report import line

from rollbook.lang.names import slug


def run():
    leaf = f"generated/table/{slug(book(3000)[1][-1])}/"
    pages = [
        (0, ""),
        (0, "mutant-epoch/table/treasure-table/"),
        (0, "mutant-epoch/procedure/character/"),
        (3000, leaf),
        (3000, "generated/creature/"),
    ]
    for entries, path in pages:
        fonts, rest = browser.page_weight(built(entries), path)
        line(
            f"First load of /{path}, kB gzipped",
            f"{rest:.0f}, and {fonts:.0f} of fonts",
            "116, and 60",
        )
    answers = browser.list_milliseconds(built(3000), "generated/creature/")
    for what, (middle, worst) in zip(("Sorting", "Filtering"), answers, strict=True):
        line(
            f"{what} 2400 rows, processor ms to the next frame",
            f"{middle:.0f}, at worst {worst:.0f}",
            "17, and 50",
        )
