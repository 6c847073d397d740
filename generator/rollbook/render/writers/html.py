"""Writes text and things as HTML."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from html import escape
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from markupsafe import Markup

from rollbook.lang.dice import is_plain_sum
from rollbook.lang.expression import Call
from rollbook.lang.markdown import SLOT, has_markup, is_prose, parser, slot, source_of
from rollbook.lang.markup import (
    Branch,
    Die,
    Formula,
    Link,
    Passage,
    Piece,
    Repeat,
    Show,
    Text,
    Verbatim,
)
from rollbook.lang.names import slug
from rollbook.model.things import Cell, Field, Thing, Value
from rollbook.problems import NOWHERE
from rollbook.program.encode import to_json
from rollbook.render.writers.plain import settings_of, spoken
from rollbook.render.writers.writer import Writer
from rollbook.resolve.contents import formulas_in, names_in, rolled

if TYPE_CHECKING:
    from rollbook.render.site import Site

_SLOTS = re.compile("<p>\ue000(\\d+)\ue001</p>|\ue000(\\d+)\ue001")
_LINE_SLOT = re.compile("(^ +)?\ue000(\\d+)\ue001", re.M)
_BLOCK_START = re.compile(r"^[ \t]*(?:[-+>#=|:`~\[_]|\*[ *]*\s|\*\*\*|\d+[.)])|^[ \t]+$", re.M)
# Without a remark, such values hold no links or rolls, and many entries have the same.
_REPEATED = ("number", "dice", "choice", "tags", "yes/no")
# How much of its rollers' data a page carries. The rest loads on demand.
_INLINE_BYTES = 20_000


class Heading(NamedTuple):
    level: int
    id: str
    title: str


class HtmlWriter(Writer):
    """Finished HTML waits in a stash while the Markdown around it is parsed."""

    def __init__(self, site: "Site", root: str, book: str = "") -> None:
        super().__init__(site, root, book)
        self.glossary = site.glossary(book)
        self.repeated = site.repeated.setdefault((root, book), {})
        self.stash: list[tuple[str, bool]] = []
        self.headings: list[Heading] = []
        # The keys of what the page can roll.
        self.rollers: dict[str, None] = {}

    def keep(self, html: str, block: bool = False) -> str:
        self.stash.append((html, block))
        return slot(len(self.stash) - 1)

    def fill(self, html: str) -> Markup:
        def stashed(found: re.Match[str]) -> str:
            kept, block = self.stash[int(found[1] or found[2])]
            return f"<p>{kept}</p>" if found[1] and not block else kept

        return Markup(_SLOTS.sub(stashed, html) if "\ue000" in html else html)

    def plain(self, words: str) -> Markup:
        return Markup(escape(words))

    def term(self, words: str) -> Markup:
        """A label, in which glossary terms explain themselves."""
        if self.glossary.terms:
            return self.fill(escape("".join(self.with_terms(words))))
        return self.repeated.get(words) or self.repeated.setdefault(words, self.plain(words))

    def link(self, thing: Thing, label: str = "", heading: str = "") -> Markup:
        key = thing, label, heading
        if key not in self.repeated:
            self.repeated[key] = Markup(super().link(thing, label, heading))
        return self.repeated[key]

    def anchor(
        self, path: str, label: str, fragment: str = "", thing: Thing | None = None
    ) -> Markup:
        key = f' data-key="{escape(thing.key)}"' if thing and not fragment else ""
        return Markup(
            f'<a href="{self.href(path)}{fragment and "#" + fragment}"{key}>{escape(label)}</a>'
        )

    def href(self, path: str) -> str:
        return self.root + self.site.url(path) or "./"

    def part(self, name: str, *arguments: Any) -> Markup:
        if name in ("table", "procedure"):
            self.rollers[arguments[0].key] = None
        return Markup(self.site.macro("html", name)(self, *arguments))

    def value(self, value: Value | None, field: Field) -> Markup:
        if not isinstance(value, Cell):
            return Markup(super().value(value, field))
        if self.glossary.terms or field.type not in _REPEATED or "(" in value.typed:
            return self.line(value.text)
        key = field.type, value.typed
        return self.repeated.get(key) or self.repeated.setdefault(key, self.line(value.text))

    def text(self, text: Text) -> Markup:
        source = self.source(text).strip()
        if _BLOCK_START.search(source):
            return self.markdown(source)
        # Only paragraphs, so the parser is needed only inside those that have markup.
        paragraphs = (part.strip() for part in source.split("\n\n"))
        return self.fill("".join(f"<p>{_running(part)}</p>\n" for part in paragraphs if part))

    def line(self, text: Text) -> Markup:
        source = self.source(text, in_cell=True).strip()
        if not has_markup(source):
            return self.fill(escape(source))
        return self.markdown(source) if is_prose(source) else self.fill(_inline(source))

    def markdown(self, source: str) -> Markup:
        html, headings = _blocks(source)
        self.headings += headings if len(self.showing) < 2 else ()
        return self.fill(html)

    def source(self, text: Text, in_cell: bool = False) -> str:
        """Markdown, with a slot for each piece that is not."""
        source = "".join([part for piece in text for part in self.piece(piece, in_cell)])
        return (
            _LINE_SLOT.sub(self.apart, source)
            if any(isinstance(p, Show | Passage) for p in text)
            else source
        )

    def apart(self, found: re.Match[str]) -> str:
        """A block stands between empty lines, as far in as the list item or box that it is in."""
        indent = found[1] or ""
        return (
            f"\n\n{indent}{slot(int(found[2]))}\n\n" if self.stash[int(found[2])][1] else found[0]
        )

    def with_terms(self, words: str) -> Iterator[str]:
        for odd, part in enumerate(self.glossary.split(source_of(words))):
            term = self.glossary.terms[part] if odd % 2 else None
            if term is None or term.entry.key in self.showing:
                yield part
            else:
                href, key = self.href(self.site.path_of(term.entry)), escape(term.entry.key)
                about = f'href="{href}" data-key="{key}" title="{escape(term.meaning)}"'
                yield self.keep(f'<a class="rb-term" {about}>{escape(part)}</a>')

    def piece(self, piece: Piece, in_cell: bool) -> Iterator[str]:
        match piece:
            case str():
                yield from self.with_terms(piece)
            case Verbatim():
                yield source_of(piece)
            case Link():
                yield self.keep(self.follow(piece))
            case Die(source, expr):
                yield self.keep(self.button(Formula(source, NOWHERE, expr), source))
            case Formula(expr=Call(key) as call):
                link = self.link(self.project.things[key]) + settings_of(call, self.project)
                yield self.keep(str(link) + self.button(piece))
            case Formula():
                words = spoken(piece, self.project)
                yield self.keep(self.button(piece, words) or f"<var>{escape(words)}</var>")
            case Branch(test, then, otherwise):
                rest = (
                    f"; {self.words('otherwise')} {self.source(otherwise, in_cell)}"
                    if otherwise
                    else ""
                )
                yield self.aside(
                    piece, spoken(test, self.project), self.source(then, in_cell) + rest
                )
            case Repeat(times, body):
                lead = self.words("times", times=spoken(times, self.project))
                yield self.aside(piece, lead, self.source(body, in_cell))
            case Show(Link() as link) if in_cell:
                yield self.keep(self.follow(link))
            case Show(what):
                yield self.keep(self.show(what), block=True)
            case Passage(kind, body, _, inline):
                start, _, end = self.site.macro("html", "passage")(self, kind, inline).partition(
                    "\ue000"
                )
                yield (
                    self.keep(start, not inline)
                    + self.source(body, in_cell)
                    + self.keep(end, not inline)
                )

    def aside(self, piece: Branch | Repeat, lead: str, body: str) -> str:
        start = self.keep(f'<span class="rb-if">(<b>{escape(lead)}:</b> ')
        return start + body + self.keep(")</span>" + self.button(piece))

    def button(self, piece: Formula | Branch | Repeat, label: str = "") -> str:
        """Empty if it needs a table's inputs, which only that table's roller has."""
        if isinstance(piece, Formula) and is_plain_sum(label, piece.expr):
            return f"<rb-roll>{label}</rb-roll>"
        formulas = list(formulas_in([(piece,)]))
        if names_in(*formulas):
            return ""
        self.rollers |= dict.fromkeys(key for formula in formulas for key in rolled(formula))
        text = (
            to_json(self.facts.program.encoder.text((piece,)))
            .replace("&", "&amp;")
            .replace("'", "&#39;")
        )
        return f"<rb-roll data-text='{text}'>{escape(label)}</rb-roll>"

    def data(self) -> Markup:
        """The nearest of the nodes that the page's rollers need."""
        nodes, room = [], _INLINE_BYTES
        for key in self.facts.program.closure(self.rollers):
            node = self.facts.program.node(key) or ""
            if (room := room - len(node)) < 0:
                break
            nodes.append(node)
        script = f'<script type="application/json" class="rb-nodes">[{",".join(nodes)}]</script>'
        return Markup(script if nodes else "")


class PageWriter:
    """Lets a Markdown template use an `HtmlWriter`: what it writes stays in the stash."""

    _INLINE = ("plain", "link", "follow", "anchor", "line", "value")

    def __init__(self, writer: HtmlWriter) -> None:
        self.writer = writer

    def __getattr__(self, name: str) -> Callable[..., str]:
        method, block = getattr(self.writer, name), name not in self._INLINE

        def stashed(*arguments: Any) -> str:
            html = method(*arguments)
            kept = self.writer.keep(html, block) if html else ""
            return f"\n\n{kept}\n\n" if block else kept

        return stashed


def _running(source: str) -> str:
    if has_markup(source.replace("\n", " ")) or " \n" in source:
        return str(parser().renderInline(source))
    return escape(source)


@lru_cache(maxsize=4096)
def _inline(source: str) -> str:
    tokens = parser().parseInline(source)
    for token in tokens[0].children or ():
        token.type = "hardbreak" if token.type == "softbreak" else token.type
    html: str = parser().renderer.render(tokens, parser().options, {})
    return html


@lru_cache(maxsize=4096)
def _blocks(source: str) -> tuple[str, tuple[Heading, ...]]:
    """Generated pages differ mostly in their slots, so few of them are ever parsed."""
    tokens = parser().parse(source)
    headings: list[Heading] = []
    for token, inner in pairwise(tokens):
        if token.type == "heading_open" and token.tag != "h1":
            title = SLOT.sub("", "".join(child.content for child in inner.children or ())).strip()
            if slug(title) and all(heading.id != slug(title) for heading in headings):
                token.attrSet("id", slug(title))
                headings.append(Heading(int(token.tag[1]), slug(title), title))
    return parser().renderer.render(tokens, parser().options, {}), tuple(headings)
