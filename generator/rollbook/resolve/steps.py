"""Resolves steps in order, so that each sees the names set before it."""

from msgspec.structs import replace

from rollbook import limits
from rollbook.lang.expression import Name, Number, Words
from rollbook.lang.markup import Formula, Text
from rollbook.lang.names import slug
from rollbook.lang.types import ANY, NUMBER, VALUE, Type, either
from rollbook.model.steps import (
    THIS,
    Apply,
    Ask,
    Assign,
    AssignNamed,
    Change,
    ForEach,
    If,
    Impose,
    Loop,
    Say,
    Step,
    all_steps,
    own_names,
)
from rollbook.model.things import Entry
from rollbook.problems import suggest
from rollbook.resolve.expressions import formula, given_to, items_of, optional
from rollbook.resolve.scope import Scope
from rollbook.resolve.text import text


def steps(typed: tuple[Step, ...], scope: Scope) -> tuple[Step, ...]:
    """Adds the names that the steps set to the scope's variables."""
    return tuple(_step(step, scope) for step in typed)


def effects(entry: Entry, scope: Scope) -> tuple[Step, ...]:
    """They see the steps of the procedures that apply them, but for the names that they `let`."""
    own = own_names(entry.effects)
    seen = {name: type for name, type in scope.context.sheet.items() if name not in own}
    for step in all_steps(entry.effects):
        if isinstance(step, AssignNamed):
            message, hint = "effects must name what they change", "write `add to might:`"
            scope.context.problems.error("bad-step", message, step.entries.at, hint)
    return steps(entry.effects, scope.having(seen | {THIS: Type("entry", of=entry.kinds)}))


def _step(step: Step, scope: Scope) -> Step:
    problems = scope.context.problems
    match step:
        case Assign():
            return _assign(step, scope)
        case AssignNamed():
            return _assign_named(step, scope)
        case Change():
            return _change(step, scope)
        case Ask():
            return _ask(step, scope)
        case Say():
            return replace(step, text=text(step.text, scope))
        case If():
            test = formula(step.test, scope, "yes/no")[0]
            return If(test, steps(step.steps, scope), steps(step.otherwise, scope))
        case Loop():
            times = formula(step.times, scope, "number")[0]
            if isinstance(times.expr, Number) and times.expr.value > limits.REPEATS:
                problems.error("too-large", f"steps can repeat {limits.REPEATS:,} times", times.at)
            body = steps(step.steps, scope)
            return Loop(times, optional(step.until, scope, "yes/no"), body, step.endless)
        case ForEach():
            items, scope.variables[step.name] = items_of(step.name, step.items, scope)
            return ForEach(step.name, items, steps(step.steps, scope))
        case Apply():
            entries = _with_effects(step.entries, scope)
            for name in scope.context.set_by_effects:
                scope.variables.setdefault(name, ANY)
            return Apply(entries)


def _with_effects(typed: Formula, scope: Scope) -> Formula:
    entries, type = formula(typed, scope, expected=Type("entry"))
    if type.name not in ("entry", "row", "value", "any"):
        scope.context.problems.error(
            "wrong-type", f"only entries have effects, not {type}", typed.at
        )
    return entries


def _assign_named(step: AssignNamed, scope: Scope) -> AssignNamed:
    names, type = formula(step.entries, scope)
    members = scope.context.index.members
    kinds = type.of if type.name == "entry" else ()
    choices = map(slug, type.choices) if type.name == "text" else ()
    for name in (*choices, *(entry.id for kind in kinds for entry in members[kind])):
        if name not in scope.variables:
            hint = suggest(name, scope.variables, f"first write `{name}: 0`")
            scope.context.problems.error(
                "unknown-name", f'no step has set "{name}"', names.at, hint
            )
    return AssignNamed(names, replace(step.step, value=_value(step.step, ANY, scope)[0]))


def _assign(step: Assign, scope: Scope) -> Assign:
    before = scope.variables.get(step.name)
    if step.how != "set" and before is None:
        hint = suggest(
            step.name, scope.variables, f"first write `{step.name}: 0` or `{step.name}: []`"
        )
        scope.context.problems.error(
            "unknown-name", f'no step has set "{step.name}"', step.at, hint
        )
    value, type = _value(step, before or ANY, scope)
    if step.how == "set":
        _name(step.name, type, scope)
    return replace(step, value=value)


def _name(name: str, type: Type, scope: Scope) -> None:
    before = scope.variables.get(name)
    scope.variables[name] = either(before, type) if before else type


def _value(step: Assign | Change, before: Type, scope: Scope) -> tuple[Formula | Text, Type]:
    if not isinstance(step.value, Formula):
        return text(step.value, scope), VALUE
    source = step.value.source
    words = " " in source and source.replace(" ", "").isalpha()
    advice = f"for plain words, write {{text: {source}}}" if words else ""
    wanted = NUMBER if step.how != "set" and before == NUMBER else ANY
    value, type = formula(step.value, scope, expected=before.item, advice=advice)
    return given_to(wanted, value, type, scope), type


def _change(step: Change, scope: Scope) -> Change:
    problems, source = scope.context.problems, step.owner.source
    owner, type = formula(step.owner, scope)
    before = ANY
    if isinstance(step, Impose) and isinstance(step.value, Formula):
        if type.name not in ("card", "any"):
            problems.error("wrong-type", f"only a card can have a condition, not {type}", step.at)
        rounds = formula(step.rounds, scope, "number")[0]
        return replace(step, owner=owner, value=_with_effects(step.value, scope), rounds=rounds)
    if isinstance(owner.expr, Name) and type.name in ("card", "entry", "row", "value", "any"):
        before = formula(Formula(f"{source}.{step.name}", step.at), scope)[1]
    elif not owner.failed:
        message = f'"{source}" is no card or item that a step can change'
        hint = f"take a saved card as an input, as in `{source}: saved character`"
        problems.error("wrong-type", message, step.at, hint)
    return replace(step, owner=owner, value=_value(step, before, scope)[0])


def _ask(step: Ask, scope: Scope) -> Ask:
    among, type = None, Type("text", choices=step.choices) if step.choices else Type(step.type)
    if step.among:
        among, listed = formula(step.among, scope, "list")
        type = VALUE if step.swaps else listed.item
    known = {*step.swaps} & {*scope.variables}
    if among and not among.failed and step.swaps and not 2 <= len(known) == len(step.swaps):
        hint = "name each once, as in `swap two of might, wits, luck`"
        scope.context.problems.error("bad-step", "a swap needs two steps or more", step.at, hint)
    default = step.default
    if default and step.type == "text":
        default = replace(default, expr=Words(default.source))
    elif default:
        default = given_to(type, *formula(default, scope, expected=type), scope)
    resolved = replace(
        step,
        label=text(step.label, scope),
        among=among,
        default=default,
        min=optional(step.min, scope, "number"),
        max=optional(step.max, scope, "number"),
    )
    _name(step.name, type, scope)
    return resolved
