"""What the keys of an object that was written for another tool keep from players."""

import re
from collections.abc import Mapping
from typing import Any

from rollbook.grids import headings
from rollbook.grids.columns import NO, YES
from rollbook.lang.languages import every_answer
from rollbook.lang.names import slug
from rollbook.lang.secret_boxes import names_secret

# The value with which each key holds a page back, in Obsidian, Jekyll, Hugo and the blog.
UNPUBLISHED = {"publish": False, "published": False, "dg-publish": False, "draft": True}
AUDIENCE = ("visibility", "audience")
# Under a key for secrets, the word `secret` may be all that the secret says.
_ANSWERS = every_answer() | {word: word in YES for word in (YES | NO) - {"gm", "secret", "hidden"}}
_GAP = re.compile(r"(?<=[a-z])(?=[A-Z])|[_$]|(?<=\w)-(?=\D)")


def holds_secret(key: str) -> bool:
    """As `gm_notes`, `notesForGM` and `spoiler` do."""
    return headings.is_secret(_GAP.sub(" ", key))


def hides(key: str, value: object) -> bool | None:
    """Whether a key such as `gm` or `publish` hides its object. None if it is no such flag."""
    answer, id = str(value).casefold(), slug(_GAP.sub(" ", key))
    if id in AUDIENCE and (names_secret(answer) or answer == "private"):
        return True
    if not isinstance(value, str | bool) or answer not in _ANSWERS:
        return None
    if id in UNPUBLISHED:
        return bool(answer) and _ANSWERS[answer] == UNPUBLISHED[id]
    is_flag = names_secret(id) or id in ("hidden", "private")
    return _ANSWERS[answer] if is_flag or (holds_secret(key) and not answer[:1].isdigit()) else None


def without_flags(value: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
    """The object without keys such as `gm` and `published`, and whether they hide it."""
    flags = {key: hides(key, part) for key, part in value.items()}
    return {key: part for key, part in value.items() if flags[key] is None}, any(flags.values())


def halves(key: str, value: Any) -> tuple[Any, Any]:
    """The public part of a key's value, and the secret part, which keeps its object's name."""
    if holds_secret(key):
        return None, value
    if isinstance(value, list):
        items = [halves("", item) for item in value]
        return [public for public, _ in items if public is not None], [s for _, s in items if s]
    if not isinstance(value, dict):
        return value, None
    rest, is_hidden = without_flags(value)
    if is_hidden:
        return None, rest
    parts = {inner: halves(inner, part) for inner, part in rest.items()}
    public = {inner: half for inner, (half, _) in parts.items() if half is not None}
    secret = {inner: half for inner, (_, half) in parts.items() if half}
    name = next((v for k, v in public.items() if slug(k) in ("name", "title", "label")), None)
    return public, {"name": name, **secret} if secret and name else secret
