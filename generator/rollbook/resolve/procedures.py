"""Resolves a procedure, and the inputs of procedures and tables."""

from dataclasses import replace

from rollbook.lang.expression import Name, Words
from rollbook.lang.markup import Formula
from rollbook.model.things import Input, Procedure, Thing
from rollbook.resolve.expressions import formula, optional
from rollbook.resolve.queries import query
from rollbook.resolve.scope import NUMBER, Scope, input_type
from rollbook.resolve.steps import steps
from rollbook.resolve.text import link, text


def _is_procedure(thing: Thing) -> bool:
    return isinstance(thing, Procedure)


def declared(given: Input, scope: Scope) -> Input:
    """The input with its choices found. Its default waits until all inputs are declared."""
    entries = given.entries and query(given.entries, scope)
    if entries and entries.kinds and not entries.keys:
        scope.context.problems.error("bad-input", "no entry matches this input", entries.at)
    saved = given.saved and link(given.saved, scope, _is_procedure, "procedure")
    return replace(given, entries=entries, saved=saved)


def with_defaults(inputs: tuple[Input, ...], outer: Scope) -> tuple[Input, ...]:
    """A default can use the inputs before it."""
    scope, resolved = outer.having({}), []
    for given in inputs:
        default = given.default
        if default and given.type == "text":
            default = replace(default, expr=Words(default.source))
        else:
            default = optional(default, scope, input_type(given))
        resolved.append(replace(given, default=default))
        scope.variables[given.id] = input_type(given)
    return tuple(resolved)


def procedure(typed: Procedure, outer: Scope) -> Procedure:
    inputs = outer.context.inputs[typed.key]
    scope = outer.having({given.id: input_type(given) for given in inputs})
    resolved = steps(typed.steps, scope)
    return replace(
        typed,
        inputs=inputs,
        steps=resolved,
        card=tuple(replace(line, text=text(line.text, scope)) for line in typed.card),
        success=typed.success and _step_name(typed.success, scope),
        counters=tuple(_step_name(counter, scope) for counter in typed.counters),
        turn=optional(typed.turn, scope, NUMBER),
    )


def _step_name(typed: Formula, scope: Scope) -> Formula:
    resolved = formula(typed, scope)[0]
    if not isinstance(resolved.expr, Name) and not resolved.failed:
        message = "the name of a step is needed here"
        hint = f"add a step such as `- outcome: {typed.source}`, and write `outcome` here"
        scope.context.problems.error("wrong-type", message, typed.at, hint)
    return resolved
