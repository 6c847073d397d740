"""Resolves steps in order, so that each sees the names set before it."""

from dataclasses import replace

from rollbook import limits
from rollbook.lang.expression import Number
from rollbook.lang.markup import Formula
from rollbook.model.steps import Apply, Assign, ForEach, If, Loop, Say, Step
from rollbook.problems import suggest
from rollbook.resolve.expressions import formula, optional
from rollbook.resolve.scope import ANY, NUMBER, Scope, Type, either
from rollbook.resolve.text import text


def steps(typed: tuple[Step, ...], scope: Scope) -> tuple[Step, ...]:
    """Adds the names that the steps set to the scope's variables."""
    return tuple(_step(step, scope) for step in typed)


def _step(step: Step, scope: Scope) -> Step:
    problems = scope.context.problems
    match step:
        case Assign():
            return _assign(step, scope)
        case Say():
            return replace(step, text=text(step.text, scope))
        case If():
            test = formula(step.test, scope)[0]
            return If(test, steps(step.steps, scope), steps(step.otherwise, scope))
        case Loop():
            times = formula(step.times, scope, NUMBER)[0]
            if isinstance(times.expr, Number) and times.expr.value > limits.REPEATS:
                problems.error("too-large", f"steps can repeat {limits.REPEATS:,} times", times.at)
            body = steps(step.steps, scope)
            return Loop(times, optional(step.until, scope), body)
        case ForEach():
            items, type = formula(step.items, scope)
            if not type.many and type.name in ("number", "yes/no", "text"):
                hint = "to repeat by a number, write `repeat N times:`"
                problems.error("wrong-type", f"a list is needed here, not {type}", items.at, hint)
            scope.variables[step.name] = type.item
            return ForEach(step.name, items, steps(step.steps, scope))
        case Apply():
            entries, type = formula(step.entries, scope, Type("entry"))
            if type.name not in ("entry", "row", "any"):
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
        adds_number = step.how != "set" and before == NUMBER
        hint_type = before.item if before and before != NUMBER else ANY
        source = step.value.source
        words = " " in source and source.replace(" ", "").isalpha()
        advice = f"for plain words, write {{text: {source}}}" if words else ""
        value, type = formula(step.value, scope, NUMBER if adds_number else hint_type, advice)
        resolved = replace(step, value=value)
    else:
        resolved, type = replace(step, value=text(step.value, scope)), ANY
    if step.how == "set":
        scope.variables[step.name] = either(before, type) if before else type
    return resolved
