"""The type that suits the values of a field that nobody declared: a column, a key of notes."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from rollbook.lang.expression import Number
from rollbook.lang.languages import answers_of
from rollbook.lang.names import label, slug
from rollbook.lang.notation import PLAIN, Notation
from rollbook.lang.quantity import parse_quantity
from rollbook.model.things import Field
from rollbook.read.entries import BLANKS

Plain: TypeAlias = "str | Sequence[Plain] | Mapping[str, Plain]"

_TAG_KEYS = frozenset({"tags", "traits", "keywords", "properties", "qualities"})
_WORD = re.compile(r"[^\W\d_][\w '’-]{0,23}")
_MOST_CHOICES = 8
_LONGEST_UNIT = 8


def infer_field(
    key: str,
    values: Sequence[Plain],
    is_name: Callable[[str], bool] = lambda _: False,
    notation: Notation = PLAIN,
) -> Field:
    """`values` are those of all entries, and `is_name` says whether a link could lead to a text.

    Where only some values are lists, a single value is a list of one. Where only some are
    mappings the field is text, and the caller has to put those into words.
    """
    many = not all(isinstance(value, str | Mapping) for value in values)
    items = [
        item
        for value in values
        for item in ([value] if isinstance(value, str | Mapping) else value)
        if item and item not in BLANKS
    ]
    field = Field(slug(key), _label(key), "text", many=many)
    groups = [item for item in items if isinstance(item, Mapping)]
    texts = [item for item in items if isinstance(item, str)]
    if groups and len(groups) == len(items):
        inner: dict[str, list[Plain]] = {}
        for group in groups:
            for name, value in group.items():
                inner.setdefault(name, []).append(value)
        fields = tuple(infer_field(name, found, is_name, notation) for name, found in inner.items())
        return replace(field, type="group", fields=fields)
    if not texts or len(texts) < len(items):
        return field
    if many:
        return _of_lists(field, texts, is_name)
    if all(text.lower() in answers_of(notation.numerals.written) for text in texts):
        return replace(field, type="yes/no")
    return _of_amounts(field, texts, notation) or _of_texts(field, texts, is_name)


def _label(key: str) -> str:
    """`ac` and `hp` are initials, and `hitDice` is two words."""
    if re.fullmatch(r"[a-z]{1,2}|[b-df-hj-np-tv-xz]{3}", key):
        return key.upper()
    is_camel = re.fullmatch(r"[a-z]{2,}([A-Z][a-z]+)+", key)
    return label(re.sub("(?=[A-Z])", "-", key).lower() if is_camel else key)


def _of_lists(field: Field, texts: list[str], is_name: Callable[[str], bool]) -> Field:
    if field.id not in _TAG_KEYS and all(map(is_name, texts)):
        return replace(field, type="link")
    return replace(field, type="tags") if all(map(_WORD.fullmatch, texts)) else field


def _of_amounts(field: Field, texts: list[str], notation: Notation) -> Field | None:
    quantities = [found for text in texts if (found := parse_quantity(text, notation))]
    units = {found.unit.strip() for found in quantities} - {"", "%"}
    if len(quantities) == len(texts) and len(units) <= 1:
        unit = next(iter(units), "")
        if len(unit) <= _LONGEST_UNIT:
            constant = all(isinstance(found.value, Number) for found in quantities)
            return replace(field, type="number" if constant else "dice", unit=unit)
    return None


def _of_texts(field: Field, texts: list[str], is_name: Callable[[str], bool]) -> Field:
    if field.id in _TAG_KEYS:
        return replace(field, type="tags", many=True)
    if all(map(is_name, texts)):
        return replace(field, type="link")
    choices = tuple(dict.fromkeys(texts))
    few = 2 <= len(choices) <= min(_MOST_CHOICES, len(texts) // 2)
    if few and all(map(_WORD.fullmatch, choices)) and len(set(map(slug, choices))) == len(choices):
        return replace(field, type="choice", choices=choices)
    return field
