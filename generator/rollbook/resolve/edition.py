"""Editions: the project with secrets, or other books, taken out before anything is made from it."""

import posixpath
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from rollbook.lang.expression import lacking
from rollbook.lang.markup import (
    Formula,
    Link,
    Passage,
    Query,
    Show,
    Text,
    Verbatim,
    escape,
    is_secret_passage,
    pieces,
)
from rollbook.lang.references import markdown_of, references
from rollbook.model.project import Edition, Project
from rollbook.model.things import (
    Book,
    Cell,
    Chapter,
    Entry,
    Field,
    Kind,
    Table,
    Thing,
    has_secret_field,
)
from rollbook.problems import Place
from rollbook.read.paths import is_secret, page_folder
from rollbook.resolve.addresses import page_path
from rollbook.resolve.contents import choosers, formula_of, inventory, link_of, required, targets
from rollbook.resolve.filled import with_secret_fields
from rollbook.resolve.relinking import leads_to, unlinked


def hidden_keys(project: Project) -> set[str]:
    """What is marked secret, and each kind all of whose entries are."""
    hidden = {key for key, thing in project.things.items() if thing.gm}
    for key, members in project.members.items():
        if members and all(entry.gm for entry in members):
            hidden.add(key)
    return hidden


def for_players(project: Project) -> tuple[Project, Counter[str]]:
    """The edition, and how many pages, drafts, passages and fields it leaves out."""
    censor = _Censor(with_secret_fields(project), hidden_keys(project), secrets=True, named=False)
    drafts = len(_drafts(project))
    censor.left_out.update(pages=-drafts, drafts=drafts)
    return censor.rest(), +censor.left_out


def has_secrets(project: Project) -> bool:
    return any(secret_places(project))


def secret_places(project: Project) -> Iterator[Place]:
    """Of all that is for the game master only, as against merely unpublished."""
    yield from (project.things[key].at for key in hidden_keys(project) - _drafts(project))
    yield from (kind.at for kind in project.every(Kind) if has_secret_field(kind.fields))
    for thing in (thing for thing in project.things.values() if not thing.gm):
        parts = inventory(thing).read + inventory(thing).rollable
        yield from (part.at for part in parts if is_secret_passage(part))


def without(project: Project, keys: Collection[str]) -> Project:
    """Without these pages and all that they hold. Links to them become the words as typed."""
    return _Censor(project, _in_files_of(project, keys), secrets=False, named=False).rest()


def _in_files_of(project: Project, keys: Collection[str]) -> set[str]:
    files = {project.things[key].at.source for key in keys}
    return {key for key, thing in project.things.items() if thing.at.source in files}


def _drafts(project: Project) -> set[str]:
    """Drafts with all that they hold, and each public kind that has nothing but drafts."""
    drafts = _in_files_of(project, [c.key for c in project.every(Chapter) if c.draft])
    kinds = (key for key, members in project.members.items() if members)
    return drafts | {key for key in kinds if all(e.key in drafts for e in project.members[key])}


def with_books(project: Project, books: Collection[str]) -> Project:
    """Only these books, and the pages that belong to none."""
    others = {key for key, t in project.things.items() if t.book and t.book not in books}
    return _Censor(project, others, secrets=False, named=True).rest()


class _Censor:
    """With `secrets`, secret fields and passages go too. If `named`, a cut link shows the name."""

    # Of the thing at hand.
    page: str

    def __init__(self, project: Project, hidden: set[str], secrets: bool, named: bool) -> None:
        self.named = named
        self.things, self.hidden, self.secrets = project.things, hidden, secrets
        self.pages = {page_folder(page_path(self.things[key])).lower() for key in hidden}
        self.books = {id for id, book in project.books.items() if book.key in hidden}
        self.left_out = Counter(pages=len(hidden))

    def rest(self) -> Project:
        return Project({k: self.thing(t) for k, t in self.things.items() if k not in self.hidden})

    def gone(self, path: str) -> bool:
        page = posixpath.splitext(path)[1] in ("", ".md", ".html")
        return (
            (page and page_folder(path).lower() in self.pages)
            or path.partition("/")[0] in self.books
            or (self.secrets and is_secret(path))
        )

    def thing(self, thing: Thing) -> Thing:
        if self.secrets and isinstance(thing, Entry | Kind) and has_secret_field(thing.fields):
            public = _public(thing.fields)
            if isinstance(thing, Entry):
                thing = replace(
                    thing, fields=public, values=self.values(thing.values, thing.fields)
                )
            else:
                columns = tuple(id for id in thing.columns if any(f.id == id for f in public))
                thing = replace(thing, fields=public, columns=columns)
        if self.secrets and isinstance(thing, Entry) and self.leads_to_hidden(thing):
            thing = replace(thing, values=self.values(thing.values, thing.fields))
        if self.secrets and isinstance(thing, Entry | Book) and is_secret(thing.picture):
            thing = replace(thing, picture="")
            self.left_out["pictures"] += 1
        if isinstance(thing, Book):
            chapters = tuple(link for link in thing.chapters if link.key not in self.hidden)
            screen = tuple(link for link in thing.screen if link.key not in self.hidden)
            thing = replace(thing, chapters=chapters, screen=screen)
        if isinstance(thing, Kind) and thing.start and thing.start.key in self.hidden:
            thing = replace(thing, start=None)
        if not self.touches_hidden(thing):
            return thing
        self.page = page_path(thing)
        censored: Thing = self.anything(thing)
        return censored

    def touches_hidden(self, thing: Thing) -> bool:
        if isinstance(thing, Table) and thing.beyond:
            return True
        if any(not self.hidden.isdisjoint(query.kinds + query.keys) for query in choosers(thing)):
            return True
        read, rollable, _ = inventory(thing)
        marked = any(isinstance(p, Passage | Show) for p in read + rollable)
        return marked or self.leads_to_hidden(thing) or self.may_link_to_hidden(thing)

    def may_link_to_hidden(self, thing: Thing) -> bool:
        read, rollable, _ = inventory(thing)
        # Only in a chapter can plain Markdown hold an address, as in `url(…)`.
        parts = [*read, *rollable, *(pieces(thing.text) if isinstance(thing, Chapter) else ())]
        found = (each for part in parts for each in references(markdown_of(part)))
        return any(leads_to(each, page_path(thing), self.gone) for each in found)

    def leads_to_hidden(self, thing: Thing) -> bool:
        return bool(self.hidden) and not self.hidden.isdisjoint(inventory(thing).targets)

    def values(self, value: Any, declared: tuple[Field, ...]) -> Any:
        if isinstance(value, tuple):
            return tuple(self.values(item, declared) for item in value)
        if not isinstance(value, Mapping):
            return value
        given = [field for field in declared if field.id in value]
        self.left_out["fields"] += sum(field.gm for field in given)
        return {f.id: self.value(value[f.id], f) for f in given if not f.gm}

    def value(self, value: Any, field: Field) -> Any:
        """A link field that names a secret is left empty: it holds nothing but that name."""
        if field.type != "link":
            return self.values(value, field.fields)
        cells = value if isinstance(value, tuple) else (value,)
        kept = tuple(cell for cell in cells if self.hidden.isdisjoint(targets(cell.text)))
        return value if len(kept) == len(cells) else kept

    def anything(self, value: Any) -> Any:
        """Goes through every attribute, so that no place for a text can be forgotten."""
        if isinstance(value, Query):
            kinds = tuple(key for key in value.kinds if key not in self.hidden)
            return replace(
                value, kinds=kinds, keys=tuple(k for k in value.keys if k not in self.hidden)
            )
        if isinstance(value, Formula):
            return replace(value, expr=lacking(value.expr, self.hidden))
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
        if isinstance(value, Struct):
            return replace(value, **{k: self.anything(part) for k, part in asdict(value).items()})
        return value

    def text(self, parts: tuple[Any, ...]) -> Text:
        kept: list[Any] = []
        for part in parts:
            formula = formula_of(part)
            if self.secrets and (is_secret_passage(part) or self.shows_hidden(part)):
                self.left_out["passages"] += 1
                inline = isinstance(part, Passage) and part.inline
                if inline and kept and isinstance(kept[-1], str):
                    kept[-1] = kept[-1].rstrip(" ")
            elif (link := link_of(part)) and link.key in self.hidden:
                name = self.things[link.key].name if self.named else link.target
                kept.append(escape(link.label or name))
            elif isinstance(part, str | Verbatim):
                kept.append(part)
            elif formula and not self.hidden.isdisjoint(required(formula, self.hidden)):
                kept.append(escape(formula.source))
            else:
                kept.append(self.anything(part))
        return unlinked(tuple(kept), self.page, self.gone)

    def shows_hidden(self, part: object) -> bool:
        if not isinstance(part, Show):
            return False
        if isinstance(part.what, Link):
            return part.what.key in self.hidden
        return self.hidden.issuperset(part.what.keys) and bool(part.what.keys)


def _public(declared: tuple[Field, ...]) -> tuple[Field, ...]:
    return tuple(replace(f, fields=_public(f.fields)) for f in declared if not f.gm)


def for_edition(name: str, edition: Edition) -> str:
    """The name of a file or folder, marked if it holds secrets."""
    return f"{name}-gm" if edition == "gm" else name
