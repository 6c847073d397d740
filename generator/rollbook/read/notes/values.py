"""The fields that a kind's notes have, and their values as a data file would give them."""

import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rollbook.lang.names import slug
from rollbook.lang.notation import Notation
from rollbook.lang.secret_boxes import names_secret
from rollbook.model.things import Field
from rollbook.problems import Place
from rollbook.read.books import TAKEN_FIELDS
from rollbook.read.field_types import Plain, infer_field
from rollbook.read.nodes import Items, Node, Pairs, Scalar
from rollbook.read.notes.note import Note, in_words
from rollbook.read.secret_keys import holds_secret

# What would be markup in a data file, though it was none where it was written.
_MARKUP = re.compile(r"\{(?!\s*gm\b)|!(?=\[\[)|^ *:(?=:)", re.I | re.M)
_COMMENT = re.compile(r" *<!--.*?(?:-->|\Z)", re.S)
_ADDRESS = re.compile(r"!?\[([^\[\]]*)\]\((?!https?:)[^()]*\)")


def fields_of(notes: Sequence[Note], notation: Notation) -> tuple[Field, ...]:
    every = _by_key(note.values for note in notes)
    public = _by_key(note.values for note in notes if not note.gm) if _mixed(notes) else every
    fields = (
        infer_field(key, values, notation=notation)
        for id, (key, values) in every.items()
        if id not in TAKEN_FIELDS
    )
    # Words such as `**Secret doors:**` were on the page for all to read, as no key ever was.
    shown = {id for note in notes for id in note.written}
    keyed = {id for id, (key, _) in every.items() if holds_secret(key)}
    keyed = keyed.union(*(note.chapter.secret_keys for note in notes)) - shown
    return tuple(replace(f, gm=True) if f.id in keyed else _discreet(f, public) for f in fields)


def _mixed(notes: Sequence[Note]) -> bool:
    return len({note.gm for note in notes}) > 1


def _by_key(mappings: Iterable[Mapping[str, Plain]]) -> dict[str, tuple[str, list[Plain]]]:
    """By a field's id: its key as it was first typed, and all its values."""
    found: dict[str, tuple[str, list[Plain]]] = {}
    for mapping in mappings:
        for key, value in mapping.items():
            found.setdefault(slug(key), (key, []))[1].append(value)
    return found


def _discreet(field: Field, public: Mapping[str, tuple[str, list[Plain]]]) -> Field:
    """A field or a choice that only secret notes have would tell of them."""
    _, values = public.get(field.id, ("", []))
    items = [i for value in values for i in (value if isinstance(value, list) else [value])]
    if not set(field.choices) <= {item for item in items if isinstance(item, str)}:
        field = replace(field, type="text", choices=())
    inner = _by_key(item for item in items if isinstance(item, Mapping))
    fields = tuple(_discreet(each, inner) for each in field.fields)
    return replace(field, fields=fields, gm=not values or names_secret(field.id))


def as_pairs(values: Mapping[str, Plain], fields: Sequence[Field], at: Place) -> Pairs:
    given = {slug(key): value for key, value in values.items()}
    pairs = [(Scalar(at, f.id), _node(given[f.id], f, at)) for f in fields if given.get(f.id)]
    return Pairs(at, [*pairs])


def _node(value: Plain, field: Field, at: Place) -> Node:
    if field.many and isinstance(value, list):
        return Items(at, [_node(item, replace(field, many=False), at) for item in value if item])
    if field.type == "group" and not isinstance(value, str):
        ids = (inner.id for inner in field.fields)
        named = value if isinstance(value, Mapping) else dict(zip(ids, value, strict=False))
        return as_pairs(named, field.fields, at)
    words = in_words(value)
    if field.type == "text":
        words = _MARKUP.sub(r"\\\g<0>", _ADDRESS.sub(r"\1", _COMMENT.sub("", words)))
    return Scalar(at.at(words) if at.seek == "" else at, words)
