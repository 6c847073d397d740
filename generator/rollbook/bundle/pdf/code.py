"""Typst's syntax. An author's words enter it only through `string`."""

import re
from collections.abc import Iterable, Mapping

# Also `#`, so that no string looks like code to what handles the markup afterwards.
_SPECIAL = re.compile(r'["#\\\x00-\x1f\x7f\x85\u2028\u2029]')


class Code(str):
    """An expression, as against a string's value."""


def string(words: str) -> str:
    return '"' + _SPECIAL.sub(lambda found: f"\\u{{{ord(found[0]):x}}}", words) + '"'


def content(markup: str) -> Code:
    return Code(f"[{markup}]")


def value(of: object) -> str:
    match of:
        case Code():
            return of
        case str():
            return string(of)
        case None:
            return "none"
        case bool():
            return str(of).lower()
        case Mapping():
            return "(:" + "".join(f"{string(k)}: {value(v)}, " for k, v in of.items()) + ")"
        case Iterable():
            return "(" + "".join(f"{value(each)}, " for each in of) + ")"
    return f"{of:.5g}" if isinstance(of, float) else str(of)


def call(function: str, *arguments: object, **named: object) -> str:
    """As markup."""
    given = [*map(value, arguments), *(f"{name}: {value(v)}" for name, v in named.items())]
    return f"#{function}({', '.join(given)})"
