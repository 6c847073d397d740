"""Lines of text as blocks: lists that were typed, or copied from a PDF or a web page."""

from collections.abc import Sequence

from msgspec.structs import replace

from rollbook.grids import headings, layout, numbered, numbering, spaced, unnumbered, wording
from rollbook.grids.cells import Block, Cell, Line
from rollbook.grids.context import Context
from rollbook.grids.dice import dice_in
from rollbook.grids.numbered import Item, Listed
from rollbook.grids.table import Fault, Notes
from rollbook.grids.totals import fits
from rollbook.lang.foreign_dice import from_heading

# Its place, its text, and its number if it has one.
ListItem = tuple[str, Cell, str]


def find(
    lines: Sequence[Line], context: Context, notes: Notes, label: str = "", wraps: bool = True
) -> list[Block]:
    """Each line has one cell. `wraps` says whether a row may run over several, as in a PDF."""
    if wraps and (grid := spaced.as_grid(lines)):
        return layout.find(grid, context)
    items: list[Item] = []
    for line, before in zip(lines, (None, *lines), strict=False):
        if line.filled:
            cell = replace(line.at(line.filled[0]), text=" ".join(line.text.split()))
            items.append(numbered.item(line.place, cell, bool(before and not before.filled)))
    if not items:
        return []
    is_bare = len(items) > 1 and all(line.range and not line.rest.text for line in items[1:])
    if is_bare and headings.is_roll(items[0].text):
        raise Fault(items[1].place, "the ranges have no results beside them")
    items = numbered.in_company(items)
    is_folded = len(spaced.unfolded([line for line in items if line.range])) > len(items)
    lists = numbered.lists_in(items, notes) if numbered.is_numbered(items) or is_folded else []
    return [
        _block(listed, context)
        for listed in lists or unnumbered.lists_in(items, label, wraps)
        if listed.rows
    ]


def of_column(rows: Sequence[Line], context: Context) -> list[Block]:
    """A table of one column is a list, and its header a title."""
    items = [(row.place, row.at(0), "") for row in rows[1:] if row.filled]
    return (
        [of_list(items, context.under(row.text for row in rows[:1] if row.filled))] if items else []
    )


def of_list(items: Sequence[ListItem], context: Context) -> Block:
    """A list whose items are known."""
    read = numbered.in_company([numbered.item(place, cell) for place, cell, _ in items])
    if items[0][2]:
        # Markdown counts on from the first number, whatever the others are.
        typed = [number for _, _, number in items]
        counted = map(str, range(int(typed[0]), int(typed[0]) + len(typed)))
        numbers = counted if len(set(typed)) == 1 else typed
        read = [replace(own, range=n, rest=own.whole) for own, n in zip(read, numbers, strict=True)]
    elif not (all(own.range and not own.is_amount for own in read) and numbered.is_numbered(read)):
        read = [replace(own, range="", rest=own.whole) for own in read]
    return Block(lines=list(map(_line, read)), context=context, is_list=True)


def _block(listed: Listed, outer: Context) -> Block:
    titles = [Line(title.place, (Cell(_once(title.text)),)) for title in listed.titles]
    context = outer.under(title.text for title in titles)
    spans = numbering.spans_in(row.range for row in listed.rows)
    is_whole = any(fits(dice, spans) for dice in wording.told_dice(context))
    rows = spaced.unfolded(listed.rows) if spans and not is_whole else listed.rows
    first, _, rest = context.title.partition(" ")
    if spans and rest and headings.key(first) in headings.LOOKUP and not dice_in(context.title):
        # `Level HP` is a header.
        header = Line(titles[0].place, (Cell(first), Cell(rest)))
        return Block([], header, list(map(_line, rows)), context=outer)
    return Block(titles, None, list(map(_line, rows)), context=context, is_list=True)


def _once(title: str) -> str:
    """`d4 Dye d4 Dye` heads the two halves of one table."""
    words = title.split()
    width = words.index(words[0], 1) if words[0] in words[1:] and from_heading(words[0]) else 0
    repeats = width and words == words[:width] * (len(words) // width)
    return " ".join(words[:width]) if repeats else title


def _line(row: Item) -> Line:
    label = (Cell(row.range, spot=row.whole.spot),) if row.range else ()
    return Line(row.place, (*label, row.rest))
