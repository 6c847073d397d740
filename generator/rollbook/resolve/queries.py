"""`every weapon where price < 100`: which entries it chooses."""

import re

from msgspec.structs import replace

from rollbook.lang.distribution import Inexact
from rollbook.lang.expression import (
    COMPARISONS,
    Each,
    Expr,
    Name,
    Op,
    Truth,
    rewritten,
    unconverted,
    walk,
)
from rollbook.lang.markup import Query
from rollbook.lang.types import VALUE, YES_NO, Type
from rollbook.lang.values import Outcome, sorted_by
from rollbook.model.things import Entry, Kind
from rollbook.problems import Mistake
from rollbook.resolve.expressions import bind_source
from rollbook.resolve.index import is_kind
from rollbook.resolve.outcomes import Outcomes, settled
from rollbook.resolve.scope import Scope, field_type

_QUERY = re.compile(r"every (.+?)(?: where (.+?))?(?: sorted by (.+?)( descending)?)?")


def query(typed: Query, scope: Scope, extensions: bool = True) -> Query:
    """Without `extensions`, it leaves out entries of books that extend this one."""
    try:
        return _run(typed, scope, extensions)
    except Mistake as mistake:
        scope.context.problems.add(mistake, typed.at)
        return typed


def needs_inputs(typed: Query, scope: Scope) -> bool:
    """Whether it has a name that means nothing until a table of this scope is rolled."""
    try:
        _run(typed, scope, True)
    except Mistake as mistake:
        return mistake.code == "unknown-name" and bool(scope.variables)
    return False


def _run(typed: Query, scope: Scope, extensions: bool) -> Query:
    index, parts = scope.context.index, _QUERY.fullmatch(" ".join(typed.source.split()))
    if parts is None:
        raise Mistake("bad-expression", "`every` needs a kind after it")
    if parts[1] == "book" and not index.get("book", scope.book, is_kind):
        return replace(typed, keys=tuple(book.key for book in index.books.values()))
    kinds = [
        index.find(name, scope.book, is_kind, "kind") for name in re.split(" or |, ", parts[1])
    ]
    books = {*index.line(scope.book), *(kind.book for kind in kinds)}
    members = dict.fromkeys(entry for kind in kinds for entry in index.members[kind.key])
    entries = [entry for entry in members if extensions or entry.book in books]
    names = {"name": VALUE, "gm": YES_NO, "book": Type("text", choices=tuple(index.books))}
    for kind in kinds:
        names |= {f.id: field_type(f) for f in kind.fields} if isinstance(kind, Kind) else {}
    if parts[2]:
        test = bind_source(parts[2], scope.having(names), "yes/no")[0]
        entries = [entry for entry in entries if _value(test, entry, scope)]
    if parts[3]:
        key = bind_source(parts[3], scope.having(names))[0]
        entries = sorted_by(entries, [_value(key, e, scope) for e in entries], bool(parts[4]))
    return replace(typed, kinds=tuple(k.key for k in kinds), keys=tuple(e.key for e in entries))


def _value(test: Expr, entry: Entry, scope: Scope) -> Outcome:
    own: dict[str, Outcome] = {"name": entry.name, "gm": entry.gm, "book": entry.book}
    used = [part.name for part in walk(test) if isinstance(part, Name)]
    given = {name: own.get(name, settled(entry.values.get(name, ()))) for name in used}
    things = scope.context.index.things
    try:
        odds = Outcomes(things, given).of(rewritten(test, lambda part: _known_only(part, given)))
    except Inexact:
        raise Mistake("wrong-type", "`where` can only compare fields with values") from None
    if len(odds) > 1:
        raise Mistake("wrong-type", "a list that is made when the site is built cannot roll dice")
    return next(iter(odds))


def _known_only(test: Expr, given: dict[str, Outcome]) -> Expr:
    """An entry with no price is neither cheap nor dear."""
    if isinstance(test, Op | Each) and test.op in COMPARISONS and test.op != "!=":
        sides = map(unconverted, test.args)
        if any(isinstance(side, Name) and given[side.name] is None for side in sides):
            return Truth(False)
    return test
