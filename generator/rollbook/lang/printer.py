"""Writes an expression so that it parses back to the same tree."""

from collections.abc import Callable
from decimal import Decimal

from msgspec import Struct

from rollbook.lang.dice import flat_die
from rollbook.lang.expression import (
    Call,
    Convert,
    Dice,
    Each,
    Every,
    Expr,
    Get,
    Implied,
    Item,
    Name,
    Number,
    Op,
    Over,
    Ref,
    Through,
    Truth,
    Words,
    is_plain,
    number,
    unconverted,
)
from rollbook.lang.operators import OPERATORS, Level

_D6 = Dice(number(1), number(6))
_D66 = Op("+", (Op("*", (_D6, number(10))), _D6))
_DIGIT_DICE = {_D66: "d66", Op("+", (Op("*", (_D66, number(10))), _D6)): "d666"}
# What needs no brackets anywhere.
_ATOM = Level.FUNCTION


def printed(expr: Expr, name_of: Callable[[str], str] = str) -> str:
    """`name_of` words the key of an entry, table or procedure, as a page does with its name."""
    return _Printer(name_of).at(expr, Level.EACH)


class _Printer(Struct, frozen=True):
    name_of: Callable[[str], str]

    def at(self, expr: Expr, least: int) -> str:
        """In brackets, unless it binds at least that tightly."""
        words, level = self.bare(expr)
        return words if level >= least else f"({words})"

    def bare(self, expr: Expr) -> tuple[str, Level]:
        match expr:
            case Number(value):
                digits = f"{Decimal(value.numerator) / value.denominator:f}"
                return digits, Level.SIGN if value < 0 else _ATOM
            case Truth(value):
                return "yes" if value else "no", _ATOM
            case Words(value):
                return f'"{value}"' if "'" in value else f"'{value}'", _ATOM
            case Name(name) | Item(name):
                return name, _ATOM
            case Ref(key):
                return self.name_of(key), _ATOM
            case Convert(_, operand) | Implied(args=(*_, operand)):
                return self.bare(operand)
            case Through():
                return self.bare(expr.written)
            case Every(kinds):
                return "every " + " or ".join(kinds), Level.CLAUSE
            case Over():
                return self.over(expr)
            case Dice():
                return self.dice(expr), _ATOM
            case Get(target, name, reading):
                part = f"{self.at(target, Level.SUFFIX)}.{name}"
                return f"shown({part})" if reading == "shown" else part, Level.SUFFIX
            case Call(key, settings):
                given = ", ".join(self.setting(name, value) for name, value in settings)
                # A key names nothing else, but a bare word could be an input or a step.
                return self.name_of(key) + (f"({given})" if given or "/" not in key else ""), _ATOM
            case Op() if expr in _DIGIT_DICE:
                return _DIGIT_DICE[expr], _ATOM
            case Op() | Each():
                return self.operation(expr)

    def over(self, expr: Over) -> tuple[str, Level]:
        items = self.at(expr.items, Level.CLAUSE)
        if expr.clause == "for each":
            return f"{self.at(expr.body, Level.CLAUSE)} for each {expr.name} in {items}", Level.EACH
        lead = "where" if expr.clause == "where" else "sorted by"
        end = " descending" if expr.clause == "descending" else ""
        return f"{items} {lead} {self.at(expr.body, Level.EITHER)}{end}", Level.CLAUSE

    def operation(self, expr: Op | Each) -> tuple[str, Level]:
        op, args, level = expr.op, expr.args, OPERATORS[expr.op].level
        if op == "in" and args[1] == number(100) and not _is_fraction(args[0]):
            return self.amount(args[0]) + "%", Level.SUFFIX
        match level:
            case Level.CHOICE:
                test, then, otherwise = args
                sides = self.at(then, level), self.at(otherwise, level)
                return f"if {self.at(test, level + 1)} then {sides[0]} else {sides[1]}", level
            case Level.NEGATION:
                return f"{op} {self.at(args[0], level)}", level
            case Level.SIGN:
                return f"-{self.at(args[0], level + 1)}", level
            case Level.LIST | Level.FUNCTION:
                items = ", ".join(self.at(arg, Level.EACH) for arg in args)
                return f"[{items}]" if level == Level.LIST else f"{op}({items})", level
        left = self.at(args[0], level + (level == Level.TEST))
        right = self.at(args[1], level + 1)
        # Dice are set tight, as in print. A name holds hyphens and slashes, so it needs the spaces.
        gap = "" if is_plain(expr) and not right.startswith("-") else " "
        return gap.join((left, "×" if op == "*" else op, right)), level

    def setting(self, name: str, value: Expr) -> str:
        words = self.at(value, Level.EACH)
        if name:
            return f"{name} = {words}"
        # Brackets keep a comparison from being read as a setting.
        return f"({words})" if words.split(" ")[1:2] == ["="] else words

    def amount(self, expr: Expr) -> str:
        words = self.at(expr, Level.CHOICE)
        return words if words.isdecimal() else f"({words})"

    def dice(self, dice: Dice) -> str:
        sides = unconverted(dice.sides)
        if dice.fudge:
            die = "dF"
        elif dice.faces:
            die = f"d[{','.join(map(str, dice.faces))}]"
        elif isinstance(sides, Number) and not _is_fraction(sides):
            die = flat_die(int(sides.value))
        else:
            die = f"d({self.at(sides, Level.CHOICE)})"
        if dice.reroll:
            test, mark = dice.reroll
            die += f"r{'o' * dice.reroll_once}{test if test != '=' else ''}{mark}"
        die += "!" * dice.explode + "".join(map(str, dice.keep or ()))
        if dice.successes:
            die += "cs" + "".join(map(str, dice.successes))
        return die if dice.count == number(1) else self.amount(dice.count) + die


def _is_fraction(expr: Expr) -> bool:
    return isinstance(expr, Number) and expr.value.denominator > 1
