"""A link to a heading must find it on its page."""

import re
from functools import cache

from rollbook.analyse.facts import Facts
from rollbook.lang.markdown import source_of
from rollbook.lang.markup import Text, Verbatim, pieces
from rollbook.lang.names import slug
from rollbook.model.things import Book, Chapter, Thing
from rollbook.problems import Problems, suggest
from rollbook.resolve.contents import inventory, link_of

_HEADING = re.compile(r"^[ >]*#{1,6}(?!#) *(.+)|^(.+)\n[=-]+ *$", re.M)
_OWN_ID = re.compile(r"""\{:? *#([\w-]+)|\b(?:id|name)=["']([\w-]+)""")
_ADDRESS = re.compile(r"\]\([^()]*\)|\{:? *[#.][^{}]*\}")


def check(facts: Facts, problems: Problems) -> None:
    things = facts.project.things
    headings = cache(lambda key: _headings(things[key]))
    for thing in things.values():
        for link in map(link_of, inventory(thing).read + inventory(thing).rollable):
            # A book's home has headings that nobody wrote.
            if not (link and link.anchor and link.key) or isinstance(things[link.key], Book):
                continue
            # An anchor that keeps its # is an id, and has been looked up already.
            if link.anchor.startswith("#"):
                continue
            known = headings(link.key)
            if slug(link.anchor) not in known:
                message = f'"{things[link.key].name}" has no heading "{link.anchor}"'
                hint = suggest(link.anchor, known.values(), "remove the part after #")
                problems.error("dead-link", message, link.at, hint)


def _headings(thing: Thing) -> dict[str, str]:
    source = thing.at.source.text if isinstance(thing, Chapter) else _written(thing.text)
    titles = [_ADDRESS.sub("", one or other) for one, other in _HEADING.findall(source)]
    titles += [one or other for one, other in _OWN_ID.findall(source)]
    return {slug(title): title.strip() for title in titles}


def _written(text: Text) -> str:
    return "".join(source_of(p) for p in pieces(text) if isinstance(p, str | Verbatim))
