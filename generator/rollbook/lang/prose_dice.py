"""Finds dice in running text. What they mean is left to the grammar."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from rollbook.lang.dice import LETTER
from rollbook.lang.expression import Expr
from rollbook.lang.markup import Die, Piece
from rollbook.lang.notation import PLAIN, Notation, in_usual_forms, rollable_tree
from rollbook.lang.prose_signs import Seen
from rollbook.lang.prose_sums import (
    FEW,
    NUMBER,
    SIGN,
    Sums,
    Term,
    digits,
    is_lopsided,
    operator,
    reach,
)
from rollbook.lang.prose_words import with_words
from rollbook.problems import Mistake, Place, Problems

# How far back anything is looked for.
_NEAR = 30
_LEAD = re.compile(rf"(?<![\w.,/-])(?P<number>{NUMBER}){SIGN}\Z")
_OPENING = re.compile(r"\((?:\d+ ?[-+×x*] ?)?\Z")
_WORD_BEFORE = re.compile(rf"(?:{LETTER}|[\d\\#½]|\w_|\d[.,])\Z")
_PATH_BEFORE = re.compile(r"(?:[^\d\s!%)]/|\w[.@])\Z")
# With a capital and no count, other sizes are more often rooms on a map.
_USUAL_SIZE = re.compile(r"(?:4|6|8|10|12|20|66|666|100|00|%)(?!\d)")
_PLACE_BEFORE = re.compile(r"\b(?:area|room|hex) \Z", re.I)


class FoundDice(NamedTuple):
    start: int
    end: int
    expr: Expr
    # The same dice as the grammar reads them.
    formula: str
    # If a person would hesitate over what stands beside them: why, and how to settle it.
    doubt: Mistake | None = None


def find_dice(text: str, notation: Notation = PLAIN) -> Iterator[FoundDice]:
    """Each roll in the text, as far as a reader would take it to go."""
    letters = {found.start() for found in notation.die.finditer(text)}
    if not letters and not notation.phrases:
        return
    uniform = notation.numerals.plain(in_usual_forms(text))
    finder = _Finder(Sums(text, uniform, notation))
    phrases: dict[int, Term] = {}
    for pattern, phrase in notation.patterns:
        for found in pattern.finditer(uniform):
            phrases.setdefault(found.start(), Term(found.end(), phrase.formula(found)))
    for at in sorted(letters | phrases.keys()):
        if at >= finder.done:
            finder.sums.doubt = None
            read = finder.phrase(at, phrases[at]) if at in phrases else None
            start, whole = read or (at in letters and finder.dice(at)) or (0, None)
            finder.done = whole.end if whole else finder.done
            if whole and (expr := rollable_tree(whole.formula)):
                yield FoundDice(start, whole.end, expr, whole.formula, finder.sums.doubt)


def read_dice(text: str, notation: Notation = PLAIN) -> FoundDice | None:
    """The dice, if the text is nothing else."""
    found = next(find_dice(text, notation), None)
    return found if found and (found.start, found.end) == (0, len(text)) else None


def find_rolls(text: str, notation: Notation) -> Iterator[FoundDice]:
    """The same with the words that change them, and without those that words leave unclear."""
    for found in find_dice(text, notation):
        if not (worded := with_words(text, found.start, found.end, found.expr)):
            yield found
        elif worded[2] and (expr := rollable_tree(worded[2])):
            yield FoundDice(worded[0], worded[1], expr, worded[2])


def with_dice(prose: str, notation: Notation, at: Place, problems: Problems) -> list[Piece]:
    """The words, and the dice between them."""
    if not notation.phrases and not notation.die.search(prose):
        return [prose] if prose else []
    pieces: list[Piece] = []
    seen, done, closing = Seen(prose), 0, ""
    for found in find_rolls(seen.text, notation):
        start, end = seen.span(found.start, found.end)
        if doubt := found.doubt:
            place = at.at(prose[start : end + 2])
            problems.warning(doubt.code, doubt.message, place, doubt.hint, is_strict=False)
        if start >= done and (button := seen.button(start, end)):
            shown = re.sub(r"\s*\n\s*", " ", button[1]).replace("\\", "")
            pieces += [closing + prose[done:start] + button[0], Die(shown, found.expr)]
            done, closing = end, button[2]
    return list(filter(None, (*pieces, closing + prose[done:])))


class _Finder(Struct):
    """Looks back from a die or a phrase for where its roll starts."""

    sums: Sums
    # The end of the last roll.
    done: int = 0

    def phrase(self, start: int, first: Term) -> tuple[int, Term] | None:
        before, is_signed = self._before(start), self.sums.text[start] in "+-"
        if _WORD_BEFORE.search(before) and not (is_signed and before[-1].isalpha()):
            return None
        first = self.sums.among_more(start, first)
        enclosed = first._replace(formula=f"({first.formula})")
        whole = self.sums.rest(enclosed)
        return self._with_lead(start, whole) or (start, first if whole is enclosed else whole)

    def dice(self, letter: int) -> tuple[int, Term] | None:
        before = self._before(letter)
        start = letter - (len(before) - len(before.rstrip("0123456789")))
        if not (first := self.sums.dice(start)):
            return None
        start, whole = self._with_parentheses(start) or (start, self.sums.rest(first))
        return self._with_lead(start, whole) or ((start, whole) if self._is_apart(start) else None)

    def _before(self, position: int) -> str:
        return self.sums.text[max(self.done, position - _NEAR) : position]

    def _is_apart(self, start: int) -> bool:
        """Whether what starts here is no part of a word, an address or the label of a room."""
        text, before = self.sums.text, self._before(start)
        if self.done and before in (",", "/"):
            return True
        if _WORD_BEFORE.search(before[-2:]) and not re.search(r"\b\dx\Z", before):
            return False
        if not text[start].isalpha():
            return True
        if text[start + 1] in "fF" or _PATH_BEFORE.search(before[-2:]):
            return False
        if text[start].islower():
            return True
        return bool(_USUAL_SIZE.match(text, start + 1)) and not _PLACE_BEFORE.search(before)

    def _with_parentheses(self, dice: int) -> tuple[int, Term] | None:
        """`(2d6+6) × 5` and `(2d6)d6`, but not `7 (2d6) + 3 (1d6)`, which needs none."""
        opening = _OPENING.search(self._before(dice))
        start = dice - len(opening[0]) if opening else dice
        if not opening or not (inner := self.sums.group(start)):
            return None
        if self.sums.text[inner.end : inner.end + 1].isalpha() and (
            die := self.sums.dice(inner.end)
        ):
            return start, self.sums.rest(Term(die.end, inner.formula + die.formula))
        whole = self.sums.rest(inner)
        following = whole.formula[len(inner.formula) :][:1]
        is_sum, is_product = (re.search(signs, inner.formula) for signs in ("[-+]", "[*/]"))
        is_scaled = following in ("*", "/") or re.search(r"\d\d ?[×x*] ?\Z", self._before(start))
        # `(1d6) × 2` are as often two attacks.
        factor = re.match(r"\*(\d+)", whole.formula[len(inner.formula) :])
        is_one = (is_sum and is_scaled) or (is_product and following)
        return (start, whole) if is_one or (factor and int(factor[1]) > FEW) else None

    def _with_lead(self, start: int, whole: Term) -> tuple[int, Term] | None:
        """The dice with a number before them: `10 + 1d6`, `10×d6`, `20-d4`."""
        if self._before(start).rstrip()[-1:] not in "-+*×xX":
            return None
        lead = _LEAD.search(self.sums.text, max(self.done, start - _NEAR), start)
        # In `11+ 2d6 wolves` the number is a range, and in `HP 4 +d6` another value.
        if not lead or is_lopsided(lead) or not self._is_apart(lead.start()):
            return None
        number = digits(lead["number"])
        match lead["sign"]:
            case "+" | "*":
                fits = True
            case "-":
                starts_item = re.search(r"(\A|[\n|,;:])\W*\Z", self._before(lead.start()))
                is_minus = self.sums.typed[lead.start("sign")] == "−"
                is_label = lead["before"] and starts_item and not is_minus
                fits = not is_label and float(number) >= reach(whole.formula)
            case _:
                # `2×d6` are as often two attacks.
                fits = float(number) > FEW or bool(lead["before"])
        formula = number + operator(lead) + whole.formula
        return (lead.start(), Term(whole.end, formula)) if fits else None
