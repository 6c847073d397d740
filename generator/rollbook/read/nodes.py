"""YAML as text, lists and mappings that know their place."""

import re
from typing import Any

import yaml
from msgspec import Struct, field

from rollbook import limits
from rollbook.problems import Place, Problems, Source
from rollbook.read.yaml_mistakes import YamlMistake, quoted, repair, too_deep


class Scalar(Struct):
    at: Place
    value: str


class Items(Struct):
    at: Place
    items: list["Node"] = field(default_factory=list)
    # The characters typed for it, if it stands in brackets.
    typed: str = ""


class Pairs(Struct):
    at: Place
    pairs: list[tuple["Node", "Node"]] = field(default_factory=list)
    typed: str = ""


Node = Scalar | Items | Pairs

_MOST_REPAIRS = 25
_CUT_OFF = re.compile(r" +#(?=[^\s#])| #(?= \d)")
_STRAY_SECRET = re.compile(r"^[ \t]*gm[ \t]*:[ \t]*(?:true|yes|on)[ \t]*(?:#.*)?$", re.I | re.M)


def parse_yaml(source: Source, problems: Problems) -> Node | None:
    """The file's top node. A line that lacks quotes is reported and mended, to read on."""
    mended = source
    for _ in range(_MOST_REPAIRS):
        found = Problems()
        try:
            node = _Composer(mended, found).run()
        except (yaml.YAMLError, YamlMistake) as error:
            again = repair(error, mended, problems)
            if again is None:
                return None
            mended = again
        else:
            problems += found
            return node
    return None


class _Composer:
    """Builds nodes from events, so that depth and aliases are bounded before they cost anything."""

    def __init__(self, source: Source, problems: Problems) -> None:
        self.source, self.lines, self.problems = source, source.lines, problems
        self.next = yaml.CBaseLoader(source.text).get_event
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused: dict[str, Place] = {}
        self.size = self.aliased = 0

    def run(self) -> Node | None:
        top: Node | None = None
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self.node(event, 0, False)
            if isinstance(top, Pairs) and isinstance(node, Pairs):
                top.pairs += node.pairs
            elif not isinstance(node, Scalar) or node.value:
                if top:
                    raise YamlMistake("yaml", "a second document starts here", node.at)
                top = node
        for name, at in self.unused.items():
            raise YamlMistake("needs-quotes", f"YAML drops &{name} as a label", at)
        return top

    def node(self, event: Any, depth: int, in_brackets: bool) -> Node:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 1
        at = Place(self.source, start.line, start.column, length)
        if type(event) is yaml.AliasEvent:
            return self.alias(str(event.anchor), at)
        if event.tag is not None:
            raise YamlMistake("needs-quotes", "YAML reads a value that starts with ! as a tag", at)
        before = self.size
        self.size += 1
        if type(event) is yaml.ScalarEvent:
            node: Node = self.scalar(event, at, in_brackets)
            self.size += len(event.value) // limits.VALUE_LENGTH
        elif depth >= limits.NESTING:
            raise too_deep(at)
        else:
            node = self.collection(event, at, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - before
            self.unused[event.anchor] = at
        return node

    def alias(self, name: str, at: Place) -> Node:
        if name not in self.anchors:
            raise YamlMistake(
                "needs-quotes", "YAML reads a value that starts with * as an alias", at
            )
        node, size = self.anchors[name]
        self.unused.pop(name, None)
        self.size += size
        self.aliased += size
        if self.aliased > limits.ALIASED_VALUES:
            raise YamlMistake(
                "too-large", f"aliases can repeat {limits.ALIASED_VALUES:,} values", at
            )
        return node

    def scalar(self, event: Any, at: Place, in_brackets: bool) -> Scalar:
        value: str = event.value
        if not (event.style or in_brackets) and "#" in (rest := self.after(event.end_mark)):
            self.cut_off(rest, at)
        if event.style in ("|", ">") and (stray := _STRAY_SECRET.search(value)):
            self.problems.error(
                "stray-secret",
                "this line is part of the text above, so nothing is secret",
                at.at(stray[0].strip()),
                "indent it as far as `name`",
            )
        return Scalar(at, value.strip())

    def after(self, mark: Any) -> str:
        lines = self.lines
        return lines[mark.line][mark.column : mark.column + 2000] if mark.line < len(lines) else ""

    def cut_off(self, rest: str, at: Place) -> None:
        """YAML takes the end of `Key to room #12` for a comment."""
        if _CUT_OFF.match(rest):
            line = self.lines[at.line]
            hint = f"write {quoted(line, at.column).strip()}, or a space after a comment's #"
            self.problems.error("needs-quotes", "YAML drops all from the # on", at.at("#"), hint)

    def collection(self, start: Any, at: Place, depth: int) -> Node:
        children: list[Node] = []
        while not isinstance(event := self.next(), yaml.CollectionEndEvent):
            children.append(self.node(event, depth + 1, bool(start.flow_style)))
        typed = self.between(start.start_mark, event.end_mark) if start.flow_style else ""
        if type(start) is yaml.SequenceStartEvent:
            return Items(at, children, typed)
        return Pairs(at, list(zip(children[::2], children[1::2], strict=True)), typed)

    def between(self, start: Any, end: Any) -> str:
        if start.line == end.line:
            line: str = self.lines[start.line]
            return line[start.column : end.column]
        lines = self.lines[start.line : end.line + 1]
        lines[-1] = lines[-1][: end.column]
        lines[0] = lines[0][start.column :]
        return " ".join(line.strip() for line in lines)
