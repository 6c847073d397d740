"""A block as a table: by ranges, by weights, or equally likely."""

import re

from msgspec.structs import replace

from rollbook.grids import columns, headings, lists, numbering, rolling, weights, wording
from rollbook.grids.cells import Block, Line
from rollbook.grids.columns import Column
from rollbook.grids.dice import split_title
from rollbook.grids.table import Fault, Notes, Row, Table, quoted


def read(block: Block, found: list[Column], notes: Notes, hides: bool = True) -> Table:
    """The table in these columns of the block. A `Fault` says why there is none.

    `hides` says whether a heading such as "Secret" makes its column secret.
    """
    found = list(found)
    flags = columns.take_flags(found) if hides else None
    ranges = [found.pop(0)] if block.choices else _take_ranges(found)
    shares = None if ranges else weights.take(found)
    secrets = [column for column in found if hides and headings.is_secret(column.heading)]
    # A table of secrets has such a heading over its results.
    secrets = secrets[1:] if len(secrets) == len(found) else secrets
    notes.guesses.extend(f"{block.place}: {quoted(c.heading)} is a secret column" for c in secrets)
    found = [column for column in found if column not in secrets]
    if not found or (len(found) == 1 and not ranges and headings.is_roll(found[0].heading)):
        raise Fault(block.place, "the table has no column of results")
    if ranges and (other := next((c for c in found if c.holds_ranges and _is_dice(c)), None)):
        message = f"both {quoted(ranges[0].heading)} and {quoted(other.heading)} hold ranges"
        raise Fault(block.place, message, "give each roll a table of its own")

    rows = [
        Row(
            cells=tuple(line.at(column.index) for column in found),
            place=line.place,
            range=_label(line, ranges),
            weight=line.at(shares.index).text if shares else "",
            gm=columns.is_flagged(line, flags),
            secret=tuple(cell for column in secrets if (cell := line.at(column.index)).text),
            heading=heading,
            spot=line.at((ranges or found)[0].index).spot,
        )
        for line, heading in _under_headings(block, ranges, notes)
    ]
    rows = weights.made_whole(rows, notes) if shares else rows
    if not rows:
        raise Fault(block.place, "the table has no rows")
    heads = tuple(column.heading for column in found)
    table = Table(block.place, tuple(rows), heads, choices=block.choices)
    if ranges:
        table = rolling.by_ranges(table, block, ranges[0].heading, notes)
    elif shares and block.context.roll:
        raise Fault(
            block.place, f"the rows go by weight, and have no ranges for {block.context.roll}"
        )
    elif shares:
        table = replace(table, is_evident=block.context.is_rolled)
    else:
        table = lists.in_order(table, block)
    if block.is_list and table.roll and wording.says_columns(block.context):
        raise Fault(block.place, "its columns cannot be told apart", "put tabs between them")
    return _with_columns(table, block) if table.columns and not table.lookup else table


def evident(block: Block) -> Table | None:
    """The table, if the page shows that it is one to roll. A `Fault` if it was meant to be."""
    if not block.lines or (block.is_list and not lists.may_be_rolled(block)):
        return None
    try:
        # All that a page prints is there for its readers.
        table = read(block, columns.of(block, Notes()), Notes(), hides=False)
    except Fault:
        if rolling.is_meant(block):
            raise
        return None
    return table if table.is_evident else None


def _is_dice(column: Column) -> bool:
    return bool(headings.is_roll(column.heading) and headings.dice_of(column.heading))


def _label(line: Line, ranges: list[Column]) -> str:
    return "-".join(filter(None, (line.at(column.index).text for column in ranges)))


def _under_headings(block: Block, ranges: list[Column], notes: Notes) -> list[tuple[Line, str]]:
    """Each row, with the line of one cell that stands above it."""
    rows: list[tuple[Line, str]] = []
    loose: list[Line] = []
    for line in block.lines:
        label = _label(line, ranges)
        if ranges and not label and not re.search(r"\w", line.text):
            continue
        if ranges and len(line.filled) == 1 and not numbering.is_range(label):
            loose.append(line)
        else:
            rows.append((line, " ".join(loose.pop().text.split()) if loose else ""))
            notes.losses.extend(f"{at.place}: {quoted(at.text)} has no range" for at in loose)
            loose = []
    notes.losses.extend(f"{at.place}: {quoted(at.text)} has no range" for at in loose)
    return rows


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
    # Beside a column of levels, a Range is a figure.
    headed = [column for column in headed if column.key not in headings.FIGURES or not guessed]
    ranges = [*headed, *guessed][:1] if len(found) > 1 or headed else []
    for column in ranges:
        found.remove(column)
    return ranges


def _with_columns(table: Table, block: Block) -> Table:
    """Whether a row stays together, each column is rolled on its own, or the reader picks one."""
    context, header = block.context, block.header.text if block.header else ""
    named = [split_title(heading) for heading in table.headings]
    if all(dice for _, dice in named) and len({dice for _, dice in named}) == 1:
        table = replace(table, headings=tuple(name for name, _ in named))
        return replace(table, each_column=context.each_column is not False)
    if wording.says_each_column(context, header):
        return replace(table, each_column=True)
    if context.each_column is False or not all(table.headings):
        return table
    if headings.SEASONS.issuperset(map(headings.key, table.headings)):
        return replace(table, column_by="Season")
    if wording.says_one_column(context) or all(map(numbering.is_range, table.headings)):
        return replace(table, column_by="Column")
    return table
