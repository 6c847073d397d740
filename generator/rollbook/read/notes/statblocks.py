"""The `statblock` fences of Obsidian's Fantasy Statblocks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rollbook.lang.markup import Link, Passage, Piece, Show, Text, Verbatim
from rollbook.lang.names import slug
from rollbook.model.things import Chapter
from rollbook.problems import Place, Problems, Source
from rollbook.read.field_types import Plain
from rollbook.read.nodes import Pairs, parse_yaml
from rollbook.read.notes.note import Note, front_matter, in_words, of_the_thing, parted, plain
from rollbook.read.secret_keys import hides, holds_secret, without_flags

_FENCE = re.compile(r"\s*(?:`{3,}|~{3,})[ ]*statblock[ ]*\n((?:.*\n)*).*\s*")
_PAIR = re.compile(r"""([\w -]{1,60})["']?: *([^\s,#}]*)""")
_RECALLS = ("monster", "creature", "extends")
# How the plugin draws a block, which says nothing of the thing.
_LOOK = ("columns", "columnwidth", "columnheight", "forcecolumns", "dice", "render", "export")
_NOT_VALUES = (*_RECALLS, *_LOOK, "bestiary", "statblock-link", "note", "path")
# The headings that its default layout puts over the key `stats`.
_STATS = ("STR", "DEX", "CON", "INT", "WIS", "CHA")


class Fence(NamedTuple):
    piece: Verbatim | None
    values: dict[str, Plain]
    chapter: Chapter
    at: Place
    # Whether its page or passage is secret, and whether one of its own keys says that it is.
    in_secret: bool
    is_marked: bool = False

    @property
    def gm(self) -> bool:
        return self.in_secret or self.is_marked


def fences(chapter: Chapter, problems: Problems) -> Iterator[Fence]:
    if "statblock" not in chapter.at.source.text:
        return
    if (own := front_matter(chapter)).get("statblock") == "true":
        yield Fence(None, own, chapter, chapter.at, chapter.gm)
    at = chapter.at
    for piece, secret in _code(chapter.text, chapter.gm):
        if found := _FENCE.fullmatch(piece.source):
            at = at.at(piece.source.strip().partition("\n")[0]).found()
            body = re.sub(r"^(?: *> ?)+", "", found[1], flags=re.M)
            node = parse_yaml(Source(at.source.path, "\n" * (at.line + 1) + body), Problems())
            if isinstance(node, Pairs) and isinstance(values := plain(node), dict):
                rest, is_hidden = without_flags(values)
                yield Fence(piece, rest, chapter, at, secret, is_hidden)
            else:
                _as_typed("yaml", "this stat block is not YAML", piece, secret, at, problems)
            at = Place(at.source, at.line + 1)


def _as_typed(
    code: str, message: str, piece: Verbatim | None, secret: bool, at: Place, problems: Problems
) -> None:
    """For a fence that stays on its page as code. `secret` is whether players miss it there."""
    lines = _PAIR.findall(piece.source) if piece and not secret else []
    if any(hides(*pair) or (hides(*pair) is None and holds_secret(pair[0])) for pair in lines):
        problems.error("bad-secret", message, at, "mend it, or players would read its secrets")
    else:
        problems.warning(code, message, at, "it is shown as typed")


def _code(text: Text, secret: bool) -> Iterator[tuple[Verbatim, bool]]:
    for piece in text:
        if isinstance(piece, Verbatim):
            yield piece, secret
        elif isinstance(piece, Passage):
            yield from _code(piece.body, secret or piece.kind == "gm")


def notes_in(found: Sequence[Fence], problems: Problems) -> Iterator[tuple[Fence, Note]]:
    """A fence that only recalls another gives that one's note."""
    notes: dict[str, Note] = {}
    for fence in sorted(found, key=lambda fence: bool(_recalled(fence))):
        name, base = in_words(fence.values.get("name", "")), notes.get(slug(_recalled(fence)))
        values = {k: v for k, v in of_the_thing(fence.values).items() if slug(k) not in _NOT_VALUES}
        if _recalled(fence) and (base is None or base.gm > fence.gm):
            message = f'no stat block that this page may show is called "{_recalled(fence)}"'
            _as_typed("dead-link", message, fence.piece, fence.in_secret, fence.at, problems)
        elif base and not values and name in ("", base.name) and not fence.is_marked:
            yield fence, base
        else:
            name = name or (base.name if base else fence.chapter.name)
            merged = _merged(base.values if base else {}, _tidied(parted(values), fence))
            about = in_words(fence.values.get("description", ""))
            merged |= {"Description": about} if about else {}
            anchor = None if fence.piece else ""
            note = Note(
                name, slug(name), fence.at, fence.chapter, merged, gm=fence.gm, anchor=anchor
            )
            if slug(name) not in notes or notes[slug(name)].gm:
                notes[slug(name)] = note
            yield fence, note


def _recalled(fence: Fence) -> str:
    return next((in_words(fence.values[key]) for key in _RECALLS if fence.values.get(key)), "")


def _tidied(values: Mapping[str, Plain], fence: Fence) -> dict[str, Plain]:
    tidy = {key: _traits(value) for key, value in values.items()}
    stats, layout = values.get("stats"), in_words(fence.values.get("layout", "5e"))
    if isinstance(stats, list) and len(stats) == len(_STATS) and "5e" in layout:
        tidy["stats"] = dict(zip(_STATS, stats, strict=True))
    return tidy


def _traits(value: Plain) -> Plain:
    """A named paragraph may be written as a pair, and hold more of them."""
    if not isinstance(value, list):
        return value
    items = [{"name": i[0], "desc": i[1:]} if isinstance(i, list) and i else i for i in value]
    if not all(isinstance(item, dict) and "name" in item for item in items):
        return [in_words(item) for item in items]
    return [{"name": item["name"], "desc": "\n\n".join(_paragraphs(item))} for item in items]


def _paragraphs(trait: Mapping[str, Plain]) -> Iterator[str]:
    for value in (value for key, value in trait.items() if key != "name"):
        is_nested = isinstance(value, list) and all(isinstance(item, Mapping) for item in value)
        yield from map(in_words, value if is_nested else [value])


def _merged(base: Mapping[str, Plain], own: Mapping[str, Plain]) -> dict[str, Plain]:
    """`actions+` adds to the list that it recalls, and `actions-` takes from it by name."""
    merged = dict(base)
    for key, value in own.items():
        old = merged.get(key[:-1], [])
        if key.endswith("+") and isinstance(old, list) and isinstance(value, list):
            merged[key[:-1]] = old + value
        elif key.endswith("-") and isinstance(old, list) and isinstance(value, list):
            gone = [_name(item) for item in value]
            merged[key[:-1]] = [item for item in old if _name(item) not in gone]
        else:
            merged[key] = value
    return merged


def _name(item: Plain) -> Plain:
    return item.get("name", item) if isinstance(item, Mapping) else item


def with_blocks(text: Text, shown: Mapping[int, Link]) -> Text:
    """With each fence, by its `id`, replaced by the entry that it became."""

    def swapped(piece: Piece) -> Piece:
        if isinstance(piece, Passage):
            return replace(piece, body=with_blocks(piece.body, shown))
        return Show(shown[id(piece)]) if id(piece) in shown else piece

    return tuple(map(swapped, text))
