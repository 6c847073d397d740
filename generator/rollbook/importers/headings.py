"""What the headings of columns and the titles of tables say."""

import re

from rollbook.importers import dice

ROLL = frozenset({"roll", "rolls", "range", "die", "dice", "die roll", "dice roll", "total"})
NUMBERING = frozenset({"#", "no", "nr", "number", "n", "%"})
LOW, HIGH = frozenset({"min", "from", "low"}), frozenset({"max", "to", "high"})
FIGURES = LOW | {"range", "total"}
NAME = frozenset({"name"})
RESULT = frozenset({"result", "results", "text", "outcome", "entry", "value", "description"})
WEIGHT = frozenset({"weight", "weights", "frequency"})
CHANCE = frozenset({"chance", "odds", "probability"})
TOTAL = frozenset({"total", "totals", "sum", "grand total"})
PROSE = frozenset({"read me", "readme", "notes", "instructions", "about", "credits", "changelog"})
LOOKUP = frozenset({"level", "score", "rank", "tier"})

_SECRET = re.compile(r"(gm|dm|game master|referee|secrets?|hidden)\b")
_PLACEHOLDER = re.compile(
    r"((sheet|book|table|tabelle|feuille?|hoja|untitled|export|data|list|page)s? ?\d* ?)*"
)


def key(heading: str) -> str:
    return " ".join(heading.casefold().replace("_", " ").strip(" :.?*").split())


def is_roll(heading: str) -> bool:
    return key(heading) in ROLL or bool(dice.from_heading(heading))


def is_secret(heading: str) -> bool:
    return bool(_SECRET.match(key(heading)) or re.search(r"\((gm|dm)\b", key(heading)))


def is_placeholder(name: str) -> bool:
    """Names such as Sheet1 say nothing about what they hold."""
    return len(name) < 40 and bool(_PLACEHOLDER.fullmatch(key(name)))
