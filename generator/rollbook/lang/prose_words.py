"""Words that change a roll, as in "4d6, drop the lowest"."""

import re

from rollbook.lang.expression import Dice, Expr, Number
from rollbook.lang.roll_words import with_choices

_WHICH = (
    r"(?P<before>two |three |[23] )?"
    r"(?:(?P<low>low|wors|small|less)|high|bett|best|larg|great)\w*(?P<after> two| three| [123]\b)?"
)
KEEP = (
    r"\b(?P<verb>tak|keep|us|choos|pick|read|drop|discard|ignor)(?:e|es|s|ing|ping)? (?:only )?"
    rf"(?:the |whichever is )?{_WHICH}"
)
# As in "add the three highest", whatever the verb.
SEVERAL = r"\bthe (?:(?:two|three|four|\d) (?:high|low)est|(?:high|low)est (?:two|three|four))\b"
AMOUNTS = {"two": 2, "2": 2, "three": 3, "3": 3, "twice": 2, "thrice": 3}

_NOUN = r"(?: (?:die|dice|(?:roll|result|one|number|value)s?)\b)"
# Not "take the higher ground", nor "the higher of that and your Strength".
_ENDS = r"(?:(?![ -]?\w)|(?= (?:and|then|for|to|as|from|when|if)\b))"
_AFTER = re.compile(rf",? (?:and |then |(?P<open>\())?{KEEP}{_NOUN}?(?(open)\)|{_ENDS})", re.I)
_BEFORE = re.compile(rf"\b(?P<verb>){_WHICH} of \Z", re.I)
_OTHER_CHOICE = re.compile(r" (?:and|or)\b")
# Further on in the sentence, and before any other number.
_UNREAD = re.compile(
    rf"[^.;:!?|\d]{{0,40}}?(?:(?:{KEEP}|{SEVERAL})(?:{_NOUN}|{_ENDS})"
    r"|\b(?:high|low)est (?:\w+ )?dic?e\b)| ?[-–] ?(?:high|low)est\b",
    re.I,
)
_REROLLED = re.compile(
    r",? (?:and |\()?(?:re-?roll\w* (?:any |all )?(?:\d|ones)|exploding\))", re.I
)
_MARKS = re.compile("[*_]")


def count_and_sides(expr: Expr) -> tuple[int, int]:
    """Of dice such as `3d6`. Zeros for any others."""
    match expr:
        case Dice(Number(count), Number(sides)) if expr == Dice(expr.count, expr.sides):
            return int(count), int(sides)
    return 0, 0


def keeping(rolled: int, sides: int, words: re.Match[str]) -> str:
    """The dice that a match of `KEEP` leaves, or "" if that is none or all of them."""
    amount = AMOUNTS.get((words["before"] or words["after"] or "").strip().lower(), 1)
    low = bool(words["low"])
    if words["verb"].lower() in ("drop", "discard", "ignor"):
        amount, low = rolled - amount, not low
    return f"{rolled}d{sides}k{'l' if low else 'h'}{amount}" if 0 < amount < rolled else ""


def with_words(text: str, start: int, end: int, expr: Expr) -> tuple[int, int, str] | None:
    """The span and formula of dice together with the words that change them. None if none do.

    The formula is empty if one button cannot cover those words, or they cannot be read.
    """
    count, sides = count_and_sides(expr)
    if count > 1 and (words := _AFTER.match(text, end)):
        return start, words.end(), keeping(count, sides, words)
    is_pool = count > 1 and text.endswith(" of ", 0, start) and not _OTHER_CHOICE.match(text, end)
    if is_pool and (words := _BEFORE.search(text, max(0, start - 30), start)):
        return words.start(), end, keeping(count, sides, words)
    english = with_choices(typed := text[end : end + 100], count > 1)
    words = _AFTER.match(english) if count > 1 and english != typed else None
    if words and typed.endswith(rest := english[words.end() :]):
        return start, end + len(typed) - len(rest), keeping(count, sides, words)
    following = _MARKS.sub("", english).replace("\n", " ")
    is_changed = _REROLLED.match(following) or (count > 1 and _UNREAD.match(following))
    return (start, end, "") if is_changed else None
