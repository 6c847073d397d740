"""Fields that are worked out from an entry's other fields."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from rollbook.lang.distribution import Inexact
from rollbook.lang.exact import mean
from rollbook.lang.expression import Number, Truth
from rollbook.lang.markup import Formula, escape
from rollbook.lang.numerals import localised
from rollbook.lang.values import Outcome
from rollbook.model.things import Cell, Entry, Field, Kind, Thing, Value
from rollbook.problems import Mistake, Problems
from rollbook.read.entries import cell as read_cell
from rollbook.read.form import Reader
from rollbook.resolve.contents import names_in, rolled
from rollbook.resolve.expressions import formula
from rollbook.resolve.graph import components
from rollbook.resolve.lookups import Lookups, LookupTables, Missing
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
        if others or first in needs[first]:
            context.problems.error("endless-loop", f'"{first}" depends on itself', rule.at)
        elif secret and not fields[first].gm:
            message = f'this would give away the secret "{secret[0]}"'
            context.problems.error("wrong-type", message, rule.at, "give it `gm: true` too")
        elif not rule.failed:
            yield fields[first], rule


def _cell(
    field: Field, rule: Formula, values: Mapping[str, Value], tables: LookupTables
) -> Cell | None:
    """An entry that has none of the fields in the formula does not have this one either."""
    given = {name: _outcome(values.get(name, ())) for name in names_in(rule)}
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


def _outcome(value: Value) -> Outcome:
    if isinstance(value, Cell):
        return mean(value.value) if value.value else value.typed
    return (tuple(map(_outcome, value)) or None) if isinstance(value, tuple) else None


def same_worked(one: Thing, other: Thing) -> bool:
    """A table that they look up may have changed, though the entry as written has not."""
    if not isinstance(one, Entry) or not isinstance(other, Entry):
        return True
    return all(one.values.get(f.id) == other.values.get(f.id) for f in one.fields if f.formula)


def with_values(entry: Entry, more: Mapping[str, Value]) -> Entry:
    values = {**entry.values, **more}
    return replace(entry, values={f.id: values[f.id] for f in entry.fields if f.id in values})
