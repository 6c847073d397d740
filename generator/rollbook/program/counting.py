"""Which rolls make the engine go through every way that dice can fall, or through lists.

That code is a part of its own, so that the embed of a plain table goes without it.
"""

from rollbook.lang.expression import Call, Dice, Expr, Number, Op, Over, Through, number, walk
from rollbook.lang.operators import OPERATORS
from rollbook.model.project import Project
from rollbook.model.things import Table, Thing
from rollbook.resolve.contents import formula_of, inventory


def counts(thing: Thing, project: Project) -> bool:
    formulas = filter(None, map(formula_of, inventory(thing).rollable))
    own = isinstance(thing, Table) and _draws_directly(thing, {})
    return own or any(expr_counts(formula.expr, project) for formula in formulas)


def expr_counts(expr: Expr, project: Project) -> bool:
    for part in walk(expr):
        match part:
            case Op("highest") | Over() | Through():
                return True
            case Op(op) if OPERATORS[op].derived:
                return True
            case Call(key, settings) if settings and key in project.tables:
                if _draws_directly(project.tables[key], dict(settings)):
                    return True
    return False


def _draws_directly(table: Table, settings: dict[str, Expr]) -> bool:
    """After many duplicates it draws from the rows that are left, by the odds of its dice."""
    formula = table.roll or table.lookup
    match settings.get("roll") or (formula and formula.expr):
        case None:
            return False
        case Dice(_, Number() as sides) as dice if dice == Dice(number(1), sides):
            return False
    return table.draws_down or table.duplicates != "allow" or "duplicates" in settings
