"""JSON and YAML as plain values. Numbers stay as they were typed."""

import json
import re
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, TypeAlias, TypeVar

import yaml
from msgspec import Struct
from pydantic import BaseModel, ValidationError

from rollbook.importers import limits
from rollbook.importers.draft import Source
from rollbook.lang.numerals import unmistakable
from rollbook.problems import Refusal

Data: TypeAlias = "str | bool | list[Data] | dict[str, Data] | None"
Object: TypeAlias = dict[str, Data]
_Model = TypeVar("_Model", bound=BaseModel)


class Document(Struct, frozen=True):
    value: Data
    source: Source


class _Loader(yaml.CSafeLoader):
    """`010`, `no`, `1:30` and dates are text, as they are in a book's own files."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, form) for tag, form in found if tag.endswith(("null", "merge"))]
        for first, found in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:bool", re.compile("(?i)(true|false)$"), list("tTfF")
)
_SPACE = re.compile(r"\s*")


def from_json(text: str, source: Source) -> list[Document]:
    """One value, or one a line as in Foundry's older packs, which is then a list."""
    values = []
    position = 0
    decimal = partial(unmistakable, language=source.options.language)
    decoder = json.JSONDecoder(parse_int=str, parse_float=decimal, parse_constant=str, strict=False)
    try:
        while (gap := _SPACE.match(text, position)) and gap.end() < len(text):
            value, position = decoder.raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        place = f"{source.label}:{error.lineno}:{error.colno}"
        raise Refusal(f"{place}: this is not valid JSON: {error.msg}.") from error
    except RecursionError as error:
        raise _too_deep(source) from error
    return _documents(values, source)


def inner_json(value: Data, source: Source) -> Data:
    """Databases often keep a list or an object as JSON inside a text."""
    if isinstance(value, str) and re.match(r'\[ *[{"\]]|\{ *["}]', value):
        with suppress(Refusal):
            return from_json(value, source)[0].value
    return value


def from_yaml(text: str, source: Source) -> list[Document]:
    try:
        depth = 0
        # The loader recurses in C, where too much depth ends the process.
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.NESTING:
                raise _too_deep(source)
        return _documents([value for value in yaml.load_all(text, _Loader) if value], source)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Refusal(f"{source.label}:{line}: this is not valid YAML: {error.problem}.") from error
    except (yaml.YAMLError, ValueError) as error:
        raise Refusal(f"{source.label}: this is not valid YAML: {error}.") from error


def _documents(values: list[Any], source: Source) -> list[Document]:
    """Counts as it copies, since YAML can repeat a value any number of times by its alias."""
    objects = size = 0

    def plain(value: object, depth: int) -> Data:
        nonlocal objects, size
        if depth > limits.NESTING:
            raise _too_deep(source)
        objects += isinstance(value, dict | list)
        size += len(value) + 1 if isinstance(value, str) else 1
        limits.at_most(limits.JSON_OBJECTS, objects, "objects and lists", source.label)
        limits.at_most(limits.FILE_BYTES, size, "characters", source.label)
        if isinstance(value, dict):
            return {str(key): plain(part, depth + 1) for key, part in value.items()}
        if isinstance(value, list):
            return [plain(part, depth + 1) for part in value]
        return value if value is None or isinstance(value, bool) else str(value)

    return [Document(plain(values if values[1:] else values[0], 0), source)] if values else []


def validated(model: type[_Model], value: Data, place: str) -> _Model:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        raise Refusal(
            f"{place}: {'.'.join(map(str, first['loc'][:20]))}: {first['msg']}."
        ) from error


def _too_deep(source: Source) -> Refusal:
    return Refusal(
        f"{source.label}: it is nested too deeply. The limit is {limits.NESTING} levels."
    )
