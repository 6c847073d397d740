"""Whether a page can hold a roll table at all. Most do not, and are never parsed for one."""

import posixpath
import re
from itertools import pairwise

from rollbook.model.things import Chapter

_SETTING = re.compile(r"<!--\s*roll\s*:", re.I)
# A cell that is a range and no more, or a number in bold at the start of a line.
_RANGE_CELL = re.compile(
    r"\| *[*_]*[<>≤≥=−-]* ?\d[-–—‒−～~+,.\d ]*(?:(?:or|to|and) \w+)?[*_†]* *(?=\||$)|⚀"
    r"|^[ \t>]*[*_]*\d[-–—‒−～~+,.\d ]*[*_]* *\||^[ \t>|]*[*_]*\d[-–\d]*[*_.:)]* [A-Z].*\|",
    re.M,
)
_DIE = re.compile(r"(?<![^\W\d])[^\W\d_](?:\d|%)")
# The same from its end, since digits are far rarer than letters.
_SIDES = re.compile(r"[\d%](?<=[^\W\d_].)(?<![^\W\d]..)")
_ITEM = re.compile(r"[ \t>]*(?:[-*+] |[*_\[(]*\d)")
_ITEM_OR_TITLE = re.compile(r"\n[ \t>#*_]*(?:[-*+] |\||\d|[^\W\d_][\d%])")
_FIRST_TITLE = re.compile(r"\W*\d*[^\W\d_][\d%]")
_NUMBERED = re.compile(r"^[ \t>]*(?:\d+[.)]|[-*+] [*_\[(]*\d)", re.M)
_CHANCE = ("random", "wandering", "oracle")
# The dice of a weapon follow other figures, as in `4 HP, bite (d6)`.
_NAMES_DICE = re.compile(
    r"^[^\d\n]*?(?<![^\W\d])\d*[^\W\d_](?:\d+|%)(?![^\W\d])[^,\n]*$|\(\w+\):|roll.{0,30}\d",
    re.M | re.I,
)


def may_hold_tables(page: str) -> bool:
    if ("|" in page and _RANGE_CELL.search(page)) or ("<!--" in page and _SETTING.search(page)):
        return True
    if not (_ITEM_OR_TITLE.search(page) or _FIRST_TITLE.match(page)):
        return False
    if any(map(page.lower().__contains__, _CHANCE)) and _NUMBERED.search(page):
        return True
    lines = [line for line in page.split("\n") if line.strip()] if _SIDES.search(page) else []
    return any(
        _SIDES.search(line)
        and (_ITEM.match(below) or "|" in below or _DIE.match(line.lstrip("*_#>0123456789 ")))
        and (_NAMES_DICE.search(line[-300:]) or _NUMBERED.match(below))
        for line, below in pairwise(lines)
    )


def stem_of(chapter: Chapter) -> str:
    return posixpath.splitext(posixpath.basename(chapter.path))[0]
