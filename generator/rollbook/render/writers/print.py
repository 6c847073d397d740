"""Writes text and things for the typeset book.

It writes plain HTML, since that is what all three Markdown parsers give and what authors mix in.
"""

from collections.abc import Sequence
from html import escape
from typing import Any

from markupsafe import Markup

from rollbook.lang.markup import Link, Query
from rollbook.model.printed import PrintedTable
from rollbook.model.things import Book, Entry, Field, Kind, Procedure, Thing
from rollbook.model.written import is_hosted
from rollbook.render.pages.layouts import list_columns
from rollbook.render.pages.steps import Line, outline
from rollbook.render.site_map import SiteMap
from rollbook.render.templating import macro
from rollbook.render.text.lowered import Button
from rollbook.render.writers.html import HtmlWriter

# The other parts of a page are for pressing, or lead from page to page.
_PRINTED = (
    *("stat_block", "term", "templated", "table", "procedure", "procedure_named"),
    *("listing", "books", "notes", "byline", "errata", "credits"),
)
_MOST_STEPS = 10


class PrintWriter(HtmlWriter):
    """Its addresses start at the top of the site."""

    with_steps = True

    def __init__(self, site: SiteMap, book: str, shown: set[str], once: bool = False) -> None:
        """Adds the keys of what it shows to `shown`. With `once`, those there already are links."""
        super().__init__(site, "/", book)
        self.shown, self.once = shown, once
        # On paper a term cannot explain itself. The index leads to its meaning.
        self.glossary = site.glossary("")

    def part(self, name: str, *arguments: Any) -> Markup:
        return Markup(macro("print", name)(self, *arguments) if name in _PRINTED else "")

    def show(self, what: Link | Query, headed: bool = False) -> str:
        if isinstance(what, Link) and self.once and what.key in self.shown:
            return self.follow(what)
        return super().show(what, headed)

    def listing(self, kinds: Sequence[Kind], entries: Sequence[Thing]) -> str:
        if not entries or isinstance(entries[0], Book):
            return super().listing(kinds, entries)
        given = {id for e in entries if isinstance(e, Entry) for id in e.values if e.values[id]}
        columns = [field for field in list_columns(kinds) if field.id in given]
        return self.part("listing", kinds, columns, entries)

    def note_shown(self, key: str) -> str:
        self.shown.add(key)
        return ""

    def fits_a_row(self, entry: Entry, columns: Sequence[Field]) -> bool:
        """Whether its row in a list leaves nothing of it unsaid."""
        given = {id for id, value in entry.values.items() if value}
        rest = entry.text or entry.notes or entry.picture or entry.aliases or entry.gm
        return not rest and not is_hosted(entry) and given <= {field.id for field in columns}

    def procedure(self, procedure: Procedure, titled: bool = False) -> str:
        """Many steps would bury a chapter's own words, so they wait for the list of procedures."""
        steps = outline(procedure, self.site.wording.phrases)
        # A generator may do all its rolling on its card.
        steps = steps or tuple(Line(line.text, lead=line.label) for line in procedure.card)
        if not self.once and (procedure.key in self.shown or _count(steps) > _MOST_STEPS):
            return self.part("procedure_named", procedure)
        return self.part("procedure", procedure, steps * self.with_steps, titled)

    def picture(self, entry: Entry | Book) -> str:
        return self.root + entry.key

    def roller(self, table: PrintedTable, row: int | None, titled: bool) -> str:
        if row is not None:
            return ""
        return self.keep(macro("print", "printed")(self, table, titled), block=True)

    def button(self, button: Button) -> str:
        return escape(button.label)


def _count(steps: tuple[Line, ...]) -> int:
    return sum(1 + _count(step.inner) for step in steps)
