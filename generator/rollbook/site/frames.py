"""Puts the theme around entries, tables and procedures.

Those of one folder differ only in their names, addresses and content, so the theme is rendered once
for the folder with blanks, and each page fills them in.
"""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import escape
from msgspec.structs import replace

from rollbook.render.pages.outline import Page
from rollbook.render.site import Site

# Gives a whole HTML page for a page, its description and its content.
Render = Callable[[Page, str, str], str]
_FEWEST_PAGES = 8


class Blanks(NamedTuple):
    id: str
    title: str
    previous_id: str
    previous_title: str
    next_id: str
    next_title: str
    description: str
    content: str

    def forms(self) -> list[str]:
        """As each stands in a page: in text, or for an id also in an address."""
        return [*map(escape, self[:-1]), self.content, *map(quote, self[0:5:2])]


_BLANKS = Blanks(*(f"éblank{number}é" for number in range(len(Blanks._fields))))
_FORMS = {form: position for position, form in enumerate(_BLANKS.forms())}
_BLANK = re.compile(f"({'|'.join(_FORMS)})")
_PROBE = Blanks("é-a", "A <b> & 'c'", "b", 'B "b"', "c", "C & c", "D's <d> " * 20, "<h1>E</h1> é")


class Frames:
    def __init__(self, site: Site, render: Render) -> None:
        self.site, self.render = site, render
        self._frames: dict[tuple[Page | None, bool, str], list[str]] = {}

    def page(self, page: Page) -> str:
        description, content = self.site.description(page), self.site.html(page).html
        ids = [each.thing.id for each in (page, page.previous, page.next) if each and each.thing]
        few = page.parent is None or len(page.parent.things) < _FEWEST_PAGES
        if (
            few
            or not (page.previous and page.next)
            or "index" in ids
            or (page.thing and page.thing.key in self.site.gallery.leading)
            or not (frame := self._frame(page))
        ):
            return self.render(page, description, content)
        titles = page.title, page.previous.title, page.next.title
        parts = (part for pair in zip(ids, titles, strict=True) for part in pair)
        return _filled(frame, Blanks._make((*parts, description, content)))

    def _frame(self, page: Page) -> list[str]:
        """Empty if a project's own templates do more with a blank than print it."""
        thing = page.thing
        # A page may link to the file that it is written in.
        file = thing.at.source.path if thing and self.site.settings.edited_in else ""
        key = page.parent, bool(thing and thing.gm), file
        if key not in self._frames:
            frame = _BLANK.split(self._rendered(page, _BLANKS))
            self._frames[key] = (
                frame if _filled(frame, _PROBE) == self._rendered(page, _PROBE) else []
            )
        return self._frames[key]

    def _rendered(self, like: Page, blanks: Blanks) -> str:
        def named(id: str, title: str) -> Page:
            thing = like.thing and replace(like.thing, id=id, name=title)
            path = self.site.path_of(thing) if thing else like.path
            return replace(like, path=path, title=title, thing=thing)

        page = named(blanks.id, blanks.title)
        page.previous = named(blanks.previous_id, blanks.previous_title)
        page.next = named(blanks.next_id, blanks.next_title)
        return self.render(page, blanks.description, blanks.content)


def _filled(frame: list[str], blanks: Blanks) -> str:
    forms, parts = blanks.forms(), frame.copy()
    parts[1::2] = [forms[_FORMS[blank]] for blank in frame[1::2]]
    return "".join(parts)
