"""A column of weights or chances."""

import re
from fractions import Fraction
from math import lcm

from msgspec.structs import replace

from rollbook.grids import headings
from rollbook.grids.columns import Column
from rollbook.grids.table import Fault, Notes, Row, quoted

_SHARE = re.compile(r"(\d{1,9}(?:[.,]\d{1,2}|\.\d{1,9})?) ?%?")


def take(found: list[Column]) -> Column | None:
    for column in found if len(found) > 1 else ():
        shares = [share for text in column.texts if (share := _share(text)) is not None]
        weighs = column.key in headings.WEIGHT and len(shares) * 2 >= len(column.texts)
        if weighs or (column.key in headings.CHANCE and sum(shares) in (1, 100)):
            found.remove(column)
            return column
    return None


def _share(text: str) -> Fraction | None:
    found = _SHARE.fullmatch(text)
    return Fraction(found[1].replace(",", ".")) if found else None


def made_whole(rows: list[Row], notes: Notes) -> list[Row]:
    """The rows with whole weights in the same proportions."""
    shares: list[tuple[Row, Fraction]] = []
    for row in rows:
        share = _share(row.weight or "1")
        if share is None:
            raise Fault(row.place, f"the weight {quoted(row.weight)} is not a plain number")
        if not row.weight:
            notes.guesses.append(f"{row.place}: the empty weight is taken as 1")
        if share:
            shares.append((row, share))
        else:
            notes.losses.append(f"{row.place}: a row of weight 0, which never comes up")
    scale = lcm(*(share.denominator for _, share in shares))
    return [replace(row, weight=str(share * scale)) for row, share in shares]
