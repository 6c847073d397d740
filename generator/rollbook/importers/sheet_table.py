"""A block of a sheet as a table: by ranges, by weights, or equally likely."""

import re
from dataclasses import replace
from fractions import Fraction
from math import lcm

from rollbook.importers import columns, dice, headings, numbering
from rollbook.importers.blocks import Block, Line
from rollbook.importers.columns import Column
from rollbook.importers.draft import Draft, Piece, Row, Source, Table, one_line, quoted
from rollbook.problems import Refusal

_SHARE = re.compile(r"(\d{1,9}(?:[.,]\d{1,2}|\.\d{1,9})?) ?%?")


def read(block: Block, found: list[Column], table: Table, source: Source, draft: Draft) -> None:
    flags = columns.take_flags(found)
    ranges = _take_ranges(found)
    weights = None if ranges else _take_weights(found)
    secrets = [column for column in found if headings.is_secret(column.heading)]
    if len(secrets) == len(found):
        # A table of secrets has such a heading over its results.
        secrets = secrets[1:]
    draft.guesses += [f"{table.place}: {quoted(c.heading)} is a secret column" for c in secrets]
    found = [column for column in found if column not in secrets]
    if not found or (len(found) == 1 and not ranges and headings.is_roll(found[0].heading)):
        raise Refusal(f"{table.place}: {quoted(table.name)} has no column of results.")
    columns.name_dates(block, found, draft)

    rows: list[Row] = []
    heading: Line | None = None
    for line in block.lines:
        span = "-".join(filter(None, (line.at(column.index).text for column in ranges)))
        if ranges and not span and not re.search(r"\w", line.text):
            continue
        if ranges and len(line.filled) == 1 and not numbering.is_range(span):
            if heading:
                draft.losses.append(f"{heading.place}: {quoted(heading.text)} has no range")
            heading = line
            continue
        secret: list[Piece] = []
        for column in secrets:
            if content := line.at(column.index).content:
                secret += [" ", *content] if secret else content
        row = Row(
            cells=tuple(line.at(column.index).content for column in found),
            range=span,
            weight=line.at(weights.index).text if weights else "",
            gm=columns.is_flagged(line, flags),
            secret=tuple(secret),
            heading=one_line(heading.text) if heading else "",
            place=line.place,
        )
        if heading and ranges[0].index not in heading.filled:
            draft.guesses.append(f"{heading.place}: {quoted(heading.text)} is taken as a heading")
        rows.append(row)
        heading = None
    if heading:
        draft.losses.append(f"{heading.place}: {quoted(heading.text)} has no range")
    if weights:
        rows = _weighted(rows, draft)
    if not rows:
        draft.losses.append(f"{table.place}: {quoted(table.name)} has no rows")
        return

    labels = [column.heading or f"Column {number}" for number, column in enumerate(found, 1)]
    table = replace(table, rows=tuple(rows), columns=tuple(labels) if len(found) > 1 else ())
    if all(row.gm for row in rows):
        table = replace(table, gm=True, rows=tuple(replace(row, gm=False) for row in rows))
    draft.tables.append(_rolled(table, ranges, source, draft))


def _rolled(table: Table, ranges: list[Column], source: Source, draft: Draft) -> Table:
    if not ranges:
        if table.columns and not table.rows[0].weight:
            draft.guesses.append(
                f"{table.place}: with no ranges or Name column, each line is one equally likely "
                "row; --kind makes entries instead"
            )
        return replace(table, roll="")
    first = ranges[0]
    roll = source.options.roll or dice.from_heading(first.heading) or table.roll
    if not roll and first.key.startswith("dice:"):
        raise Refusal(f"{table.place}: Rollbook has no dice like {quoted(first.heading)}.")
    rolled = first.key in headings.ROLL | headings.NUMBERING | headings.LOW
    lookup = "" if roll or rolled else " ".join(re.findall(r"[^\W\d_]+", first.heading))
    settled = numbering.settle(replace(table, roll=roll, lookup=lookup), draft)
    if lookup and first.key in headings.LOOKUP:
        return replace(settled, roll="", lookup=lookup)
    return settled


def _take_ranges(found: list[Column]) -> list[Column]:
    """One column of ranges, or a column of lows and one of highs."""
    keys = {column.key for column in found}
    if keys & headings.LOW and keys & headings.HIGH and len(found) > 2:
        ends = (columns.take(found, headings.LOW), columns.take(found, headings.HIGH))
        return [end for end in ends if end]
    headed = [c for c in found if c.is_roll or (c is found[0] and headings.is_roll(c.heading))]
    guessed = [
        column
        for column in found
        if column.holds_ranges
        and column.key not in headings.WEIGHT | headings.CHANCE
        and (column is found[0] or column.key in headings.NUMBERING)
    ]
    ranges = [*headed, *guessed][:1] if len(found) > 1 or headed else []
    for column in ranges:
        found.remove(column)
    return ranges


def _take_weights(found: list[Column]) -> Column | None:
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


def _weighted(rows: list[Row], draft: Draft) -> list[Row]:
    """The rows with whole weights in the same proportions."""
    shares: list[tuple[Row, Fraction]] = []
    for row in rows:
        share = _share(row.weight or "1")
        if share is None:
            raise Refusal(f"{row.place}: the weight {quoted(row.weight)} is not a plain number.")
        if not row.weight:
            draft.guesses.append(f"{row.place}: the empty weight is taken as 1")
        if share:
            shares.append((row, share))
        else:
            draft.losses.append(f"{row.place}: a row of weight 0, which never comes up")
    scale = lcm(*(share.denominator for _, share in shares))
    return [replace(row, weight=str(share * scale)) for row, share in shares]
