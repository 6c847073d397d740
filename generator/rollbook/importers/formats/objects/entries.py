"""The objects of one kind as entries."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from rollbook.grids.headings import is_secret
from rollbook.importers import limits, secrecy
from rollbook.importers.draft import (
    Cell,
    Content,
    Draft,
    Entry,
    Picture,
    Source,
    in_words,
    joined,
    keys_of,
)
from rollbook.importers.formats.objects import keys, paragraphs, passages
from rollbook.importers.formats.objects.keys import label, take, within
from rollbook.importers.formats.objects.wording import Wording
from rollbook.importers.formats.parsing import Data, Object, inner_json
from rollbook.lang.names import slug
from rollbook.read import secret_keys

_PICTURE = re.compile(r"[^\x00-\x1f]{1,80}\.(?:png|jpe?g|webp|gif)", re.I)
_SECRET = " (GM)"
# What readers look things up by, in any game.
_TELLING = re.compile(
    r"\b(level|rating|rank|tier|cr|rarity|price|cost|type|category|school|class(es)?)$"
)
_MOST_LISTED, _LONGEST_LISTED = 6, 25


class Found(Struct, frozen=True):
    value: Object
    kind: str
    topic: str
    source: Source
    gm: bool = False


class _Columns(Struct, frozen=True):
    """What all the objects together say about each key."""

    # Keys of long text, which follows the description.
    prose: set[str]
    # Keys of named paragraphs, with the details that their descriptions repeat.
    paragraphs: dict[str, set[str]]


def read(found: list[Found], draft: Draft) -> None:
    entries, values = zip(*map(_outline, found), strict=True)
    fields = _spread(_spread(list(values)))
    columns = _columns(fields)
    place = found[0].source.label if len({one.source for one in found}) == 1 else found[0].topic
    for key, repeated in columns.paragraphs.items():
        if repeated:
            details = ", ".join(sorted(repeated))
            draft.losses.append(f"{place}: of {key}, what the descriptions say already: {details}")
    first = len(draft.entries)
    for one, entry, own in zip(found, entries, fields, strict=True):
        with draft.attempt():
            limits.at_most(limits.COLUMNS, len(own), "fields", entry.place)
            part = draft.part()
            part.entries.append(_filled(entry, own, columns, one.source, draft))
            secrecy.adopt(part, one.source, draft)
    entries_read = draft.entries[first:]
    addresses = {
        heading: None
        for entry in entries_read
        for heading, content in entry.values
        if isinstance(content, Cell) and content.content and not content.text
    }
    if addresses:
        names = ", ".join(addresses)
        draft.losses.append(f"{place}: addresses and ids that lead to nothing in the book: {names}")
    if secret := {heading for entry in entries_read for heading in entry.secret_columns}:
        draft.guesses.append(f"{place}: these fields are secret: {', '.join(sorted(secret))}")
    draft.listed[found[0].kind] = _listed(entries_read)


def _outline(found: Found) -> tuple[Entry, Object]:
    """The entry without its fields, and the values for those."""
    name = keys.name_of(found.value)
    rest, is_hidden = secret_keys.without_flags(found.value)
    _, address = take(rest, keys.NAMES), take(rest, keys.ADDRESSES)
    ids = [str(given) for key in keys.IDS if (given := take(rest, [key])) is not None]
    known_as = [given for given in ids if not given.isdecimal()]
    known_as += [key for given in ids for key in keys_of(found.kind, given, name)]
    known_as += [keys.address_key(str(address))] if address else []
    entry = Entry(
        name=name,
        place=f"{found.source.label}: {name}",
        topic=found.topic,
        kind=found.kind,
        values=(),
        id=slug(next(filter(keys.is_wordy, ids), "")),
        gm=found.gm or is_hidden,
        keys=tuple(dict.fromkeys(filter(None, known_as))),
    )
    values: Object = {}
    for key, value in rest.items():
        public, secret = secret_keys.halves(key, inner_json(value, found.source))
        values |= {key: public, key + _SECRET: secret} if key[:1] not in ("_", "$") else {}
    return entry, {key: value for key, value in values.items() if value not in keys.EMPTY}


def _spread(objects: list[Object]) -> list[Object]:
    """An object that holds further objects would be too much for one line. Its keys move up."""
    deep = {key for one in objects for key, value in one.items() if _is_deep(key, value)}
    spread = []
    for one in objects:
        flat: Object = {}
        for key, value in one.items():
            if key in deep and isinstance(value, dict):
                flat |= {f"{key}_{slug(within(key, inner))}": part for inner, part in value.items()}
            else:
                flat[key] = value
        spread.append(flat)
    return spread


def _is_deep(key: str, value: Data) -> bool:
    if slug(key) in keys.PROSE or key.endswith(_SECRET) or not keys.is_record(value):
        return False
    return any(
        paragraphs.are_paragraphs(part) or (isinstance(part, dict) and not keys.reference(part))
        for part in (value.values() if isinstance(value, dict) else ())
    )


def _columns(objects: list[Object]) -> _Columns:
    values: dict[str, list[Data]] = defaultdict(list)
    for one in objects:
        for key, value in one.items():
            values[key].append(value)
    columns = _Columns(set(), {})
    for key, found in values.items():
        long = [v for v in found if passages.is_prose(v) or (isinstance(v, str) and len(v) > 200)]
        if any(map(paragraphs.are_paragraphs, found)):
            items = [item for value in found for item in paragraphs.listed(value)]
            columns.paragraphs[key] = paragraphs.repeating(items)
        elif 2 * len(long) > len(found) and slug(key) != "notes":
            columns.prose.add(key)
    return columns


def _filled(entry: Entry, values: Object, columns: _Columns, source: Source, draft: Draft) -> Entry:
    wording = Wording(entry.place, draft)
    fields: list[tuple[str, Content]] = []
    secret, description, further, picture = set(), [], [], None
    for key, value in values.items():
        bare = key.removesuffix(_SECRET)
        heading = label(bare) if is_secret(label(bare)) else within("", bare) + key[len(bare) :]
        if key != bare:
            secret.add(heading)
        if key in columns.paragraphs:
            items, repeated = paragraphs.listed(value), columns.paragraphs[key]
            content = tuple(paragraphs.paragraph(item, repeated, wording) for item in items)
            fields.append((heading, content))
        elif key != bare:
            fields.append((heading, wording.content(bare, value)))
        elif slug(key) in keys.PROSE:
            description.append(wording.prose(value))
        elif key in columns.prose:
            further.append(passages.named(heading, wording.prose(value)))
        elif picture or not (picture := _picture(value, source)):
            fields.append((heading, wording.content(key, value)))
    text = joined("\n\n", [*description, *further])
    fields = [("Description", text), *fields] if text.content else fields
    return replace(entry, values=tuple(fields), secret_columns=frozenset(secret), picture=picture)


def _picture(value: Data, source: Source) -> Picture | None:
    """A picture in the source's own folder, or below it."""
    if not isinstance(value, str) or not _PICTURE.fullmatch(value):
        return None
    folder = Path(source.label).parent.resolve()
    path = (folder / value).resolve()
    if not source.origin or not path.is_relative_to(folder) or not path.is_file():
        return None
    limits.at_most(limits.FILE_BYTES, path.stat().st_size, "bytes", str(path))
    return Picture(path.suffix.lower(), path.read_bytes())


def _listed(entries: list[Entry]) -> tuple[str, ...]:
    """The fields for the list page: short ones that nearly all have, the most telling first."""
    sizes: dict[str, list[int]] = defaultdict(list)
    for entry in entries:
        for heading, content in entry.values:
            if heading not in entry.secret_columns and heading != "Description":
                sizes[heading].append(len(in_words(content).text))
    short = [
        heading
        for heading, found in sizes.items()
        if len(found) >= 0.8 * len(entries) and 0 < median(found) <= _LONGEST_LISTED
    ]
    short.sort(key=lambda heading: not _TELLING.search(heading.lower()))
    return tuple(short[:_MOST_LISTED]) if len(sizes) > _MOST_LISTED else ()
