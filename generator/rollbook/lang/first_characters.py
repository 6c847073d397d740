"""Has a parser try, on each line, only the rules for blocks that can start as that line does."""

from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

Rule = Callable[[StateBlock, int, int, bool], bool]
# By the name of a rule. Any other is tried on every line.
_STARTS = {
    "admonition": "!?",
    "block_attributes": "{",
    "block_id": "^",
    "blockquote": ">",
    "callout_title": "[",
    "container": ":",
    "fence": "`~",
    "footnote_def": "[",
    "heading": "#",
    "hr": "*-_",
    "html_block": "<",
    "list": "*-+0123456789",
    "reference": "[",
}


def by_first_character(parser: MarkdownIt) -> MarkdownIt:
    """For a parser that has all of its rules."""
    ruler = parser.block.ruler
    listed = ruler.getRules
    names = dict(zip(listed(""), ruler.get_active_rules(), strict=True))

    @cache
    def as_one(chain: str = "") -> list[Rule]:
        @cache
        def rules_for(start: str) -> list[Rule]:
            return [rule for rule in listed(chain) if start in _STARTS.get(names[rule], start)]

        def first_that_fits(state: StateBlock, line: int, last: int, silent: bool) -> bool:
            start = state.bMarks[line] + state.tShift[line]
            for rule in rules_for(state.src[start : start + 1]):
                if rule(state, line, last, silent):
                    return True
            return False

        return [first_that_fits]

    ruler.getRules = as_one  # type: ignore[method-assign]
    return parser
