"""MkDocs says which setting is wrong, but only to its log, and not where it is written."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import yaml
from mkdocs.exceptions import Abort

from rollbook.problems import Place, Problem, Problems, Refusal, Source
from rollbook.site.logs import held, release

_SAID = re.compile(r"Config value '([^']*)': (.*)", re.S)
_QUOTED = re.compile(r"""['"]([^'"\n]+)['"]""")


def wrong_setting(files: Sequence[Path], key: str, why: str) -> Problem:
    """`files` are the settings' own, then those that it inherits."""
    sources = [Source(file.name, file.read_text("utf-8-sig", "replace")) for file in files]
    places = (place for source in sources if (place := _place(source, key, why)))
    found = Problems()
    found.error("bad-setting", f"`{key}`: {why}", next(places, Place(sources[0], 0)))
    return found[0]


@contextmanager
def located(files: Sequence[Path]) -> Iterator[None]:
    """Around the loading of the settings. Warnings are logged afterwards, unless they stop it."""
    try:
        with held("mkdocs.config") as records:
            yield
    except Abort as abort:
        worst = max((record.levelno for record in records), default=0)
        said = (_SAID.match(r.getMessage()) for r in records if r.levelno == worst)
        problems = [str(wrong_setting(files, found[1], found[2])) for found in said if found]
        raise Refusal("\n\n".join(problems) or abort.message) from None
    release(records)


def _place(source: Source, key: str, why: str) -> Place | None:
    """Under the key, it follows each name and value that the message quotes."""
    if not isinstance(top := yaml.compose(source.text, yaml.SafeLoader), yaml.MappingNode):
        return None
    if not (found := next((pair for pair in top.value if pair[0].value == key), None)):
        return None
    for name in _QUOTED.findall(why):
        found = next((pair for pair in _within(found[1]) if pair[0].value == name), found)
    mark = found[0].start_mark
    return Place(source, mark.line, mark.column, len(found[0].value))


def _within(node: yaml.Node, depth: int = 6) -> Iterator[tuple[yaml.Node, yaml.Node]]:
    """Each key with its value, and each plain value with itself. An alias can hold itself."""
    if isinstance(node, yaml.ScalarNode):
        yield node, node
    for each in node.value if depth and isinstance(node, yaml.CollectionNode) else ():
        if isinstance(each, tuple):
            yield each
        yield from _within(each[1] if isinstance(each, tuple) else each, depth - 1)
