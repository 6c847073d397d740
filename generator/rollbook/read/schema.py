"""The format as a JSON Schema, for editors.

An editor reads YAML with types, and the reader does not. So wherever the reader takes text, the
schema also takes a number, the list that `[[link]]` looks like and the mapping in `Ambush: 2d6`.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from rollbook.lang.languages import every_answer
from rollbook.lang.names import slug
from rollbook.model.project import Project
from rollbook.model.things import DUPLICATES, FORMAT, PROCEDURE, STAT_STYLES, TABLE, Field, Kind
from rollbook.read import keys
from rollbook.read.entries import BLANKS
from rollbook.read.form import YES_NO
from rollbook.read.inputs import PLAIN_TYPES

Schema = dict[str, Any]

_FIELD_TYPES = ("text", "number", "dice", "yes/no", "tags", "link", "changes", "list", "group")
_LIST_TYPES = tuple(f"list of {one}s" for one in ("text", "link", "group", "number"))
# A space or a punctuation mark.
_GAP = r"[ -/:-@\[-`{-~]"


def schema_text(project: Project) -> str:
    return json.dumps(schema(project), indent=1) + "\n"


def schema(project: Project) -> Schema:
    """One schema for both sorts of file: a `book.yml` is the one with a title or kinds."""
    kinds: dict[str, list[Kind]] = defaultdict(list)
    for kind in project.every(Kind):
        kinds[kind.id].append(kind)
    sections = {
        **{id: _about(_some(_ref(f"kind-{id}")), same[0].name) for id, same in kinds.items()},
        TABLE: _about(_some(_ref(TABLE)), "Rows picked by a roll or by a looked-up value"),
        PROCEDURE: _about(_some(_ref(PROCEDURE)), "Inputs and steps that end in a result card"),
        "gm": _about(_ref("flag"), "Keeps the whole file out of the player edition"),
    }
    named = {
        k.singular: sections[k.id] for k in project.every(Kind) if _is_respelled(k.singular, k.id)
    }
    marks = [key for key in keys.BOOK if key not in sections]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Rollbook data",
        "if": {"type": "object", **_has(marks)},
        "then": _ref("book"),
        "else": _ref("data"),
        "definitions": {
            "data": _mapping(sections | named),
            **_values(),
            **_forms(),
            **{f"kind-{id}": _entry(id, kinds) for id in kinds},
        },
    }


def _values() -> Schema:
    scalar = ["string", "number", "boolean", "null"]
    return {
        # `{3d6}` is a mapping of one key to an editor, and so is `Ambush: 2d6`.
        "text": {"maxProperties": 1, "not": {"type": "object", "required": ["gm"]}},
        "flag": _choice([*every_answer()]),
        "whole": {"type": ["integer", "string", "null"], "pattern": r"^[-+]?\d+$"},
        "amount": {"type": scalar, "pattern": r"\d|[dD][%fF]|[½¼¾]|^[-–—]?$"},
        "list": {"items": _ref("text"), "maxProperties": 1},
        "mapping": {"type": ["object", "null"]},
        "steps": _some(_ref("mapping")),
        "any": {},
    }


def _forms() -> Schema:
    field_type = _type(_FIELD_TYPES + _LIST_TYPES, _FIELD_TYPES[:-1], " ([iI][nN]|[tT][oO]|of) .+")
    input_type = _type(
        (*PLAIN_TYPES, "flag"),
        ("every", "saved", "party of", "one of", "rows of", "columns of"),
        " .+",
    )
    rows = {"type": ["object", "array", "string", "null"], "pattern": "^every "}
    table = _form(keys.TABLE, rows=rows, duplicates=_choice(DUPLICATES))
    titled = _form(keys.GROUP, **{"as": _choice(STAT_STYLES)}) | _has(["fields"])
    group = {"if": {"type": "object"}, "then": titled, "else": _ref("list")}
    book = _form(
        keys.BOOK,
        kinds=_each(_form(keys.KIND, fields=_each(_ref("field")), layout=_some(group))),
        notation=_each({"type": "string"}),
        format={"allOf": [_ref("whole")], "maximum": FORMAT},
    )
    return {
        "book": book | _has(["title"]),
        "field": _typed(keys.FIELD, field_type, fields=_each(_ref("field"))),
        "input": _typed(keys.INPUT, input_type),
        "errata": _some(_form(keys.ERRATUM)),
        TABLE: _named(table, "rows", "missing", "extends"),
        PROCEDURE: _named(_form(keys.PROCEDURE), "steps", "card"),
    }


def _entry(id: str, kinds: Mapping[str, list[Kind]]) -> Schema:
    """Books may each have a kind of this name. An entry with `also` has other kinds' fields."""
    own = _keys(keys.ENTRY, also=_some(_choice(kinds)))
    fields = _fields(field for kind in kinds[id] for field in kind.fields)
    entry = _named(_mapping(own | fields))
    entry["if"], entry["else"] = (
        {"required": ["also"]},
        {"propertyNames": {"pattern": "|".join(map(_loosely, own | fields))}},
    )
    del entry["additionalProperties"]
    return entry


def _fields(fields: Iterable[Field]) -> dict[str, Schema]:
    alike: dict[str, list[Field]] = defaultdict(list)
    for field in fields:
        alike[field.id].append(field)
        if _is_respelled(field.label, field.id):
            alike[field.label].append(field)
    return {
        id: {
            "description": f"{same[0].label}: {same[0].type}"
            + (same[0].unit and f" in {same[0].unit}"),
            "anyOf": [*map(_field, same), {"enum": [*BLANKS, None]}],
        }
        for id, same in alike.items()
    }


def _field(field: Field) -> Schema:
    one = {
        "number": _ref("amount"),
        "dice": _ref("amount"),
        "yes/no": _ref("flag"),
        "choice": _choice(field.choices),
        "group": _mapping(_fields(field.fields)),
    }.get(field.type, _ref("text"))
    return _some(one) if field.many else one


def _form(known: Mapping[str, keys.Key], **special: Schema) -> Schema:
    return _mapping(_keys(known, **special))


def _keys(known: Mapping[str, keys.Key], **special: Schema) -> dict[str, Schema]:
    steps = _ref("steps")
    shared = {"errata": _ref("errata"), "inputs": _each(_ref("input"))}
    shapes = shared | {"steps": steps, "effects": steps} | special
    return {
        name: _about(shapes.get(name) or _ref(key.shape), key.help) for name, key in known.items()
    }


def _mapping(properties: Mapping[str, Schema]) -> Schema:
    """Editors complete the keys as listed, and let them pass in any letter case."""
    return {
        "type": ["object", "null"],
        "properties": properties,
        "patternProperties": {"|".join(map(_loosely, properties)) or "^$": {}},
        "additionalProperties": False,
    }


def _named(form: Schema, *content: str) -> Schema:
    """It needs a name, and one of the `content` keys."""
    needs = [_has(some) for some in (("name",), content) if some]
    return form | {"allOf": needs}


def _has(some: Iterable[str]) -> Schema:
    return {"anyOf": [{"required": [k]} for key in some for k in (key, key.title(), key.upper())]}


def _typed(known: Mapping[str, keys.Key], type: Schema, **special: Schema) -> Schema:
    """A bare type is short for a mapping with that `type`."""
    return {"if": {"type": "object"}, "then": _form(known, type=type, **special), "else": type}


def _type(names: Iterable[str], openings: Iterable[str], rest: str) -> Schema:
    longer = "|".join(_loosely(word).removesuffix("$") + rest for word in openings)
    return {"anyOf": [_choice(names), {"type": ["array", "string", "null"], "pattern": longer}]}


def _choice(choices: Iterable[str]) -> Schema:
    """To an editor, the choice `1` is a number, and `No` may be a truth value."""
    listed = list(choices)
    typed: list[object] = [float(c) for c in listed if re.fullmatch(r"[-+]?\d*\.?\d+", c)]
    typed += {YES_NO[choice.lower()] for choice in listed if choice.lower() in YES_NO}
    spellings = dict.fromkeys(_loosely(word) for c in listed for word in (c, slug(c)))
    loose = {"type": ["string", "null"], "pattern": "|".join(spellings)}
    return {"anyOf": [{"enum": [*listed, *dict.fromkeys(typed)]}, loose]}


def _loosely(word: str) -> str:
    """A pattern for the usual ways to type it. JSON Schema has no flag to ignore case."""
    parts = (
        "".join(f"[{char}{char.upper()}]" if char.upper() != char else char for char in part)
        for part in re.split(_GAP + "+", word.lower())
        if part
    )
    return f"^{(_GAP + '+').join(parts)}{_GAP}*$"


def _is_respelled(typed: str, id: str) -> bool:
    """An id has lost the accents and apostrophes that the author types."""
    return slug(typed) == id and not re.match(_loosely(id), typed)


def _some(one: Schema) -> Schema:
    """One value stands for a list of one."""
    return {"if": {"type": "array"}, "then": {"items": one}, "else": one}


def _each(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _about(shape: Schema, description: str) -> Schema:
    """In draft 7, whatever stands beside a `$ref` is ignored."""
    return {"description": description} | ({"allOf": [shape]} if "$ref" in shape else shape)


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
