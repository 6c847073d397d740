"""Most lines have no markup but plain emphasis, and a pattern reads those far sooner than a parser.

The emphasis is the kind that no rule of CommonMark makes doubtful: not nested, and with a space or
a sign that is plainly on the outside.
"""

import re
from typing import Literal

# Also what only other tools' Markdown reads, and spaces around the end of a line.
_OTHER_MARKUP = re.compile(r"[\\`~\[<&{^@\0\r]|==|://|www\.|\n(?:\s|(?<=\s\n))")
_SIGN = r"[-\"'(),./:;!?]"
_EMPHASIS = re.compile(
    rf"(?=[*_])(?:(?<![^ \n])|(?<={_SIGN})(?=[*_]+[^\W_]))"
    r"(\*\*?|__?)(?!\s)([^*_]+)(?<!\s)\1"
    rf"(?:(?![^ \n])|(?={_SIGN})(?:(?<=[^\W_][*_])|(?<=[^\W_][*_]{{2}})))"
)
TAGS: dict[str, Literal["em", "strong"]] = {"*": "em", "_": "em", "**": "strong", "__": "strong"}


def simple_parts(source: str) -> list[str] | None:
    """Plain words, then any number of times: a mark, the words in it, and plain words."""
    if _OTHER_MARKUP.search(source):
        return None
    parts = _EMPHASIS.split(source) if "*" in source or "_" in source else [source]
    plain = "".join(parts[::3])
    return None if "*" in plain or "_" in plain else parts


def simple_html(source: str) -> str | None:
    """What markdown-it makes of it."""
    if (parts := simple_parts(source)) is None:
        return None
    for place in range(1, len(parts), 3):
        tag = TAGS[parts[place]]
        parts[place], parts[place + 1] = f"<{tag}\0", f"{parts[place + 1]}</{tag}\0"
    return "".join(parts).replace(">", "&gt;").replace('"', "&quot;").replace("\0", ">")
