"""`book.yml`: a book, its kinds and their fields."""

import re

from msgspec.structs import asdict, replace

from rollbook.lang.languages import is_language
from rollbook.lang.markup import Link
from rollbook.lang.names import label, plural, slug
from rollbook.lang.notation import Notation, Phrase, declare
from rollbook.model.things import BOOK, FORMAT, KIND, PAGE, PROCEDURE, TABLE, Book, Field, Kind
from rollbook.model.written import WrittenKind
from rollbook.problems import Mistake, Place, suggest
from rollbook.read import keys
from rollbook.read.form import Form, Reader
from rollbook.read.layout import field_ids, read_layout
from rollbook.read.nodes import Items, Node, Pairs
from rollbook.read.things import errata, notes

_TYPE = re.compile(
    r"(?P<type>text|yes/no|tags|list(?: of (?P<of>text|link|group|number)s?)?|link|group|"
    r"number|dice)(?: in (?P<unit>.+)| to (?P<to>.+))?",
    re.I,
)
_TYPES = ("text", "number", "dice", "yes/no", "tags", "link", "list", "list of links", "group")
TAKEN_KINDS = (TABLE, PROCEDURE, PAGE, "gm", "")
TAKEN_FIELDS = ("name", "id", "text", "gm", "also", "variant-of", "")
_MARKDOWNS = ("python-markdown", "commonmark")
_DEFAULT_COLUMNS = 6


def read_book(id: str, node: Node, read: Reader) -> tuple[Book, list[Kind]]:
    """`read` has the notation of the site's language and of the books that this one extends."""
    form = Form(node, keys.BOOK, "a book", read)
    form.read = read = Reader(read.problems, _notation(form))
    if (form.whole("format") or FORMAT) > FORMAT:
        message = f"this Rollbook reads data format {FORMAT}"
        read.problems.error("newer-format", message, form.nodes["format"].at, "upgrade Rollbook")
    if "title" not in form:
        read.problems.error("missing-key", "this book has no title", node.at, "add `title:`")
    book = Book(
        book=id,
        kind=BOOK,
        id=id,
        name=form.line("title") or label(id),
        at=node.at,
        text=form.text("text"),
        errata=errata(form),
        gm=form.flag("gm"),
        commonmark="markdown" in form
        and read.choice(form.nodes["markdown"], _MARKDOWNS) == "commonmark",
        page_defaults=tuple((k, read.line(node)) for k, _, node in form.unique("front-matter")),
        summary=form.line("summary"),
        picture=form.file("cover"),
        credits=form.text("credits"),
        chapters=tuple(map(read.link, form.items("chapters"))),
        screen=tuple(map(read.link, form.items("screen"))),
        notation=read.notation,
        extends=form.link("extends"),
    )
    kinds = []
    earlier: dict[str, Form] = {}
    for key, at, value in form.unique("kinds"):
        if slug(key) in TAKEN_KINDS:
            read.problems.error("bad-id", f'a kind cannot be called "{key}"', at)
        else:
            earlier[slug(key)] = _alike(Form(value, keys.KIND, "a kind", read), earlier)
            kinds.append(_kind(book, key, at, earlier[slug(key)]))
    return book, kinds


def _alike(form: Form, earlier: dict[str, Form]) -> Form:
    """A kind that is `like` another has its fields, and shows them alike unless it says how."""
    if "like" not in form:
        return form
    name, at = slug(form.line("like")), form.nodes["like"].at
    if name not in earlier:
        hint = suggest(name, earlier, "name a kind that stands above this one")
        form.read.problems.error("unknown-name", f'there is no kind "{name}" yet', at, hint)
    elif "fields" in form:
        message = "a kind has either `like` or `fields` of its own"
        form.read.problems.error("duplicate-key", message, at)
    else:
        for key in {"fields", "columns", "layout"} & earlier[name].nodes.keys():
            form.nodes.setdefault(key, earlier[name].nodes[key])
    return form


def _notation(form: Form) -> Notation:
    read, language = form.read, form.line("language")
    if language and not is_language(language):
        message, hint = f'"{language}" is no language', "give its code, such as de or pt-BR"
        read.problems.error("wrong-type", message, form.nodes["language"].at, hint)
    inherited = Notation.of(read.notation.numerals.shown, language, read.notation.phrases)
    own: dict[str, Phrase] = {}
    for written, at, node in read.pairs(form.nodes.get("notation", Pairs(form.at)), "`notation`"):
        if written in own:
            read.problems.error("duplicate-key", f'"{written}" is given twice', at)
        try:
            own[written] = declare(written, read.formula(node).source, inherited.letters)
        except Mistake as mistake:
            read.problems.add(mistake, at)
    kept = (phrase for phrase in inherited.phrases if phrase.written not in own)
    return replace(inherited, phrases=(*own.values(), *kept))


def _kind(book: Book, key: str, at: Place, form: Form) -> Kind:
    fields = _fields(form, TAKEN_FIELDS)
    known = None if "from" in form and not fields else {field.id for field in fields}
    columns = tuple(field_ids(form.items("columns"), known, form.read))
    singular, numerals = form.line("name") or label(key), form.read.notation.numerals
    kind = Kind(
        book=book.id,
        kind=KIND,
        id=slug(key),
        name=form.line("plural") or plural(singular, numerals.written or numerals.shown),
        at=at,
        source=form.line("source"),
        text=form.text("text"),
        notes=notes(form),
        errata=errata(form),
        gm=form.flag("gm") or book.gm,
        singular=singular,
        fields=fields,
        columns=columns if "columns" in form else default_columns(fields),
        layout=read_layout(form, known),
        glossary=form.flag("glossary"),
        flags=form.flag("flags"),
        start=form.link("start"),
    )
    if "from" not in form:
        return kind
    places = tuple(Link(form.read.line(item), item.at) for item in form.items("from"))
    return WrittenKind(**asdict(kind), written_in=places, heading_level=form.whole("headings"))


def default_columns(fields: tuple[Field, ...]) -> tuple[str, ...]:
    return tuple(field.id for field in fields if field.type != "group")[:_DEFAULT_COLUMNS]


def _fields(form: Form, taken: tuple[str, ...]) -> tuple[Field, ...]:
    fields = []
    for key, at, node in form.unique("fields"):
        if slug(key) in taken:
            hint = "every entry has that key already"
            form.read.problems.error("bad-id", f'a field cannot be called "{key}"', at, hint)
        else:
            fields.append(_field(key, long_form(node, keys.FIELD, "a field", form.read)))
    return tuple(fields)


def long_form(node: Node, known: dict[str, keys.Key], what: str, read: Reader) -> Form:
    """A bare type is short for a mapping with that `type`."""
    form = Form(node if isinstance(node, Pairs) else Pairs(node.at), known, what, read)
    if not isinstance(node, Pairs):
        form.nodes["type"] = node
    return form


def _field(key: str, form: Form) -> Field:
    id, shown, gm = slug(key), form.line("label") or label(key), form.flag("gm")
    if isinstance(form.nodes.get("type"), Items):
        return Field(id, shown, "choice", choices=form.lines("type"), gm=gm)
    plain = "group" if "fields" in form else "number" if "is" in form else "text"
    typed = form.line("type") or plain
    if typed.lower() == "changes":
        if gm:
            message = "changes show on the sheets that they apply to, so they cannot be secret"
            form.read.problems.error("wrong-type", message, form.at, "make the entry secret")
        return Field(id, shown, "text", gm=gm, changes=True)
    parts = _TYPE.fullmatch(typed)
    if not parts:
        hint = suggest(typed, _TYPES, f"use {', '.join(_TYPES)}, or choices such as [One, Two]")
        form.read.problems.error("wrong-type", f'"{typed}" is no type', form.nodes["type"].at, hint)
        return Field(id, shown, "text", gm=gm)
    type = parts["type"].lower()
    listed = type.startswith("list")
    return Field(
        id,
        shown,
        (parts["of"] or "text").lower() if listed else type,
        unit=form.line("unit") or parts["unit"] or "",
        to=slug(parts["to"] or ""),
        many=listed or type == "tags",
        fields=_fields(form, ("",)),
        formula=form.formula("is"),
        gm=gm,
    )
