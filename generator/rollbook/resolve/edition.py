"""The player edition: the project with every secret taken out, before anything is made from it."""

import posixpath
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any
from urllib.parse import unquote

from rollbook.model.addresses import page_path
from rollbook.model.contents import formula_of, mechanics, prose, rolled, targets
from rollbook.model.markup import Link, Passage, Query, Show, Text, Verbatim, escape, pieces
from rollbook.model.project import Project
from rollbook.model.things import Book, Cell, Chapter, Entry, Field, Kind, Thing

_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\(<?([^)#>\"]*?)(?:[#>][^)]*| +\"[^)]*)?\)")


def hidden_keys(project: Project) -> set[str]:
    """What is marked secret, and each kind all of whose entries are."""
    hidden = {key for key, thing in project.things.items() if thing.gm}
    for key, members in project.members.items():
        if members and all(entry.gm for entry in members):
            hidden.add(key)
    return hidden


def for_players(project: Project) -> tuple[Project, Counter[str]]:
    """The edition, and how many pages, passages and fields it leaves out."""
    hidden = hidden_keys(project)
    censor = _Censor(hidden, {page_path(project.things[key]) for key in hidden})
    things = {
        key: censor.thing(thing) for key, thing in project.things.items() if key not in hidden
    }
    return Project(things), +censor.left_out


def has_secret_field(declared: tuple[Field, ...]) -> bool:
    return any(field.gm or has_secret_field(field.fields) for field in declared)


class _Censor:
    def __init__(self, hidden: set[str], paths: set[str]) -> None:
        self.hidden, self.paths = hidden, paths
        self.left_out = Counter(pages=len(hidden))
        # Of the chapter at hand, for its Markdown links.
        self.folder = ""

    def thing(self, thing: Thing) -> Thing:
        if isinstance(thing, Entry | Kind) and has_secret_field(thing.fields):
            public = _public(thing.fields)
            if isinstance(thing, Entry):
                thing = replace(
                    thing, fields=public, values=self.values(thing.values, thing.fields)
                )
            else:
                columns = tuple(id for id in thing.columns if any(f.id == id for f in public))
                thing = replace(thing, fields=public, columns=columns)
        if isinstance(thing, Book):
            chapters = tuple(link for link in thing.chapters if link.key not in self.hidden)
            screen = tuple(link for link in thing.screen if link.key not in self.hidden)
            thing = replace(thing, chapters=chapters, screen=screen)
        if isinstance(thing, Kind) and thing.start and thing.start.key in self.hidden:
            thing = replace(thing, start=None)
        if isinstance(thing, Chapter):
            self.folder = posixpath.dirname(thing.path)
        censored: Thing = self.anything(thing) if self.touches_secret(thing) else thing
        return censored

    def touches_secret(self, thing: Thing) -> bool:
        if self.hidden and (isinstance(thing, Chapter) or hasattr(thing, "inputs")):
            return True
        for text in (*prose(thing), *mechanics(thing)):
            if any(isinstance(piece, Passage | Show) for piece in pieces(text)):
                return True
            if self.hidden and not self.hidden.isdisjoint(targets(text)):
                return True
        return False

    def values(self, value: Any, declared: tuple[Field, ...]) -> Any:
        if isinstance(value, tuple):
            return tuple(self.values(item, declared) for item in value)
        if not isinstance(value, Mapping):
            return value
        given = [field for field in declared if field.id in value]
        self.left_out["fields"] += sum(field.gm for field in given)
        return {f.id: self.values(value[f.id], f.fields) for f in given if not f.gm}

    def anything(self, value: Any) -> Any:
        """Goes through every attribute, so that no place for a text can be forgotten."""
        if isinstance(value, Query):
            kinds = tuple(key for key in value.kinds if key not in self.hidden)
            return replace(
                value, kinds=kinds, keys=tuple(k for k in value.keys if k not in self.hidden)
            )
        if isinstance(value, Cell):
            text = self.anything(value.text)
            typed = (
                value.typed
                if text == value.text
                else "".join(p for p in text if isinstance(p, str))
            )
            return replace(value, text=text, typed=typed)
        if type(value) is tuple:
            return self.text(value)
        if isinstance(value, Mapping):
            return {key: self.anything(item) for key, item in value.items()}
        if is_dataclass(value) and not isinstance(value, type):
            return replace(
                value, **{f.name: self.anything(getattr(value, f.name)) for f in fields(value)}
            )
        return value

    def text(self, parts: tuple[Any, ...]) -> Text:
        kept: list[Any] = []
        for part in parts:
            formula = formula_of(part)
            if (isinstance(part, Passage) and part.kind == "gm") or self.shows_secret(part):
                self.left_out["passages"] += 1
                if kept and isinstance(kept[-1], str) and getattr(part, "inline", False):
                    kept[-1] = kept[-1].rstrip(" ")
            elif isinstance(part, Link) and part.key in self.hidden:
                kept.append(escape(part.label or part.target))
            elif isinstance(part, Verbatim):
                kept.append(Verbatim(_MARKDOWN_LINK.sub(self.markdown_link, part.source)))
            elif formula and not self.hidden.isdisjoint(rolled(formula)):
                kept.append(escape(formula.source))
            else:
                kept.append(self.anything(part))
        return tuple(kept)

    def markdown_link(self, link: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(self.folder, unquote(link[2]))).lstrip("/")
        return link[1] if path in self.paths else link[0]

    def shows_secret(self, part: object) -> bool:
        if not isinstance(part, Show):
            return False
        if isinstance(part.what, Link):
            return part.what.key in self.hidden
        return self.hidden.issuperset(part.what.keys) and bool(part.what.keys)


def _public(declared: tuple[Field, ...]) -> tuple[Field, ...]:
    return tuple(replace(f, fields=_public(f.fields)) for f in declared if not f.gm)
