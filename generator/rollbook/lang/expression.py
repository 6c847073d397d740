"""The tree of an expression. Parsing gives it; typing looks up its names and adds conversions."""

from collections.abc import Callable, Iterator, Set
from fractions import Fraction
from operator import eq, ge, gt, le, lt, ne
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

ARITHMETIC = ("+", "-", "*", "/", "neg")
COMPARISONS = {"=": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
# How a field is read: `shown` leaves its dice as written, and `known` rolls nothing at all.
Reading = Literal["rolled", "shown", "known"]
Settings = tuple[tuple[str, "Expr"], ...]


class Number(Struct, frozen=True):
    value: Fraction


class Truth(Struct, frozen=True):
    value: bool


class Words(Struct, frozen=True):
    value: str


class Name(Struct, frozen=True):
    """As parsed, any name. Once resolved, an input or a step."""

    name: str


class Ref(Struct, frozen=True):
    """An entry."""

    key: str


class Dice(Struct, frozen=True):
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


class Op(Struct, frozen=True):
    """An operator or a function, with its operands."""

    op: str
    args: tuple["Expr", ...]


class Get(Struct, frozen=True):
    target: "Expr"
    name: str
    reading: Reading = "rolled"


class Call(Struct, frozen=True):
    """A roll on a table or procedure. Once resolved, `name` is a key and every setting is named."""

    name: str
    settings: Settings = ()


# `numbers` makes each item of a list a number. `all` is yes unless an item is no.
Conversion = Literal["number", "numbers", "yes/no", "all", "list"]


class Convert(Struct, frozen=True):
    """Only typing makes these: wherever a value may not be what its place needs."""

    to: Conversion
    operand: "Expr"


class Each(Struct, frozen=True):
    """A comparison whose left side may be a list, which is then compared item by item."""

    op: str
    args: tuple["Expr", ...]


class Implied(Op, frozen=True):
    """Only typing makes these. The author wrote just the last operand."""


class Every(Struct, frozen=True):
    """The entries of some kinds, which are named as typed. Resolving finds the `keys`."""

    kinds: tuple[str, ...]
    keys: tuple[str, ...] = ()


Clause = Literal["where", "sorted", "descending", "for each"]
# What a clause calls the item at hand, unless `for each` gives it a name.
IT = "it"


class Over(Struct, frozen=True):
    """Works out `body` for each of the items, to filter, sort or replace them."""

    clause: Clause
    items: "Expr"
    body: "Expr"
    name: str = IT


class Item(Struct, frozen=True):
    """The item at hand of an `Over`."""

    name: str

    @property
    def slot(self) -> str:
        """Where its value is kept among the steps, none of which has a tilde."""
        return f"~{self.name}"


class Option(Struct, frozen=True):
    # For `roll`, the key that the value links to. For `field`, what the value equals.
    when: str
    then: "Expr"
    # The entries and tables that can bring it about. An edition with none of them goes without it.
    via: tuple[str, ...] = ()


class Through(Struct, frozen=True):
    """`roll(value)` or `field(whole, value)`, with all that it can come to spelled out."""

    op: Literal["roll", "field"]
    value: "Expr"
    options: tuple[Option, ...]
    # As parsed, for printing.
    written: Call


_Simple = Number | Truth | Words | Name | Ref | Dice | Op | Get | Call | Convert | Each
Expr = _Simple | Every | Over | Item | Through
_LEAVES = frozenset((Number, Truth, Words, Name, Ref, Every, Item))


def number(value: int) -> Number:
    return Number(Fraction(value))


def chance(ways: Fraction, of: Fraction) -> Op:
    """`ways in of`, in the whole numbers that a die has."""
    if ways.denominator > 1 or of.denominator > 1:
        ways, of = map(Fraction, (ways / of).as_integer_ratio())
    return Op("in", (Number(ways), Number(of)))


def unconverted(expr: Expr) -> Expr:
    """What the author wrote there."""
    return unconverted(expr.operand) if isinstance(expr, Convert) else expr


def operands(expr: Expr) -> tuple[Expr, ...]:
    match expr:
        case Op() | Each():
            return expr.args
        case Dice():
            return expr.count, expr.sides
        case Convert(operand=inner) | Get(target=inner):
            return (inner,)
        case Call():
            return tuple(value for _, value in expr.settings)
        case Over():
            return expr.items, expr.body
        case Through():
            return expr.value, *(option.then for option in expr.options)
    return ()


def walk(expr: Expr) -> Iterator[Expr]:
    """The expression and all inside it, from left to right."""
    waiting = [expr]
    while waiting:
        yield (part := waiting.pop())
        if type(part) not in _LEAVES:
            waiting += reversed(operands(part))


def rewritten(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """With `change` applied to every operator, operand and conversion, from the inside out."""
    if isinstance(expr, Op | Each):
        expr = replace(expr, args=tuple(rewritten(arg, change) for arg in expr.args))
    elif isinstance(expr, Convert):
        expr = Convert(expr.to, rewritten(expr.operand, change))
    return change(expr)


def lacking(expr: Expr, gone: Set[str]) -> Expr:
    """As it is in an edition without those things, as far as it can do without them."""
    match expr:
        case Every():
            return replace(expr, keys=tuple(key for key in expr.keys if key not in gone))
        case Through(value=value, options=options):
            left = (option for option in options if not option.via or not gone >= {*option.via})
            options = tuple(replace(option, then=lacking(option.then, gone)) for option in left)
            return replace(expr, value=lacking(value, gone), options=options)
        case Over(items=items, body=body):
            return replace(expr, items=lacking(items, gone), body=lacking(body, gone))
        case Op() | Each():
            return replace(expr, args=tuple(lacking(arg, gone) for arg in expr.args))
        case Dice(count, sides):
            return replace(expr, count=lacking(count, gone), sides=lacking(sides, gone))
        case Convert(to, operand):
            return Convert(to, lacking(operand, gone))
        case Get(target):
            return replace(expr, target=lacking(target, gone))
        case Call(key, settings):
            return Call(key, tuple((name, lacking(value, gone)) for name, value in settings))
    return expr


def is_plain(expr: Expr) -> bool:
    """Whether it is only numbers, dice and arithmetic."""
    return all(
        isinstance(part, Number | Dice) or (isinstance(part, Op) and part.op in ARITHMETIC)
        for part in walk(expr)
    )


def is_pick(expr: Expr) -> bool:
    return isinstance(expr, Op) and expr.op == "pick"


def has_dice(expr: Expr) -> bool:
    return any(isinstance(part, Dice) for part in walk(expr))
