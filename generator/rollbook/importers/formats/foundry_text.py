"""Foundry's HTML, inline rolls and document links as Rollbook text."""

import re
from collections.abc import Callable
from html.parser import HTMLParser

from rollbook.importers import dice
from rollbook.importers.draft import Markup, Piece, Reference, Text, visible

_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_BLOCKS = frozenset({"p", "div", "li", "tr", "br", "h1", "h2", "h3", "h4", "section", "hr"})
_INLINE = frozenset(
    {"a", "span", "u", "s", "sub", "sup", "code", "font", "ul", "ol", "table", "tbody", "thead"}
    | {"td", "th", "blockquote", "pre", "small", "mark", "figure", "h5", "h6"}
)
_ENRICHED = re.compile(
    r"(?:\[\[(?P<command>/\w+ )?(?P<formula>[^\[\]#]{1,200})(?:#[^\[\]]{0,200})?\]\]"
    r"|@(?P<type>\w{1,30})\[(?P<target>[^\[\]]{1,300})\])(?:\{(?P<label>[^{}]{1,300})\})?"
)


class _Reader(HTMLParser):
    def __init__(self, lose: Callable[[str], None]) -> None:
        super().__init__()
        self.lose = lose
        self.pieces: list[Piece] = []
        self.marks: list[str] = []
        self.sections: list[bool] = []
        self.gap = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _EMPHASIS:
            self.marks.append(_EMPHASIS[tag])
        elif tag in _BLOCKS:
            self.gap = "\n\n"
            if tag == "section":
                self.sections.append("secret" in (dict(attrs).get("class") or "").split())
        elif tag in ("td", "th"):
            self.gap = self.gap or " "
        elif tag in ("img", "a"):
            self.lose("a picture" if tag == "img" else "the address of a link")
        elif tag not in _INLINE:
            self.handle_data(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in _EMPHASIS and self.marks:
            self.marks.pop()
        elif tag in _BLOCKS:
            self.gap = "\n\n"
            if tag == "section" and self.sections:
                self.sections.pop()

    def handle_data(self, data: str) -> None:
        data = visible(data)
        if data[:1].isspace():
            self.gap = self.gap or " "
        if not (words := " ".join(data.split())):
            return
        mark = "".join(dict.fromkeys(self.marks))
        opening, closing = ("{gm: " + mark, mark + "}") if any(self.sections) else (mark, mark)
        gap = self.gap if self.pieces else ""
        self.pieces += [gap, Markup(opening), *self._enriched(words), Markup(closing)]
        self.gap = " " if data[-1].isspace() else ""

    def _enriched(self, words: str) -> list[Piece]:
        pieces: list[Piece] = []
        position = 0
        for found in _ENRICHED.finditer(words):
            pieces += [words[position : found.start()], self._meaning(found)]
            position = found.end()
        return [*pieces, words[position:]]

    def _meaning(self, found: re.Match[str]) -> Piece:
        if found["target"]:
            target = found["target"].rpartition(".")[2]
            return Reference(target, found["label"] or target)
        roll = dice.from_formula(found["formula"])
        if not roll:
            self.lose(f"the roll {found[0]} is kept as text")
            return found[0]
        if not found["command"]:
            return Markup(f"{{{roll}}}")
        # With a command, Foundry shows a button and does not roll: that is bare dice here.
        return f"{found['label']} ({roll})" if found["label"] else Markup(roll)


def convert(html: str, lose: Callable[[str], None]) -> Text:
    reader = _Reader(lose)
    # The parser asserts on a marked section that it does not know.
    reader.feed(html.replace("<![", "&lt;!["))
    reader.close()
    return tuple(piece for piece in reader.pieces if piece not in ("", Markup("")))
