"""Foundry's HTML, with its inline rolls, document links and the enrichers of its game systems."""

import re
from collections.abc import Callable
from functools import partial

from rollbook.importers.draft import Markup, Piece, Reference, Text
from rollbook.importers.formats.html.text import Converter
from rollbook.lang.foreign_dice import from_formula

_ENRICHED = re.compile(
    r"(?:\[\[(?P<inside>(?:[^\[\]]|\[[^\[\]]{0,60}\]){1,300})\]\]"
    r"|[@&](?P<type>\w{1,30})\[(?P<target>(?:[^\[\]]|\[[^\[\]]{0,60}\]){1,300})\])"
    r"(?:\{(?P<label>[^{}]{1,300})\})?"
)
_ROLLS = frozenset(
    {"", "r", "roll", "gmr", "gmroll", "br", "blindroll", "sr", "selfroll", "pr", "publicroll"}
)
_TESTS = {
    "save": "save",
    "concentration": "concentration save",
    **dict.fromkeys(("check", "skill", "tool"), "check"),
}
_DOCUMENTS = frozenset(
    {"UUID", "Compendium", "RollTable", "Actor", "Item", "JournalEntry", "Embed"}
)
_SETTING = re.compile(r"""(?:(\w+)[=:])?("[^"]*"|[^\s|]+)""")
# These say how Foundry draws the button.
_LOOKS = frozenset(
    {"format", "apply", "average", "extended", "activity", "rules", "traits", "name"}
)


def convert(html: str, place: str, lose: Callable[[str], None]) -> Text:
    return Converter(lose, partial(_enriched, lose=lose)).convert(html, place)


def _enriched(words: str, lose: Callable[[str], None]) -> Text:
    pieces: list[Piece] = []
    position = 0
    for found in _ENRICHED.finditer(words):
        meant = _link(found) if found["type"] else _command(found, words[found.end() :][:30], lose)
        pieces += [words[position : found.start()], meant]
        position = found.end()
    return (*pieces, words[position:])


def _link(found: re.Match[str]) -> Piece:
    type, target, label = found["type"], found["target"], found["label"]
    if type in _DOCUMENTS:
        address = target.partition("#")[0].partition(" ")[0] if "." in target else target
        key = address.rpartition(".")[2]
        # Without a label Foundry shows the document's name, which an id does not tell.
        return Reference(key, label or ("" if re.fullmatch(r"[A-Za-z0-9]{16}", key) else key))
    if type.lower() == "reference":
        name = " ".join(_settings(target))
        return Reference(name, label or name, fallback="entry")
    return label or _in_words(type.lower(), re.sub(r"[\[\](),]+", " ", target), "")


def _command(found: re.Match[str], following: str, lose: Callable[[str], None]) -> Piece:
    inside, label = found["inside"].partition("#")[0].strip(), found["label"]
    parts = re.fullmatch(r"(?:/(\w+)|(check|request|lookup|language) )? ?(.*)", inside)
    command, rest = ((parts[1] or parts[2] or "").lower(), parts[3]) if parts else ("", inside)
    if command not in _ROLLS:
        return label or _in_words(command, rest, following)
    roll = from_formula(re.sub(r"\[[^\[\]]*\]", "", rest))
    if not roll:
        if not rest.isdecimal():
            lose(f"the roll {found[0]} is kept as text")
        return label or rest
    if not command:
        return Markup(f"{{{roll}}}")
    # With a command, Foundry shows a button and does not roll: that is bare dice here.
    return (
        Markup(roll) if not label or from_formula(label.replace("×", "*")) else f"{label} ({roll})"
    )


def _settings(text: str) -> list[str]:
    """The values of `1d6 type=fire average`, without what only changes the look."""
    pairs = ((key, value.strip('"')) for key, value in _SETTING.findall(text))
    return [value for key, value in pairs if (key or value) not in _LOOKS]


def _in_words(command: str, rest: str, following: str) -> str:
    """What the button says: `/save con 15` is a DC 15 Con save, `/damage 1d6 fire` 1d6 fire."""
    values = _settings(rest)
    if command in _TESTS or command == "request":
        figures = [f"DC {value}" for value in values if value.isdecimal()]
        words = [v.upper() if len(v) == 3 else v.title() for v in values if not v.isdecimal()]
        said = re.match(r"\W*(?:sav|check|roll|test)", following)
        return " ".join([*figures, *words, *([] if said else [_TESTS.get(command, "check")])])
    if command in ("heal", "healing"):
        temporary = {"temp": "temporary hit points", "temphp": "temporary hit points"}
        values = [temporary.get(value, value) for value in values]
    return (
        " ".join(value.rpartition(".")[2] if "@" in value else value for value in values) or command
    )
