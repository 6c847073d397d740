"""Names the blocks of a sheet, and decides which are tables and which are entries."""

import re
from collections.abc import Sequence

from rollbook.importers import blocks, columns, dice, headings, limits, numbering
from rollbook.importers import sheet_table as tables
from rollbook.importers.blocks import Block, Line
from rollbook.importers.columns import Column
from rollbook.importers.draft import Cell, Draft, Entry, Source, Table, one_line, quoted
from rollbook.importers.formats import pasted
from rollbook.lang.names import slug
from rollbook.lang.quantity import parse_quantity
from rollbook.problems import Refusal


def read(lines: Sequence[Line], label: str, source: Source, draft: Draft) -> None:
    """Reads one sheet, whose own name is `label`."""
    limits.at_most(limits.ROWS, sum(1 for line in lines if line.filled), "rows", source.label)
    width = max((len(line.cells) for line in lines), default=0)
    limits.at_most(limits.COLUMNS, width, "columns", source.label)
    label = "" if headings.is_placeholder(label) else label
    found = _rejoined(blocks.find(lines))
    for block in found:
        if block.header or any(len(line.filled) > 1 for line in block.lines):
            read_block(block, outline(block, label, len(found) == 1, source, draft), source, draft)
        elif headings.key(label) in headings.PROSE:
            draft.losses.append(f"{block.lines[-1].place}: the sheet {quoted(label)} is no table")
        else:
            _read_column(block, label, source, draft)


def outline(block: Block, label: str, alone: bool, source: Source, draft: Draft) -> Table:
    """A table without rows. Alone on a sheet it has the sheet's name, and its title as an alias."""
    titles = [line for line in block.titles if len(line.filled) == 1 and not _is_remark(line)][:1]
    title, roll = dice.from_title(one_line(titles[0].text)) if titles else ("", "")
    title = title.strip("#: ")
    above = [line for line in block.preamble + block.titles if line not in titles]
    for line in above:
        marks = [cell.text for cell in line.cells if headings.is_secret(cell.text)]
        if marks and len(line.filled) > 1:
            raise Refusal(
                f"{line.place}: {quoted(marks[0])} marks something as secret, but is not in the "
                "table's header. Put the headings in one row, directly above the rows."
            )
    draft.losses += [f"{line.place}: {quoted(line.text)}, above the table" for line in above]
    heads = (
        [one_line(cell.text) for cell in block.header.cells if cell.text] if block.header else []
    )
    subject = heads[1] if len(heads) == 2 and headings.is_roll(heads[0]) else ""
    subject = "" if headings.key(subject) in headings.RESULT else subject
    label, labelled_roll = dice.from_title(label)
    name = (label if alone else "") or title or subject or label or source.title or "Imported"
    return Table(
        name=name,
        place=(block.header or block.lines[0]).place,
        topic=label or source.stem or name,
        rows=(),
        aliases=(title,) if title and slug(title) != slug(name) else (),
        roll=roll or (labelled_roll if alone else ""),
    )


def _is_remark(line: Line) -> bool:
    return len(line.text) > 80 or bool(
        re.search(r"\d{4}-\d\d|\d+/\d+/\d+|https?:|^Source:", line.text)
    )


def read_block(block: Block, table: Table, source: Source, draft: Draft) -> None:
    if len(block.lines) > 2:
        last = block.lines[-1]
        if headings.key(last.cells[last.filled[0]].text) in headings.TOTAL:
            draft.losses.append(f"{block.lines.pop().place}: the row of totals")
    found = columns.of(block, draft)
    names = _name_column(found, source)
    if names:
        block.lines += block.footnotes if len(block.footnotes) > 1 else []
        block.footnotes = [] if len(block.footnotes) > 1 else block.footnotes
        _read_entries(block, found, names, table, source, draft)
    elif found:
        tables.read(block, found, table, source, draft)
    else:
        draft.losses.append(f"{table.place}: a header with no rows under it")
    draft.losses += [f"{at.place}: {quoted(at.text)}, below the table" for at in block.footnotes]


def _rejoined(found: list[Block]) -> list[Block]:
    """Joins the halves of a table that is printed in two columns, 1-10 beside 11-20."""
    joined: list[Block] = []
    for block in found:
        last = joined[-1] if joined else Block()
        if last.header and block.header and last.lines and block.lines and not block.titles:
            starts = [numbering.start(part.lines[0].at(0).text) or 0 for part in (last, block)]
            if last.header.text == block.header.text and 0 < starts[0] < starts[1]:
                last.lines += block.lines
                continue
        joined.append(block)
    return joined


def _read_column(block: Block, label: str, source: Source, draft: Draft) -> None:
    lines = [Line(line.place, (Cell(line.text),)) for line in block.lines]
    filled = [line for line in lines if line.filled]
    if len(filled) > 1 and headings.key(filled[0].text) in headings.NAME:
        block = Block([], filled[0], filled[1:])
        read_block(block, outline(block, label, True, source, draft), source, draft)
    else:
        pasted.read_lines([(line.place, line.text) for line in lines], label, source, draft, False)


def _name_column(found: list[Column], source: Source) -> Column | None:
    """The column that makes the rows entries, unless they are there to be rolled."""
    named = next((column for column in found if column.key in headings.NAME), None)
    worded = [column for column in found if column.heading and not column.holds_ranges]
    if source.options.kind:
        return named or next(iter(worded), None)
    if not found or headings.is_roll(found[0].heading):
        return None
    # Among several figures of a named thing, Range and Min are the thing's own.
    rolls = [column for column in found if column.is_roll]
    if any(len(found) < 3 or c is found[0] or c.key not in headings.FIGURES for c in rolls):
        return None
    if named:
        bare = not found[0].heading or (len(found) == 2 and found[0].key in headings.NUMBERING)
        return None if found[0].holds_ranges and bare else named
    if not worded or worded[0] is not found[0] or found[0].key in headings.RESULT:
        return None
    figures = [column for column in found[1:] if all(map(parse_quantity, column.texts))]
    stats = [column for column in figures if column.key not in headings.WEIGHT | headings.CHANCE]
    return found[0] if any(not headings.is_secret(column.heading) for column in stats) else None


def _read_entries(
    block: Block, found: list[Column], names: Column, table: Table, source: Source, draft: Draft
) -> None:
    found.remove(names)
    flags = columns.take_flags(found)
    rolls = next(
        (c for c in found if c.is_roll and (not c.index or c.key not in headings.FIGURES)), None
    )
    if rolls:
        found.remove(rolls)
    ids = columns.take(found, frozenset({"id"}))
    columns.name_dates(block, found, draft)
    subject = table.name if names.key in headings.NAME else names.heading
    kind = slug(source.options.kind) or _singular(slug(subject)) or "entry"
    labels = [c.heading.replace("#", "Number") or f"Column {c.index + 1}" for c in found]
    secrets = frozenset(filter(headings.is_secret, labels))
    draft.losses += [f"{table.place}: the title {quoted(title)}" for title in table.aliases]
    for line in block.lines:
        name = one_line(line.at(names.index).text)
        if not name:
            draft.losses.append(f"{line.place}: {quoted(line.text)} has no name")
            continue
        values = [(label, line.at(c.index)) for label, c in zip(labels, found, strict=True)]
        given = line.at(ids.index).text if ids else ""
        if given.isdigit():
            values.insert(0, ("Number", Cell(given)))
        secret = columns.is_flagged(line, flags)
        own = "" if given.isdigit() else slug(given)
        draft.entries.append(
            Entry(name, line.place, table.topic, kind, tuple(values), own, secret, secrets)
        )
    if rolls:
        tables.read(block, [rolls, names], table, source, draft)


def _singular(word: str) -> str:
    if word.endswith(("ss", "us", "is", "species", "series")):
        return word
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|(?<=..)s$", "", re.sub(r"ies$", "y", word))
