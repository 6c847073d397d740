"""The objects of one kind as entries."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from rollbook.grids.headings import is_secret
from rollbook.importers import limits, secrecy
from rollbook.importers.draft import (
    Content,
    Draft,
    Entry,
    Picture,
    Source,
    in_words,
    joined,
    keys_of,
    one_line,
)
from rollbook.importers.formats import object_paragraphs as paragraphs
from rollbook.importers.formats.object_values import (
    ADDRESSES,
    IDS,
    NAMES,
    PROSE,
    Wording,
    address_key,
    is_address,
    is_prose,
    is_record,
    label,
    named,
    reference,
    take,
    within,
)
from rollbook.importers.formats.parsing import Data, Object
from rollbook.lang.names import slug

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_SECRET = " (GM)"
# What readers look things up by, in any game.
_TELLING = re.compile(
    r"\b(level|rating|rank|tier|cr|rarity|price|cost|type|category|school|class(es)?)$"
)
_MOST_LISTED, _LONGEST_LISTED = 6, 25


@dataclass(frozen=True)
class Found:
    value: Object
    kind: str
    topic: str
    source: Source
    gm: bool = False


@dataclass(frozen=True)
class _Columns:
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
    addresses = {key: None for own in fields for key, value in own.items() if is_address(value)}
    if addresses:
        draft.losses.append(f"{place}: addresses that lead to nothing here: {', '.join(addresses)}")
    if secret := {heading for entry in draft.entries[first:] for heading in entry.secret_columns}:
        draft.guesses.append(f"{place}: these fields are secret: {', '.join(sorted(secret))}")
    draft.listed[found[0].kind] = _listed(draft.entries[first:])


def _outline(found: Found) -> tuple[Entry, Object]:
    """The entry without its fields, and the values for those."""
    rest = dict(found.value)
    name, address = one_line(str(take(rest, NAMES))), take(rest, ADDRESSES)
    ids = [str(given) for key in IDS if (given := take(rest, [key])) is not None]
    keys = [key for given in ids for key in (given, *keys_of(found.kind, given, name))]
    keys += [address_key(str(address))] if address else []
    # An id such as 17 or a hash would make a poor address, so the name does.
    own = next(
        (given for given in ids if re.fullmatch(r"[a-z][a-z_-]*(?:[-_]\d{1,3})?", given)), ""
    )
    flags = {key: secrecy.hides(label(key), value) for key, value in rest.items()}
    values: Object = {}
    for key, value in rest.items():
        if flags[key] is None and not key.startswith(("_", "$")):
            public, secret = (None, value) if is_secret(label(key)) else _parted(value)
            values |= {key: public, key + _SECRET: secret}
    entry = Entry(
        name,
        f"{found.source.label}: {name}",
        found.topic,
        found.kind,
        (),
        slug(own),
        gm=found.gm or any(flags.values()),
        keys=tuple(dict.fromkeys(filter(None, keys))),
    )
    return entry, {key: value for key, value in values.items() if value not in (None, "", [], {})}


def _parted(value: Data) -> tuple[Data, Data]:
    """What players may read of a value, and what only the game master may."""
    if isinstance(value, list):
        parts = list(map(_parted, value))
        return [p for p, _ in parts if p is not None], [s for _, s in parts if s]
    if not isinstance(value, dict):
        return value, None
    flags = {key: secrecy.hides(label(key), part) for key, part in value.items()}
    rest = {key: part for key, part in value.items() if flags[key] is None}
    if any(flags.values()):
        return None, rest
    halves = {k: (None, v) if is_secret(label(k)) else _parted(v) for k, v in rest.items()}
    public: Object = {key: half for key, (half, _) in halves.items() if half is not None}
    secret: Object = {key: half for key, (_, half) in halves.items() if half}
    name = take(dict(rest), NAMES)
    return public, {"name": name, **secret} if secret and name else secret


def _spread(objects: list[Object]) -> list[Object]:
    """An object that holds further objects would be too much for one line. Its keys move up."""
    deep = {
        key
        for one in objects
        for key, value in one.items()
        if isinstance(value, dict)
        and is_record(value)
        and slug(key) not in PROSE
        and not key.endswith(_SECRET)
        if any(
            paragraphs.are_paragraphs(p) or (isinstance(p, dict) and not reference(p))
            for p in value.values()
        )
    }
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


def _columns(objects: list[Object]) -> _Columns:
    columns: dict[str, list[Data]] = defaultdict(list)
    for one in objects:
        for key, value in one.items():
            columns[key].append(value)
    prose = {
        key
        for key, values in columns.items()
        if not key.endswith(_SECRET) and slug(key) != "notes"
        if 2 * sum(is_prose(v) or (isinstance(v, str) and len(v) > 200) for v in values)
        > len(values)
    }
    listed = {
        key: [
            item
            for value in values
            if isinstance(value, list)
            for item in value
            if isinstance(item, dict)
        ]
        for key, values in columns.items()
        if any(map(paragraphs.are_paragraphs, values))
    }
    return _Columns(prose, {key: paragraphs.repeating(items) for key, items in listed.items()})


def _filled(entry: Entry, values: Object, columns: _Columns, source: Source, draft: Draft) -> Entry:
    wording = Wording(entry.place, draft)
    fields: list[tuple[str, Content]] = []
    secret, texts, picture = set(), [], None
    for key, value in values.items():
        bare = key.removesuffix(_SECRET)
        heading = label(bare) if is_secret(label(bare)) else within("", bare) + key[len(bare) :]
        if key != bare:
            secret.add(heading)
        elif slug(key) in PROSE and not paragraphs.are_paragraphs(value):
            texts.append((0, wording.prose(value)))
            continue
        elif key in columns.prose:
            texts.append((1, named(heading, wording.prose(value))))
            continue
        elif not picture and (picture := _picture(value, source)):
            values[key] = None
            continue
        if key in columns.paragraphs and isinstance(value, list):
            items: list[Object] = [i if isinstance(i, dict) else {"text": i} for i in value]
            repeated = columns.paragraphs[key]
            fields.append(
                (heading, tuple(paragraphs.paragraph(i, repeated, wording) for i in items))
            )
        else:
            fields.append((heading, wording.content(bare, value)))
    text = joined("\n\n", [cell for _, cell in sorted(texts, key=lambda found: found[0])])
    fields = [("Description", text), *fields] if text.content else fields
    return replace(entry, values=tuple(fields), secret_columns=frozenset(secret), picture=picture)


def _picture(value: Data, source: Source) -> Picture | None:
    """A picture in the source's own folder, or below it."""
    if (
        not isinstance(value, str)
        or not value.lower().endswith(_PICTURES)
        or not value.isprintable()
    ):
        return None
    folder = Path(source.label).parent.resolve()
    path = (folder / value[:200]).resolve()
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
