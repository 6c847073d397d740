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

_RUNS_THE_GAME = r"(?:dm|keeper|warden|judge|narrator|storyteller|mc)"
# Elsewhere in a heading, DM is as often a dice modifier, and a warden or keeper a character.
_SECRET = re.compile(
    r"^(?:dm|secrets?|hidden)\b|\((?:dm|secret|hidden)\b|^is (?:secret|hidden)$"
    r"|\b(?:gms?|g\.m|gmonly|gmnotes?|game ?masters?|dungeon ?masters?|referees?|spoilers?)\b"
    rf"|\bfor (?:the )?{_RUNS_THE_GAME}s?\b"
    rf"|\b{_RUNS_THE_GAME}(?:['’]?s)?[ -](?:only|notes?|eyes|info)"
    r"|\b(?:private|secret|hidden) (?:notes?|info|text)|\b(?:not for|from) (?:the )?players\b"
)
_PLACEHOLDER = re.compile(
    r"((sheet|book|table|tabelle|feuille?|hoja|untitled|export|data|list|page)s? ?\d* ?)*"
)


def key(heading: str) -> str:
    return " ".join(heading.casefold().replace("_", " ").strip(" :.?*").split())


def is_roll(heading: str) -> bool:
    return key(heading) in ROLL or bool(dice.from_heading(heading))


def is_secret(heading: str) -> bool:
    return bool(_SECRET.search(key(heading)))


def is_placeholder(name: str) -> bool:
    """Names such as Sheet1 say nothing about what they hold."""
    return len(name) < 40 and bool(_PLACEHOLDER.fullmatch(key(name)))
