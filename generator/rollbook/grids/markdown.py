"""Finds the tables and lists of a Markdown page, each with what stands above it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.grids import landmarks, layout, pipes, text
from rollbook.grids.above import Above, names_a_table, starts_with_dice
from rollbook.grids.cells import Block, Cell, Line
from rollbook.grids.context import Context
from rollbook.grids.landmarks import heading_at, without_block_id
from rollbook.grids.settings import COMMENT, Settings, read_settings
from rollbook.grids.table import Fault, Notes

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_BOX_TITLE = re.compile(r'(?:\[!\w+\][-+]?|(?:!!!|\?\?\?\+?|===)(?: \w+)?) *"?([^"\n]*)"?')

# "lines" are a list to the reader, and a paragraph to Markdown.
Form = Literal["grid", "list", "inner list", "lines"]


class Printed(Struct, frozen=True, eq=False):
    """A table or a list, which may hold several blocks."""

    form: Form
    # Where it stands in the source.
    lines: range
    blocks: list[Block]
    block_id: str = ""
    settings: Settings = field(default_factory=Settings)
    fault: Fault | None = None


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    from rollbook.lang.first_characters import by_first_character

    # What is indented under `!!! note` is no code.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code"])
    return by_first_character(parser)


class Page(Struct):
    """Reads a page from top to bottom, in as many parts as it comes in."""

    # The plain words of some inline Markdown.
    plain: Callable[[str], str]
    # The file as it was typed, with its comments and block ids.
    typed: Sequence[str]
    # How messages name a line of that file.
    place: Callable[[int], str]
    notes: Notes
    # If given, only the sections whose text passes it are parsed.
    skim: Callable[[str], bool] | None = None
    above: Above = field(default_factory=Above)
    # The lines of that file at which paragraphs start.
    passed: list[int] = field(default_factory=list)
    _lines: Sequence[str] = ()
    _numbers: Sequence[int] = ()
    # The last table, if no list has come since.
    _last: Block | None = None
    # The paragraphs before this line have been read.
    _done: int = 0

    def read(self, lines: Sequence[str], numbers: Sequence[int]) -> Iterator[Printed]:
        """`numbers` gives each line's place in the file. Headers must have been `evened`."""
        self._lines, self._numbers, self._last, self._done = lines, numbers, None, 0
        starts = [at for at in range(1, len(lines)) if self.skim and heading_at(lines, at)]
        for start, end in pairwise([0, *starts, len(lines)]):
            titles = [title for _, title in self.above.headings[-2:]]
            typed = self.typed[max(numbers[start] - 2, 0) : numbers[end - 1] + 3]
            if not self.skim or self.skim("\n".join([*titles, *typed])):
                yield from self._parse(start, end)
            elif heading := heading_at(lines, start):
                self.above = self.above.headed(heading[0], self.plain(heading[1]))

    def _parse(self, first: int, last: int) -> Iterator[Printed]:
        tokens = _parser().parse("\n".join(pipes.without_rows(self._lines[first:last])))
        depth = 0
        for at, token in enumerate(tokens):
            lines = range(*(first + line for line in token.map or (0, 0)))
            match token.type:
                case "list_item_open" | "list_item_close":
                    depth += token.nesting
                case "heading_open":
                    title = self.plain(tokens[at + 1].content)
                    self.above = self.above.headed(int(token.tag[1]), title)
                case "paragraph_open" if lines.start >= self._done:
                    yield from self._paragraph(tokens[at + 1].content, lines, depth > 0)
                case "table_open":
                    yield self._table(lines.start)
                case "bullet_list_open" | "ordered_list_open":
                    items = list(self._items(tokens, at, first))
                    yield self._list("inner list" if depth else "list", lines, items)

    def _paragraph(self, source: str, where: range, is_in_list: bool) -> Iterator[Printed]:
        lines = [without_block_id(COMMENT.sub("", line)).strip() for line in source.split("\n")]
        if box := _BOX_TITLE.fullmatch(lines[0]):
            self.above = self.above.captioned(self.plain(box[1])) if box[1] else self.above
            lines[0] = ""
        elif len(lines) > 2 and not is_in_list and starts_with_dice(self.plain(lines[0])):
            found = self._printed("lines", where, partial(self._titled_lines, lines, where))
            if found.blocks:
                yield found
                return
        rows = [] if is_in_list else landmarks.numbered_rows(self._lines, where)
        is_prose = self._lead(lines[: rows[0][0] - where.start] if rows else lines)
        self.passed += [self._numbers[where.start]] if is_prose and not is_in_list else []
        if rows:
            self._done = rows[-1][0] + 1
            items = [(self._place(row[0]), self._joined(row), "") for row in rows]
            yield self._list("lines", range(rows[0][0], self._done), items)
            # A row may itself lead to a list.
            self._lead([self._lines[next((row for row in rows if row[1:]), rows[-1])[0]]])

    def _lead(self, lines: list[str]) -> bool:
        """Takes a paragraph as the lead or the caption of what follows. Says if it is a lead."""
        *before, last = [line for line in lines if line] or [""]
        is_named = names_a_table(last, words := self.plain(last))
        if prose := self.plain(" ".join(before if is_named else [*before, last])):
            self.above = self.above.led(prose)
        if is_named:
            self.above = self.above.captioned(words)
        return bool(prose)

    def _titled_lines(self, lines: list[str], where: range, context: Context) -> list[Block]:
        """Lines under a title such as `d6 Rumours`, as they come from a PDF."""
        placed = [
            Line(self._place(at), (self._cell(line, at),))
            for at, line in zip(where, lines, strict=False)
        ]
        found = text.find(placed, context, Notes())
        return [block for block in found if block.titles and len(block.lines) > 1]

    def _joined(self, row: list[int]) -> Cell:
        return self._cell("\n".join(self._lines[at].strip("> \t\\") for at in row), row[0])

    def _table(self, start: int) -> Printed:
        rule, end = self._lines[start + 1], pipes.end_of(self._lines, start + 1)
        width, rows = len(pipes.cells(rule, rule)), []
        for at in (start, *range(start + 2, end)):
            written = pipes.cells(without_block_id(self._lines[at]), rule)
            if spilled := written[width:] and self.plain(" ".join(written[width:])):
                self.notes.losses.append(f'{self._place(at)}: "{spilled}" is past the last column')
            cells = (self._cell(part, at, column) for column, part in enumerate(written[:width]))
            rows.append(Line(self._place(at), tuple(cells)))
        find = layout.find if width > 1 else text.of_column
        found = self._printed("grid", range(start, end), partial(find, rows))
        is_open = self._last and found.blocks and found.settings == Settings()
        if self._last and is_open and layout.join(self._last, found.blocks[0]):
            del found.blocks[0]
        self._last = found.blocks[-1] if found.blocks else self._last
        self.above = self.above.section
        return found

    def _items(self, tokens: list["Token"], at: int, first: int) -> Iterator[text.ListItem]:
        level, parts, item = tokens[at].level, [], tokens[at + 1]
        for token in map(tokens.__getitem__, range(at + 1, len(tokens))):
            if token.level == level:
                return
            if token.type == "inline":
                parts.append(without_block_id(" ".join(token.content.split())))
            elif token.level == level + 1 and token.nesting > 0:
                item, parts = token, []
            elif token.level == level + 1:
                line = first + (item.map[0] if item.map else 0)
                yield self._place(line), self._cell("\n".join(parts), line), item.info

    def _list(self, form: Form, lines: range, items: list[text.ListItem]) -> Printed:
        self._last = None
        return self._printed(form, lines, lambda context: [text.of_list(items, context)])

    def _printed(self, form: Form, lines: range, find: Callable[[Context], list[Block]]) -> Printed:
        filled = [self._numbers[at] for at in lines if self._lines[at].strip("> \t")]
        found = Printed(form, lines, [], landmarks.block_id(self.typed, filled[-1]))
        try:
            settings = self._settings(filled[0])
            blocks = [] if settings.roll == "no" else find(settings.applied(self.above.context))
        except Fault as fault:
            return replace(found, fault=fault)
        return replace(found, blocks=blocks, settings=settings)

    def _settings(self, first: int) -> Settings:
        """From the comment above the table, or above its caption or the line that leads to it."""
        above = [at for at in range(max(0, first - 5), first) if self.typed[at].strip("> \t")]
        for at in reversed(above[-2:]):
            line = self.typed[at].lstrip("> \t").rstrip()
            if comment := COMMENT.fullmatch(line):
                return read_settings(comment[1], self.place(at))
            if pipes.is_row(line):
                break
        return Settings()

    def _place(self, line: int) -> str:
        return self.place(self._numbers[line])

    def _cell(self, written: str, line: int, column: int = 0) -> Cell:
        return Cell(self.plain(written), written, (line, column))
