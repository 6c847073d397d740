"""Whatever a chapter holds, its tables never stop a build, and none loses a word of the page."""

import re
import tempfile
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from grids.printed import chapter, markdown, odds, tables
from rollbook.model.things import Chapter
from rollbook.resolve.sources import typed

SEEDED = settings(max_examples=100, derandomize=True, deadline=None, database=None)
CELLS = [
    *("", "", "1", "1", "2", "2", "3", "4", "1-2", "3-4", "2-4", "3+", "2-", "00", "0", "-", "^"),
    *("d2", "d2", "d4", "d66", "2d2", "d2/d4", "d0", "Roll", "Level", "Name", "gm", "Weight"),
    *("Rat", "Bat", "**Owl**", "1 Elk", "Imp 3 Orc", "Fox (d2)", "x", "2-Jan", "{gm: a}", "?"),
]
PROSE = [
    *("", "", "## Omens (d2)", "Roll a d2:", "Roll d4 + your luck.", "Roll d2 for each column."),
    *("Roll 2d2 and take the lower.", "**Tin**", "d2 Pets", "- Ant", "- 1-2: Bee", "1. Cod"),
    *("2. Eel", "1 Gnu", "2 Hen", "> 1. Jay", "    - Kid", "<!-- roll: yes -->", "^id", "***"),
]
rows = st.integers(1, 4).flatmap(
    lambda width: st.lists(
        st.lists(st.sampled_from(CELLS), min_size=width, max_size=width), min_size=1, max_size=5
    )
)
grids = rows.map(lambda cells: " / ".join(f"|{'|'.join(row)}|" for row in cells) + " / ")
pages = st.lists(grids | st.sampled_from(PROSE), max_size=7).map(" / ".join)


def words(text):
    return Counter(re.findall(r"\w+", re.sub("<!--.*?-->", "", text)))


@SEEDED
@given(pages)
def test_any_page_builds_and_keeps_its_words(page):
    with tempfile.TemporaryDirectory() as folder:
        game = chapter(Path(folder), markdown(page))
        kept = typed(game.facts.project.the("game/page/rules", Chapter).text)
    assert words(kept) == words(markdown(page))
    assert all(table.roll for table in tables(game))


@settings(SEEDED, max_examples=40)
@given(st.lists(st.integers(1, 9), min_size=4, max_size=12), st.integers(1, 3), st.booleans())
def test_folding_changes_no_odds(widths, parts, across):
    highs = list(accumulate(widths))
    ranges = [f"{high - width + 1}-{high}" for high, width in zip(highs, widths, strict=True)]
    results = ["R" + "a" * number for number in range(len(widths))]
    height = -(-len(widths) // parts)
    pairs = [*map("{}|{}".format, ranges, results), *["|"] * height * parts]
    lines = ["|".join(pairs[row : height * parts : height]) for row in range(height)]
    lines = ["|".join(ranges), "|".join(results)] if across else ["|" * (2 * parts - 1), *lines]
    page = f"Roll d{highs[-1]}. /  / " + " / ".join(f"|{x}|" for x in lines)
    if highs[-1] != 66:
        with tempfile.TemporaryDirectory() as folder:
            game = chapter(Path(folder), markdown(page))
        chances = odds(game, *tables(game))
        assert [Fraction(chances[r]) for r in results] == [Fraction(w, highs[-1]) for w in widths]
