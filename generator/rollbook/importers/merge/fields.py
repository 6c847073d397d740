"""Proposes a type for each column of a sheet of entries, and writes its values to suit."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from rollbook.importers.draft import Cell, one_line, quoted
from rollbook.importers.merge.catalogue import Catalogue, Target
from rollbook.importers.merge.yamlfile import Value
from rollbook.lang.expression import Number
from rollbook.lang.names import slug
from rollbook.lang.quantity import parse_quantity

BLANKS = frozenset({"", "-", "–", "—"})
_ANSWERS = {"yes": "yes", "true": "yes", "y": "yes", "no": "no", "false": "no", "n": "no"}
_TAG_COLUMNS = frozenset({"tags", "traits", "keywords", "properties", "qualities"})
_DECIMAL_COMMA = re.compile(r"^[-+]?(?:\d+,\d{1,2}|0,\d+)(?![\d,.])")
_GROUPED = re.compile(r"^[-+]?\d{1,3}(?:(?:[ ']\d{3})+|(?:\.\d{3}){2,}|\.\d{3}(?=,\d))(?![\dd])")
_EXPONENT = re.compile(r"[-+]?\d(?:\.\d+)?[eE][-+]\d{1,2}")
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９．", "0123456789.")
_MOST_CHOICES = 8
_LONGEST_UNIT = 8


def propose(field: str, texts: Sequence[str], catalogue: Catalogue) -> Value:
    quantities = [parse_quantity(_figure(text)) for text in texts]
    units = {found.unit.strip() for found in quantities if found} - {"", "%"}
    if all(quantities) and len(units) <= 1 and all(len(unit) <= _LONGEST_UNIT for unit in units):
        constant = all(isinstance(found.value, Number) for found in quantities if found)
        return ("number" if constant else "dice") + "".join(f" in {unit}" for unit in units)
    if all(text.casefold() in _ANSWERS for text in texts):
        return "yes/no"
    if field in _TAG_COLUMNS:
        return "tags"
    targets = [catalogue.named(text) for text in texts]
    if all(target and not target.gm for target in targets):
        return "link"
    choices = list(dict.fromkeys(texts))
    if 2 <= len(choices) <= min(_MOST_CHOICES, len(texts) // 2) and _can_be_chosen(choices):
        return list(choices)
    return "text"


def widen(known: Value, texts: Sequence[str], proposed: Value) -> Value:
    """The book's own type stays, but makes room for new choices and for dice."""
    if isinstance(known, dict):
        return (
            {**known, "type": widen(known["type"], texts, proposed)} if "type" in known else known
        )
    if isinstance(known, list):
        taken = {slug(str(choice)) for choice in known}
        return [*known, *{slug(text): text for text in texts if slug(text) not in taken}.values()]
    if known.startswith("number") and str(proposed).startswith("dice"):
        return known.replace("number", "dice", 1)
    return known


def value(declared: Value, cell: Cell, catalogue: Catalogue, owner: Target, place: str) -> Value:
    declared = declared.get("type", "text") if isinstance(declared, dict) else declared
    text = one_line(cell.text)
    if not isinstance(declared, str):
        return text
    if declared.startswith(("number", "dice")):
        return _figure(text)
    if declared == "yes/no":
        return _ANSWERS.get(text.casefold(), text)
    if declared.startswith("link"):
        target = catalogue.named(text)
        return catalogue.address(target) if target else text
    if declared in ("tags", "list of links"):
        return list(split(cell.text))
    if declared == "list":
        return [catalogue.render((part,), owner, place) for part in split(cell.text)]
    return catalogue.render(cell.content, owner, place)


def split(text: str) -> list[str]:
    """The items of `loud, range (20, 60)`."""
    parts = map(one_line, re.split(r"[,;\n](?![^()]{0,100}\))", text))
    return list(dict.fromkeys(filter(None, parts)))


def doubts(field: str, texts: Sequence[str], declared: Value) -> Iterator[str]:
    """What the author should know about a column of figures."""
    declared = declared.get("type", "text") if isinstance(declared, dict) else declared
    odd = [text for text in texts if not parse_quantity(_figure(text))]
    figures = sum(bool(re.match(r"\W{0,2}d?\d", text)) for text in texts)
    if declared == "text" and figures * 2 > len(texts):
        why = f"{quoted(odd[0])} is no number or dice" if odd else "its units differ"
        yield f"{field} is text and will not sort by value, since {why}"
    elif str(declared).startswith(("number", "dice")):
        for text in texts:
            if re.match(r"[-+]?[1-9]\d{0,2}\.\d{3}(?![\d.,])", text):
                yield f"{field}: {text} is read as a decimal; if it is thousands, drop the point"


def _figure(text: str) -> str:
    """Respells what can mean only one number: `1,5`, `1 200`, `1.200,50`, `1.2E+03`."""
    text = text.translate(_WIDE_DIGITS)
    if _EXPONENT.fullmatch(text):
        return f"{Decimal(text).normalize():f}"
    text = _GROUPED.sub(lambda found: re.sub("[ .']", "", found[0]), text)
    return _DECIMAL_COMMA.sub(lambda found: found[0].replace(",", "."), text)


def _can_be_chosen(choices: list[str]) -> bool:
    short = all(re.fullmatch(r"[^\W\d_][\w '-]{0,23}", choice) for choice in choices)
    return short and len(set(map(slug, choices))) == len(choices)
