"""Two dice read as one number, as d66 is: the first gives the tens and the second the units."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.grids import numbering
from rollbook.grids.cells import Cell
from rollbook.grids.totals import fitted, totals, usual_dice, within
from rollbook.lang.ranges import show_spans, spans_of

_MOST_PAIRS = 2_000


class TwoDice(NamedTuple):
    first: str
    second: str

    @property
    def _place(self) -> int:
        place: int = 10 ** len(str(totals(self.second)[-1]))
        return place

    @property
    def roll(self) -> str:
        if self == ("d6", "d6"):
            return "d66"
        first, second = (dice if dice.isalnum() else f"({dice})" for dice in self)
        return f"{first}*{self._place}+{second}"

    def range(self, first: Cell, second: Cell, result: Cell) -> Cell:
        """The totals that stand for these two ranges."""
        tens, units = (
            [
                total
                for span in numbering.spans_in([cell.text])
                for total in within(span, totals(dice))
            ]
            for cell, dice in zip((first, second), self, strict=True)
        )
        label = show_spans(spans_of(ten * self._place + unit for ten in tens for unit in units))
        return Cell(label, spot=result.spot)


def two_dice(named: Sequence[str], firsts: list[str], seconds: list[str]) -> TwoDice | None:
    """For two sets of ranges: the dice `named` if they fit, or the usual ones if none are."""
    found = []
    for position, texts in enumerate((firsts, seconds)):
        spans = numbering.spans_in(texts)
        dice = named[position] if named else usual_dice(spans)
        found.append(dice and fitted(dice, spans))
    if not all(found) or min(totals(dice)[0] for dice in found) < 0:
        return None
    return TwoDice(*found) if len(totals(found[0])) * len(totals(found[1])) <= _MOST_PAIRS else None
