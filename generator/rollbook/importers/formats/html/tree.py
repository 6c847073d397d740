"""HTML as a tree, also where it is as loose as people type it."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from msgspec import Struct, field

from rollbook.importers import limits
from rollbook.importers.draft import one_line
from rollbook.lang.secret_boxes import names_secret

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = frozenset(
    {*HEADINGS, "p", "div", "section", "article", "aside", "header", "footer", "hr", "pre"}
    | {"ul", "ol", "li", "dl", "dt", "dd", "blockquote", "figure", "figcaption", "details"}
    | {"summary", "table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th"}
)
_INLINE = frozenset(
    {"a", "b", "strong", "i", "em", "span", "u", "s", "sub", "sup", "code", "font", "small", "mark"}
    | {"br", "img", "input", "col", "colgroup", "script", "style"}
    | {"del", "strike", "ins", "abbr", "cite", "q", "kbd", "big", "tt", "center", "wbr"}
)
_EMPTY = frozenset({"br", "hr", "img", "input", "col", "wbr"})
# These need no closing tags. Each ends all that is open inside the nearest of its parents.
_PARENTS = {
    "li": ("ul", "ol"),
    **dict.fromkeys(("dt", "dd"), ("dl",)),
    **dict.fromkeys(("td", "th"), ("tr",)),
    "tr": ("table", "thead", "tbody", "tfoot"),
    **dict.fromkeys(("thead", "tbody", "tfoot"), ("table",)),
}


class Node(Struct):
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node | str"] = field(default_factory=list)

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def is_secret(self) -> bool:
        marks = [*self.classes, self.attributes.get("data-visibility", "")]
        unseen = re.search(r"display: *none", self.attributes.get("style", ""))
        return any(map(names_secret, marks)) or "hidden" in self.attributes or bool(unseen)

    @property
    def words(self) -> str:
        return one_line("".join(self._words()))

    def _words(self) -> Iterator[str]:
        for child in self.children:
            yield from [child] if isinstance(child, str) else child._words()
        yield " " * (self.tag in BLOCKS or self.tag == "br")

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from () if isinstance(child, str) else child.walk()


class _Builder(HTMLParser):
    def __init__(self, place: str) -> None:
        super().__init__()
        self.place, self.open = place, [Node("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        node = Node(tag, {name: value or "" for name, value in attrs})
        if tag not in BLOCKS | _INLINE and not (node.is_secret or any(node.attributes.values())):
            # Such as `<name>`, which is a blank to fill in.
            self.handle_data(self.get_starttag_text() or "")
            return
        if depth := self._nearest(*_PARENTS.get(tag, ())):
            del self.open[depth + 1 :]
        elif tag in ("p", *_PARENTS) and self.open[-1].tag == tag:
            self.open.pop()
        self.open[-1].children.append(node)
        if tag not in _EMPTY:
            self.open.append(node)
            limits.at_most(limits.NESTING, len(self.open), "levels of HTML", self.place)

    def handle_endtag(self, tag: str) -> None:
        if depth := self._nearest(tag):
            del self.open[depth:]

    def _nearest(self, *tags: str) -> int:
        """The depth of the innermost of these that is open, or 0."""
        return max((depth for depth, node in enumerate(self.open) if node.tag in tags), default=0)

    def handle_data(self, data: str) -> None:
        if self.open[-1].tag not in ("script", "style"):
            self.open[-1].children.append(data)


def has_tags(markdown: str) -> bool:
    """Whether it marks words up with HTML, outside code and beyond breaking a line."""
    tags = re.findall(r"`[^`]*`|</([a-z]+\d?)>", markdown)
    return not (BLOCKS | _INLINE).isdisjoint(tags)


def parse(html: str, place: str) -> Node:
    builder = _Builder(place)
    # The parser asserts on a marked section that it does not know.
    builder.feed(html.replace("<![", "&lt;!["))
    builder.close()
    return builder.open[0]
