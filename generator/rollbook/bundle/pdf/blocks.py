"""A division's tree as blocks of Typst's markup."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from selectolax.lexbor import LexborNode

from rollbook.bundle.pdf import tables
from rollbook.bundle.pdf.block import Block, code_of, height_of
from rollbook.bundle.pdf.code import Code, call, content
from rollbook.bundle.pdf.inline import Inline
from rollbook.bundle.pdf.job import Job
from rollbook.bundle.pdf.trees import HEADINGS

_BLOCKS = frozenset(
    {*HEADINGS, "p", "div", "section", "article", "aside", "header", "footer", "main", "nav", "hr"}
    | {"ul", "ol", "li", "dl", "dt", "dd", "blockquote", "figure", "figcaption", "details", "pre"}
    | {"summary", "table", "caption", "center", "address", "form", "fieldset", "legend"}
)
# By class or tag, the template's function for what holds other blocks, and the ems that it takes.
_WRAPPERS = {
    **{"rb-stats": ("stats", 1.6), "rb-steps": ("steps", 1.0), "rb-ruling": ("ruling", 0.0)},
    **{"rb-stat": ("stat", 1.0), "rb-remark": ("remark", 0.0), "blockquote": ("quotation", 1.5)},
    **{"dd": ("definition", 1.0), "figcaption": ("legend", 0.0)},
}
# The same for a line that stays with what follows it.
_LEADS = {"rb-subtitle": "subtitle", "rb-group": "group", "dt": "term", "caption": "term"}
_BOXES = ("rb-passage", "admonition", "rb-box", "details")
_BOX_TITLES = ("rb-label", "admonition-title")
_SECTIONS = f":is({', '.join(HEADINGS)}):not(.rb-thing *)"
_NUMBERINGS = ("a", "A", "i", "I")
_ALIGNED = re.compile(r"text-align: *(left|center|right)")
# Up to this share of the page's height, a box stays whole, and text with the table after it.
_SHORT_BOX, _SHORT_LEAD = 0.36, 0.15
_LARGEST_ICON = 40


class Blocks:
    def __init__(
        self, job: Job, path: str, tree: LexborNode, level: int, listed: bool, smaller: bool = False
    ) -> None:
        """`level` is that of the division's title, and under a small one headings are `smaller`.

        With `listed`, its sections are in the contents.
        """
        self.job, self.metrics, self.tree = job, job.metrics, tree
        self.level, self.listed, self.smaller = level, listed, smaller
        self.inline = Inline(job, path, self._footnote)
        self._ranks = sorted({node.tag or "" for node in tree.css(_SECTIONS)})
        self._notes = {n.id: n for n in tree.css(".footnote > ol > li[id], .footnote-item[id]")}
        self._noted: dict[str, int] = {}
        # How much of the width is taken by what surrounds the node at hand.
        self._inset = 0.0
        # The level of the last heading, under which a thing's name stands.
        self._under = level

    def all(self) -> list[Block]:
        blocks = self._inside(self.tree)
        for id, note in self._notes.items():
            blocks += [] if id in self._noted else self._inside(note)
        # A lone line under a heading, such as a spell's school, would be stranded with it.
        for number, (block, after) in enumerate(pairwise(blocks)):
            is_first = not number or blocks[number - 1].title
            if is_first and block.height <= self.metrics.tall("", self._width) and not after.title:
                blocks[number] = _leading(block)
        marks = self.inline.marks()
        return [*blocks, Block(marks, 0)] if marks else blocks

    def _inside(self, node: LexborNode, ems: float = 0) -> list[Block]:
        self._inset += ems * self.metrics.size
        blocks: list[Block] = []
        for is_block, nodes in groupby(node.iter(include_text=True), _is_block):
            if is_block:
                blocks += (block for each in nodes for block in self._block(each))
            else:
                blocks += self._paragraph(list(nodes))
        self._inset -= ems * self.metrics.size
        return blocks

    @property
    def _width(self) -> float:
        return max(self.metrics.column - self._inset, 40)

    def _paragraph(self, nodes: list[LexborNode]) -> list[Block]:
        code, words = self.inline.run(nodes)
        if not words and not code.replace("#linebreak()", ""):
            return []
        return [Block(code, self.metrics.tall(words, self._width), words=words)]

    def _block(self, node: LexborNode) -> list[Block]:
        tag, given = node.tag or "", node.attributes
        names = [*(given.get("class") or "").split(), tag]
        if tag in HEADINGS or "rb-name" in names:
            return self._heading(node)
        self.inline.note(node)
        if {"footnote", "footnotes"} & {*names} and self._notes:
            return []
        for name in names:
            if name in _WRAPPERS:
                return self._wrapped(node, *_WRAPPERS[name])
            if name in _LEADS:
                return self._lead(node, _LEADS[name])
            if name in _BOXES:
                return self._box(node, names)
        match tag:
            case "table":
                return self._table(node)
            case "ul" | "ol":
                return self._list(node)
            case "img" | "svg":
                return self._picture(node)
            case "hr":
                return [Block("#ornament()", self.metrics.size * 2)]
            case "pre":
                return self._verbatim(node)
            case _ if "rb-figures" in names:
                return self._figures(node)
            case _ if "rb-thing" in names:
                return self._thing(node)
            case _ if "rb-together" in names:
                return self._together(self._inside(node))
        return self._inside(node)

    def _thing(self, node: LexborNode) -> list[Block]:
        """The headings in its text are small, and no sections of the chapter."""
        outer = self.level, self.listed, self.smaller, self._under
        self.level, self.listed, self.smaller = self._under + 1, False, True
        blocks = self._inside(node)
        self.level, self.listed, self.smaller, self._under = outer
        return blocks

    def _title(self, node: LexborNode) -> tuple[str, str]:
        outer, self.inline.in_title = self.inline.in_title, True
        run = self.inline.run(node.iter(include_text=True))
        self.inline.in_title = outer
        return run

    def _heading(self, node: LexborNode) -> list[Block]:
        self.inline.near, self.inline.here = set(), set()
        self.inline.note(node)
        # The contents repeat a heading, and would repeat its footnotes.
        marks = node.css("sup a[href^='#fn']")
        notes = "".join(self._footnote((mark.attrs["href"] or "")[1:]) for mark in marks)
        for mark in marks:
            mark.decompose(recursive=False)
        code, words = self._title(node)
        if not code and not notes:
            return []
        given = node.attributes
        rank = 1 + sum(tag < (node.tag or "") for tag in self._ranks) if node.tag in HEADINGS else 0
        if rank:
            self._under = self.level + rank
        look = given.get("data-look") if not rank else None
        heading = call(
            "head",
            look or min(rank + self.smaller * 2, 4),
            content(code),
            level=self._under + (not rank),
            listed=self.listed and rank == 1,
            aside=content(self.inline.text(aside)) if (aside := given.get("data-aside")) else None,
            marks=content(self.inline.marks()),
            notes=content(notes) if notes else None,
        )
        height = self.metrics.tall(words, self._width / 1.3) * 1.3 + self.metrics.size
        return [Block(heading, height, sticky=True, title=content(code), words=words)]

    def _lead(self, node: LexborNode, function: str) -> list[Block]:
        if not (blocks := self._inside(node)):
            return []
        return [
            self._around(blocks, call(function, content(code_of(blocks))))._replace(sticky=True)
        ]

    def _around(self, blocks: list[Block], code: str, more: float = 0) -> Block:
        words = "\n".join([block.words for block in blocks])
        is_wide = any(block.wide for block in blocks)
        return Block(code, height_of(blocks) + more * self.metrics.size, is_wide, words=words)

    def _breaks(self, blocks: list[Block]) -> bool:
        return height_of(blocks) > _SHORT_BOX * self.metrics.height

    def _wrapped(self, node: LexborNode, function: str, ems: float) -> list[Block]:
        if not (blocks := self._inside(node, ems)):
            return []
        if function == "stats":
            blocks = list(self._paired(blocks))
        breaks = {"breaks": True} if self._breaks(blocks) else {}
        code = call(function, content(code_of(blocks)), **breaks)
        return [self._around(blocks, code, -0.4 if function == "stat" else ems / 2)]

    def _paired(self, blocks: list[Block]) -> Iterator[Block]:
        """Two short lines of a stat block share one."""
        half = (self._width / self.metrics.size - 4) / 2

        def is_short(block: Block) -> bool:
            return block.code.startswith("#stat(") and self.metrics.ems(block.words) < half

        for are_short, alike in groupby(blocks, is_short):
            run = list(alike)
            while are_short and len(run) > 1:
                first, second, *run = run
                yield first._replace(
                    code=call("abreast", content(first.code), content(second.code))
                )
            yield from run

    def _box(self, node: LexborNode, names: list[str]) -> list[Block]:
        title, first = None, next(node.iter(), None)
        if first and (first.tag == "summary" or first.attributes.get("class") in _BOX_TITLES):
            self.inline.note(first)
            title = content(self.inline.run(first.iter(include_text=True)).code)
            first.decompose(recursive=False)
        blocks = self._inside(node, 1.8)
        if "rb-box-embedded" in names or not (blocks or title):
            return blocks
        kind = next((n for n in reversed(names) if n not in (*_BOXES, "div")), "note")
        body = content(code_of(blocks))
        code = call("boxed", kind.rpartition("-")[2], title, body, breaks=self._breaks(blocks))
        return [self._around(blocks, code, 3)]

    def _list(self, node: LexborNode) -> list[Block]:
        items = []
        for child in node.iter(include_text=True):
            if child.tag == "li":
                self.inline.note(child)
                items.append(self._inside(child, 1.3))
            elif stray := self._block(child) if _is_block(child) else self._paragraph([child]):
                items[-1:] = [[*(items[-1] if items else ()), *stray]]
        if not items:
            return []
        bodies = [content(code_of(item)) for item in items]
        if node.tag == "ol":
            start, sort = node.attributes.get("start") or "", node.attributes.get("type")
            first = int(start) if re.fullmatch(r"[0-9]{1,9}", start) else 1
            numbering = f"{sort if sort in _NUMBERINGS else 1}."
            code = call("enum", *bodies, start=first, numbering=numbering)
        else:
            code = call("list", *bodies)
        return [self._around([block for item in items for block in item], code, -0.2 * len(items))]

    def _verbatim(self, node: LexborNode) -> list[Block]:
        for inner in node.css("[id], a[name]")[1 if node.id else 0 :]:
            self.inline.note(inner)
        words = node.text().expandtabs(4).strip("\n")
        lines = "#linebreak()".join(map(self.inline.text, words.split("\n")))
        code = call("verbatim", content(self.inline.marks() + lines))
        return [Block(code, self.metrics.tall(words, self._width), words=words)]

    def _picture(self, node: LexborNode) -> list[Block]:
        alt = node.attributes.get("alt") or ""
        if not (picture := self.job.pictures.of(node, self.inline.path)):
            code, words = self.inline.instead(node, alt)
            return [Block(code, self.metrics.tall(words, self._width), words=words)]
        is_wide = picture.wants_page and self.metrics.columns > 1 and not self._inset
        room = self.metrics.width if is_wide else self._width
        width = min(picture.width, room, 0.8 * self.metrics.height * picture.shape)
        marks = content(self.inline.marks())
        code = call("picture", picture.file, alt or None, width, marks=marks)
        return [Block(code, width / picture.shape + self.metrics.size, is_wide)]

    def _figures(self, node: LexborNode) -> list[Block]:
        lines: list[list[list[Code]]] = [[]]
        for figure in node.iter():
            if len(lines[-1]) >= int(figure.attributes.get("data-abreast") or 1) and lines[-1]:
                lines.append([])
            runs = (self.inline.run(part.iter(include_text=True)) for part in figure.iter())
            lines[-1].append([content(run.code) for run in runs])
        return [Block(call("figures", line), 3 * self.metrics.size) for line in lines if line]

    def _together(self, blocks: list[Block]) -> list[Block]:
        """A table with its name, its text and its notes."""
        if any(block.wide for block in blocks):
            heights = (
                block.height / (1 if block.wide else self.metrics.columns) for block in blocks
            )
            return [Block(code_of(blocks), sum(heights), wide=True, named=bool(blocks[0].title))]
        table = max(range(len(blocks)), key=lambda number: blocks[number].height, default=0)
        if height_of(blocks[:table]) > _SHORT_LEAD * self.metrics.height:
            return blocks
        return [*map(_leading, blocks[:table]), *blocks[table:]]

    def _table(self, node: LexborNode) -> list[Block]:
        captions = [b for each in node.iter() if each.tag == "caption" for b in self._block(each)]
        # A table is read by itself, whatever pages the text before it has named.
        self.inline.near &= self.inline.here
        head: list[list[tables.Cell]] = []
        body: list[list[tables.Cell]] = []
        for part in (each for each in node.iter() if each.tag != "caption"):
            self.inline.note(part)
            rows = list(part.iter())
            for number, row in enumerate(rows):
                self.inline.note(row)
                cells = list(row.iter())
                are_heads = not head and all(cell.tag == "th" for cell in cells) and len(rows) > 1
                are_heads = are_heads and not row.css_first("[rowspan]")
                is_head = not body and (part.tag == "thead" or are_heads)
                made = [self._cell(cell, is_head, len(rows) - number) for cell in cells]
                if any(cell.code for cell in made) or (made and not is_head):
                    (head if is_head else body).append(made)
        if not body:
            head, body = [], head
        if not body:
            return captions
        return self._together([*captions, tables.table(head, body, self.metrics, self._inset)])

    def _cell(self, node: LexborNode, in_head: bool, rows_left: int) -> tables.Cell:
        self.inline.note(node)
        given = node.attributes
        if in_head:
            code, words = self._title(node)
        elif any(each.tag in _BLOCKS for each in node.iter()):
            blocks = self._inside(node, self._width / self.metrics.size / 2)
            code, words = code_of(blocks), "\n".join(block.words for block in blocks)
        else:
            code, words = self.inline.run(node.iter(include_text=True))
        aligned = _ALIGNED.search(f"{given.get('style')} text-align:{given.get('align')}")
        across, down = _span(given.get("colspan"), 50), _span(given.get("rowspan"), rows_left)
        return tables.Cell(
            code, words, node.tag == "th", across, down, aligned[1] if aligned else ""
        )

    def _footnote(self, id: str) -> str:
        if id not in self._notes:
            return ""
        if id in self._noted:
            return call("note-again", self._noted[id])
        self._noted[id] = number = next(self.job.notes)
        outer, self.inline.in_title = self.inline.in_title, False
        body = code_of(self._inside(self._notes[id]))
        self.inline.in_title = outer
        return call("note", number, content(body))


def _leading(block: Block) -> Block:
    """The same, staying with what follows it."""
    code = block.code if block.sticky else call("lead-in", content(block.code))
    return block._replace(code=code, sticky=True)


def _span(typed: str | None, most: int) -> int:
    return min(int(typed), most) if typed and re.fullmatch(r"[1-9][0-9]{0,3}", typed) else 1


def _is_block(node: LexborNode) -> bool:
    tag = node.tag
    if tag in _BLOCKS or tag == "-text" or not node.is_element_node:
        return tag in _BLOCKS
    if tag in ("img", "svg"):
        sizes = (node.attributes.get(side) or "" for side in ("width", "height"))
        is_small = any(size.isdecimal() and int(size) <= _LARGEST_ICON for size in sizes)
        around = (
            f"{node.attributes.get('class')} {node.parent and node.parent.attributes.get('class')}"
        )
        return not is_small and "emoji" not in around
    return any(map(_is_block, node.iter()))
