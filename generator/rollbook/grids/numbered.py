"""Lines of text that start with a number, of which some are rows and some only wrap."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.grids.cells import Cell
from rollbook.grids.numbering import spelled
from rollbook.grids.table import Notes, quoted
from rollbook.lang.ranges import parse_range

_DASH = "[-‐‑‒–—―−]"
_NUMBER = r"(?:\d{1,2}[,.'’\u202f]\d{3}\b|\d{1,4})"
# In `2-3 200 coins` the space parts no thousands. It does where the range would else run backwards.
_SPACED = rf"(?:(?:\d{{1,2}} )?\d{{3}}{_DASH}\d{{1,2}} \d{{3}}|\d+{_DASH}\d{{1,2}} 000)\b"
RANGE = (
    rf"(?:{_SPACED}|(?:[<>]=? ?|[≤≥] ?)?[-−]?{_NUMBER}(?: ?(?:{_DASH}|to|[～〜~]) ?[-−]?{_NUMBER}\b"
    r"|(?:, ?\d{1,2}\b)+|[+＋]| or (?:less|more|lower|higher))?)"
)
_NUMBERED = re.compile(
    rf"[(\[]?(?P<range>{RANGE})"
    rf"(?P<mark> ?[.:)\]|：](?!\d)\]?| ?{_DASH}:?(?= )|(?= )|$) ?(?P<text>.*)"
)
_DANGLING = re.compile(r"(?:,|\b(?:an?|the|of|with|and|or|for|to|by|about|exactly|has|holds))$")
BULLET = re.compile(r"(?:[-*+–—] |[•◦▪●‣·\uf0b7] ?)(.*)")


class Item(Struct, frozen=True):
    place: str
    whole: Cell
    # What follows its range.
    rest: Cell
    after_gap: bool = False
    range: str = ""
    mark: str = ""
    # Its place in the count.
    low: int = 0
    high: int = 0

    @property
    def text(self) -> str:
        return self.whole.text

    @property
    def is_amount(self) -> bool:
        """Whether its number reads as part of its words: `2 wolves`, `1 hour`."""
        return not self.mark and self.low == self.high and self.rest.text[:1].islower()


class Listed(Struct):
    """The rows of one list, and the lines above them."""

    titles: list[Item]
    rows: list[Item] = field(default_factory=list)

    def wrap(self, more: Sequence[Item]) -> None:
        for line in more:
            self.rows[-1] = replace(self.rows[-1], rest=self.rows[-1].rest.joined(line.whole))


def item(place: str, cell: Cell, after_gap: bool = False) -> Item:
    bullet = BULLET.fullmatch(cell.text)
    found = _NUMBERED.fullmatch(bullet[1] if bullet else cell.text)
    if not found or not (spans := parse_range(spelled(found["range"]))):
        return Item(place, cell, cell, after_gap)
    high = spans[-1].high or spans[-1].low or 0
    low = min(high, 1) if spans[0].low is None else spans[0].low
    rest, mark = cell.ending(found["text"]), found["mark"].replace(" ", "", 1)
    if found["mark"][:1] == "-" and mark:
        mark = "attached" + mark[1:]
    return Item(place, cell, rest, after_gap, found["range"], mark, low, high)


def in_company(items: list[Item]) -> list[Item]:
    """The items as the others in their list show them to be meant."""
    found = [line for line in items if line.range]
    attached = [line for line in found if line.mark.startswith("attached")]
    dashed = sum(1 for line in found if re.fullmatch(_DASH, line.mark))
    digits = [line.range for line in found if re.fullmatch(r"[1-6]{2}(\W[1-6]{2})?", line.range)]
    is_d66 = digits[:1] == [line.range for line in found[:1] if line.low == 11]
    is_d66 = is_d66 and len(digits) > 0.8 * len(found) and any(line.low > 20 for line in found)

    def meant(line: Item) -> Item:
        if attached == [line]:
            # Alone, `6-` is six or less. Among `1-`, `2-` it is a mark.
            mark = line.mark.removeprefix("attached")
            return replace(line, range=f"{line.range}-", mark=mark, low=1)
        if is_d66 and line.range in digits:
            return replace(line, low=_d66_place(line.low), high=_d66_place(line.high))
        # In a list of `1 - Rats`, the line `2 - 3 bats` has no range.
        parts = re.fullmatch(rf"(\d{{1,4}}) ({_DASH}) (\d.*)", line.text)
        if parts and dashed * 2 >= len(found) and not line.mark:
            number, rest = int(parts[1]), line.whole.ending(parts[3])
            return replace(line, range=parts[1], mark=parts[2], rest=rest, low=number, high=number)
        return line

    return [meant(line) for line in items]


def _d66_place(total: int) -> int:
    return (total // 10 - 1) * 6 + total % 10


def counts_up(lines: Sequence[Item]) -> bool:
    """Whether the numbers count up without a gap or a repeat, in whatever order they come."""
    found = sorted((line for line in lines if line.range), key=lambda line: line.low)
    return len(found) > 1 and all(a.high + 1 == b.low for a, b in pairwise(found))


def is_numbered(lines: Sequence[Item]) -> bool:
    """Tells `1 Rats, 2 Bats` from a plain list that happens to hold `2 wolves`."""
    found = [line for line in lines if line.range]
    whole = len(found) == len(lines)
    if not found or (whole and not any(line.rest.text for line in found)):
        return False
    if all(line.is_amount and BULLET.fullmatch(line.text) for line in found):
        return False
    marked = sum(1 for line in found if line.mark or line.high > line.low)
    if marked * 2 >= len(found) > 1 and (len(found) * 3 >= len(lines) or found[0].low <= 1):
        return True
    if counts_up(lines) and (
        whole or found[0].low <= 1 or marked or len(found) == len(lines) - 1 > 2
    ):
        return True
    starts = {line.low for line in found}
    return found[0].low <= 1 and found[0].high + 1 in starts and len(found) > 2


def lists_in(lines: Sequence[Item], notes: Notes) -> list[Listed]:
    """Numbering that starts again under a title begins another list."""
    lists: list[Listed] = []
    loose: list[Item] = []
    certain = counts_up(lines)
    for index, line in enumerate(lines):
        rows = lists[-1].rows if lists else []
        ahead = [later for later in lines[index + 1 : index + 12] if later.range]
        if not line.range or not (certain or _starts_row(line, rows, ahead)):
            if line.text.isdigit():
                notes.losses.append(f"{line.place}: {line.text}, taken for a page number")
                continue
            if line.range and rows:
                notes.guesses.append(f"{line.place}: {quoted(line.text)} continues the row above")
            loose.append(line)
            continue
        restarts = not rows or (line.low <= max(rows[0].low, 1) < rows[-1].high and line.low > 0)
        if restarts and (loose or line.after_gap or not rows):
            gaps = [at for at, other in enumerate(loose) if other.after_gap]
            cut = (gaps[0] if gaps else max(len(loose) - 1, 0)) if rows else 0
            if rows:
                lists[-1].wrap(loose[:cut])
            lists.append(Listed(loose[cut:]))
        else:
            # The title of a table that goes on in the next column is printed again.
            titles = {title.text for title in lists[-1].titles}
            lists[-1].wrap([other for other in loose if other.text not in titles])
        lists[-1].rows.append(line)
        loose = []
    end = next((at for at, other in enumerate(loose) if other.after_gap), len(loose))
    if lists:
        lists[-1].wrap(loose[:end])
        notes.losses.extend(f"{at.place}: {quoted(at.text)}, below the list" for at in loose[end:])
    return lists


def _starts_row(line: Item, rows: list[Item], ahead: list[Item]) -> bool:
    """A wrapped line may begin with a number too. A row has the list's mark, or fits its count."""
    if not rows:
        return bool(line.mark) or line.low <= 1 or not any(other.low == 1 for other in ahead[:1])
    last = rows[-1]
    awaited = any(other.low == last.high + 1 and other.mark == last.mark for other in ahead[:3])
    runs_on = line.is_amount and bool(
        last.rest.text[:1].isupper() or _DANGLING.search(last.rest.text)
    )
    if line.low == last.high + 1:
        twin = next((other for other in ahead[:1] if other.low == line.low), None)
        if twin and runs_on and (twin.rest.text[:1].isupper() or _DANGLING.search(last.rest.text)):
            return False
        return line.mark == last.mark or not awaited
    if runs_on and not last.rest.text.endswith((".", "!", "?")):
        return False
    if line.low == last.low and line.mark == last.mark:
        # Nothing tells which of the two is the row, so they are left to overlap.
        return True
    if line.mark != last.mark:
        return line.low <= 2 and not awaited and any(o.low == line.high + 1 for o in ahead[:2])
    if awaited:
        # Two columns that were copied across come as 1, 11, 2, 12.
        return line.low > last.high and any(other.low == line.high + 1 for other in ahead[:3])
    return bool(line.mark or ahead or line.high > line.low or line.low in (0, last.high + 2))
