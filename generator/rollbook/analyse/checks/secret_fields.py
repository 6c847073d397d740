"""Nothing public may read a secret field, or choose entries by one: the result would betray it."""

import re
from collections.abc import Iterable, Iterator

from rollbook.analyse.facts import Facts
from rollbook.lang.expression import Get, walk
from rollbook.lang.markup import Query, Show, is_secret_passage, pieces
from rollbook.model.steps import Change, all_steps
from rollbook.model.things import Entry, Field, Kind, Procedure, Thing
from rollbook.problems import Place, Problems
from rollbook.resolve.contents import choosers, formulas_in, mechanics, prose

_HINT = "mark it `gm: true`, or make the field public"


def check(facts: Facts, problems: Problems) -> None:
    project = facts.project
    declared = [field for kind in project.every(Kind) for field in kind.fields]
    if not (secret := set(_ids(declared, gm=True))):
        return
    always = secret - set(_ids(declared, gm=False))
    for thing in (thing for thing in project.things.values() if not thing.gm):
        for query in _queries(thing):
            clauses = "".join(re.split(r"where|sorted\s+by", query.source, maxsplit=1)[1:])
            named = re.findall(r"[\w-]+", re.sub("'[^']*'", "", clauses))
            fields = [field for key in query.kinds for field in project.the(key, Kind).fields]
            # An entry's other kinds can make a field secret too.
            members = (entry for key in query.kinds for entry in project.members[key])
            fields += [f for e in members if e.kinds[1:] and not e.gm for f in e.fields]
            for id in sorted({*_ids(fields, gm=True)} & {*map(str.lower, named)}):
                message = f'this is public, but chooses by the secret field "{id}"'
                problems.error("secret-roll", message, query.at, _HINT)
        if not isinstance(thing, Entry) or thing.effects:
            _reads(thing, secret, always, facts, problems)


def _reads(thing: Thing, secret: set[str], always: set[str], facts: Facts, found: Problems) -> None:
    """A field that is public in some kind counts only if an entry within reach keeps it secret."""

    def within_reach() -> Iterator[Field]:
        for key in facts.program.needs(thing.key):
            other = facts.project.things.get(key)
            yield from other.fields if isinstance(other, Entry) and not other.gm else ()

    for id, at in _parts(thing):
        if id in always or (id in secret and id in _ids(within_reach(), gm=True)):
            message = f'this is public, but reads the secret field "{id}"'
            found.error("secret-roll", message, at, _HINT)


def _parts(thing: Thing) -> Iterator[tuple[str, Place]]:
    """What it reads or changes after a dot."""
    for formula in formulas_in(mechanics(thing)):
        yield from ((part.name, formula.at) for part in walk(formula.expr) if isinstance(part, Get))
    steps = thing.steps if isinstance(thing, Procedure) else ()
    steps = thing.effects if isinstance(thing, Entry) else steps
    yield from ((step.name, step.at) for step in all_steps(steps) if isinstance(step, Change))


def _ids(fields: Iterable[Field], gm: bool) -> Iterator[str]:
    for field in fields:
        if field.gm == gm:
            yield field.id
        if not field.gm:
            yield from _ids(field.fields, gm)


def _queries(thing: Thing) -> Iterator[Query]:
    yield from choosers(thing)
    for text in prose(thing):
        for piece in pieces(tuple(piece for piece in text if not is_secret_passage(piece))):
            if isinstance(piece, Show) and isinstance(piece.what, Query):
                yield piece.what
