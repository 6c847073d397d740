"""Lists of objects with a name and a description, such as actions, as named paragraphs.

Beside its description such an object often holds the same facts again, for programs. Those are
left out, and their references become links in the description.
"""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from rollbook.importers.draft import Cell, Content, Markup, Piece, Reference, Text
from rollbook.importers.formats.objects.keys import NAMES, PROSE, find, label, reference, take, told
from rollbook.importers.formats.objects.wording import Wording
from rollbook.importers.formats.parsing import Data, Object
from rollbook.lang.names import slug

# A detail repeats the descriptions if one of its values is in this share of them.
_USUALLY = 0.6
_SENTENCE = 60


def are_paragraphs(value: Data) -> bool:
    items = listed(value)
    return any(find(item, PROSE) for item in items) and all(find(item, NAMES) for item in items)


def listed(value: Data) -> list[Object]:
    """One object is a list of one, and bare words are a paragraph without a name."""
    items = value if isinstance(value, list) else [value]
    return [item if isinstance(item, dict) else {"text": item} for item in items]


def repeating(items: list[Object]) -> set[str]:
    """The keys of the details that the descriptions usually state too."""
    seen: Counter[tuple[str, str]] = Counter()
    said: Counter[tuple[str, str]] = Counter()
    for item in items:
        _, body, details = _parts(item)
        words = _searchable(body)
        for key, detail in details.items():
            for path, leaf in _leaves(detail, ""):
                seen[key, path] += 1
                said[key, path] += _is_in(leaf, words)
    # A value that few of them have proves little about the rest.
    most: Counter[str] = Counter()
    for (key, _), count in seen.items():
        most[key] = max(most[key], count)
    return {
        k for (k, path), n in seen.items() if said[k, path] >= _USUALLY * n and 4 * n >= most[k]
    }


def paragraph(item: Object, repeated: set[str], wording: Wording) -> Content:
    name, body, details = _parts(item)
    words = _searchable(body)
    said = [key for key in details if key in repeated and _adds_nothing(details[key], words)]
    text = wording.prose(body)
    links = [link for key in said for link in _references(details[key])]
    kept = {label(key): wording.line(part, key) for key, part in details.items() if key not in said}
    return {
        "Name": wording.line(name),
        **kept,
        "Text": Cell(text.text, _linked(text.content, links)),
    }


def _adds_nothing(detail: Data, words: str) -> bool:
    """A single value or a sentence stays where this description lacks it. 0 stands for none."""
    if isinstance(detail, str):
        return detail == "0" or _is_in(detail, words)
    return all(len(leaf) < _SENTENCE or _is_in(leaf, words) for _, leaf in _leaves(detail, ""))


def _parts(item: Object) -> tuple[Data, Data, Object]:
    details = told(item)
    return take(details, NAMES), take(details, PROSE), details


def _leaves(value: Data, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, path)
    elif isinstance(value, dict):
        for key, part in told(value).items():
            yield from _leaves(part, f"{path}.{key}")


def _searchable(body: Data) -> str:
    return "-" + slug(" ".join(leaf for _, leaf in _leaves(body, ""))) + "-"


def _is_in(leaf: str, words: str) -> bool:
    """A word may have an ending there, as `claws` has."""
    wanted = slug(leaf)
    return bool(wanted) and f"-{wanted}{'-' * (wanted[-1].isdigit() or len(wanted) < 3)}" in words


def _references(value: Data) -> Iterator[Reference]:
    if (link := reference(value)) and not link.takes_name:
        yield link
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _references(part)


def _linked(text: Text, links: list[Reference]) -> Text:
    """Each reference takes the place where its name first stands."""
    waiting = {link.shown.lower(): link for link in links if link.shown}
    names = "|".join(map(re.escape, sorted(waiting, key=len, reverse=True)))
    pieces: list[Piece] = []
    for piece in text:
        if not (waiting and isinstance(piece, Markup)) or "](" in piece.text or "`" in piece.text:
            pieces.append(piece)
            continue
        done = 0
        for found in re.finditer(rf"(?<![\w-])(?:{names})(?![\w-])", piece.text, re.I):
            if link := waiting.pop(found[0].lower(), None):
                pieces += [Markup(piece.text[done : found.start()]), replace(link, shown=found[0])]
                done = found.end()
        pieces.append(Markup(piece.text[done:]))
    return tuple(pieces)
