"""Resolves an entry's fields and effects, and fills a variant in from its base."""

from collections.abc import Mapping

from msgspec.structs import replace

from rollbook import limits
from rollbook.lang.markup import Link
from rollbook.model.steps import Assign, Step
from rollbook.model.things import Cell, Entry, Field, Thing, Value
from rollbook.problems import Problems
from rollbook.resolve.scope import Scope
from rollbook.resolve.steps import effects
from rollbook.resolve.text import cell, link


def entry(typed: Entry, scope: Scope) -> Entry:
    steps = typed.effects and effects(typed, scope)
    return replace(typed, values=_values(typed.values, typed.fields, scope), effects=steps)


def _values(
    values: Mapping[str, Value], fields: tuple[Field, ...], scope: Scope
) -> dict[str, Value]:
    return {f.id: _value(values[f.id], f, scope) for f in fields if f.id in values}


def _value(value: Value, field: Field, scope: Scope) -> Value:
    if isinstance(value, tuple):
        return tuple(_value(item, field, scope) for item in value)
    if not isinstance(value, Cell):
        return _values(value, field.fields, scope)
    if field.to and isinstance(typed := value.text[0], Link):

        def wanted(thing: Thing) -> bool:
            return field.to in thing.kind_ids

        return replace(value, text=(link(typed, scope, wanted, field.to),))
    return cell(value, scope)


def with_bases(things: dict[str, Thing], problems: Problems) -> None:
    """Gives each variant the values and effects that it does not have itself."""
    own = dict(things)
    for key, variant in own.items():
        if not isinstance(variant, Entry) or not variant.variant_of:
            continue
        line, values = [variant], dict(variant.values)
        steps, changes = _stated(variant, ""), [s for id in values for s in _stated(variant, id)]
        secret = {field.id for field in variant.fields if field.gm}
        while (to := line[-1].variant_of) and isinstance(base := own.get(to.key), Entry):
            if base in line or len(line) > limits.NESTING:
                message = (
                    f'"{variant.name}" is a variant of itself, or of over {limits.NESTING} others'
                )
                problems.error("endless-loop", message, variant.variant_of.at)
                break
            line.append(base)
            steps = steps or _stated(base, "")
            for field in base.fields:
                if field.id in base.values and (not field.gm or field.id in secret):
                    changes += () if field.id in values else _stated(base, field.id)
                    values.setdefault(field.id, base.values[field.id])
        ordered = {field.id: values[field.id] for field in variant.fields if field.id in values}
        things[key] = replace(variant, values=ordered, effects=(*steps, *changes))


def _stated(entry: Entry, field: str) -> list[Step]:
    """The effects that it has from that field of changes, or with none, from `effects`."""
    return [s for s in entry.effects if field == (s.field if isinstance(s, Assign) else "")]
