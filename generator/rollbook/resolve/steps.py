"""Resolves steps in order, so that each sees the names set before it."""

from dataclasses import replace

from rollbook import limits
from rollbook.lang.expression import Number
from rollbook.lang.markup import Formula
from rollbook.lang.types import ANY, NUMBER, VALUE, Type, either
from rollbook.model.steps import Apply, Assign, ForEach, If, Loop, Say, Step
from rollbook.problems import suggest
from rollbook.resolve.expressions import formula, given_to, items_of, optional
from rollbook.resolve.scope import Scope, own_names
from rollbook.resolve.text import text


def steps(typed: tuple[Step, ...], scope: Scope) -> tuple[Step, ...]:
    """Adds the names that the steps set to the scope's variables."""
    return tuple(_step(step, scope) for step in typed)


def effects(typed: tuple[Step, ...], scope: Scope) -> tuple[Step, ...]:
    """They see the steps of the procedures that apply them, but for the names that they `let`."""
    own = own_names(typed)
    return steps(
        typed, scope.having({n: t for n, t in scope.context.sheet.items() if n not in own})
    )


def _step(step: Step, scope: Scope) -> Step:
    problems = scope.context.problems
    match step:
        case Assign():
            return _assign(step, scope)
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
            return Loop(times, optional(step.until, scope, "yes/no"), body)
        case ForEach():
            items, scope.variables[step.name] = items_of(step.name, step.items, scope)
            return ForEach(step.name, items, steps(step.steps, scope))
        case Apply():
            entries, type = formula(step.entries, scope, expected=Type("entry"))
            if type.name not in ("entry", "row", "value", "any"):
                problems.error("wrong-type", f"only entries have effects, not {type}", entries.at)
            for name in scope.context.set_by_effects:
                scope.variables.setdefault(name, ANY)
            return Apply(entries)


def _assign(step: Assign, scope: Scope) -> Assign:
    before = scope.variables.get(step.name)
    if step.how != "set" and before is None:
        hint = suggest(
            step.name, scope.variables, f"first write `{step.name}: 0` or `{step.name}: []`"
        )
        scope.context.problems.error(
            "unknown-name", f'no step has set "{step.name}"', step.at, hint
        )
    if isinstance(step.value, Formula):
        expected = before.item if before else ANY
        source = step.value.source
        words = " " in source and source.replace(" ", "").isalpha()
        advice = f"for plain words, write {{text: {source}}}" if words else ""
        wanted = NUMBER if step.how != "set" and before == NUMBER else ANY
        value, type = formula(step.value, scope, expected=expected, advice=advice)
        value = given_to(wanted, value, type, scope)
        resolved = replace(step, value=value)
    else:
        resolved, type = replace(step, value=text(step.value, scope)), VALUE
    if step.how == "set":
        scope.variables[step.name] = either(before, type) if before else type
    return resolved
