"""Secret passages in public rows. Both editions must roll alike, and have something to show."""

import re

from rollbook.importers import dice

STAND_IN = "Ask the game master"
_BRACES = re.compile(r"\\.|(?P<open>\{gm:)|\{(?P<roll>[^{}]*)\}|(?P<close>\})", re.DOTALL)


def passage(text: str) -> str:
    return f"{{gm: {text}}}"


def without_rolls(text: str) -> str:
    """Inside `{gm: …}`, a roll becomes dice to click or a link to its table."""
    depth = 0

    def rewrite(token: re.Match[str]) -> str:
        nonlocal depth
        depth = max(0, depth + bool(token["open"]) - bool(token["close"]))
        roll = token["roll"]
        if not (depth and roll):
            return token[0]
        return roll if dice.is_formula(roll) else f"[[{roll.partition('(')[0]}]]"

    return _BRACES.sub(rewrite, text)


def is_wholly_secret(text: str) -> bool:
    depth = position = 0
    for token in _BRACES.finditer(text):
        if not depth and (text[position : token.start()].strip() or not token["open"]):
            return False
        depth += bool(token["open"]) - bool(token["close"])
        position = token.end()
    return bool(position) and not text[position:].strip()
