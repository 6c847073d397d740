"""What the headings of columns and the titles of tables say."""

import re
from functools import lru_cache

from rollbook.grids.dice import dice_in
from rollbook.lang.foreign_dice import from_heading

THROW = frozenset(
    {"roll", "rolls", "die", "dice", "die roll", "dice roll", "die result", "roll result", "d"}
    | {"wurf", "würfel", "jet", "dé", "dés", "tirada", "dado", "tiro", "rolagem", "rzut", "бросок"}
)
ROLL = THROW | {"range", "total"}
NUMBERING = frozenset({"#", "no", "nr", "number", "n", "%"})
LOW, HIGH = frozenset({"min", "from", "low"}), frozenset({"max", "to", "high"})
FIGURES = LOW | {"range", "total"}
NAME = frozenset({"name"})
RESULT = frozenset({"result", "results", "text", "outcome", "entry", "value", "description"})
WEIGHT = frozenset({"weight", "weights", "frequency"})
CHANCE = frozenset({"chance", "odds", "probability"})
TOTAL = frozenset({"total", "totals", "sum", "grand total"})
PROSE = frozenset({"read me", "readme", "notes", "instructions", "about", "credits", "changelog"})
LOOKUP = frozenset({"level", "lvl", "score", "rank", "tier", "stage", "step", "day", "round"})
PRICE = frozenset({"cost", "price", "gp", "sp", "wage", "wages", "preis", "prix", "precio"})
SEASONS = frozenset(
    {"spring", "summer", "autumn", "fall", "winter", "printemps", "été", "automne", "hiver"}
    | {"frühling", "sommer", "herbst", "primavera", "verano", "otoño", "invierno"}
    | {"verão", "outono", "inverno"}
)

_RUNS_THE_GAME = r"(?:dm|keeper|warden|judge|narrator|storyteller|mc)"
# Elsewhere in a heading, DM is as often a dice modifier, and a warden or keeper a character.
_SECRET = re.compile(
    r"^(?:dm|secrets?|hidden)\b|\((?:dm|secret|hidden)\b|^is (?:secret|hidden)$"
    r"|\b(?:gms?|g\.m|gmonly|gmnotes?|game ?masters?|dungeon ?masters?|referees?|spoilers?)\b"
    rf"|\bfor (?:the )?{_RUNS_THE_GAME}s?\b"
    rf"|\b{_RUNS_THE_GAME}(?:['’]?s)?[ -](?:only|notes?|eyes|info)"
    r"|\b(?:private|secret|hidden) (?:notes?|info|text)|\b(?:not for|from) (?:the )?players\b"
    r"|^(?:geheim(?:nis(?:se)?)?|secret[oa]s?|segredos?)\b|\((?:sl|dj|mestre|geheim|secreto)\b"
    r"|\b(?:mj|(?:meneur|maître) d[eu] jeu|spielleit\w+|director de juego)\b|\bsl[ -](?:notiz|info)"
    r"|\b(?:für (?:den |die )?sl|(?:del|para el) (?:dj|m[aá]ster)|(?:do|para o) mestre)\b"
)
_PLACEHOLDER = re.compile(
    r"((sheet|book|table|tabelle|feuille?|hoja|untitled|export|data|list|page)s? ?\d* ?)*"
)


@lru_cache(maxsize=1 << 12)
def key(heading: str) -> str:
    return " ".join(heading.casefold().replace("_", " ").strip(" :.?*").split())


@lru_cache(maxsize=1 << 12)
def is_roll(heading: str) -> bool:
    return key(heading) in ROLL or (len(heading) < 40 and bool(from_heading(heading)))


def dice_of(heading: str) -> tuple[str, ...]:
    """Those of a heading over ranges, which may say more: `2d6 + Charm`, `d6/d12`."""
    whole = from_heading(heading)
    return (whole,) if whole else dice_in(heading)


def names_a_value(heading: str) -> bool:
    """Whether the numbers under it are a level, a score or the like, and not a roll."""
    neutral = ROLL | NUMBERING | LOW | {"result", "results"}
    is_worded = key(heading) not in neutral and bool(re.search(r"[^\W\d_]", heading))
    return is_worded and not dice_of(heading)


def is_secret(heading: str) -> bool:
    return bool(_SECRET.search(key(heading)))


def is_placeholder(name: str) -> bool:
    """Names such as Sheet1 say nothing about what they hold."""
    return len(name) < 40 and bool(_PLACEHOLDER.fullmatch(key(name)))
