"""The rows of a table, in each of the ways that they can be written."""

import re

from msgspec.structs import replace

from rollbook.lang.names import slug
from rollbook.lang.ranges import Span, parse_range
from rollbook.model.things import Beyond, Cell, Row
from rollbook.problems import Place
from rollbook.read import keys
from rollbook.read.entries import BLANKS, cell
from rollbook.read.form import Form, is_empty, is_link
from rollbook.read.nodes import Items, Node, Pairs, Scalar

_HEADING = re.compile(r"==++ *+(.{1,300}?) *+==++:?")
_BEYOND = re.compile(r"each (?:([1-9]\d{0,8}) )?above", re.I)
_RANGE_HINT = "write it like 7, 2-5, 96-00, 11+ or 4 or less, with the lower number first"


class Rows:
    def __init__(self, table: Form) -> None:
        self.reader, self.problems = table.read, table.read.problems
        self.has_comma = self.reader.notation.numerals.has_comma
        self.columns = table.lines("columns")
        self.ids = [slug(column) or column for column in self.columns] or ["text"]
        self.lookup = "lookup" in table or ("extends" in table and "roll" not in table)
        self.rows: list[Row] = []
        self.beyond: Beyond | None = None
        self.heading = ""

    def read(self, node: Node) -> None:
        if isinstance(node, Pairs):
            for key, at, value in self.reader.pairs(node, "rows"):
                self.keyed(key, at, value)
        elif isinstance(node, Items):
            for item in self.reader.items(node):
                self.listed(item)
        else:
            hint = "give a list, ranges with their results, or `every <kind>`"
            if start := re.match(r"\d[\d,+–-]*", node.value):
                hint = f"put a colon and a space after each range: `{start[0]}: …`"
            self.problems.error("wrong-type", "these are no rows", node.at, hint)

    def listed(self, node: Node) -> None:
        if is_empty(node) or (isinstance(node, Scalar) and self.is_heading(node.value)):
            return
        if isinstance(node, Pairs) and len(node.pairs) == 1:
            # `- 1-3: Rats`, a range with a list's dash before it.
            key, value = node.pairs[0]
            if isinstance(key, Scalar) and parse_range(self.plain(key.value)):
                self.keyed(key.value, key.at, value)
                return
        self.add(self.row(node))

    def keyed(self, key: str, at: Place, value: Node) -> None:
        if is_empty(value) and self.is_heading(key):
            return
        if self.reader.stray_secret(key, at, "a row"):
            return
        row = replace(self.row(value), label=key, at=at)
        if self.lookup and (beyond := _BEYOND.fullmatch(key)):
            self.beyond = Beyond(int(beyond[1] or 1), row)
        elif (ranges := _ranges(self.plain(key))) or self.lookup:
            self.add(replace(row, ranges=ranges))
        else:
            hint = _RANGE_HINT if key[:1].isdigit() else "rows picked by a word need `lookup:`"
            self.problems.error("bad-range", f'"{key}" is no range', at, hint)
            # It stays, so that it leaves no gap to report as well.
            self.rows.append(row)

    def plain(self, key: str) -> str:
        """Without the marks between thousands, as in `501-1.000`. A comma there parts a list."""
        return re.sub(r"(?<=\d)[. \xa0\u202f](?=\d{3}\b)", "", key) if self.has_comma else key

    def is_heading(self, text: str) -> bool:
        if heading := _HEADING.fullmatch(text):
            self.heading = heading[1]
        return bool(heading)

    def add(self, row: Row) -> None:
        if not any(part.typed for part in row.cells):
            hint = "write its result, or Nothing"
            self.problems.error("empty-row", "this row has no result", row.at, hint)
        self.rows.append(replace(row, heading=self.heading) if self.heading else row)
        self.heading = ""

    def row(self, node: Node) -> Row:
        if isinstance(node, Pairs) and self.is_long(node):
            return self.long(node)
        if isinstance(node, Scalar) or not self.columns or is_link(node):
            nodes = [node]
        else:
            nodes = self.reader.items(node)
        if len(nodes) != len(self.ids):
            message = f"this row has {len(nodes)} cells, and the table has {len(self.ids)} columns"
            hint = "write [one, two], with quotes around a cell that holds a comma"
            self.problems.error("bad-row", message, node.at, hint)
            nodes = (nodes + [Scalar(node.at, "-")] * len(self.ids))[: len(self.ids)]
        return Row(tuple(map(self.cell, nodes)), node.at)

    def is_long(self, node: Pairs) -> bool:
        """Whether it is a row's own keys, and not text such as `Ambush: 2d6 raiders`."""
        named = [
            slug(key.value)
            for key, value in node.pairs
            if isinstance(key, Scalar) and not is_empty(value)
        ]
        if any(key in self.ids for key in named):
            return True
        return not node.typed and (len(node.pairs) > 1 or named == ["gm"])

    def long(self, node: Pairs) -> Row:
        form = Form(node, [*self.ids, *keys.ROW], "a row", self.reader)
        cells = tuple(self.cell(form.nodes.pop(id, Scalar(node.at, ""))) for id in self.ids)
        weight = self.cell(form.nodes["weight"]) if "weight" in form else None
        return Row(
            cells, node.at, weight=weight, chance=form.formula("chance"), once=form.flag("once")
        )

    def cell(self, node: Node) -> Cell:
        return cell(self.reader.words(node), node.at, self.reader)


def _ranges(key: str) -> tuple[tuple[Span, ...], ...]:
    parts = [() if part.strip() in BLANKS else parse_range(part) for part in key.split("|")]
    found = tuple(part for part in parts if part is not None)
    return found if len(found) == len(parts) and any(found) else ()
