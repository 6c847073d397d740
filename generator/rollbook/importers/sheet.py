"""Names the blocks of a sheet or a text, and drafts each as a table or as entries."""

from collections.abc import Callable, Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rollbook.grids import columns, headings, layout, listing, names, reader, text
from rollbook.grids import table as grids
from rollbook.grids.cells import Block, Cell, Line
from rollbook.grids.columns import Column
from rollbook.grids.context import Context
from rollbook.grids.table import Fault, Notes, UnclearDice, quoted
from rollbook.importers import draft as drafts
from rollbook.importers import limits, secrecy
from rollbook.importers.draft import Draft, Entry, Piece, Row, Source, Table, one_line
from rollbook.lang.foreign_dice import from_title
from rollbook.lang.names import singular, slug

_KIND_HINT = "give --kind to make entries of its rows, or --roll to roll it"


def read(
    lines: Sequence[Line], label: str, source: Source, draft: Draft, hidden: Collection[str] = ()
) -> None:
    """Reads one sheet, whose own name is `label`."""
    limits.at_most(limits.ROWS, sum(1 for line in lines if line.filled), "rows", source.label)
    width = max((len(line.cells) for line in lines), default=0)
    limits.at_most(limits.COLUMNS, width, "columns", source.label)
    drafter = Drafter(source, draft, label, hidden=hidden)
    found: list[Block] = []
    for block in layout.find(drafter.without_strays(lines), drafter.context):
        filled = [line for line in block.lines if line.filled]
        if not block.is_one_column:
            found.append(block)
        elif headings.key(label) in headings.PROSE:
            draft.losses.append(f"{block.lines[-1].place}: the sheet {quoted(label)} is no table")
        elif len(filled) > 1 and headings.key(filled[0].text) in headings.NAME:
            found.append(replace(block, header=filled[0], lines=filled[1:]))
        else:
            found += drafter.lists(block.lines, wraps=False)
    drafter.add_all(found)


class Drafter(Struct, frozen=True):
    source: Source
    draft: Draft
    # The name of the sheet or file.
    title: str
    # Gives a cell its links and emphasis, where the format has any. It also takes the place.
    content: Callable[[Cell, str], drafts.Cell] = lambda cell, _: drafts.Cell(cell.text)
    # The places of the lines that the source hides.
    hidden: Collection[str] = ()

    @property
    def label(self) -> str:
        return "" if headings.is_placeholder(self.title) else self.title

    @property
    def context(self) -> Context:
        return Context(outer=(self.label,))

    @property
    def notes(self) -> Notes:
        return Notes(self.draft.guesses, self.draft.losses)

    def without_strays(self, lines: Sequence[Line]) -> Sequence[Line]:
        """A hidden line that would become part of another row cannot be secret, so it goes."""
        if not self.hidden:
            return lines
        own = layout.own_places(layout.find(lines, self.context))
        strays = {line.place for line in lines if line.filled and line.place in self.hidden} - own
        self.draft.losses += [
            f"{at.place}: the row is hidden" for at in lines if at.place in strays
        ]
        return [line for line in lines if line.place not in strays]

    def lists(self, lines: Sequence[Line], wraps: bool) -> list[Block]:
        for line in lines:
            size = len(line.text)
            limits.at_most(limits.CELL_CHARACTERS, size, "characters in a line", line.place)
        return text.find(lines, self.context, self.notes, self.label, wraps)

    def add_all(self, blocks: Sequence[Block]) -> None:
        for block in blocks:
            self.add(block, self.label if len(blocks) == 1 else "")

    def add(
        self,
        block: Block,
        name: str = "",
        id: str = "",
        keys: tuple[str, ...] = (),
        shares_title: bool = False,
    ) -> None:
        """A table that is given a `name` keeps its title as an alias."""
        if shares_title and names.subject(block):
            name = name or names.subject(block)
        block = layout.as_rolled(block, self.source.options.roll)
        try:
            self._add(block, Table(name, block.place, "", (), id, keys))
        except UnclearDice as fault:
            self.draft.skip(f"{fault.place}: {fault.message}. Give the dice with --roll.")
        except Fault as fault:
            self.draft.skip(str(fault))

    def _add(self, block: Block, given: Table) -> None:
        self._trim(block)
        found = columns.of(block, self.notes)
        if not found:
            self.draft.losses.append(f"{block.place}: a header with no rows under it")
            return
        columns.name_dates(
            block, [c for c in found if c is not found[0] or not c.holds_ranges], self.notes
        )
        named = self._name_column(block, found)
        if named:
            self._entries(block, found, named, given)
        else:
            self._table(block, found, given)
        below = block.footnotes
        self.draft.losses += [f"{at.place}: {quoted(at.text)}, below the table" for at in below]

    def _trim(self, block: Block) -> None:
        """Names what stands around the rows and is left out."""
        for line in block.lines:
            size = max((len(cell.text) for cell in line.cells), default=0)
            limits.at_most(limits.CELL_CHARACTERS, size, "characters in a cell", line.place)
        for line in block.preamble + block.titles:
            marks = [cell.text for cell in line.cells if headings.is_secret(cell.text)]
            if marks and len(line.filled) > 1:
                message = f"{quoted(marks[0])} marks something as secret, but is not in the header"
                raise Fault(line.place, message, "put the headings in one row, above the rows")
            if not block.context.is_captioned or block.context.title not in line.text:
                self.draft.losses.append(f"{line.place}: {quoted(line.text)}, above the table")
        if len(block.lines) > 2 and not block.is_list:
            last = block.lines[-1]
            if last.filled and headings.key(last.cells[last.filled[0]].text) in headings.TOTAL:
                self.draft.losses.append(f"{block.lines.pop().place}: the row of totals")

    def _name_column(self, block: Block, found: list[Column]) -> Column | None:
        if not self.source.options.kind:
            is_rolled = block.context.roll or block.context.is_rolled or block.choices
            return None if is_rolled or block.roll else listing.name_column(found)
        worded = [column for column in found if not column.holds_ranges]
        named = next((column for column in found if column.key in headings.NAME), None)
        if block.choices or not (named or worded):
            raise Fault(block.place, "--kind needs a column of names, and this table has none")
        return named or worded[0]

    def _table(self, block: Block, found: list[Column], given: Table) -> None:
        table = reader.read(block, found, self.notes)
        if not (table.roll or table.lookup or table.is_evident or table.rows[0].weight):
            if listing.is_price_list(block):
                raise Fault(
                    block.place, "this lists figures, and nothing says to roll it", _KIND_HINT
                )
            first = quoted(table.rows[0].cells[0].text)
            self.draft.guesses.append(
                f"{table.place}: {len(table.rows)} equally likely rows, starting with {first}"
            )
        rows = tuple(map(self._row, table.rows))
        is_secret = all(row.gm for row in rows)
        drafted = replace(
            self._named(given, names.title(block), names.subject(block)),
            rows=tuple(replace(row, gm=False) for row in rows) if is_secret else rows,
            gm=is_secret or _is_under_secret_title(block),
            roll=table.roll,
            lookup=table.lookup,
            columns=table.columns,
            inputs=table.inputs,
            ranges_by=slug(table.choices[0]) if table.choices else "",
            column_by=table.column_by,
            separate_columns=table.each_column,
        )
        self.draft.tables.append(drafted)

    def _named(self, given: Table, title: str, subject: str) -> Table:
        label = from_title(self.label)[0]
        name = from_title(given.name)[0] or title or subject or label or self.title or "Imported"
        is_own = slug(title) not in ("", slug(name)) and not given.id
        aliases = (title,) if is_own else ()
        return replace(given, name=name, aliases=aliases, topic=label or self.source.stem or name)

    def _row(self, row: grids.Row) -> Row:
        secret: list[Piece] = []
        for cell in row.secret:
            secret += [*([" "] if secret else []), *self.content(cell, row.place).content]
        cells = tuple(self.content(cell, row.place).content for cell in row.cells)
        gm = row.gm or row.place in self.hidden
        return Row(cells, row.range, row.weight, gm, tuple(secret), row.heading, row.place)

    def _entries(self, block: Block, found: list[Column], named: Column, given: Table) -> None:
        if len(block.footnotes) > 1:
            block.lines, block.footnotes = block.lines + block.footnotes, []
        found.remove(named)
        flags = columns.take_flags(found)
        rolls = [c for c in found if c.is_roll and (not c.index or c.key not in headings.FIGURES)]
        if not rolls and found and not found[0].heading and found[0].counts_up:
            rolls = found[:1]
        found = [column for column in found if column not in rolls[:1]]
        ids = columns.take(found, frozenset({"id"}))
        outline = self._named(given, names.title(block), "")
        subject = outline.name if named.key in headings.NAME else named.heading
        kind = slug(self.source.options.kind) or singular(slug(subject)) or "entry"
        labels = [c.heading.replace("#", "Number") or f"Column {c.index + 1}" for c in found]
        secrets = frozenset(filter(headings.is_secret, labels))
        self.draft.losses += [f"{block.place}: the title {quoted(t)}" for t in outline.aliases]
        entries = []
        for line in block.lines:
            name = one_line(line.at(named.index).text)
            if not name:
                self.draft.losses.append(f"{line.place}: {quoted(line.text)} has no name")
                continue
            cells = (self.content(line.at(column.index), line.place) for column in found)
            values = list(zip(labels, cells, strict=True))
            own = line.at(ids.index).text if ids else ""
            if own.isdigit():
                values, own = [("Number", drafts.Cell(own)), *values], ""
            is_marked = columns.is_flagged(line, flags) or line.place in self.hidden
            gm = is_marked or _is_under_secret_title(block)
            entries.append(
                Entry(name, line.place, outline.topic, kind, tuple(values), slug(own), gm, secrets)
            )
        if rolls or block.context.roll:
            self._table(block, [*rolls[:1], named, *([flags] if flags else [])], given)
        self.draft.entries += entries


def _is_under_secret_title(block: Block) -> bool:
    return any(map(secrecy.is_secret_title, (block.context.title, *block.context.outer)))
