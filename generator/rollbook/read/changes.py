"""A field of changes, such as `+d6 endurance, -2 agility`: it shows as written, and applies."""

import re
from collections.abc import Iterator

from rollbook.lang.markup import Formula
from rollbook.lang.names import plural, slug
from rollbook.lang.quantity import parse_quantity
from rollbook.model.steps import Assign, Step, own_names
from rollbook.read.form import Reader
from rollbook.read.nodes import Node

_AMOUNT = r"(?P<sign>[-+−–×]|x(?=\d)) ?(?P<amount>[\d(dD](?:[^\s]| [-+] )*)"
_NAME = r"(?P<name>[^\W\d][\w -]*?)"
_WHEN = r"(?: per (?P<count>[\w -]+?))?(?: if (?P<test>[\w -]+))?"
_FORMS = [
    re.compile(f"{form}{_WHEN}") for form in (f"{_AMOUNT} (?:to )?{_NAME}", f"{_NAME}:? {_AMOUNT}")
]
_PARTING = re.compile(r"[,;] (?:and )?| and ")
_REMARK = re.compile(r"(?<![-+]) \([^()]*\)(?=$|[,;]| and )")


def read_changes(
    node: Node, field: str, effects: tuple[Step, ...], read: Reader
) -> Iterator[Assign]:
    """`effects` are the entry's own, which name what follows `per` and `if`."""
    written = " ".join(read.words(node).split()).rstrip(".")
    for typed in _PARTING.split(_REMARK.sub("", written)):
        found = next(filter(None, (form.fullmatch(typed) for form in _FORMS)), None)
        if not found:
            hint = "write a sign, an amount and a name, as in `+d6 strength, -2 agility, x2 weight`"
            read.problems.error("wrong-type", f'"{typed}" is no change', node.at, hint)
            continue
        name, sign, amount = slug(found["name"]), found["sign"], found["amount"]
        if with_unit := parse_quantity(amount):
            amount = with_unit.amount + "%" * (with_unit.unit == "%")
        if sign in "x×":
            amount = f"{name} * ({amount} - 1)"
        elif sign != "+":
            # As printed, the minus of `-d4+1` is the die's alone.
            amount = f"-{amount}"
        if found["count"]:
            amount = f"sum({amount} for each one in numbers({_counter(found['count'], effects)}))"
        if found["test"]:
            amount = f"if {slug(found['test'])} then {amount} else 0"
        yield Assign("add", name, Formula(amount, node.at), node.at, field=field)


def _counter(thing: str, effects: tuple[Step, ...]) -> str:
    """What counts `per horn`: `horn-count` or `horns`, or else a value such as `level`."""
    one = slug(thing)
    return next((name for name in (f"{one}-count", plural(one)) if name in own_names(effects)), one)
