"""The parser, as a list of its rules."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from rollbook.lang.commonmark.anchors import Anchor, Rendered
from rollbook.lang.commonmark.rules import (
    attributes,
    block_ids,
    callouts,
    containers,
    contents,
    emphasis,
    headings,
    highlights,
    html_blocks,
    line_breaks,
    pictures,
    plain_text,
    tables,
    titles,
)
from rollbook.lang.first_characters import by_first_character

RULES: tuple[Callable[[MarkdownIt], None], ...] = (
    admon_plugin,
    deflist_plugin,
    footnote_plugin,
    gfm_autolink_plugin,
    tasklists_plugin,
    plain_text.rule,
    tables.rule,
    html_blocks.rule,
    containers.rule,
    callouts.rule,
    block_ids.rule,
    attributes.rule,
    emphasis.rule,
    highlights.rule,
    pictures.rule,
    line_breaks.rule,
    titles.rule,
    headings.rule,
    contents.rule,
)


_PLAIN_ROW = re.compile(r"(?<=\|\n)\|[^<{^\n]*\|\n(?=\|)")


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"xhtmlOut": False}).enable("strikethrough")
    for rule in RULES:
        parser.use(rule)
    return by_first_character(parser)


def render(
    source: str, words: Callable[[int], str], breaks: bool | None = False, title: str = ""
) -> Rendered:
    """`words` gives what a slot reads as. `breaks` is None if nobody knows how lines were shown."""
    env = _surroundings(words, breaks, title)
    return Rendered(_parser().render(source, env), env["anchors"])


def anchors_in(source: str, words: Callable[[int], str]) -> list[Anchor]:
    env = _surroundings(words)
    env["only_anchors"] = True
    # Rows are most of the work, and few hold an anchor.
    _parser().parse(_PLAIN_ROW.sub("", source), env)
    return list(env["anchors"])


def _surroundings(
    words: Callable[[int], str], breaks: bool | None = False, title: str = ""
) -> dict[str, Any]:
    """What the rules are told, and where they put the anchors."""
    return {"words": words, "breaks": breaks, "title": title, "only_anchors": False, "anchors": []}
