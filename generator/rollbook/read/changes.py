"""A field of changes, such as `+d6 endurance, -2 agility`: it shows as written, and applies."""

import re
from collections.abc import Iterator

from rollbook.lang.markup import Formula
from rollbook.lang.names import slug
from rollbook.model.steps import Assign
from rollbook.read.form import Reader
from rollbook.read.nodes import Node

_AMOUNT = r"(?P<sign>[-+−–×]|x(?=\d)) ?(?P<amount>[\d(dD](?:[^\s]| [-+] )*)"
_NAME = r"(?P<name>[^\W\d][\w -]*?)"
_FORMS = re.compile(f"{_AMOUNT} (?:to )?{_NAME}"), re.compile(f"{_NAME}:? {_AMOUNT}")
_PARTING = re.compile(r"[,;] (?:and )?| and ")
_REMARK = re.compile(r" \([^()]*\)$")


def read_changes(node: Node, field: str, read: Reader) -> Iterator[Assign]:
    for typed in _PARTING.split(" ".join(read.words(node).split()).rstrip(".")):
        found = next(
            filter(None, (form.fullmatch(_REMARK.sub("", typed)) for form in _FORMS)), None
        )
        if not found:
            hint = "write a sign, an amount and a name, as in `+d6 strength, -2 agility, x2 weight`"
            read.problems.error("wrong-type", f'"{typed}" is no change', node.at, hint)
            continue
        name, sign, amount = slug(found["name"]), found["sign"], found["amount"]
        if sign in "x×":
            amount = f"{name} * ({amount} - 1)"
        elif sign != "+":
            # As printed, the minus of `-d4+1` is the die's alone.
            amount = f"-{amount}"
        yield Assign("add", name, Formula(amount, node.at), node.at, field=field)
