"""Markdown tables and lists, with the rolls and links of Obsidian's Dice Roller."""

import re
from dataclasses import dataclass, field, replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rollbook.importers import dice, limits, prose, sheet
from rollbook.importers.blocks import Block, Line
from rollbook.importers.draft import (
    Cell,
    Draft,
    Markup,
    Reference,
    Row,
    Source,
    Text,
    name_from,
    one_line,
)
from rollbook.importers.formats import pasted
from rollbook.lang.names import slug

_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]+)$")
_TABLE_ROLL = re.compile(
    r"(?P<times>[^\[]*)(?:\[\[|\[[^\]]*\]\()(?P<note>[^\^]*?)#?\^(?P<block>[\w-]+)(?:\]\]|\))"
    r"(?:\\?\|(?P<column>.+))?"
)
_BAR_IN_LINK = re.compile(r"\[\[[^\[\]\n]{1,300}\]\]|`dice:[^`\n]{1,300}`")


@dataclass
class _Note:
    source: Source
    draft: Draft
    lines: list[str]
    headings: list[Line] = field(default_factory=list)

    def place(self, node: SyntaxTreeNode) -> str:
        return f"{self.source.label}:{node.map[0] + 1 if node.map else 1}"

    def cell(self, markdown: str, place: str) -> Cell:
        limits.at_most(limits.CELL_CHARACTERS, len(markdown), "characters in a cell", place)
        if not re.search(r"[*_`\[\\<&]", markdown):
            return Cell(one_line(markdown))
        tokens = _PARSER.parseInline(markdown)[0].children or []

        def lose(what: str) -> None:
            self.draft.losses.append(f"{place}: {what}")

        rich = prose.convert(markdown, lambda token: self._obsidian(token, place), lose)
        return Cell(one_line("".join(token.content for token in tokens)), rich)

    def _obsidian(self, token: re.Match[str], place: str) -> Text | None:
        if token["note"]:
            target, _, shown = token["note"].replace("\\|", "|").partition("|")
            note, _, block = target.partition("^")
            key = self.key(note, block) if block else note.rpartition("#")[2]
            return (Reference(key, shown or block or key),)
        if not (token["code"] or "").startswith("dice:"):
            return None
        formula = token["code"].removeprefix("dice:").strip()
        if roll := dice.from_formula(formula):
            return (Markup(f"{{{roll}}}"),)
        call = _TABLE_ROLL.fullmatch(formula)
        count = call["times"].strip().removesuffix("d") if call else ""
        times = count if count.isdecimal() else dice.from_formula(count)
        if call and (times or not count):
            if call["column"]:
                self.draft.losses.append(f"{place}: the choice of the column {call['column']}")
            settings = f"times = {times}" if times not in ("", "1") else ""
            return (
                Reference(self.key(call["note"], call["block"]), call["block"], True, settings),
            )
        self.draft.losses.append(f"{place}: the roll `{token['code']}` is kept as text")
        return None

    def key(self, note: str, block: str) -> str:
        name = note.rstrip("#").rpartition("/")[2].removesuffix(".md").replace("%20", " ")
        return f"{slug(name or self.source.stem)}^{block.lower()}"


def read(text: str, source: Source, draft: Draft) -> None:
    limits.at_most(limits.ROWS, len(re.findall(r"[^\n]\n", text)), "lines", source.label)
    limits.at_most(limits.CELLS, text.count("|"), "cells", source.label)
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = _BAR_IN_LINK.sub(lambda found: re.sub(r"\\?\|", r"\\|", found[0]), text)
    note = _Note(source, draft, text.replace("\xa0", " ").split("\n"))
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
    nodes = _unquoted(SyntaxTreeNode(parser.parse("\n".join(note.lines))))
    has_tables = any(node.type == "table" for node in nodes)
    wanted = [
        node
        for node in nodes
        if node.type == "table"
        or (node.type.endswith("_list") and (not has_tables or _block_id(node, note)))
    ]
    if not wanted:
        pasted.read(text, source, draft)
        return
    passed = []
    for node in nodes:
        if node in wanted:
            _read_block(node, note, len(wanted) == 1)
        elif node.type == "heading":
            title = note.cell(node.children[0].content, note.place(node))
            note.headings = [Line(note.place(node), (Cell(title.text),))] if title.text else []
        elif node.map and node.type != "hr" and not note.lines[node.map[0]].startswith("^"):
            passed.append(str(node.map[0] + 1))
    if passed:
        draft.losses.append(f"{source.label}: the text outside tables, at line {', '.join(passed)}")


def _unquoted(root: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    """The blocks of a note, also those inside quotes and callouts."""
    return [
        inner
        for node in root.children
        for inner in (_unquoted(node) if node.type == "blockquote" else [node])
    ]


def _block_id(node: SyntaxTreeNode, note: _Note) -> str:
    """A `^block-id` stands on the block's last line, or alone after it."""
    start, end = node.map or (0, 0)
    own = [line.strip() for line in note.lines[start:end] if line.strip()][-1:]
    after = [line.strip() for line in note.lines[end : end + 2] if line.startswith("^")][:1]
    return next((found[1] for line in own + after if (found := _BLOCK_ID.search(line))), "")


def _read_block(node: SyntaxTreeNode, note: _Note, alone: bool) -> None:
    block_id, source, draft = _block_id(node, note), note.source, note.draft
    lines = _table_lines(node, note) if node.type == "table" else _list_lines(node, note)
    header = lines.pop(0) if node.type == "table" else None
    block = Block(note.headings, header, [line for line in lines if line.filled])
    note.headings = []
    if not block.lines:
        return
    label = name_from(block_id) or (source.title if alone else "")
    table = sheet.outline(block, label, not block.titles, source, draft)
    keys = (note.key("", block_id),) if block_id else ()
    table = replace(table, id=slug(block_id), keys=keys, topic=source.stem or table.name)
    if header:
        sheet.read_block(block, table, source, draft)
    elif all(re.match(r"\d+(\W\d+)?[.:) ]", line.text) for line in block.lines):
        placed = [(line.place, line.text) for line in block.lines]
        pasted.read_lines(placed, table.name, source, draft, False)
        draft.tables[-1] = replace(draft.tables[-1], id=table.id, keys=keys, topic=table.topic)
    else:
        rows = tuple(Row((line.cells[0].content,), place=line.place) for line in block.lines)
        draft.tables.append(replace(table, rows=rows, roll=""))


def _table_lines(node: SyntaxTreeNode, note: _Note) -> list[Line]:
    lines = []
    for row in (row for part in node.children for row in part.children):
        place = note.place(row)
        texts = [cell.children[0].content for cell in row.children]
        written = note.lines[row.map[0] if row.map else 0].strip("> \t")
        if _BLOCK_ID.fullmatch(written):
            continue
        extra = re.split(r"(?<!\\)\|", written.removeprefix("|"))[len(texts) :]
        if spilled := _BLOCK_ID.sub("", one_line(" ".join(extra))):
            note.draft.losses.append(f'{place}: "{spilled}" is past the last column')
        lines.append(Line(place, tuple(note.cell(text, place) for text in texts)))
    return lines


def _list_lines(node: SyntaxTreeNode, note: _Note) -> list[Line]:
    lines = []
    for item in node.children:
        text = " ".join(part.content for part in item.walk() if part.type == "inline")
        lines.append(
            Line(note.place(item), (note.cell(_BLOCK_ID.sub("", text), note.place(item)),))
        )
    return lines
