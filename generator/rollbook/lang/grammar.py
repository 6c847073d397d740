"""Parses expressions by `grammar.lark`."""

import json
import re
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from lark import Lark, Transformer, UnexpectedInput, UnexpectedToken, v_args

from rollbook import limits
from rollbook.cache import cache_folder
from rollbook.lang.dice import DIE, check_dice, read_die
from rollbook.lang.expression import (
    Call,
    Dice,
    Every,
    Expr,
    Get,
    Name,
    Number,
    Op,
    Over,
    Truth,
    Words,
    chance,
    number,
)
from rollbook.lang.names import slug
from rollbook.lang.operators import Level, written_at
from rollbook.lang.ranges import DASHES
from rollbook.lang.thousands import join_thousands
from rollbook.problems import Mistake

_OPERATOR = re.compile(r"[-+*/×(\[.%]|(?<![^\W\d])x(?![^\W\d])|\b(?:not|if|and|or|where|sorted)\b")


@v_args(inline=True)
class _Build(Transformer[Any, Expr]):
    def number(self, digits: str) -> Expr:
        if len(digits) > limits.DIGITS:
            raise Mistake("too-large", f"a number can have at most {limits.DIGITS} digits")
        return Number(Fraction(digits))

    def yes(self) -> Expr:
        return Truth(True)

    def no(self) -> Expr:
        return Truth(False)

    def words(self, quoted: str) -> Expr:
        return Words(quoted[1:-1])

    def name(self, name: str) -> Expr:
        return Name(str(name))

    def get(self, target: Expr, field: str) -> Expr:
        return Get(target, slug(field))

    def items(self, *items: Expr | None) -> Expr:
        return Op("list", tuple(item for item in items if item))

    def every(self, words: str) -> Expr:
        return Every(tuple(words.split()[1::2]))

    def where(self, items: Expr, test: Expr) -> Expr:
        return Over("where", items, test)

    def sorted_by(self, items: Expr, key: Expr, descending: str | None) -> Expr:
        return Over("descending" if descending else "sorted", items, key)

    def for_each(self, body: Expr, name: str, items: Expr) -> Expr:
        return Over("for each", items, body, slug(name))

    def choose(self, *parts: Expr) -> Expr:
        return Op("if", parts)

    def deny(self, operand: Expr) -> Expr:
        return Op("not", (operand,))

    def negate(self, operand: Expr) -> Expr:
        return Number(-operand.value) if isinstance(operand, Number) else Op("neg", (operand,))

    def binary(self, left: Expr, op: str, right: Expr) -> Expr:
        if op in ("/", "in") and right == number(0):
            raise Mistake("bad-dice", "nothing can be divided by zero")
        return Op("*" if op in ("x", "X", "×") else str(op), (left, right))

    def percent(self, share: Expr) -> Expr:
        if isinstance(share, Number):
            return chance(share.value, Fraction(100))
        return Op("in", (share, number(100)))

    def dice(self, count: Expr | None, die: str) -> Expr:
        return read_die(count or number(1), str(die))

    def sized_dice(self, count: Expr | None, sides: Expr) -> Expr:
        return check_dice(Dice(count or number(1), sides))

    def setting(self, name: str | None, value: Expr) -> tuple[str, Expr]:
        return slug(name or ""), value

    def call(self, name: str, *settings: tuple[str, Expr] | None) -> Expr:
        return Call(str(name), tuple(setting for setting in settings if setting))


@cache
def _parser() -> Lark:
    kept = str(folder / "grammar") if (folder := cache_folder()) else False
    grammar = (files("rollbook.lang") / "grammar.lark").read_text("utf-8") + f"DIE.3: /{DIE}/\n"
    for level in (Level.EITHER, Level.BOTH, Level.TEST, Level.SUM, Level.PRODUCT):
        grammar += f"{level.name}: {' | '.join(map(json.dumps, written_at(level)))}\n"
    return Lark(grammar, parser="lalr", transformer=_Build(), cache=kept)


@lru_cache(maxsize=1 << 15)
def parse(source: str) -> Expr:
    """The tree of an expression, with its names not yet looked up."""
    operators = len(_OPERATOR.findall(source))
    if len(source) > limits.EXPRESSION_LENGTH or operators > limits.EXPRESSION_OPERATORS:
        raise Mistake(
            "too-large",
            f"an expression can have at most {limits.EXPRESSION_OPERATORS} operators and "
            f"{limits.EXPRESSION_LENGTH:,} characters",
        )
    joined = join_thousands(source)
    try:
        tree: Any = _parser().parse(joined.translate(DASHES))
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        rest = joined[error.pos_in_stream or 0 :]
        hint = "it ends too early" if ended else f'it stops making sense at "{rest}"'
        if swapped := re.search(r"=([<>])", source):
            hint = f"write {swapped[1]}="
        elif source.lower().startswith("text:"):
            hint = 'put the quotes inside the braces: {text: "…"}'
        elif rest[:1].isalpha() and re.search(r"[^\W\d]{2} $", joined.removesuffix(rest)):
            hint += "; a name of several words takes hyphens, as in pipe-rifle"
        raise Mistake("bad-expression", f'cannot read "{source}"', hint) from None
    expr: Expr = tree
    return expr
