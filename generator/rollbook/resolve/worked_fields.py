"""Fields that are worked out from an entry's other fields."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from msgspec.structs import replace

from rollbook.lang.distribution import Inexact
from rollbook.lang.expression import Get, Number, Truth, walk
from rollbook.lang.markup import Formula, Link, escape
from rollbook.lang.numerals import localised
from rollbook.model.things import Cell, Entry, Field, Kind, Thing, Value
from rollbook.problems import Mistake, Problems
from rollbook.read.entries import cell as read_cell
from rollbook.read.form import Reader
from rollbook.resolve.contents import cells, names_in, rolled
from rollbook.resolve.expressions import formula
from rollbook.resolve.graph import components
from rollbook.resolve.index import Index
from rollbook.resolve.lookups import Lookups, LookupTables, Missing
from rollbook.resolve.outcomes import settled
from rollbook.resolve.scope import Context, Scope, field_type


def worked_fields(context: Context) -> dict[str, dict[str, Value]]:
    """By the key of each entry, the values that it does not give itself."""
    things = context.index.things
    found: dict[str, dict[str, Value]] = {}
    kinds = [k for k in things.values() if isinstance(k, Kind) and any(f.formula for f in k.fields)]
    if not kinds:
        return found
    tables = LookupTables(context)
    context = Context(context.index, context.problems, tables.context.inputs)
    for kind in kinds:
        for field, rule in _in_order(kind, context):
            for member in context.index.members[kind.key]:
                entry = things[member.key]
                if not isinstance(entry, Entry) or field.id in entry.values:
                    continue
                values = {**entry.values, **found.get(entry.key, {})}
                try:
                    if secret := next(_given_away(field, rule, entry, context.index), ""):
                        raise _betrayal(secret)
                    if cell := _cell(field, rule, values, tables):
                        found.setdefault(entry.key, {})[field.id] = cell
                except Missing:
                    continue
                except Mistake as mistake:
                    context.problems.add(mistake, entry.at)
                except Inexact:
                    message = "a field follows only from fields and plain lookups, with no rolls"
                    context.problems.error("wrong-type", message, rule.at)
                    break
    return found


def _in_order(kind: Kind, context: Context) -> Iterator[tuple[Field, Formula]]:
    fields = {field.id: field for field in kind.fields}
    scope = Scope(context, kind.book, {id: field_type(field) for id, field in fields.items()})
    rules = {
        id: formula(field.formula, scope, "number" if field.type == "number" else "value")[0]
        for id, field in fields.items()
        if field.formula
    }
    needs = {id: sorted(names_in(rule)) for id, rule in rules.items()}
    for first, *others in components(rules, lambda id: [n for n in needs[id] if n in rules]):
        rule, secret = rules[first], [id for id in needs[first] if fields[id].gm]
        things = context.index.things
        secret += [things[key].name for key in rolled(rule) if things[key].gm and not kind.gm]
        parts = {part.name for part in walk(rule.expr) if isinstance(part, Get)}
        named = (t for key in rolled(rule) if isinstance(t := things[key], Entry) and not kind.gm)
        secret += [f.id for entry in named for f in entry.fields if f.gm and f.id in parts]
        if others or first in needs[first]:
            context.problems.error("endless-loop", f'"{first}" depends on itself', rule.at)
        elif secret and not fields[first].gm:
            context.problems.add(_betrayal(secret[0]), rule.at)
        elif not rule.failed:
            yield fields[first], rule


def _given_away(field: Field, rule: Formula, entry: Entry, index: Index) -> Iterator[str]:
    """What is secret in this entry alone: a field of another of its kinds, or a link's end."""
    if entry.gm or any(own.gm for own in entry.fields if own.id == field.id):
        return
    read = names_in(rule)
    for own in (own for own in entry.fields if own.id in read):
        if own.gm:
            yield own.id
        elif own.type == "link":
            pieces = (piece for cell in cells(entry.values.get(own.id, ())) for piece in cell.text)
            ends = (index.get(p.target, entry.book) for p in pieces if isinstance(p, Link))
            yield from (end.name for end in ends if end and end.gm)


def _betrayal(secret: str) -> Mistake:
    message = f'this would give away the secret "{secret}"'
    return Mistake("wrong-type", message, "give it `gm: true` too")


def _cell(
    field: Field, rule: Formula, values: Mapping[str, Value], tables: LookupTables
) -> Cell | None:
    """An entry that has none of the fields in the formula does not have this one either."""
    given = {name: settled(values.get(name, ())) for name in names_in(rule)}
    if given and all(value is None for value in given.values()):
        return None
    outcome, notation = Lookups(tables, given).one(rule.expr), tables.context.notation("")
    if isinstance(outcome, str) and field.type == "dice":
        return read_cell(outcome, rule.at, Reader(Problems(), notation))
    if isinstance(outcome, bool):
        typed = "yes" if outcome else "no"
        return Cell((typed,), typed, Truth(outcome))
    if isinstance(outcome, int | Fraction):
        unit = field.unit and f" {field.unit}"
        typed = f"{float(outcome):.3f}".rstrip("0").rstrip(".") + unit
        shown = localised(typed, notation.numerals.shown)
        return Cell((escape(shown),), typed, Number(Fraction(outcome)), unit)
    return Cell((escape(outcome),), outcome) if isinstance(outcome, str) else None


def same_worked(one: Thing, other: Thing) -> bool:
    """A table that they look up may have changed, though the entry as written has not."""
    if not isinstance(one, Entry) or not isinstance(other, Entry):
        return True
    return all(one.values.get(f.id) == other.values.get(f.id) for f in one.fields if f.formula)


def with_values(entry: Entry, more: Mapping[str, Value]) -> Entry:
    values = {**entry.values, **more}
    return replace(entry, values={f.id: values[f.id] for f in entry.fields if f.id in values})
