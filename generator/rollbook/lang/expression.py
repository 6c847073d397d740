"""The tree of an expression. Parsing gives it; typing looks up its names and adds conversions."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from operator import eq, ge, gt, le, lt, ne
from typing import Literal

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


# `numbers` makes each item of a list a number. `all` is yes unless an item is no.
Conversion = Literal["number", "numbers", "yes/no", "all", "list"]


@dataclass(frozen=True, slots=True)
class Convert:
    """Only typing makes these: wherever a value may not be what its place needs."""

    to: Conversion
    operand: "Expr"


@dataclass(frozen=True, slots=True)
class Each:
    """A comparison whose left side may be a list, which is then compared item by item."""

    op: str
    args: tuple["Expr", "Expr"]


Expr = Number | Truth | Words | Name | Ref | Dice | Op | Get | Call | Convert | Each


def number(value: int) -> Number:
    return Number(Fraction(value))


def unconverted(expr: Expr) -> Expr:
    """What the author wrote there."""
    return unconverted(expr.operand) if isinstance(expr, Convert) else expr


def walk(expr: Expr) -> Iterator[Expr]:
    yield expr
    match expr:
        case Dice():
            inner: tuple[Expr, ...] = (expr.count, expr.sides)
        case Op() | Each():
            inner = expr.args
        case Convert():
            inner = (expr.operand,)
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
