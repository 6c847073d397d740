"""How one book writes dice and numbers: the ways of its language, and the phrases it declares."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from msgspec import Struct, field

from rollbook.lang.dice import LETTER, SIDES_AND_OPTIONS
from rollbook.lang.expression import Expr, has_dice
from rollbook.lang.grammar import parse
from rollbook.lang.languages import letters_of
from rollbook.lang.numerals import Numerals
from rollbook.lang.ranges import DASHES
from rollbook.lang.thousands import with_points
from rollbook.lang.typer import Typer
from rollbook.lang.types import NUMBER
from rollbook.problems import Mistake

# Other forms of the same characters. Each stands for one, so positions stay as they are.
_FORMS = {
    **dict.fromkeys(map(chr, DASHES), "-"),
    **dict(zip("０１２３４５６７８９Ｄｄ＋－＊／（）✕✖⨯∗", "0123456789Dd+-*/()××××", strict=True)),
    **dict.fromkeys("\xa0\u2009\u202f", " "),
}
_OTHER_FORM = re.compile(f"[{''.join(_FORMS)}]")
_QUOTED = "'[^']*'|\"[^\"]*\""
_WORD = re.compile(rf"{_QUOTED}|\.?\w+(?:[-/]\w+)*")
_END = re.compile(rf"{_QUOTED}|(?<=[- ])([HL])\b")
_MEANINGS = "a meaning has dice and no names, and gives a number, as max(dX, dY) + 1 does"
_EXAMPLE = "a capital letter stands for any number, as in `+N to hit: d20+N`"


def in_usual_forms(text: str) -> str:
    return text if text.isascii() else _OTHER_FORM.sub(lambda char: _FORMS[char[0]], text)


class Phrase(Struct, frozen=True, dict=True):
    """A line of `notation` in `book.yml`, such as `+N to hit: d20+N`."""

    written: str
    meaning: str

    @cached_property
    def blanks(self) -> dict[int, str]:
        """The capitals that stand for numbers, by position. Those within words do not."""
        shared = set(re.findall("[A-CEG-Z]", self.meaning))
        return {
            word.start() + offset: char
            for word in re.finditer(r"[^\W\d_]+", self.written)
            if not any(pair.isdisjoint(shared) for pair in _pairs(word[0]))
            for offset, char in enumerate(word[0])
            if char in shared
        }

    def pattern(self, letters: str) -> str:
        """As people type it: in either case, with or without spaces, `1d8` for `d8`."""
        written, parts = self.written.translate(DASHES), []
        for position, char in enumerate(written):
            before = written[position - 1 : position]
            if position in self.blanks:
                first = char not in (self.blanks.get(earlier) for earlier in range(position))
                parts.append(f"(?P<{char}>[0-9]{{1,9}})" if first else f"(?P={char})")
            elif char in f"dD{letters}{letters.upper()}" and self._is_number(position + 1):
                one = "" if self._is_number(position - 1) or before.isalpha() else "1?"
                parts.append(f"{one}[d{letters}]")
            elif char == "+" and position == 0 and 1 in self.blanks:
                parts.append("(?P<sign>[-+])")
            elif char == " ":
                parts.append(r"\s{1,9}" if before.isalnum() else "")
            else:
                gap = " ?" if position and not char.isalnum() else ""
                parts.append(gap + re.escape(char) + gap * (position < len(written) - 1))
        # A sign makes its own room, so `d8 + d8` and `d8+d8` declare the same.
        return "(?i:" + "".join(parts).replace(r"\s{1,9} ?", " ?") + ")"

    def _is_number(self, position: int) -> bool:
        return position in self.blanks or (
            0 <= position < len(self.written) and self.written[position].isdecimal()
        )

    def formula(self, found: re.Match[str]) -> str:
        """The meaning, with the numbers that its pattern found."""
        numbers = found.groupdict()
        if numbers.pop("sign", "") == "-":
            numbers[self.blanks[1]] = f"(-{numbers[self.blanks[1]]})"
        return self.meaning.translate({ord(name): digits for name, digits in numbers.items()})


def _pairs(word: str) -> Iterator[set[str]]:
    return (set(word[start : start + 2]) for start in range(len(word) - 1))


class Notation(Struct, frozen=True, dict=True):
    letters: str = ""
    phrases: tuple[Phrase, ...] = ()
    numerals: Numerals = field(default_factory=Numerals)

    @classmethod
    def of(cls, site: str, book: str = "", phrases: tuple[Phrase, ...] = ()) -> "Notation":
        """For a site in one language, and a book whose data may name another."""
        letters = "".join(dict.fromkeys(letters_of(site) + letters_of(book)))
        return cls(letters, phrases, Numerals(book, site))

    @cached_property
    def die(self) -> re.Pattern[str]:
        """From the letter on, also in the wide characters of Japanese."""
        letters = f"dｄ{self.letters}"
        return re.compile(rf"[{letters}{letters.upper()}](?:\d|{SIDES_AND_OPTIONS})")

    @cached_property
    def term(self) -> re.Pattern[str]:
        return re.compile(rf"(?P<count>[0-9]*)(?i:[d{self.letters}])(?P<rest>{SIDES_AND_OPTIONS})")

    @cached_property
    def patterns(self) -> list[tuple[re.Pattern[str], Phrase]]:
        """The longest first, so that `+N to hit` goes before `+N`."""
        return [
            (re.compile(rf"{phrase.pattern(self.letters)}(?!\d|{LETTER})"), phrase)
            for phrase in sorted(self.phrases, key=lambda phrase: -len(phrase.written))
        ]

    def respelled(self, source: str, is_name: Callable[[str], bool] = lambda name: False) -> str:
        """An expression as the grammar reads it: `1W6` and `１Ｄ６` as `1d6`.

        Where an input, step or table is called `w6`, or the `L` of `4d6-L`, the name wins.
        """

        def plainly(found: re.Match[str]) -> str:
            word = found[0]
            dice_or_number = self.term.match(word) or word[0].isdecimal()
            if not dice_or_number or not self.term.search(word) or is_name(word):
                return word
            return self.term.sub(r"\g<count>d\g<rest>", word)

        if self.numerals.has_comma and not is_name(source):
            source = with_points(source)
        if not source.isascii() and not re.search(_QUOTED, source):
            usual = in_usual_forms(source).replace("÷", "/")
            source = usual if self.die.search(usual) and not is_name(source) else source
        if self.letters:
            source = _WORD.sub(plainly, source)
        if "L" in source or "H" in source:
            source = _END.sub(
                lambda end: end[0].lower() if end[1] and is_name(end[1]) else end[0], source
            )
        return source


PLAIN = Notation()


def declare(written: str, meaning: str, letters: str = "") -> Phrase:
    """The phrase, if it is one that can be found and rolled."""
    if letters:
        meaning = re.sub(rf"(?<![a-zа-я])(?i:[{letters}])(?=[\dA-Z])", "d", meaning)
    phrase = Phrase(written, meaning)
    names = set(phrase.blanks.values())
    if unused := sorted(set(re.findall(r"\b[dD]?([NXYZ])\b", written)) - names):
        raise Mistake("bad-notation", f"the meaning does not use {unused[0]}", _EXAMPLE)
    if unknown := sorted(set(re.findall("[A-CEGI-KM-Z](?![a-z]{2})", phrase.meaning)) - names):
        raise Mistake("bad-notation", f'"{written}" has no {unknown[0]}', _EXAMPLE)
    if all(at in phrase.blanks or char in " 0123456789" for at, char in enumerate(written)):
        message = "this would make dice of plain numbers"
        raise Mistake("bad-notation", message, "add the sign or words that the book writes")
    if any(at + 1 in phrase.blanks for at in phrase.blanks):
        raise Mistake("bad-notation", "two numbers need something between them", _EXAMPLE)
    try:
        _tree(phrase.meaning.translate(dict.fromkeys(map(ord, names), "6")))
    except Mistake as mistake:
        if mistake.code in ("bad-expression", "unknown-name"):
            raise Mistake("bad-notation", f'cannot read "{meaning}"', _MEANINGS) from None
        # With other numbers, such dice may well be rolled.
        if mistake.code != "bad-dice" or not names:
            raise
    return phrase


@lru_cache(maxsize=1 << 14)
def rollable_tree(formula: str) -> Expr | None:
    try:
        return _tree(formula)
    except Mistake:
        return None


def _tree(formula: str) -> Expr:
    """The typed tree of dice that need no book to be rolled."""
    expr, type = Typer().typed(parse(formula))
    if type != NUMBER or not has_dice(expr):
        raise Mistake("bad-notation", "this meaning is no roll of dice", _MEANINGS)
    return expr
