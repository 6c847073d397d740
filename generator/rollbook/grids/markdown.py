"""Finds the tables and lists of a Markdown page, each with what stands above it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from rollbook.grids import layout, pipes, text
from rollbook.grids.cells import Block, Cell, Line
from rollbook.grids.context import Context, is_caption, is_title
from rollbook.grids.dice import split_title
from rollbook.grids.settings import COMMENT, Settings, read_settings
from rollbook.grids.table import Fault, Notes

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]+)\s*$")
_SET_OFF = re.compile(r"(\*{1,3}|_{1,3})[^*_]+\1[:.]?")
_BOX_TITLE = re.compile(r'(?:\[!\w+\][-+]?|(?:!!!|\?\?\?\+?|===)(?: \w+)?) *"?([^"\n]*)"?')
_HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")
_LISTS = ("bullet_list_open", "ordered_list_open")


@dataclass
class Printed:
    """A table or a list, which may hold several blocks."""

    # Its lines in the source.
    lines: range
    is_grid: bool
    blocks: list[Block]
    # Obsidian's `^name`.
    block_id: str = ""
    settings: Settings = field(default_factory=Settings)
    fault: Fault | None = None
    # It is part of another list.
    is_nested: bool = False
    # It is plain lines, and no list to Markdown.
    is_paragraph: bool = False


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # What is indented under `!!! note` is no code.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code"])


@dataclass
class Page:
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
    headings: tuple[tuple[int, str], ...] = ()
    context: Context = field(default_factory=Context)
    # The lines of text that were in no table, list or title.
    passed: list[int] = field(default_factory=list)
    _lines: Sequence[str] = ()
    _numbers: Sequence[int] = ()
    # The last table, if nothing but headings has come since.
    _last: Block | None = None

    def read(self, lines: Sequence[str], numbers: Sequence[int]) -> Iterator[Printed]:
        """`numbers` gives each line's place in the file. Headers must have been `evened`."""
        self._lines, self._numbers, self._last = lines, numbers, None
        starts = [at for at in range(1, len(lines)) if self.skim and _heading_at(lines, at)]
        for start, end in pairwise([0, *starts, len(lines)]):
            typed = "\n".join(self.typed[max(numbers[start] - 2, 0) : numbers[end - 1] + 3])
            if not self.skim or self.skim("\n".join([*(t for _, t in self.headings[-2:]), typed])):
                yield from self._parse(start, end)
            elif heading := _heading_at(lines, start):
                self._heading(heading[0], self.plain(heading[1]))

    def _parse(self, first: int, last: int) -> Iterator[Printed]:
        tokens = _parser().parse("\n".join(pipes.without_rows(self._lines[first:last])))
        depth = 0
        for at, token in enumerate(tokens):
            start, end = (first + line for line in token.map or (0, 0))
            depth += token.nesting if token.type.startswith("list_item") else 0
            if token.type == "heading_open":
                self._heading(int(token.tag[1]), self.plain(tokens[at + 1].content))
            elif token.type == "paragraph_open":
                yield from self._paragraph(tokens[at + 1].content, start, depth)
            elif token.type == "table_open":
                yield self._table(start)
            elif token.type in _LISTS:
                items = list(self._items(tokens, at, first))
                found = self._printed(range(start, end), lambda c: [text.of_list(items, c)])  # noqa: B023
                yield replace(found, is_nested=depth > 0)

    def _heading(self, level: int, title: str) -> None:
        outer = tuple(heading for heading in self.headings if heading[0] < level)
        self.headings = (*outer, (level, title))
        self.context = Context(title, tuple(title for _, title in reversed(outer)))

    def _paragraph(self, source: str, start: int, depth: int) -> Iterator[Printed]:
        lines = [BLOCK_ID.sub("", COMMENT.sub("", line)).strip() for line in source.split("\n")]
        if box := _BOX_TITLE.fullmatch(lines[0]):
            self.context = self.context.captioned(self.plain(box[1])) if box[1] else self.context
            lines[0] = ""
        elif len(lines) > 2 and not depth and _starts_with_dice(self.plain(lines[0])):
            found = self._loose_list(lines, start)
            if found.blocks:
                yield found
                return
        *above, last = [line for line in lines if line] or [""]
        words = self.plain(last)
        is_named = is_caption(words) or (
            (_SET_OFF.fullmatch(last) or _starts_with_dice(words)) and is_title(words)
        )
        if prose := self.plain(" ".join(above if is_named else [*above, last])):
            self.context = self._uncaptioned().led(prose)
            self.passed += [] if depth else [self._numbers[start]]
        if is_named:
            self.context = self._uncaptioned(everything=True).captioned(words)

    def _uncaptioned(self, everything: bool = False) -> Context:
        """A caption gives way to the next, and holds for one sentence on how to roll."""
        if not self.context.is_captioned or not (everything or self.context.lead.count("\n")):
            return self.context
        return replace(self._section(), lead=self.context.lead)

    def _section(self) -> Context:
        titles = [title for _, title in reversed(self.headings)]
        return Context(titles[0], tuple(titles[1:])) if titles else Context()

    def _loose_list(self, lines: list[str], start: int) -> Printed:
        """A paragraph of lines under a title such as `d6 Rumours`, as they come from a PDF."""
        placed = [
            Line(self._place(start + at), (self._cell(line, start + at, 0),))
            for at, line in enumerate(lines)
        ]

        def blocks(context: Context) -> list[Block]:
            found = text.find(placed, context, Notes())
            return [block for block in found if block.titles and len(block.lines) > 1]

        return replace(self._printed(range(start, start + len(lines)), blocks), is_paragraph=True)

    def _table(self, start: int) -> Printed:
        rule, end = self._lines[start + 1], pipes.end_of(self._lines, start + 1)
        width, rows = len(pipes.cells(rule, rule)), []
        for at in (start, *range(start + 2, end)):
            line = self._lines[at]
            written = pipes.cells(line if "^" not in line else BLOCK_ID.sub("", line), rule)
            if spilled := written[width:] and self.plain(" ".join(written[width:])):
                self.notes.losses.append(f'{self._place(at)}: "{spilled}" is past the last column')
            cells = (self._cell(part, at, column) for column, part in enumerate(written[:width]))
            rows.append(Line(self._place(at), tuple(cells)))

        def blocks(context: Context) -> list[Block]:
            if width > 1:
                return layout.find(rows, context)
            # The header of one column is a title.
            title = [row.text for row in rows[:1] if row.filled]
            items = [(row.place, row.at(0), "") for row in rows[1:] if row.filled]
            return [text.of_list(items, context.under(title))] if items else []

        last, found = self._last, self._printed(range(start, end), blocks, is_grid=True)
        if last and found.blocks and found.settings == Settings():
            del found.blocks[: layout.join(last, found.blocks[0])]
        self._last = found.blocks[-1] if found.blocks else last
        self.context = self._section()
        return found

    def _items(self, tokens: list["Token"], at: int, first: int) -> Iterator[tuple[str, Cell, str]]:
        level, parts, item = tokens[at].level, [], tokens[at + 1]
        for index in range(at + 1, len(tokens)):
            token = tokens[index]
            if token.level == level:
                return
            if token.type == "inline":
                parts.append(BLOCK_ID.sub("", " ".join(token.content.split())))
            elif token.level == level + 1 and token.nesting > 0:
                item, parts = token, []
            elif token.level == level + 1:
                line = first + (item.map[0] if item.map else 0)
                yield self._place(line), self._cell("\n".join(parts), line, 0), item.info

    def _printed(
        self, lines: range, blocks: Callable[[Context], list[Block]], is_grid: bool = False
    ) -> Printed:
        self._last = self._last if is_grid else None
        filled = [at for at in lines if self._lines[at].strip("> \t")]
        first, last = self._numbers[filled[0]], self._numbers[filled[-1]]
        ends = [self.typed[last], *(t.strip("> ") for t in self.typed[last + 1 : last + 3])]
        marks = (BLOCK_ID.search(t) for at, t in enumerate(ends) if not at or t.startswith("^"))
        found = Printed(lines, is_grid, [], next((mark[1] for mark in marks if mark), ""))
        try:
            found.settings = self._settings(first)
            if found.settings.roll != "no":
                found.blocks = blocks(found.settings.applied(self.context))
        except Fault as fault:
            found.fault = fault
        return found

    def _settings(self, first: int) -> Settings:
        """From the comment above the table, or above its caption."""
        above = [at for at in range(max(0, first - 5), first) if self.typed[at].strip("> \t")]
        for at in above[: -3 if self.context.is_captioned else -2 : -1]:
            if comment := COMMENT.fullmatch(self.typed[at].lstrip("> \t").rstrip()):
                return read_settings(comment[1], self.place(at))
        return Settings()

    def _place(self, line: int) -> str:
        return self.place(self._numbers[line])

    def _cell(self, written: str, line: int, column: int) -> Cell:
        return Cell(self.plain(written), written, (line, column))


def _heading_at(lines: Sequence[str], at: int) -> tuple[int, str] | None:
    """The level and text of a heading that stands in no list or quote."""
    line, below = lines[at], lines[at + 1] if at + 1 < len(lines) else ""
    if line.startswith("#") and (found := _HEADING.fullmatch(line)):
        return len(found[1]), found[2]
    is_underlined = below[:3] in ("===", "---") and not below.strip("=- ")
    if is_underlined and line[:1].isalnum() and not (at and lines[at - 1]):
        return 1 if below[0] == "=" else 2, line
    return None


def _starts_with_dice(words: str) -> bool:
    """`d6 Rumours`, but not `d6 damage, 2 charges.`"""
    name, dice = split_title(words) if re.match(r"\w{1,3}[\d%F]", words) else (words, "")
    starts = bool(dice) and name != words and not words.startswith(name)
    return starts and (not words.endswith(".") or words.endswith("...")) and "," not in words
