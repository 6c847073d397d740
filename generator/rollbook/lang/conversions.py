"""Makes a typed expression into what its place needs, or says why it cannot be."""

from fractions import Fraction

from rollbook.lang.distribution import Inexact
from rollbook.lang.exact import Exact
from rollbook.lang.expression import (
    Convert,
    Dice,
    Each,
    Every,
    Expr,
    Number,
    Op,
    Over,
    Ref,
    Truth,
    Words,
    chance,
    is_plain,
)
from rollbook.lang.operators import OPERATORS, Sort
from rollbook.lang.pools import counting
from rollbook.lang.printer import printed
from rollbook.lang.types import NUMBER, Type, Typed
from rollbook.lang.values import BLANKS
from rollbook.problems import Mistake


def converted(typed: Typed, need: Sort) -> Expr:
    expr, type = typed
    if need == "yes/no":
        return _condition(expr, type)
    if need in ("text", "value"):
        return expr
    if need != "list":
        need_number(type.item if need == "numbers" else type)
    made = _sort(expr)
    if need == "numbers" and (made == "number" or (isinstance(expr, Op) and expr.op == "faces")):
        return expr
    return expr if made == need else Convert(need, expr)


def _sort(expr: Expr) -> Sort:
    """What it surely is. A name or a field never is sure: it may have no value, or a chosen one."""
    match expr:
        case Number() | Dice():
            return "number"
        case Truth():
            return "yes/no"
        case Every() | Over():
            return "list"
        case Op("if", (_, then, otherwise)) if _sort(then) == _sort(otherwise):
            return _sort(then)
        case Op(op):
            return OPERATORS[op].gives
    return "value"


def need_number(type: Type) -> None:
    if type.doubtful and (counted := counting(type.doubtful)):
        test = printed(type.doubtful)
        hint = f"write {printed(counted)} to count dice, or `if {test} then 1 else 0`"
        raise Mistake("ambiguous", f"{test} compares the total, and gives yes or no", hint)
    numeric = type.name == "text" and any(choice[:1].isdigit() for choice in type.choices)
    if type.many or (type.name in ("text", "entry", "card", "group") and not numeric):
        hint = "add a list up with sum(…), or count it with count(…)" if type.many else ""
        raise Mistake("wrong-type", f"a number is needed here, not {type}", hint)


def _condition(expr: Expr, type: Type) -> Expr:
    if _sort(expr) == "yes/no":
        return expr
    if type.compared == "!=":
        return Convert("all", expr)
    if type.many and type.name == "yes/no" and type.compared != "=":
        test = printed(expr)
        hint = f"write count({test}) > 0 for some item; for all or the total, use min, max or sum"
        raise Mistake("ambiguous", "this gives a yes or no for each item of a list", hint)
    if type.compared not in ("", "="):
        return _of_one(expr)
    if isinstance(expr, Op) and expr.op == "/":
        return _fraction(*expr.args)
    if type == NUMBER and isinstance(share := type.doubtful, Op):
        hint = f"for a chance, write {printed(Op('in', share.args))} in its place"
        raise Mistake("ambiguous", f"this is the number {printed(share)}, and always holds", hint)
    if isinstance(expr, Words | Ref):
        hint = "to compare with several values, write `name among [one, other]`"
        raise Mistake("wrong-type", "a choice or an entry on its own is no condition", hint)
    if is_plain(expr) and not _can_fail(expr):
        hint = "write a chance like 25% or 1 in 4, or compare it, as in d6 >= 5"
        raise Mistake("wrong-type", f'"{printed(expr)}" is no chance or condition', hint)
    words = {choice.lower() for choice in type.choices}
    if "no" in words and words <= {"yes", "no", *BLANKS} and not type.many:
        return Op("=", (expr, Truth(True)))
    return Convert("yes/no", expr)


def _of_one(expr: Expr) -> Expr:
    """Whether it is a list shows only when it is rolled. Reading it as a number refuses one."""
    if isinstance(expr, Each) and isinstance(left := expr.args[0], Convert):
        return Op(expr.op, (Convert("number", left.operand), expr.args[1]))
    return Convert("yes/no", Convert("number", expr))


def _fraction(top: Expr, bottom: Expr) -> Expr:
    if isinstance(top, Number) and isinstance(bottom, Number) and 0 < top.value <= bottom.value:
        return chance(top.value, bottom.value)
    hint = f"for a chance, write {printed(Op('in', (top, bottom)))}"
    raise Mistake("wrong-type", "a division is no chance or condition", hint)


def _can_fail(plain: Expr) -> bool:
    try:
        return Fraction(0) in Exact({}).of(plain)
    except Inexact:
        return False
