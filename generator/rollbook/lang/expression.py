"""The tree of an expression."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from operator import eq, ge, gt, le, lt, ne

ARITHMETIC = ("+", "-", "*", "/", "neg")
COMPARISONS = {"=": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
# The fewest and the most arguments of each function.
FUNCTIONS = {
    **dict.fromkeys(("min", "max", "sum"), (1, 100)),
    **dict.fromkeys(("floor", "ceil", "round", "abs", "count", "faces"), (1, 1)),
    **dict.fromkeys(("shown", "signed", "known", "highest"), (1, 1)),
    "item": (2, 2),
}


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction


@dataclass(frozen=True, slots=True)
class Truth:
    value: bool


@dataclass(frozen=True, slots=True)
class Words:
    value: str


@dataclass(frozen=True, slots=True)
class Name:
    """As parsed, any name. Once resolved, an input or a step."""

    name: str


@dataclass(frozen=True, slots=True)
class Ref:
    """An entry."""

    key: str


@dataclass(frozen=True, slots=True)
class Dice:
    count: "Expr"
    sides: "Expr"
    faces: tuple[int, ...] = ()
    fudge: bool = False
    # `kh`, `kl`, `dh` or `dl`, and how many.
    keep: tuple[str, int] | None = None
    explode: bool = False
    # A comparison and a number.
    reroll: tuple[str, int] | None = None
    reroll_once: bool = False
    successes: tuple[str, int] | None = None


@dataclass(frozen=True, slots=True)
class Op:
    """An operator or a function, with its operands."""

    op: str
    args: tuple["Expr", ...]


@dataclass(frozen=True, slots=True)
class Get:
    target: "Expr"
    name: str


@dataclass(frozen=True, slots=True)
class Call:
    """A roll on a table or procedure. Once resolved, `name` is a key and every setting is named."""

    name: str
    settings: tuple[tuple[str, "Expr"], ...] = ()


Expr = Number | Truth | Words | Name | Ref | Dice | Op | Get | Call


def number(value: int) -> Number:
    return Number(Fraction(value))


def walk(expr: Expr) -> Iterator[Expr]:
    yield expr
    match expr:
        case Dice():
            inner: tuple[Expr, ...] = (expr.count, expr.sides)
        case Op():
            inner = expr.args
        case Get():
            inner = (expr.target,)
        case Call():
            inner = tuple(value for _, value in expr.settings)
        case _:
            return
    for child in inner:
        yield from walk(child)


def is_plain(expr: Expr) -> bool:
    """Whether it is only numbers, dice and arithmetic."""
    return all(
        isinstance(part, Number | Dice) or (isinstance(part, Op) and part.op in ARITHMETIC)
        for part in walk(expr)
    )


def has_dice(expr: Expr) -> bool:
    return any(isinstance(part, Dice) for part in walk(expr))
