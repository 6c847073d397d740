"""The oracles of a Datasworn package, in version 0.0.10 or 0.1.0."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace
from pydantic import BaseModel, Field

from rollbook.importers import limits, prose
from rollbook.importers.draft import Draft, Piece, Reference, Row, Source, Table, Text, one_line
from rollbook.importers.formats.parsing import Object, validated
from rollbook.lang.foreign_dice import from_formula
from rollbook.lang.ranges import Span

_CELLS = ("text", "text2", "text3")
# Rows that are no oracle of their own: they are chosen from, or added to another table.
_OTHER_ROWS = ("options", "features", "dangers", "denizens")
_DECORATIONS = ("icon", "images", "suggestions", "tags", "replaces", "enhances")


class _Part(BaseModel, extra="allow"):
    pass


class _Call(BaseModel):
    oracle: str | None = None
    dice: str | None = None
    duplicates: str = "reroll"
    number_of_rolls: int = Field(default=1, ge=1)


class _Range(BaseModel):
    min: int | None = None
    max: int | None = None


class _Row(_Range, _Part):
    roll: _Range | None = None
    text: str | None = None
    text2: str | None = None
    text3: str | None = None
    template: dict[str, str | None] | None = None
    oracle_rolls: list[_Call] | None = None
    embed_table: str | None = None


class _Match(BaseModel):
    text: str


class _Node(_Part):
    """A collection or an oracle."""

    id: str = Field(default="", alias="_id")
    name: str | None = None
    dice: str = "1d100"
    summary: str | None = None
    description: str | None = None
    match: _Match | None = None
    column_labels: dict[str, str | None] | None = None
    rows: list[_Row] | None = Field(default=None, max_length=limits.ROWS)
    contents: dict[str, "_Node"] | None = None
    collections: dict[str, "_Node"] | None = None
    # In 0.0.10 a move only lists the ids of its oracles.
    oracles: dict[str, "_Node"] | list[str] | None = None
    abilities: list["_Node"] | None = None


class _Author(BaseModel):
    name: str


class _Package(_Part):
    title: str = ""
    authors: list[_Author] = []
    license: str | None = None
    url: str | None = None
    oracles: dict[str, _Node] = {}
    moves: dict[str, _Node] = {}
    assets: dict[str, _Node] = {}


def is_package(value: Object) -> bool:
    return "datasworn_version" in value or isinstance(value.get("oracles"), dict)


def read(document: Object, source: Source, draft: Draft) -> None:
    source.options.refuse(source.label, "an oracle has its own dice and rows", "kind", "roll")
    package = validated(_Package, document, source.label)
    authors = ", ".join(author.name for author in package.authors)
    credits = (package.title, authors and f"By {authors}", package.url, package.license)
    draft.about["title"] = one_line(package.title)
    draft.about["credits"] = one_line(". ".join(filter(None, credits)))

    paths = [
        path
        for key, node in (*package.oracles.items(), *package.moves.items(), *package.assets.items())
        for path in _oracles((node.model_copy(update={"name": node.name or key}),))
    ]
    unused: Counter[str] = Counter()
    for path, name in zip(paths, _names(paths), strict=True):
        oracle = path[-1]
        for part in (oracle, *(oracle.rows or ())):
            extras = part.model_extra or {}
            unused.update(k for k in (*_DECORATIONS, "recommended_rolls") if extras.get(k))
        if table := _table(path, name, source, draft, unused):
            draft.tables.append(table)
    parts = {
        k: v
        for k, v in document.items()
        if v and isinstance(v, dict) and k not in ("oracles", "_source")
    }
    if parts:
        draft.losses.append(f"{source.label}: what is not an oracle: {', '.join(parts)}")
    for key, part in parts.items():
        if names := [
            str(one.get("name"))
            for one in part.values()
            if isinstance(one, dict) and _has_rows(one)
        ]:
            draft.losses.append(f"{source.label}: the rows of these {key}: {', '.join(names)}")
    draft.losses += [f"{source.label}: {what} ({count})" for what, count in unused.items()]


def _has_rows(part: Object) -> bool:
    return any(isinstance(part.get(key), list) for key in _OTHER_ROWS)


def _oracles(path: tuple[_Node, ...]) -> Iterator[tuple[_Node, ...]]:
    """The way down to each oracle. From 0.1.0, some sit inside moves and assets."""
    node = path[-1]
    if node.rows is not None:
        yield path
    for ability in node.abilities or ():
        yield from _oracles((*path[:-1], ability.model_copy(update={"name": node.name})))
    for children in (node.contents, node.collections, node.oracles):
        for key, child in children.items() if isinstance(children, dict) else ():
            yield from _oracles((*path, child.model_copy(update={"name": child.name or key})))


def _names(paths: list[tuple[_Node, ...]]) -> list[str]:
    """Dozens of oracles are called Peril: each takes as much of its path as sets it apart."""
    words = [
        [one_line(node.name or "").removesuffix(" Oracles") for node in path] for path in paths
    ]
    tails = Counter(tuple(path[-size:]) for path in words for size in range(1, len(path) + 1))
    return [
        ": ".join(next((p[-n:] for n in range(1, len(p)) if tails[tuple(p[-n:])] == 1), p))
        for p in words
    ]


def _table(
    path: tuple[_Node, ...], name: str, source: Source, draft: Draft, unused: Counter[str]
) -> Table | None:
    oracle = path[-1]
    key = oracle.id or f"{source.label}: {name}"

    def convert(text: str | None) -> Text:
        return prose.convert(text or "", _dialect, lambda what: unused.update([what]))

    listed = [(row, row.roll or row) for row in oracle.rows or ()]
    used = [cell for cell in _CELLS if any(getattr(row, cell) for row, _ in listed)] or ["text"]
    rows = []
    for row, span in listed:
        if span.min is None or span.max is None:
            unused["rows without a range, which never come up"] += 1
            continue
        cells = [convert((row.template or {}).get(cell) or getattr(row, cell)) for cell in used]
        calls = [*(row.oracle_rolls or ())]
        calls += [_Call(oracle=row.embed_table)] if row.embed_table and not calls else []
        cells[0] = _with_calls(cells[0], calls, key)
        rows.append(Row(tuple(cells), str(Span(span.min, span.max))))
    roll = from_formula(oracle.dice)
    if not rows or not roll:
        reason = f"Rollbook has no dice like {oracle.dice}" if rows else "it has no rows"
        draft.losses.append(f"{source.label}: {name}: {reason}")
        return None
    labels = oracle.column_labels or path[-2:][0].column_labels or {}
    texts = (oracle.summary, oracle.description, oracle.match.text if oracle.match else None)
    return Table(
        name=name or "Imported",
        place=source.label,
        topic=path[0].name or "",
        rows=tuple(rows),
        keys=(key,),
        roll=roll,
        columns=tuple(one_line(labels.get(cell) or cell) for cell in used) if used[1:] else (),
        text=convert("\n\n".join(filter(None, texts))),
        rolls_by_name=False,
    )


def _dialect(token: re.Match[str]) -> Text | None:
    if link := re.fullmatch("(?:id|datasworn):(.+)", token["address"] or ""):
        return (Reference(link[1], token["label"]),)
    if macro := re.fullmatch(r"(text\d?|table\w*)[:>](.+)", token["macro"] or ""):
        shown = macro[2].rpartition("/")[2].replace("_", " ")
        return (Reference(macro[2], shown, rolled=macro[1].startswith("text")),)
    return None


def _with_calls(text: Text, calls: list[_Call], own_key: str) -> Text:
    """A call takes the place of the text's link to that oracle, or else follows the text."""
    pieces: list[Piece] = list(text)
    joint = ": "
    for call in calls:
        key, times = call.oracle or own_key, call.number_of_rolls
        settings = [f"times = {times}"] if times > 1 else []
        settings += ["duplicates = reroll"] if times > 1 and call.duplicates == "reroll" else []
        settings += [f"roll = {roll}"] if (roll := from_formula(call.dice or "")) else []
        rolled = Reference(key, key.rpartition("/")[2], True, ", ".join(settings))
        for index, piece in enumerate(pieces):
            if isinstance(piece, Reference) and piece.key == key and not piece.rolled:
                pieces[index] = replace(rolled, shown=piece.shown)
                break
        else:
            pieces += [joint, rolled] if pieces else [rolled]
        joint = ", "
    return tuple(pieces)
