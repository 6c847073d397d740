"""HTML as Rollbook text: paragraphs, emphasis, headings, lists, tables and secret sections."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from msgspec import Struct

from rollbook.importers.draft import Markup, Piece, Text, visible, words_of
from rollbook.importers.formats.html import tables
from rollbook.importers.formats.html.tree import BLOCKS, HEADINGS, Node, parse

_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
# Without these, `10²` would read as 102 and what is struck out as still true.
_KEPT = {"s": "del", "del": "del", "strike": "del", "sup": "sup", "sub": "sub"}
# Only a chapter can hold those tags. Other text has `~~`, and figures that are small themselves.
_SMALL = {
    "sup": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
_SECRET = "gm"
_ADDRESS = re.compile(r"(?:https?://|mailto:)[^\s<>(){}|\\]+")


class _Run(NamedTuple):
    piece: Piece
    marks: frozenset[str]


class Converter(Struct, frozen=True):
    lose: Callable[[str], None]
    # Gives the source's own meaning of running text.
    meaning: Callable[[str], Text] = lambda words: (words,)
    # A chapter can have headings, pictures and line breaks in cells. A table's result cannot.
    chapter: bool = False

    def convert(self, html: str, place: str) -> Text:
        return self.text(parse(html, place).children)

    def text(self, nodes: Sequence[Node | str]) -> Text:
        return _apart("\n\n", list(self._blocks(nodes)))

    def _blocks(self, nodes: Sequence[Node | str]) -> Iterator[Text]:
        for is_block, group in groupby(nodes, self._is_block):
            if not is_block:
                yield self.line(list(group))
                continue
            for node in group:
                if isinstance(node, Node):
                    yield self._secret(node) if node.is_secret else self._block(node)

    def _is_block(self, node: Node | str) -> bool:
        return isinstance(node, Node) and (
            node.tag in BLOCKS or (node.tag == "br" and not self.chapter)
        )

    def _secret(self, node: Node) -> Text:
        """Braces suit a result, where a passage would not. They hold only running text."""
        body = self._block(node)
        if self.chapter or any(
            inner.tag in ("ul", "ol", "table", "blockquote") for inner in node.walk()
        ):
            return body and _passage("gm", body)
        paragraphs = groupby(body, lambda piece: piece == Markup("\n\n"))
        return _apart("\n\n", [_trimmed([*_hidden(tuple(p))]) for gap, p in paragraphs if not gap])

    def _block(self, node: Node) -> Text:
        if node.tag in HEADINGS:
            words = self.line(node.children, plain=True)
            if words and self.chapter:
                return (Markup("#" * int(node.tag[1]) + " "), *words)
            return words and (Markup("**"), *words, Markup("**"))
        if node.tag in ("ul", "ol"):
            return self._list(node)
        if node.tag == "table" and not tables.is_layout(node):
            return tables.write(node, self.line)
        body = self.text(node.children)
        if body and node.tag == "blockquote":
            return (Markup("> "), *_indented(body, "> "))
        return _passage("aloud", body) if body and "aloud" in node.classes else body

    def _list(self, node: Node) -> Text:
        start = node.attributes.get("start", "")
        items = [text for item in node.children if (text := self.text([item]))]
        marks = (
            f"{number}. " if node.tag == "ol" else "- "
            for number in count(int(start) if re.fullmatch(r"[0-9]{1,6}", start) else 1)
        )
        return _apart(
            "\n",
            [
                (Markup(m), *_indented(_tight(item), "    "))
                for m, item in zip(marks, items, strict=False)
            ],
        )

    def line(self, nodes: Sequence[Node | str], plain: bool = False) -> Text:
        """Running text. Markdown's emphasis must touch its words, and no word outside it."""
        runs = _merged(self._runs(nodes, frozenset(), plain))
        pieces: list[Piece] = []
        for index, (words, marks) in enumerate(runs):
            if not isinstance(words, str):
                pieces += _hidden((words,)) if _SECRET in marks else (words,)
                continue
            before, after = (_words(runs, index + step) for step in (-1, 1))
            stars = "".join(sorted(marks - {_SECRET}))
            lead = r"\W*" if stars and before[-1:].isalnum() and words[:1] != " " else " *"
            tail = r"\W*" if stars and after[:1].isalnum() and words[-1:] != " " else " *"
            start = len(words) - len(re.sub(f"^{lead}", "", words))
            core = re.sub(f"^{tail}", "", words[start:][::-1])[::-1]
            inner: Text = (Markup(stars), *self.meaning(core), Markup(stars[::-1])) if core else ()
            whole = (words[:start], *inner, words[start + len(core) :])
            pieces += _hidden(whole) if _SECRET in marks and words.strip() else whole
        return _trimmed(pieces)

    def _runs(
        self, nodes: Sequence[Node | str], marks: frozenset[str], plain: bool
    ) -> Iterator[_Run]:
        for node in nodes:
            if isinstance(node, str):
                yield _Run(visible(node), marks)
                continue
            own = marks | ({_SECRET} if node.is_secret else set())
            own |= {_EMPHASIS[node.tag]} if node.tag in _EMPHASIS and not plain else set()
            address = node.attributes.get("href", "")
            if node.tag == "img" and self.chapter:
                label = re.sub(r"[^\w ,.'-]+", " ", node.attributes.get("alt", "")).strip()
                if path := node.attributes.get("src"):
                    yield _Run(Markup(f"![{label}]({path})"), own)
            elif node.tag == "img":
                self.lose("a picture")
            elif (
                node.tag == "a"
                and _ADDRESS.fullmatch(address)
                and not any(i.is_secret for i in node.walk())
            ):
                label = re.sub(r"[\\\[\]{}|<>*_`%]", "", node.words) or address
                yield _Run(Markup(f"[{label}]({address})"), own)
            elif node.tag in _KEPT and self.chapter and not plain:
                yield _Run(Markup(f"<{_KEPT[node.tag]}>"), frozenset())
                yield from self._runs(node.children, own, plain)
                yield _Run(Markup(f"</{_KEPT[node.tag]}>"), frozenset())
            elif node.tag in _SMALL and not self.chapter:
                for piece, inner in self._runs(node.children, own, plain):
                    small = piece.translate(_SMALL[node.tag]) if isinstance(piece, str) else piece
                    yield _Run(small, inner)
            elif node.tag in _KEPT and not self.chapter:
                yield from self._runs(node.children, own | {"~~"}, plain)
            elif node.tag == "br" or node.tag in BLOCKS:
                yield _Run(_BREAK if self.chapter and not plain else " ", marks)
                yield from self._runs(node.children, own, plain)
                yield _Run(_BREAK if self.chapter and not plain else " ", marks)
            else:
                if address and not address.startswith("#"):
                    self.lose("the address of a link")
                yield from self._runs(node.children, own, plain)


_BREAK = Markup("<br>")


def _hidden(text: Text) -> Text:
    """Spaces stay outside, where they still part the words that players read."""
    before, after = (" " * (end == " ") for end in (text[0], text[-1]))
    return (before, Markup("{gm: "), *_trimmed(list(text)), Markup("}"), after)


def _merged(runs: Iterator[_Run]) -> list[_Run]:
    """Word cuts a phrase into many runs that look alike."""
    merged: list[_Run] = []
    for (is_words, marks), group in groupby(runs, lambda r: (isinstance(r.piece, str), r.marks)):
        if is_words:
            merged.append(_Run(re.sub(r"\s+", " ", words_of(tuple(r.piece for r in group))), marks))
            continue
        for run in group:
            if run.piece != _BREAK or (merged and merged[-1].piece != _BREAK):
                merged.append(run)
    return merged


def _words(runs: list[_Run], index: int) -> str:
    piece = runs[index].piece if 0 <= index < len(runs) else ""
    return piece if isinstance(piece, str) else ""


def _trimmed(pieces: list[Piece]) -> Text:
    kept = [piece for piece in pieces if piece not in ("", Markup(""))]
    filled = [index for index, piece in enumerate(kept) if piece not in (" ", _BREAK)]
    return tuple(kept[filled[0] : filled[-1] + 1]) if filled else ()


def _apart(gap: str, texts: list[Text]) -> Text:
    return tuple(piece for text in texts if text for piece in (Markup(gap), *text))[1:]


def _passage(kind: str, body: Text) -> Text:
    return (Markup(f"::: {kind}"), Markup("\n"), *body, Markup("\n"), Markup(":::"))


def _tight(item: Text) -> Text:
    """Without the empty line above a list inside the item."""
    return tuple(
        Markup("\n")
        if piece == Markup("\n\n") and after in (Markup("- "), Markup("1. "))
        else piece
        for piece, after in zip(item, (*item[1:], ""), strict=True)
    )


def _indented(text: Text, indent: str) -> Text:
    def deeper(markup: str) -> Markup:
        return Markup(markup.replace("\n", f"\n{indent}"))

    return tuple(deeper(piece.text) if isinstance(piece, Markup) else piece for piece in text)
