"""Reads and writes YAML with every value as text, keeping an author's comments and layout."""

import io
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, TypeAlias

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from rollbook.problems import Refusal

Value: TypeAlias = "str | list[Value] | dict[str, Value]"
Mapping: TypeAlias = dict[str, Value]

_NEEDS_QUOTES = re.compile(r"""^[-?:](?: |$)|^[\[\]{},#&*!|>'"%@`]|^---|^\.\.\.|: |:$| #""")
_FITS_A_LINE = 90


class _TextResolver(VersionedResolver):
    """`010`, `no` and `1:30` are text, as they are to the compiler. Only an empty value is null."""

    @property
    def versioned_resolver(self) -> dict[str, list[tuple[str, re.Pattern[str]]]]:
        return {"": [("tag:yaml.org,2002:null", re.compile("^$"))]}


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = _TextResolver
    yaml.preserve_quotes = True
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def load(text: str, label: str) -> CommentedMap:
    try:
        document = _yaml().load(text)
    except YAMLError as error:
        raise Refusal(f"{label} cannot be read; `rollbook check` shows why.") from error
    return document if isinstance(document, CommentedMap) else CommentedMap()


def dump(document: CommentedMap) -> str:
    stream = io.StringIO()
    _yaml().dump(document, stream)
    return stream.getvalue()


def plain(node: object) -> Value:
    if isinstance(node, dict):
        return {str(key): plain(value) for key, value in node.items()}
    if isinstance(node, list):
        return [plain(value) for value in node]
    return "" if node is None else str(node)


def texts_in(value: Value) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


def styled(value: Value, key: str = "", inline: bool = False) -> Any:
    """A value in the style of the manual: short lists on one line, longer text as a block."""
    if isinstance(value, str):
        if "\n" in value:
            return (DoubleQuotedScalarString if inline else LiteralScalarString)(value)
        quote = _NEEDS_QUOTES.search(value) or (inline and re.search(r"[\[\]{},:?]", value))
        return DoubleQuotedScalarString(value) if quote else value or None
    parts = list(value.values()) if isinstance(value, dict) else value
    short = all(isinstance(part, str) for part in parts) and len(str(value)) < _FITS_A_LINE
    node: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        inline = inline or (short and key not in ("item", "fields", "rows") and bool(value))
        node = CommentedMap((name, styled(part, name, inline)) for name, part in value.items())
    else:
        inline = inline or (short and key not in ("rows", "notes"))
        node = CommentedSeq(styled(part, "", inline) for part in value)
    if inline:
        node.fa.set_flow_style()
    return node


def assign(node: CommentedMap, wanted: Mapping) -> None:
    """Makes the node hold `wanted`, touching only what differs, so that comments stay."""
    for key in [key for key in node if key not in wanted]:
        del node[key]
    for index, (key, value) in enumerate(wanted.items()):
        if key not in node:
            node.insert(index, key, styled(value, key))
        elif plain(node[key]) == value:
            continue
        elif isinstance(value, dict) and isinstance(node[key], CommentedMap):
            assign(node[key], value)
        elif isinstance(value, list) and isinstance(node[key], CommentedSeq):
            _assign_list(node[key], value)
        else:
            node[key] = styled(value, key)


def _assign_list(node: CommentedSeq, wanted: list[Value]) -> None:
    changes = SequenceMatcher(None, [repr(plain(part)) for part in node], list(map(repr, wanted)))
    inline = bool(node.fa.flow_style())
    for change, start, end, first, last in reversed(changes.get_opcodes()):
        new = [styled(part, "", inline) for part in wanted[first:last] if change != "equal"]
        for index in reversed(range(start + len(new), end) if change != "equal" else ()):
            del node[index]
        for index, part in enumerate(new, start):
            if index < end:
                node[index] = part
            else:
                node.insert(index, part)
