"""Turns a parsed tree into a typed one, in which each operand is what its operator takes."""

from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from rollbook.lang.conversions import converted
from rollbook.lang.dice import faces_of
from rollbook.lang.expression import (
    COMPARISONS,
    Call,
    Dice,
    Each,
    Expr,
    Get,
    Name,
    Number,
    Op,
    Over,
    Settings,
    Truth,
    Words,
    chance,
    number,
    walk,
)
from rollbook.lang.operators import OPERATORS, Level, Sort, written_at
from rollbook.lang.pools import counting, total_is_settled
from rollbook.lang.printer import printed
from rollbook.lang.types import ANY, NUMBER, TEXT, YES_NO, Type, Typed, either
from rollbook.problems import Mistake

_FUNCTIONS = written_at(Level.FUNCTION)
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Typer(Struct, frozen=True):
    """Knows no names. `resolve/expressions.py` adds those of a book."""

    def name(self, name: str, expected: Type) -> Typed:
        raise Mistake("unknown-name", f'nothing here is called "{name}"')

    def call(self, name: str, settings: Settings) -> Typed:
        return self.name(name, ANY)

    def part(self, type: Type, name: str) -> Type:
        """The type of `value.name`."""
        raise Mistake("unknown-name", f'{type.item} has no part "{name}"')

    def is_variable(self, name: str) -> bool:
        return False

    def typed(self, expr: Expr, expected: Type = ANY) -> Typed:
        """`expected` only helps to read it: a bare word may be one of its choices."""
        match expr:
            case Name(name):
                return self.name(name, expected)
            case Dice(count, sides):
                count, sides = self._as("number", count)[0], self._as("number", sides)[0]
                return replace(expr, count=count, sides=sides), NUMBER
            case Get(target, name):
                bound, type = self.typed(target, Type("entry"))
                part = self.part(type, name)
                return Get(bound, name), replace(part, many=part.many or type.many)
            case Call(name, settings) if name in _FUNCTIONS:
                return self._function(name, tuple(_argument(*setting) for setting in settings))
            case Call(name, settings):
                return self.call(name, settings)
            case Op(op) if op in COMPARISONS or op == "among":
                counted = counting(expr) if expected != YES_NO else None
                if counted and total_is_settled(counted):
                    return self.typed(counted)
                test, type = self._comparison(expr)
                return test, replace(type, doubtful=expr) if counted else type
            case Op("in", (Number(ways), Number(of))) if ways >= 0 and of > 0:
                return chance(ways, of), YES_NO
            case Op("/", (Number(top), Number(bottom))) if 0 < top < bottom:
                return expr, replace(NUMBER, doubtful=expr)
            case Op():
                return self._operation(expr, expected)
            case Words(value):
                return expr, Type("text", choices=(value,))
        return expr, YES_NO if isinstance(expr, Truth) else NUMBER

    def _as(self, need: Sort, expr: Expr, expected: Type = ANY) -> Typed:
        typed = self.typed(expr, YES_NO if need == "yes/no" else expected)
        return converted(typed, need), typed[1]

    def _operation(self, expr: Op, expected: Type = ANY) -> Typed:
        op, operator = expr.op, OPERATORS[expr.op]
        if op in ("*", "/"):
            _forbid_percent(expr)
        if op in ("+", "-") and expected == YES_NO:
            _forbid_percent(expr, "to change a chance, bracket the sum, as in (30 + luck)%")
        if op in ("in", "list"):
            _forbid_ranges(expr)
        hint = {"if": expected, "list": expected.item}.get(op, ANY)
        needs = operator.takes + operator.takes[-1:] * len(expr.args)
        operands = [self._as(need, arg, hint) for need, arg in zip(needs, expr.args, strict=False)]
        types = [type for _, type in operands]
        match op:
            case "if":
                type = either(*types[1:])
            case "list":
                type = replace(reduce(either, types) if types else ANY, many=True)
            case "item":
                type = types[0].item
            case "pick" | "first" | "distinct":
                several = len(types) > 1 or op == "distinct"
                type = replace(types[0], many=True) if several else types[0].item
            case "faces" | "numbers":
                type = Type("number", many=True)
            case _:
                type = Type(operator.gives) if operator.gives != "list" else Type("any", many=True)
        return Op(op, tuple(arg for arg, _ in operands)), type

    def _comparison(self, expr: Op) -> Typed:
        op, (one, other) = expr.op, expr.args
        _forbid_ranges(expr)
        # A bare word takes its meaning from the other side.
        if isinstance(one, Name) and not self.is_variable(one.name):
            right = self.typed(other)
            left = self.typed(one, right[1].item)
        else:
            left = self.typed(one)
            right = self.typed(other, left[1].item)
        need = OPERATORS[op].takes[0]
        if need == "number":
            _forbid_percent(expr)
        if op in COMPARISONS and right[1].many:
            if left[1].may_be_list:
                hint = "use `among` to look for an item, or count(…) = 0 for an empty list"
                raise Mistake("ambiguous", "two lists cannot be compared", hint)
            op, left, right = _MIRRORED.get(op, op), right, left
        if op == "among" or not left[1].may_be_list:
            return Op(op, (converted(left, need), converted(right, need))), YES_NO
        _forbid_total(op, left[0], right[0])
        items = converted(left, "numbers" if need == "number" else need)
        type = Type("yes/no", True, compared=op) if left[1].many else Type("any", compared=op)
        return Each(op, (items, converted(right, need))), type

    def _function(self, name: str, args: tuple[Expr, ...]) -> Typed:
        operator = OPERATORS[name]
        most = len(operator.takes)
        fewest = most - operator.optional
        if len(args) < fewest or (len(args) > most and not operator.more):
            amount = f"{fewest} or {most}" if fewest < most else most
            raise Mistake("wrong-type", f"{name}(…) takes {amount} value{'s' * (most > 1)}")
        first = args[0]
        if name == "faces" and not isinstance(first, Dice):
            raise Mistake("wrong-type", "faces(…) takes dice, such as faces(3d20)")
        if name == "count" and (counted := counting(first)):
            return self.typed(counted)
        takes_list = operator.takes[0] == "list" or (name in ("min", "max") and len(args) == 1)
        if takes_list and isinstance(first, Dice):
            hint = f"for the single dice, write {name}(faces({printed(first)}))"
            raise Mistake("ambiguous", f"{name}(…) takes a list, and dice give their total", hint)
        if name in ("shown", "known") and isinstance(first, Get):
            field, type = self.typed(first)
            assert isinstance(field, Get)
            if name == "shown":
                return replace(field, reading="shown"), replace(TEXT, many=type.many)
            return Op(name, (replace(field, reading="known"),)), YES_NO
        typed = self._operation(Op(name, args))
        if name in ("highest", "average") and any(isinstance(p, Call) for p in walk(typed[0])):
            raise Mistake("wrong-type", f"{name}(…) takes dice or a field, not a roll on a table")
        return typed


def _argument(name: str, value: Expr) -> Expr:
    """The grammar reads `count(a = b or c)` as a setting, but a function has none."""
    if name and isinstance(value, Op) and value.op in ("and", "or"):
        return Op(value.op, (_argument(name, value.args[0]), value.args[1]))
    if name and isinstance(value, Over) and value.clause == "for each":
        return replace(value, body=_argument(name, value.body))
    left = Truth(name == "yes") if name in ("yes", "no") else Name(name)
    return Op("=", (left, value)) if name else value


def _forbid_percent(expr: Op, advice: str = "") -> None:
    for arg in expr.args:
        if isinstance(arg, Op) and arg.op == "in" and arg.args[1] == number(100):
            share = printed(arg.args[0])
            hint = f"for a number, write {share} or {share} / 100; for a chance, use `if … then`"
            message = f"{printed(arg)} is a chance, and gives yes or no"
            raise Mistake("ambiguous", message, advice or hint)


def _forbid_ranges(expr: Op) -> None:
    """As in `1-2 in 6` and `d6 = 1-2`, which would never hold."""
    for arg in expr.args:
        match arg:
            case Op("-", (Number(low), Number(high))) if 0 <= low < high:
                hint = "compare with its end, as in d6 <= 2, or list it, as in d6 among [3, 4]"
                if expr.op == "in":
                    meant = Op("in", (Number(high - low + 1), expr.args[1]))
                    hint = f"for a chance, write {printed(meant)}"
                raise Mistake("ambiguous", f"{printed(arg)} would be a subtraction", hint)


def _forbid_total(op: str, pool: Expr, mark: Expr) -> None:
    match op, pool, mark:
        case "=" | "!=", Op("faces", (Dice(sides=Number(sides), explode=False) as dice,)), Number():
            if mark.value.denominator > 1 or int(mark.value) not in faces_of(dice, int(sides)):
                hint = f"for the total, write {printed(Op(op, (dice, mark)))}"
                raise Mistake("ambiguous", f"no face of {printed(dice)} is {printed(mark)}", hint)


def forbid_unclear_count(expr: Expr) -> None:
    """For what stands alone in a text, where `{3d6>=5}` could be meant either way."""
    if counted := counting(expr):
        hint = f"write {{{printed(counted)}}} to count dice, or {{{printed(expr)}: yes | no}}"
        raise Mistake("ambiguous", "this could count the dice, or compare their total", hint)
