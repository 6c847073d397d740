"""Pipe tables, also those that only kramdown or Obsidian accept.

The rows may have more cells than the header, and kramdown needs no header at all. A table ends
where the pipes end, so that a caption or a block id can stand directly below it.
"""

import re
from itertools import zip_longest

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine

from rollbook.lang.commonmark.rules.plain_text import FINISHED
from rollbook.lang.simple_lines import simple_html

_RULE = re.compile(r"(?=.*-)(?=.*[|+])[-:|+ \t]+")
# A short row is filled up only this far, so that a page cannot grow with its square.
_MOST_EMPTY_CELLS = 100


def rule(parser: MarkdownIt) -> None:
    ruler = parser.block.ruler
    ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    ruler.enable("table")


def _table(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    if not (top := _row(state, first, last)):
        return False
    second = _row(state, first + 1, last)
    headed = bool(_RULE.fullmatch(second)) and not re.match(r"[-*+>#]+ ", top)
    if silent or not (headed or top.startswith("|")):
        return headed
    lines = [top]
    while row := _row(state, first + len(lines), last):
        lines.append(row)
    state.line = first + len(lines)
    aligns = [*map(_align, _cells(second.replace("+", "|")))] if headed else []
    # kramdown also takes a line of dashes further down for no row.
    rows = [_cells(line) for line in lines if not re.fullmatch(r"(?=.*---)[-:|+ \t]+", line)]
    if headed and "---" not in second:
        del rows[1]
    width = min(max(map(len, rows), default=0), _MOST_EMPTY_CELLS)
    state.push("table_open", "table", 1).map = [first, state.line]
    if headed and rows and any(header := rows.pop(0)):
        _section(state, "thead", "th", [header], aligns, width)
    _section(state, "tbody", "td", rows, aligns, width)
    state.push("table_close", "table", -1)
    return True


def _row(state: StateBlock, line: int, last: int) -> str:
    if line >= last or state.sCount[line] < state.blkIndent or state.is_code_block(line):
        return ""
    source = getLine(state, line)
    return source.strip() if "|" in source else ""


def _cells(line: str) -> list[str]:
    cells = escapedSplit(line) if "\\" in line else line.split("|")
    return [cell.strip() for cell in cells[not cells[0] : len(cells) - (not cells[-1])]]


def _align(rule: str) -> str:
    return {(True, True): "center", (False, True): "right"}.get(
        (rule.startswith(":"), rule.endswith(":")), ""
    )


def _section(
    state: StateBlock, part: str, tag: str, rows: list[list[str]], aligns: list[str], width: int
) -> None:
    state.push(f"{part}_open", part, 1)
    for cells in rows:
        state.push("tr_open", "tr", 1)
        cells += [""] * (width - len(cells))
        for cell, align in zip_longest(cells, aligns[: len(cells)]):
            if (html := simple_html(cell)) is not None:
                (first := state.push(FINISHED, tag, 0)).content = html
            else:
                first = state.push(f"{tag}_open", tag, 1)
                inline = state.push("inline", "", 0)
                inline.content, inline.children = cell, []
                state.push(f"{tag}_close", tag, -1)
            if align:
                first.attrSet("style", f"text-align:{align}")
        state.push("tr_close", "tr", -1)
    state.push(f"{part}_close", part, -1)
