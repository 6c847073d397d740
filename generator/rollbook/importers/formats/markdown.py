"""Markdown tables and lists, with the rolls and links of Obsidian's Dice Roller."""

import re
from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from rollbook.grids import cells, names, pipes, reader
from rollbook.grids.markdown import Page, Printed
from rollbook.grids.plain import plain_words
from rollbook.grids.table import Fault, Notes
from rollbook.importers import limits, prose
from rollbook.importers.draft import (
    Cell,
    Draft,
    Markup,
    Reference,
    Source,
    Text,
    name_from,
    one_line,
    words_of,
)
from rollbook.importers.formats import pasted
from rollbook.importers.formats.html.text import Converter
from rollbook.importers.formats.html.tree import has_tags, parse
from rollbook.importers.sheet import Drafter
from rollbook.lang.commonmark.dice_codes import codes_in, read_code
from rollbook.lang.foreign_dice import from_formula
from rollbook.lang.names import slug

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_BAR_IN_LINK = re.compile(r"\[\[[^\[\]\n]{1,300}\]\]|`dice[^`\n]{1,300}`")


class _Note(Struct):
    source: Source
    draft: Draft

    def cell(self, cell: cells.Cell, place: str) -> Cell:
        if not cell.written or not re.search(r"[*_`\[\\<&]", cell.written):
            return Cell(cell.text)

        def lose(what: str) -> None:
            self.draft.losses.append(f"{place}: {what}")

        def meaning(markdown: str) -> Text:
            return prose.convert(markdown, lambda token: self._obsidian(token, place), lose)

        written = one_line(cell.written)
        if not has_tags(written):
            return Cell(cell.text, meaning(written))
        return Cell(cell.text, Converter(lose, meaning).convert(written, place))

    def plain(self, markdown: str) -> str:
        """A secret keeps a marker, so that the check finds it if these words become a name."""
        nodes = parse(markdown, self.source.label).walk() if has_tags(markdown) else ()
        if any(node.is_secret for node in nodes):
            markdown = words_of(Converter(lambda _: None).convert(markdown, self.source.label))
        return one_line(plain_words(markdown))

    def _obsidian(self, token: re.Match[str], place: str) -> Text | None:
        if token["note"]:
            target, _, shown = token["note"].replace("\\|", "|").partition("|")
            note, _, block = target.partition("^")
            key = self.key(note, block) if block else note.rpartition("#")[2]
            return (Reference(key, shown or block or key),)
        if not (code := read_code(token[0])):
            return None
        if roll := from_formula(code.typed):
            return (Markup(f"{{{roll}}}"),)
        if code.block:
            key = self.key(code.note, code.block)
            return (Reference(key, code.block, True, code.settings, column=code.column),)
        self.draft.losses.append(f"{place}: the roll `{token['code']}` is kept as text")
        return None

    def key(self, note: str, block: str) -> str:
        name = note.rstrip("#").rpartition("/")[2].removesuffix(".md").replace("%20", " ")
        return f"{slug(name or self.source.stem)}^{block.lower()}"


def read(text: str, source: Source, draft: Draft) -> None:
    limits.at_most(limits.ROWS, len(re.findall(r"[^\n]\n", text)), "lines", source.label)
    limits.at_most(limits.CELLS, text.count("|"), "cells", source.label)
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    lines = _BAR_IN_LINK.sub(lambda found: re.sub(r"\\?\|", r"\\|", found[0]), text).split("\n")

    def place(line: int) -> str:
        return f"{source.label}:{line + 1}"

    for number, line in enumerate(lines):
        limits.at_most(limits.CELL_CHARACTERS, len(line), "characters in a line", place(number))
    lines = pipes.evened([line.replace("\xa0", " ") for line in lines])
    note = _Note(source, draft)
    page = Page(note.plain, lines, place, Notes(draft.guesses, draft.losses))
    found = list(page.read(lines, range(len(lines))))
    found = [printed for printed in found if printed.form != "lines" or _says_dice(printed)]
    if not found:
        pasted.read(text, source, draft)
        return
    pointed_at = {note.key(code.note, code.block) for code in codes_in(text)}
    for printed in (p for p in found if p.block_id and note.key("", p.block_id) in pointed_at):
        for block in printed.blocks:
            block.context = replace(block.context, is_rolled=True)
    is_rolled = any(printed.form == "grid" or _says_dice(printed) for printed in found)
    wanted = [p for p in found if p.form == "grid" or _says_dice(p) or _is_list(p, not is_rolled)]
    _add(wanted, note)
    kept = set(wanted)
    passed = [*page.passed, *(p.lines[0] for p in found if p not in kept and p.form == "list")]
    if passed:
        numbers = ", ".join(str(line + 1) for line in sorted(passed))
        draft.losses.append(f"{source.label}: the text outside tables, at line {numbers}")


def _says_dice(printed: Printed) -> bool:
    try:
        return bool(printed.fault) or any(map(reader.evident, printed.blocks))
    except Fault:
        return True


def _is_list(printed: Printed, is_all_there_is: bool) -> bool:
    """Whether a list that names no dice is a table all the same."""
    return bool(printed.block_id) or (is_all_there_is and printed.form == "list")


def _add(wanted: list[Printed], note: _Note) -> None:
    source, draft = note.source, note.draft
    drafter = Drafter(source, draft, source.title, note.cell)
    titles = Counter(names.title(block) for printed in wanted for block in printed.blocks)
    used: set[str] = set()
    for printed in wanted:
        if printed.fault:
            draft.skip(str(printed.fault))
        for block in printed.blocks:
            title, is_first = names.title(block), block is printed.blocks[0]
            block_id = printed.block_id if is_first else ""
            name = name_from(block_id) or (source.title if titles.total() == 1 else "")
            keys = (note.key("", block_id),) if block_id else ()
            # A title goes to the first table under it, if a later one has a block id to go by.
            is_titled = title and not (block_id and title in used)
            used.add(title)
            name = (printed.settings.name if is_first else "") or ("" if is_titled else name)
            id = (printed.settings.id if is_first else "") or slug(block_id)
            drafter.add(block, name, id, keys, shares_title=titles[title] > 1)
