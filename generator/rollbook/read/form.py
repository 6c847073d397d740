"""Takes typed values out of a mapping, and reports whatever does not fit."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from rollbook.lang.languages import answers_of
from rollbook.lang.markup import Formula, Link, Text
from rollbook.lang.names import slug
from rollbook.lang.notation import PLAIN, Notation
from rollbook.lang.ranges import parse_range
from rollbook.lang.scanner import forbid_secret, link, scan
from rollbook.problems import Place, Problems, suggest
from rollbook.read.nodes import Items, Node, Pairs, Scalar

YES_NO = answers_of()
# What authors write for a key when they guess.
_GUESSES = {
    **dict.fromkeys(("dice", "die"), "roll"),
    **dict.fromkeys(("results", "entries"), "rows"),
    **dict.fromkeys(("secret", "hidden"), "gm"),
    "description": "text",
}


class Reader:
    """Reads single nodes."""

    def __init__(self, problems: Problems, notation: Notation = PLAIN) -> None:
        self.problems, self.notation = problems, notation

    def words(self, node: Node) -> str:
        """What was typed, even where YAML saw a list in `[[link]]` or a mapping in `A: b`."""
        if isinstance(node, Scalar):
            return node.value
        if node.typed:
            return node.typed
        if isinstance(node, Pairs) and len(node.pairs) == 1:
            key, value = node.pairs[0]
            if slug(self.words(key)) != "gm" and (isinstance(value, Scalar) or value.typed):
                return f"{self.words(key)}: {self.words(value)}".strip()
        found = "a list" if isinstance(node, Items) else "keys"
        hint = "put quotes around it, or write it as a block after |"
        self.problems.error("wrong-type", f"text was expected here, not {found}", node.at, hint)
        return ""

    def line(self, node: Node) -> str:
        """A name or label, in which no markup works."""
        typed = " ".join(self.words(node).split())
        forbid_secret(typed, node.at, self.problems)
        return typed

    def text(self, node: Node) -> Text:
        return scan(self.words(node), node.at, self.problems, notation=self.notation)

    def formula(self, node: Node) -> Formula:
        source = " ".join(self.words(node).split())
        return Formula(source[1:-1] if re.fullmatch(r"\{[^{}]*\}", source) else source, node.at)

    def link(self, node: Node) -> Link:
        return link(self.words(node).removeprefix("[[").removesuffix("]]"), node.at)

    def flag(self, node: Node) -> bool:
        typed, numerals = self.words(node), self.notation.numerals
        answers = answers_of(numerals.written)
        if typed.lower() not in answers:
            is_the_sites = typed.lower() in answers_of(numerals.shown)
            hint = f"add `language: {numerals.shown}` to book.yml" if is_the_sites else ""
            self.problems.error("wrong-type", f'"{typed}" is not true or false', node.at, hint)
        return answers.get(typed.lower(), True)

    def whole(self, node: Node) -> int | None:
        typed, numerals = self.words(node), self.notation.numerals
        digits = numerals.plain(typed, spaced=True).replace(",", "") if numerals.written else typed
        if re.fullmatch(r"[-+]?\d{1,12}", digits):
            return int(digits)
        self.problems.error("wrong-type", f'"{typed}" is not a whole number', node.at)
        return None

    def choice(self, node: Node, choices: Iterable[str]) -> str:
        typed, known = self.words(node), {slug(choice) or choice: choice for choice in choices}
        if typed in known.values():
            return typed
        if (slug(typed) or typed) in known:
            return known[slug(typed) or typed]
        listed = ", ".join(known.values())
        hint = suggest(typed, known.values())
        self.problems.error("wrong-type", f'"{typed}" is not one of: {listed}', node.at, hint)
        return next(iter(known.values()), "")

    def items(self, node: Node) -> list[Node]:
        """The items of a list. One value stands for a list of one."""
        if not isinstance(node, Items) or is_link(node):
            return [] if is_empty(node) else [node]
        if node.typed:
            self._split_number(node)
        return [item for item in node.items if not is_empty(item) or node.typed]

    def _split_number(self, node: Items) -> None:
        for left, right in pairwise(node.items):
            if not (isinstance(left, Scalar) and isinstance(right, Scalar)):
                continue
            touching = left.at[1:3] == (right.at.line, right.at.column - left.at.length - 1)
            joined = f"{left.value},{right.value}"
            thousands = re.search(r"\d$", left.value) and re.match(r"\d{3}\b", right.value)
            tight_list = ", " not in node.typed and re.fullmatch(r"[1-9]\d\d", right.value)
            figures = re.search(r"\d$", left.value) and right.value[:1].isdigit()
            decimal = figures and self.notation.numerals.has_comma
            if touching and (decimal or (thousands and not tight_list)):
                hint = f'write "{joined}" in quotes, or put a space after the comma'
                self.problems.error("needs-quotes", f"YAML splits {joined}", left.at, hint)

    def pairs(self, node: Node, what: str) -> Iterator[tuple[str, Place, Node]]:
        if isinstance(node, Pairs):
            yield from ((self.line(key), key.at, value) for key, value in node.pairs)
        elif not is_empty(node):
            self.problems.error("wrong-type", f"{what} must be keys with values", node.at)

    def stray_secret(self, key: str, at: Place, what: str) -> bool:
        """Whether it is a `gm` key that stands too deep to hide anything."""
        if is_stray := slug(key) == "gm":
            message = f"this is {what}, so nothing is secret"
            self.problems.error("stray-secret", message, at, "indent it as far as `name`")
        return is_stray

    def unique(self, node: Node, what: str) -> Iterator[tuple[str, Place, Node]]:
        seen: dict[str, Place] = {}
        for key, at, value in self.pairs(node, what):
            first = seen.setdefault(slug(key) or key, at)
            if first is at:
                yield key, at, value
            else:
                hint = f"it is on line {first.line + 1} too"
                self.problems.error("duplicate-key", f'"{key}" is given twice', at, hint)


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.value


def is_link(node: Node) -> bool:
    return isinstance(node, Items) and bool(re.fullmatch(r"\[\[[^\[\]]*\]\]", node.typed))


def _key_hint(key: str, known: Iterable[str]) -> str:
    if "rows" in known and parse_range(key):
        return "indent a row further than `rows`"
    if (meant := _GUESSES.get(slug(key), "")) in known:
        return f"did you mean {meant}?"
    return suggest(slug(key), known, "its keys are " + ", ".join(known))


class Form:
    """A mapping whose keys must be among `known`."""

    def __init__(self, node: Node, known: Iterable[str], what: str, read: Reader) -> None:
        self.read, self.at = read, node.at
        self.nodes: dict[str, Node] = {}
        for key, at, value in read.unique(node, what):
            if slug(key) not in known:
                hint = _key_hint(key, known)
                read.problems.error("unknown-key", f'{what} has no key "{key}"', at, hint)
            elif not is_empty(value) or slug(key) == "gm":
                self.nodes[slug(key)] = value

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def file(self, key: str) -> str:
        """A path that counts from the form's own file, as one from the top of the project."""
        typed, folder = self.line(key).replace("\\", "/"), posixpath.dirname(self.at.source.path)
        return typed and posixpath.normpath(posixpath.join(folder, typed))

    def line(self, key: str) -> str:
        return self.read.line(self.nodes[key]) if key in self.nodes else ""

    def text(self, key: str) -> Text:
        return self.read.text(self.nodes[key]) if key in self.nodes else ()

    def flag(self, key: str) -> bool:
        return key in self.nodes and self.read.flag(self.nodes[key])

    def whole(self, key: str) -> int | None:
        return self.read.whole(self.nodes[key]) if key in self.nodes else None

    def formula(self, key: str) -> Formula | None:
        return self.read.formula(self.nodes[key]) if key in self.nodes else None

    def link(self, key: str) -> Link | None:
        return self.read.link(self.nodes[key]) if key in self.nodes else None

    def items(self, key: str) -> list[Node]:
        return self.read.items(self.nodes[key]) if key in self.nodes else []

    def lines(self, key: str) -> tuple[str, ...]:
        return tuple(map(self.read.line, self.items(key)))

    def unique(self, key: str) -> Iterator[tuple[str, Place, Node]]:
        if key in self.nodes:
            yield from self.read.unique(self.nodes[key], f"`{key}`")
