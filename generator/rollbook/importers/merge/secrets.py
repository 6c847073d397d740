"""Secret passages in imported text. Both editions of a row must roll alike, and show something."""

import re

from rollbook.grids.table import quoted
from rollbook.importers.draft import Markup, Piece, Text
from rollbook.lang.prose_dice import read_dice
from rollbook.lang.secret_boxes import LIKE_GM, names_secret
from rollbook.problems import Refusal

STAND_IN = "Ask the game master"
_BRACES = re.compile(r"\\.|(?P<open>\{gm:)|\{(?P<roll>[^{}]*)\}|(?P<close>\})", re.DOTALL)
_MARK = re.compile(
    r"(?P<open>\{\s*(?P<head>[\w .-]{1,30}: ?|(?i:gm) )?)|(?P<close>\})"
    r"|^ *:{2,} *(?P<passage>.*)|^[ >]*(?:!!!|\?\?\?\+?|\[!) *(?P<box>.*)",
    re.M,
)


def marked(text: Text, place: str) -> Text:
    """The text with its typed markers of secrets as markup, which escaping would make public.

    A misspelt or unclosed one becomes markup too, so that the check finds it.
    """
    pieces: list[Piece] = []
    braces: list[bool] = []
    in_passage = False
    for piece in text:
        if not isinstance(piece, str):
            pieces.append(piece)
            continue
        done = 0
        for mark in _MARK.finditer(piece):
            markup = mark[0]
            if mark["open"]:
                head = mark["head"] or ""
                braces.append(is_marker := bool(LIKE_GM.match(head)))
                markup = "{gm: " if ":" in head and names_secret(head.strip(": ")) else markup
            elif mark["close"]:
                is_marker = bool(braces) and braces.pop()
            elif mark["box"] is not None:
                if is_marker := bool(LIKE_GM.match(mark["box"])):
                    raise Refusal(f"{place}: {quoted(markup)} hides nothing here. Write {{gm: …}}.")
            elif mark["passage"]:
                is_marker = bool(LIKE_GM.match(mark["passage"]))
                in_passage = in_passage or is_marker
            else:
                is_marker, in_passage = in_passage, False
            if is_marker:
                pieces += [piece[done : mark.start()], Markup(markup)]
                done = mark.end()
        pieces.append(piece[done:])
    return tuple(pieces)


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
        return roll if read_dice(roll) else f"[[{roll.partition('(')[0]}]]"

    return _BRACES.sub(rewrite, text)


def is_wholly_secret(text: str) -> bool:
    depth = position = 0
    for token in _BRACES.finditer(text):
        if not depth and (text[position : token.start()].strip() or not token["open"]):
            return False
        depth += bool(token["open"]) - bool(token["close"])
        position = token.end()
    return bool(position) and not text[position:].strip()
