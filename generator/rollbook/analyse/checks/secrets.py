"""Nothing public may depend on a secret: odds never differ between editions."""

from collections.abc import Iterator, Mapping

from rollbook.analyse.facts import Facts
from rollbook.lang.markup import Text, in_secret_passages, is_secret_passage, pieces
from rollbook.model.printed import PrintedTable
from rollbook.model.things import BOOK, Cell, Entry, Field, Procedure, Table, Thing, Value
from rollbook.problems import Place, Problems
from rollbook.resolve.contents import formula_of, inventory, link_of, mechanics, required

_CHOICES = "mark this one `gm: true` too, make the other public, or only mention it with [[~…]]"


def check(facts: Facts, problems: Problems) -> None:
    things = facts.project.things
    hidden = {key for key, thing in things.items() if thing.gm}
    for thing in things.values():
        if isinstance(thing, PrintedTable):
            # Resolving has cut it loose from secrets.
            continue
        has_effects = isinstance(thing, Entry) and bool(thing.effects)
        if thing.gm or not (hidden or has_effects or isinstance(thing, Table | Procedure)):
            continue
        for key, at in _needs(thing, hidden, facts) if hidden else ():
            if key in hidden:
                message = f'"{thing.name}" is public, but needs the secret "{things[key].name}"'
                every = isinstance(thing, Table) and thing.every
                problems.error(
                    "secret-roll", message, at, "add `where not gm`" if every else _CHOICES
                )
        if not any(map(is_secret_passage, inventory(thing).rollable)):
            continue
        for text in mechanics(thing) if not isinstance(thing, Entry) or thing.effects else ():
            _secret_parts(text, problems)
        for row in thing.rows if isinstance(thing, Table) else ():
            parts = [piece for cell in row.cells for piece in cell.text]
            if parts and all(map(is_secret_passage, parts)):
                hint = "give players something to read, or mark the table `gm: true`"
                problems.error("secret-roll", "all of this row is secret", row.at, hint)


def _needs(thing: Thing, hidden: set[str], facts: Facts) -> Iterator[tuple[str, Place]]:
    if base := thing.base:
        yield base.key or f"{base.target}/{BOOK}/{base.target}", base.at
    texts = [] if hidden.isdisjoint(inventory(thing).targets) else list(mechanics(thing))
    if isinstance(thing, Entry):
        yield from ((key, thing.at) for key in thing.kinds)
        secret = {id(text) for text in _secret_fields(thing.values, thing.fields)}
        texts = [text for text in texts if id(text) not in secret]
    for given in thing.inputs if isinstance(thing, Table | Procedure) else ():
        yield from ((link.key, given.at) for link in given.links)
        # The choices of a table's input can be columns, and the first one is its default.
        keys = given.entries.keys if given.entries else ()
        as_columns = isinstance(thing, Table) and thing.ranges_by
        if as_columns or all(facts.project.things[key].gm for key in keys):
            yield from ((key, given.at) for key in keys)
    for text in texts:
        secret = in_secret_passages(text)
        for piece in (piece for piece in pieces(text) if id(piece) not in secret):
            if formula := formula_of(piece):
                yield from ((key, formula.at) for key in required(formula, hidden))
            elif (link := link_of(piece)) and not link.mention and isinstance(thing, Table):
                yielded = isinstance(facts.project.things.get(link.key), Entry)
                yield link.key if yielded else "", link.at


def _secret_fields(
    value: Value, declared: tuple[Field, ...], secret: bool = False
) -> Iterator[Text]:
    if isinstance(value, Cell):
        yield from [value.text] if secret else []
    elif isinstance(value, Mapping):
        for field in (field for field in declared if field.id in value):
            yield from _secret_fields(value[field.id], field.fields, secret or field.gm)
    else:
        for item in value:
            yield from _secret_fields(item, declared, secret)


def _secret_parts(text: Text, problems: Problems) -> None:
    for piece in pieces(text):
        if is_secret_passage(piece) and any(map(formula_of, pieces(piece.body))):
            message = "a roll in a secret passage would make the editions roll differently"
            problems.error("secret-roll", message, piece.at, "write bare dice or a link")
