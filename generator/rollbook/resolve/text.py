"""Resolves the links and rolls in a text."""

from msgspec.structs import replace

from rollbook.lang.expression import Call, Dice, Number, Op, walk
from rollbook.lang.markup import (
    Branch,
    Die,
    Formula,
    Link,
    Passage,
    Piece,
    Query,
    Repeat,
    Show,
    Text,
    Verbatim,
)
from rollbook.model.things import Cell, Entry, Procedure, Table, Thing
from rollbook.problems import Mistake
from rollbook.resolve.expressions import bind_source, formula
from rollbook.resolve.index import Wanted, anything
from rollbook.resolve.queries import query
from rollbook.resolve.scope import Scope

_AS_TYPED = (str, Verbatim, Die)


def link(typed: Link, scope: Scope, wanted: Wanted = anything, what: str = "page") -> Link:
    """The link with its key, which stays empty if the link is dead."""
    if typed.key:
        # Another tool's link, which was followed by that tool's rules.
        return typed
    try:
        thing = scope.context.index.find(typed.target, scope.book, wanted, what)
    except Mistake as mistake:
        mistake.code = "dead-link" if mistake.missing else mistake.code
        scope.context.problems.add(mistake, typed.at)
        return typed
    if typed.printed and not thing.source:
        message = f'"{thing.name}" has no printed label to show'
        scope.context.problems.error("missing-key", message, typed.at, "give it a `source`")
    label, anchor, mention = typed.label, typed.anchor, typed.mention
    return Link(typed.target, typed.at, label, anchor, mention, thing.key, typed.printed)


def text(typed: Text, scope: Scope) -> Text:
    if len(typed) < 2 and (not typed or isinstance(typed[0], str)):
        return typed
    return tuple(
        part
        for piece in typed
        for part in ((piece,) if isinstance(piece, _AS_TYPED) else _piece(piece, scope))
    )


def cell(typed: Cell, scope: Scope) -> Cell:
    resolved = text(typed.text, scope)
    return typed if resolved is typed.text else Cell(resolved, typed.typed, typed.value, typed.unit)


def _showable(thing: Thing) -> bool:
    return isinstance(thing, Entry | Table | Procedure)


def _piece(piece: Piece, scope: Scope) -> Text:
    match piece:
        case Link():
            return (link(piece, scope),)
        case Formula() if scope.chapter and not _rolls(piece, scope):
            return (Verbatim(f"{{{piece.source}}}"),)
        case Formula():
            return (formula(piece, scope, "text")[0],)
        case Show(Query() as what):
            return (Show(query(what, scope)),)
        case Show(Link() as what):
            return (Show(link(what, scope, _showable, "entry, table or procedure")),)
        case Branch(test, then, otherwise) if scope.chapter and not _rolls(test, scope, gate=True):
            rest = ("|", *otherwise) if otherwise else ()
            return text((Verbatim(f"{{{test.source}: "), *then, *rest, "}"), scope)
        case Branch(test, then, otherwise):
            condition = formula(test, scope, "yes/no")[0]
            return (Branch(condition, text(then, scope), text(otherwise, scope)),)
        case Repeat(times, body):
            return (Repeat(formula(times, scope, "number")[0], text(body, scope)),)
        case Passage():
            return (replace(piece, body=text(piece.body, scope)),)
    return (piece,)


def _rolls(typed: Formula, scope: Scope, gate: bool = False) -> bool:
    """Whether braces in a chapter are ours."""
    try:
        expr = bind_source(typed.source, scope)[0]
    except Mistake as mistake:
        return mistake.code not in ("bad-expression", "unknown-name")
    match expr:
        case Op("/", (Number(), Number())) if gate:
            return True
    return any(
        isinstance(p, Dice | Call) or (isinstance(p, Op) and p.op in ("in", "pick"))
        for p in walk(expr)
    )
