"""Writes text and things as HTML."""

import re
from collections.abc import Iterator
from html import escape
from typing import Any, cast
from urllib.parse import quote

from markupsafe import Markup

from rollbook.lang.commonmark.anchors import Rendered
from rollbook.lang.dice import is_plain_sum
from rollbook.lang.markdown import has_markup, is_prose, slot, source_of
from rollbook.lang.markup import Formula, Roller, Text, Verbatim
from rollbook.model.printed import PrintedTable, is_in_chapter
from rollbook.model.things import Book, Cell, Chapter, Entry, Field, Thing, Value
from rollbook.program.carrying import carried
from rollbook.program.encode import to_json
from rollbook.render.gallery import picture_path
from rollbook.render.pages.outline import Page
from rollbook.render.site_map import SiteMap
from rollbook.render.templating import macro
from rollbook.render.text.lowered import (
    Box,
    Button,
    Inset,
    Item,
    Literally,
    Lowered,
    Reference,
    Styled,
    Variable,
)
from rollbook.render.writers import markdown_to_html
from rollbook.render.writers.markdown_to_html import Heading
from rollbook.render.writers.pictures import COLUMN, fitted, picture
from rollbook.render.writers.writer import Writer
from rollbook.resolve.contents import formulas_in, rolled
from rollbook.resolve.foreign.addresses import placed

_BLOCKS = {Inset, Box}
_STYLES = {"condition": ('<span class="rb-if">', "</span>"), "lead": ('<b class="rb-if">', "</b>")}
_SLOTS = re.compile("<p>\ue000(\\d+)\ue001</p>|\ue000(\\d+)\ue001")
_LINE_SLOT = re.compile("(^ +)?\ue000(\\d+)\ue001", re.M)
# Without a remark, such values hold no links or rolls, and many entries have the same.
_REPEATED = ("number", "dice", "choice", "tags")
# The most height that `pictures.css` gives the picture of a stat block.
_PORTRAIT = 300


class HtmlWriter(Writer):
    """Finished HTML waits in a stash while the Markdown around it is parsed."""

    def __init__(self, site: SiteMap, root: str, book: str = "") -> None:
        super().__init__(site, root, book)
        self.glossary = site.glossary(book)
        self.repeated = site.repeated.setdefault((root, book), {})
        self.page: Page | None = None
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
        is_whole = not fragment or is_in_chapter(thing)
        key = f' data-key="{escape(thing.key)}"' if thing and is_whole else ""
        return Markup(
            f'<a href="{self.href(path)}{fragment and "#" + fragment}"{key}>{escape(label)}</a>'
        )

    def href(self, path: str) -> str:
        return self.root + self.site.url(path) or "./"

    def part(self, name: str, *arguments: Any) -> Markup:
        if name in ("table", "procedure"):
            self.rollers[arguments[0].key] = None
        return cast(Markup, macro("html", name)(self, *arguments))

    def value(self, value: Value | None, field: Field) -> Markup:
        if not isinstance(value, Cell) or field.type == "yes/no":
            return Markup(super().value(value, field))
        if self.glossary.terms or field.type not in _REPEATED or "(" in value.typed:
            return self.line(value.text)
        # Books differ in what they mean by the same dice.
        key = field.type, value.typed, value.value if field.type == "dice" else None
        return self.repeated.get(key) or self.repeated.setdefault(key, self.line(value.text))

    def text(self, text: Text) -> Markup:
        source = self.source(text).strip()
        html = markdown_to_html.paragraphs(source)
        return self.markdown(source) if html is None else self.fill(html)

    def foreign(self, text: Text, chapter: Chapter) -> Markup:
        html = self.commonmark(text, chapter, whole=False).html
        # Its addresses lead through the top, so any folder as deep as the page's will do.
        return Markup(fitted(html, self.site, self.root.replace("..", "_")))

    def image(self, thing: Entry | Book, room: int = 0, linked: bool = False) -> Markup:
        """An entry's picture or a book's cover, `room` pixels wide, or else as in a stat block."""
        given = {"src": quote(self.picture(thing)), "alt": "" if linked else thing.name}
        if hung := self.site.gallery.pictures.get(picture_path(thing)):
            room = room or min(COLUMN, _PORTRAIT * hung.picture.width // (hung.picture.height or 1))
            return Markup(picture(self.site, self.root, hung, given, room, linked))
        return Markup(macro("html", "picture")(given, "", self.words))

    def commonmark(self, text: Text, chapter: Chapter, whole: bool = True) -> Rendered:
        """With `whole`, the text is all of the chapter, on its own page."""
        from rollbook.lang.commonmark.parser import render

        def href(path: str) -> str:
            return self.href(path) if path in self.site.pages else self.root + quote(path)

        def words(number: int) -> str:
            return Markup(self.stash[number][0]).striptags()

        origin = self.project.books[chapter.book].origin
        source = self.source(placed(text, href, chapter.path if whole else ""))
        html, anchors = render(
            source, words, origin.line_breaks if origin else False, chapter.name * whole
        )
        return Rendered(str(self.fill(html)), anchors)

    def line(self, text: Text) -> Markup:
        source = self.source(text, in_cell=True).strip()
        if not has_markup(source):
            return self.fill(escape(source))
        return (
            self.markdown(source) if is_prose(source) else self.fill(markdown_to_html.lines(source))
        )

    def markdown(self, source: str) -> Markup:
        html, headings = markdown_to_html.blocks(source)
        self.headings += headings if len(self.showing) < 2 else ()
        return self.fill(html)

    def source(self, text: Text, in_cell: bool = False) -> str:
        """Markdown, with a slot for each piece that is not."""
        return self.printed(self.site.wording.lower(text, in_cell))

    def printed(self, lowered: Lowered) -> str:
        source = "".join(map(self.item, lowered))
        has_blocks = not _BLOCKS.isdisjoint(map(type, lowered))
        return _LINE_SLOT.sub(self.apart, source) if has_blocks else source

    def apart(self, found: re.Match[str]) -> str:
        """A block stands between empty lines, as far in as the list item or box that it is in."""
        indent, number = found[1] or "", int(found[2])
        is_quoted = found.string.endswith("> ", 0, found.start())
        return (
            f"\n\n{indent}{slot(number)}\n\n"
            if self.stash[number][1] and not is_quoted
            else found[0]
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

    def item(self, item: Item) -> str:
        match item:
            case str():
                return "".join(self.with_terms(item)) if self.glossary.terms else source_of(item)
            case Verbatim():
                return source_of(item)
            case Button():
                return self.keep(self.button(item))
            case Reference(label, thing, heading):
                return self.keep(self.link(thing, label, heading))
            case Literally(label):
                return self.keep(escape(label))
            case Variable(label):
                return self.keep(f"<var>{escape(label)}</var>")
            case Styled(style, body):
                opening, closing = _STYLES[style]
                return self.keep(opening) + self.printed(body) + self.keep(closing)
            case Box(body=body, inline=inline):
                opening, closing = (macro("html", "passage")(item, end) for end in (False, True))
                start = self.keep(opening, not inline)
                return start + self.printed(body) + self.keep(closing, not inline)
            case Inset(what, headed):
                return self.keep(self.show(what, headed), block=True)
            case Roller(key, row, titled):
                # An edition of one book has the pages that belong to none, but not their tables.
                table = self.project.things.get(key)
                return self.roller(table, row, titled) if isinstance(table, PrintedTable) else ""

    def roller(self, table: PrintedTable, row: int | None, titled: bool) -> str:
        if row is not None:
            chances = self.site.printed_odds(table)
            mark = macro("html", "mark")
            return self.keep(mark(table, row, chances and chances[row], self.words.language))
        self.rollers[table.key] = None
        return self.keep(macro("html", "roller")(self, table, titled), block=True)

    def button(self, button: Button) -> str:
        label, piece = button.label, button.rolls
        if isinstance(piece, Formula):
            # The same dice are one tree all through a book, and comparing trees is slow.
            key = label, id(piece.expr)
            if key in self.repeated or is_plain_sum(label, piece.expr):
                return self.repeated.setdefault(key, Markup(f"<rb-roll>{label}</rb-roll>"))
        formulas = formulas_in([(piece,)])
        self.rollers |= dict.fromkeys(key for formula in formulas for key in rolled(formula))
        text = to_json(self.facts.program.encoder.text((piece,)))
        quoted = text.replace("&", "&amp;").replace("'", "&#39;").replace(">", "&gt;")
        return f"<rb-roll data-text='{quoted}'>{escape(label)}</rb-roll>"

    def data(self) -> Markup:
        """The nearest of the nodes that the page's rollers need."""
        keys, packs = carried(self.facts.program, self.rollers)
        nodes = ",".join(filter(None, map(self.facts.program.node, keys)))
        more = f' data-packs="{escape(to_json(packs))}"' if packs else ""
        script = f'<script type="application/json" class="rb-nodes"{more}>[{nodes}]</script>'
        return Markup(script if nodes or packs else "")
