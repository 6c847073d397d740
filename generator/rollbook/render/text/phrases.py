"""An expression as words that a reader can follow by hand."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.lang.expression import (
    ARITHMETIC,
    IT,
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
    has_dice,
    is_plain,
    number,
    unconverted,
)
from rollbook.lang.markup import Die, Link, Text, escape
from rollbook.lang.operators import OPERATORS, Level
from rollbook.lang.printer import printed
from rollbook.model.project import Project
from rollbook.model.things import SETTINGS, Table
from rollbook.problems import NOWHERE
from rollbook.render.words import Words as InterfaceWords
from rollbook.translation import with_plurals

_SIGNS = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "}
_KEYS = {"=": "is", "!=": "is-not", "<": "less", "<=": "at-most", ">": "more", ">=": "at-least"}
# Words such as "the sum of…" do not show where they end, so in a sum they need brackets.
_WORDY, _ATOM = Level.TEST + 0.5, Level.FUNCTION
# How tightly their operands must bind, if not as words do. Readers do not rank "and" over "or".
_OPERANDS = {
    "if": Level.CHOICE,
    "and": Level.NEGATION,
    "or": Level.NEGATION,
    "not": Level.SUM,
    "count-true": Level.TEST,
    **dict.fromkeys(("pick", "pick-several", "first", "first-several", "count"), Level.CLAUSE),
}
_PART = re.compile(r"\{(\w+)\}")


class _Phrase(NamedTuple):
    text: Text
    level: float = _WORDY


class Phrases(Struct, frozen=True):
    project: Project
    words: InterfaceWords
    # For the names, and the parts after a dot, that the reader does not know by their ids.
    labels: Mapping[str, str] = field(default_factory=dict)
    part_labels: Mapping[str, str] = field(default_factory=dict)

    def named(self, id: str, part: bool = False) -> Text:
        """In italics, which show where a name of several words starts and ends."""
        words = (self.part_labels if part else self.labels).get(id) or id.replace("-", " ")
        return (f"*{escape(words)}*",)

    def fill(self, key: str, **parts: Text) -> Text:
        """Those words of the interface, with texts in their gaps."""
        counts = {name: text[0] for name, text in parts.items() if len(text) == 1}
        split = enumerate(_PART.split(with_plurals(self.words[key], counts, self.words.language)))
        texts = (parts.get(each, ()) if odd % 2 else (escape(each),) for odd, each in split)
        return tuple(piece for text in texts for piece in text if piece)

    def of(self, expr: Expr, least: float = Level.EACH) -> Text:
        """In brackets, unless it binds at least that tightly."""
        text, level = self._bare(expr)
        return text if level >= least else ("(", *text, ")")

    def listed(self, texts: Iterable[Text], last: str = "phrase-and") -> Text:
        *rest, end = texts
        return self.fill(last, a=_joined(rest), b=end) if rest else end

    def settings(self, call: Call) -> Text:
        """Such as ` (2 times, on d8)`. Inputs that are only passed on are left out."""
        given = ((name, unconverted(value)) for name, value in call.settings)
        parts = [self._setting(n, value) for n, value in given if value not in (Name(n), Item(n))]
        return (" (", *_joined(parts), ")") if parts else ()

    def _setting(self, name: str, value: Expr) -> Text:
        shown = (escape(value.value),) if isinstance(value, Words) else self.of(value)
        if name == "times":
            return self.fill("with-once" if value == number(1) else "times", times=shown)
        key = f"with-{name}" if name in SETTINGS else "with-input"
        return self.fill(
            key, name=(escape(self.part_labels.get(name) or name.replace("-", " ")),), value=shown
        )

    def _bare(self, expr: Expr) -> _Phrase:
        if is_plain(expr):
            source = self.words.figures(printed(expr))
            level = OPERATORS[expr.op].level if isinstance(expr, Op) else _ATOM
            return _Phrase((Die(source, expr) if has_dice(expr) else escape(source),), level)
        match expr:
            case Convert(_, inner) | Implied(args=(*_, inner)):
                return self._bare(inner)
            case Truth(holds):
                yes_no = self.words("roll-yes" if holds else "roll-no")
                return _Phrase((escape(yes_no.lower()),), _ATOM)
            case Words(words):
                return _Phrase(self.fill("phrase-words", a=(escape(words),)), _ATOM)
            case Item(name) if name == IT:
                return _Phrase(self.fill("phrase-it"), _ATOM)
            case Name(name) | Item(name):
                return _Phrase(self.named(name), _ATOM)
            case Ref(key):
                return _Phrase((_link(key),), _ATOM)
            case Dice():
                return self._dice(expr)
            case Get(target, name):
                return self._part(unconverted(target), self.named(name, part=True))
            case Call(key):
                thing = self.project.things[key]
                rolled = "roll" if isinstance(thing, Table) else "result"
                how = "lookup" if isinstance(thing, Table) and thing.lookup else rolled
                text = self.fill(f"phrase-{how}", a=(_link(key), *self.settings(expr)))
                return _Phrase(text, _ATOM)
            case Through():
                return self._through(expr)
            case Every(kinds):
                names = ((escape(kind.rpartition("/")[2].replace("-", " ")),) for kind in kinds)
                return _Phrase(self.fill("phrase-every", a=self.listed(names, "phrase-or")))
            case Over(clause, items, body, name):
                a, b = self.of(items, Level.CLAUSE), self.of(body, Level.CLAUSE)
                key = f"phrase-{clause.replace(' ', '-')}"
                level = Level.EACH if clause == "for each" else Level.CLAUSE
                return _Phrase(self.fill(key, a=a, b=b, name=self.named(name)), level)
        assert isinstance(expr, Op | Each)
        return self._operation(expr)

    def _dice(self, dice: Dice) -> _Phrase:
        """Dice whose count or size is worked out."""
        sides = unconverted(dice.sides)
        count = self.of(dice.count, _ATOM)
        if not isinstance(sides, Number):
            return _Phrase(self.fill("phrase-dice-with", a=count, b=self.of(sides, _ATOM)))
        die = self.words.dice(printed(replace(dice, count=number(1))))
        return _Phrase(self.fill("phrase-dice", a=count, b=(escape(die),)))

    def _part(self, whole: Expr, part: Text) -> _Phrase:
        if whole == Item(IT):
            return _Phrase(self.fill("phrase-its", b=part), _ATOM)
        key = "phrase-own" if isinstance(whole, Name | Item | Ref | Get) else "phrase-part"
        return _Phrase(self.fill(key, a=self.of(whole, _ATOM), b=part), _ATOM)

    def _through(self, expr: Through) -> _Phrase:
        first = expr.options[0].then if expr.options else None
        if isinstance(first, Get):
            return self._part(first.target, self.fill("phrase-named", a=self.of(expr.value, _ATOM)))
        settings = self.settings(first) if isinstance(first, Call) else ()
        return _Phrase(self.fill("phrase-roll", a=self.of(expr.value, _ATOM) + settings), _ATOM)

    def _operation(self, expr: Op | Each) -> _Phrase:
        op, args, level = expr.op, expr.args, OPERATORS[expr.op].level
        inner = unconverted(args[0]) if args else None
        if op in ARITHMETIC:
            if op == "neg":
                return _Phrase(("−", *self.of(args[0], _ATOM)), level)
            a, b = self.of(args[0], level), self.of(args[1], level + 1)
            return _Phrase((*a, _SIGNS[op], *b), level)
        match op, inner:
            case "shown", _:
                return self._bare(args[0])
            case "list", _:
                items = [self.of(arg, _WORDY) for arg in args]
                return _Phrase(self.listed(items) if items else self.fill("phrase-nothing"))
            case "not", Op("known" | "among" as denied, args):
                op, level = f"not-{denied}", Level.TEST
            case "in", _ if args[1] == number(100):
                op = "percent"
            case "min" | "max" | "sum", _ if len(args) > 1:
                items = [self.of(arg, Level.SUM) for arg in args]
                return _Phrase(self.fill(f"phrase-{op}", a=self.listed(items)))
            case "pick" | "first", _ if len(args) > 1:
                op += "-several"
            case "count", Each():
                op = "count-true"
        texts = [self.of(arg, _OPERANDS.get(op, _WORDY)) for arg in args]
        if op in ("and", "or") and isinstance(inner, Op) and inner.op == op:
            texts[0] = self.of(inner)
        text = self.fill(f"phrase-{_KEYS.get(op, op)}", **dict(zip("abc", texts, strict=False)))
        return _Phrase(text, _WORDY if level == Level.FUNCTION else level)


def _link(key: str) -> Link:
    return Link(key, NOWHERE, key=key)


def _joined(texts: list[Text]) -> Text:
    return tuple(piece for text in texts for piece in (", ", *text))[1:]
