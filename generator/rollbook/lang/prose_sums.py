"""How far dice go in running text: which signs are arithmetic, and which are the sentence's."""

import re
from math import inf
from typing import NamedTuple

from msgspec import Struct

from rollbook import limits
from rollbook.lang.dice import LETTER
from rollbook.lang.expression import Dice, Number, Op, walk
from rollbook.lang.notation import Notation, rollable_tree
from rollbook.lang.ranges import parse_range
from rollbook.problems import Mistake

# Groups parted by a point or a space are thousands only in a round number.
NUMBER = r"[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})*\.\d00|(?: \d{3})* 000)(?!\d)|\d+(?:\.\d+)?"
# A line may wrap after a sign. Before one it would start a list. Editors escape signs in Markdown.
SIGN = r"(?P<before> {0,2})\\?(?P<sign>[-+*×xX/÷])(?P<after> {0,2}(?:(?<= [+×])\n *)?)"
# Up to this many, `×2` can as well count attacks, and `/2` halves whatever follows it.
FEW = 4
_DEEPEST = 4

_OPERAND = re.compile(rf"(?>{NUMBER})(?!,\d\d?\b|\.\d|(?:st|nd|rd|th)\b|[a-wyz]\d|[½¼¾])", re.A)
_OPERATOR = re.compile(SIGN)
# A serial number, a file's name, or an option that Rollbook does not have.
_WORD_GOES_ON = re.compile(rf"(?!(?i:xd?\d)){LETTER}*\d|\.[a-z]{{2,4}}\b|\.\d|,000|_\w|(?<=!)[<>]")
_PER_LEVEL = re.compile(r"(?: ?/ ?| per | for (?:each|every) )(?:\w+ ){0,2}(?:levels?|HD)\b")
_SCALED = re.compile(rf"/[234]\b| ?× ?{LETTER}| [x*] {LETTER}| times your ")
_MID_SENTENCE = re.compile(r"[*_]*(?:[-+×x/,.;:)\]]| ?[-+×] ?\d|\s?[*_]*(?P<next>[^\W\d_]))")
_TWO_SIZES = re.compile(r"d(\d+) d(\d+)")
_CELL_START = re.compile(r"(?:\A|\| *)[*_]*\Z")
_CELL_END = re.compile(r"[*_]* *(?:\||\Z)")


class Term(NamedTuple):
    end: int
    # As the grammar reads it.
    formula: str


class Sums(Struct):
    """Reads from a position onwards. `text` is what was `typed`, with one form of each sign."""

    typed: str
    text: str
    notation: Notation
    # If a person would hesitate over what was last read: why, and how to settle it.
    doubt: Mistake | None = None

    def dice(self, start: int) -> Term | None:
        """Dice with their count and options."""
        found = self.notation.term.match(self.text, start)
        if not found or _WORD_GOES_ON.match(self.text, found.end()):
            return None
        rest, count = found["rest"], found["count"]
        if rest[0] in "fF" and self.text[found.end() : found.end() + 1].isalpha():
            return None
        if rest[-1] in "HL" and "-" in rest and count in ("", "1"):
            # One die has no lowest to drop.
            rest = rest.rpartition("-")[0].rstrip()
        if rest.endswith("!") and not self._explodes(found):
            rest = rest.rstrip("!")
        return Term(found.start("rest") + len(rest), f"{count}d{rest}")

    def group(self, start: int, depth: int = 0) -> Term | None:
        """A sum in parentheses."""
        first = self._operand(start + 1, depth) if depth < _DEEPEST else None
        inner = first and self.rest(first, depth)
        if inner and self.text.startswith(")", inner.end):
            return Term(inner.end + 1, f"({inner.formula})")
        return None

    def rest(self, first: Term, depth: int = 0) -> Term:
        """The first operand, with all that is added to it or multiplied with it."""
        whole = without_last = first
        for _ in range(limits.EXPRESSION_OPERATORS + 1):
            sign = _OPERATOR.match(self.text, whole.end)
            operand = sign and self._operand(sign.end(), depth)
            if not sign or not operand or not self._joins(whole, sign, operand):
                break
            if sign["sign"] in "+-":
                without_last = whole
                if operand.formula.isdecimal() and _SCALED.match(self.text, operand.end):
                    # The number only starts an amount: `1/2 your level`, `2 × rank`.
                    break
            whole = Term(operand.end, whole.formula + operator(sign) + operand.formula)
        # In `1d8 + 1 per level` and `1d6+1/level`, only the last part goes by the level.
        if not (rate := _PER_LEVEL.match(self.text, whole.end)):
            return whole
        last = self.text[without_last.end : whole.end]
        is_apart = last.lstrip(" \\")[:1] in "+-" and (" " in last or "/" in rate[0])
        return without_last if is_apart else whole

    def among_more(self, start: int, phrase: Term) -> Term:
        """Where `d8+d8` picks one of its dice, so does `d8+d8+d8`."""
        picks = rollable_tree(phrase.formula)
        if not isinstance(picks, Op) or picks.op not in ("min", "max"):
            return phrase
        if not all(isinstance(part, Dice) for part in picks.args):
            return phrase
        end, choices = phrase.end, [phrase.formula]
        written = self.text[start:end]
        while (sign := _OPERATOR.match(self.text, end)) and sign["sign"] in written:
            die = self.dice(sign.end())
            if not die or not die.formula.startswith(("d", "1d")):
                break
            end = die.end
            choices.append(die.formula)
        return Term(end, f"{picks.op}({', '.join(choices)})") if choices[1:] else phrase

    def _operand(self, start: int, depth: int) -> Term | None:
        if self.text.startswith("(", start):
            # Around a mere sum, parentheses are the sentence's own.
            inner = self.group(start, depth + 1)
            return inner if inner and re.search(r"[*/]", inner.formula) else None
        if self.notation.term.match(self.text, start):
            return self.dice(start)
        number = _OPERAND.match(self.text, start)
        return Term(number.end(), digits(number[0])) if number else None

    def _explodes(self, dice: re.Match[str]) -> bool:
        """Whether the last `!` belongs to the dice, and does not end the sentence."""
        after = _MID_SENTENCE.match(self.text, dice.end())
        goes_on = after and not (after["next"] or "").isupper()
        starts_cell = _CELL_START.search(self.text, max(0, dice.start() - 200), dice.start())
        is_alone = starts_cell and _CELL_END.match(self.text, dice.end())
        if (goes_on or is_alone) and not dice[0].endswith("!!"):
            return True
        bare = dice[0].rstrip("!")
        hint = f"write {bare}\\! if it does, or ({bare}!) if the dice explode"
        self.doubt = Mistake("doubtful-dice", f"the ! after {bare} may end the sentence", hint)
        return False

    def _joins(self, whole: Term, sign: re.Match[str], operand: Term) -> bool:
        """Whether the sign is arithmetic, and not the sentence's own dash, slash or star."""
        if sign[0] == "+":
            return True
        after = self.text[operand.end : operand.end + 40]
        amount = float(operand.formula) if re.fullmatch(r"[\d.]+", operand.formula) else None
        phrases = (pattern for pattern, _ in self.notation.patterns)
        if is_lopsided(sign) and any(p.match(self.text, sign.start("sign")) for p in phrases):
            return False
        match sign["sign"]:
            case "*":
                return not is_lopsided(sign)
            case "x" | "X" | "×" if amount is not None and amount <= FEW:
                return not is_lopsided(sign) and not re.match(",? keep", after)
            case "/":
                # Between dice it parts two choices, and in `1d6/10 feet` it means "per".
                if not amount or not re.search(r"(d[^-+]*|\))\Z", whole.formula):
                    return False
                is_rate = amount > FEW and re.match(r" ?[^\W\d_]|['’]", after)
                return not is_rate and not _PER_LEVEL.match(self.text, sign.start())
            case "-" if sizes := _TWO_SIZES.fullmatch(f"{whole.formula} {operand.formula}"):
                # `d4–d12` are the dice from the one to the other.
                return int(sizes[1]) >= int(sizes[2])
            case "-" if sign["before"] and amount is not None:
                return self._subtracts(whole, sign, amount, operand.formula + after)
        return True

    def _subtracts(self, whole: Term, dash: re.Match[str], amount: float, following: str) -> bool:
        """A dash after a space can also lead on to results, as in `d20 - 2 or less fails`."""
        starts = (" ".join(following.split()[:count]).rstrip(".,:;") for count in (1, 3))
        if any(not words.isdecimal() and parse_range(words) for words in starts):
            return False
        is_result = re.match(r"\d+ ?[:=]|\d+ or \d+\b", following)
        if dash["after"] and (is_result or amount > reach(whole.formula)):
            return False
        if self.typed[dash.start("sign")] in "—―" and re.match(r"\d+ [^\W\d]", following):
            hint = "write a colon if it does, or leave out the spaces to subtract"
            self.doubt = Mistake("doubtful-dice", "this long dash may lead on to other words", hint)
            return False
        return True


def is_lopsided(sign: re.Match[str]) -> bool:
    """Whether it has a space on one side only, and so belongs to the word on the other."""
    return bool(sign["before"]) != bool(sign["after"])


def operator(sign: re.Match[str]) -> str:
    return {"+": "+", "-": "-", "/": "/", "÷": "/"}.get(sign["sign"], "*")


def digits(number: str) -> str:
    is_round = re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})*\.\d00", number)
    return re.sub(r"[,. ]" if is_round else r"[, ]", "", number)


def reach(formula: str) -> float:
    """Roughly the most that its dice show: enough to tell a penalty from an unrelated number."""
    expr = rollable_tree(formula)
    if expr is None or "*" in formula:
        return inf
    return sum(
        float(part.count.value * part.sides.value)
        for part in walk(expr)
        if isinstance(part, Dice) and isinstance(part.count, Number)
        if isinstance(part.sides, Number)
    )
