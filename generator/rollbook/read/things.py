"""The keys that entries, tables and procedures share."""

import re
from typing import NamedTuple, TypedDict

from rollbook.lang.dice import DIE, is_dice
from rollbook.lang.markup import Text
from rollbook.lang.names import is_device, slug
from rollbook.lang.notation import PLAIN, Notation
from rollbook.model.things import PROCEDURE, TABLE, Erratum, Origin
from rollbook.problems import Place, Problems
from rollbook.read import keys
from rollbook.read.form import Form

_LONGEST_ID = 200


class Placement(NamedTuple):
    """Where a file's things belong."""

    book: str
    gm: bool
    commonmark: bool = False
    origin: Origin | None = None
    notation: Notation = PLAIN


class Common(TypedDict):
    book: str
    kind: str
    id: str
    name: str
    at: Place
    source: str
    aliases: tuple[str, ...]
    formerly: tuple[str, ...]
    text: Text
    notes: tuple[Text, ...]
    errata: tuple[Erratum, ...]
    gm: bool


def _former(typed: str) -> str:
    """An id. That of a table or procedure may say which of the two it was."""
    kind, _, id = typed.partition("/")
    return f"{kind}/{slug(id)}" if kind in (TABLE, PROCEDURE) and slug(id) else slug(typed)


def common(form: Form, kind: str, placement: Placement) -> Common | None:
    problems, name = form.read.problems, form.line("name")
    if not name:
        problems.error("missing-key", f"this {kind} has no name", form.at, "add `name:`")
        return None
    at = form.nodes["id" if "id" in form else "name"].at
    id = slug(form.line("id") or name)
    if not id or len(id.encode()) > _LONGEST_ID:
        hint = "give it an `id` of a few letters or digits"
        problems.error("bad-id", f'"{id or name}" cannot be an address', at, hint)
        return None
    if is_dice(id):
        problems.error("bad-id", f'the id "{id}" reads as dice', at, f"add `id: {id}-{kind}`")
    return Common(
        book=placement.book,
        kind=kind,
        id=f"{id}-{kind}" if is_device(id) else id,
        name=name,
        at=at,
        source=form.line("source"),
        aliases=form.lines("aliases"),
        formerly=tuple(filter(None, map(_former, form.lines("formerly")))),
        text=form.text("text"),
        notes=notes(form),
        errata=errata(form),
        gm=form.flag("gm") or placement.gm,
    )


def forbid_dice(name: str, at: Place, problems: Problems) -> None:
    """An expression would roll an input or a step of such a name, and never read it."""
    if re.fullmatch(DIE, name):
        problems.error("bad-id", f'the name "{name}" reads as dice', at, "call it roll, or die")


def notes(form: Form) -> tuple[Text, ...]:
    return tuple(map(form.read.text, form.items("notes")))


def errata(form: Form) -> tuple[Erratum, ...]:
    forms = (Form(item, keys.ERRATUM, "an erratum", form.read) for item in form.items("errata"))
    return tuple(
        Erratum(f.line("printed"), f.line("used"), f.text("why"), f.flag("odds")) for f in forms
    )
