"""Resolves the values of a sheet, which can use each other in any order."""

from msgspec.structs import replace

from rollbook.lang.expression import has_dice, is_pick, walk
from rollbook.lang.types import ANY, Type
from rollbook.model.sheets import SheetValue
from rollbook.model.things import Procedure
from rollbook.problems import suggest
from rollbook.resolve.contents import formulas_of_steps
from rollbook.resolve.expressions import optional
from rollbook.resolve.queries import query
from rollbook.resolve.scope import Scope, names_set
from rollbook.resolve.steps import steps


def worked_out(procedure: Procedure) -> dict[str, Type]:
    """The names that its steps can read before the sheet is resolved."""
    return {value.name: ANY for value in procedure.sheet if value.rules}


def sheet(typed: Procedure, scope: Scope) -> tuple[SheetValue, ...]:
    """`scope` is as the steps leave it, and gains the sheet's lists."""
    stored = {*names_set(typed.steps), *(given.id for given in typed.inputs)}
    values = [replace(v, options=v.options and query(v.options, scope)) for v in typed.sheet]
    for value in values:
        name, problems = value.name, scope.context.problems
        if value.options:
            scope.variables[name] = Type("entry", not value.one, value.options.kinds)
        elif value.rules and name in stored:
            hint = "a value is either stored or worked out, so rename one of them"
            problems.error("bad-sheet", f'"{name}" is also a step or an input', value.at, hint)
        elif not value.rules and name not in stored:
            hint = suggest(name, stored, "give it a formula with `is:`")
            problems.error("unknown-name", f'no step has set "{name}"', value.at, hint)
    return tuple(_value(value, scope) for value in values)


def _value(value: SheetValue, scope: Scope) -> SheetValue:
    # A row's `name` is its item, unless it has one of its own.
    rules = steps(
        value.rules, scope.having(scope.variables | ({"name": ANY} if value.rows else {}))
    )
    low, high = optional(value.min, scope, "number"), optional(value.max, scope, "number")
    for formula in filter(None, (*formulas_of_steps(rules), low, high)):
        if has_dice(formula.expr) or any(map(is_pick, walk(formula.expr))):
            message = "a sheet is worked out again after each change, so it cannot roll dice"
            hint = "roll them in a step, and use that step's name here"
            scope.context.problems.error("bad-sheet", message, formula.at, hint)
    return replace(value, rules=rules, min=low, max=high)
