"""A new line in a paragraph shows as one in Obsidian, and as a space in Jekyll and on GitHub."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

# Editors wrap at this width or more.
_WRAPPED = 60


def rule(parser: MarkdownIt) -> None:
    parser.core.ruler.push("line_breaks", _breaks)


def _breaks(state: StateCore) -> None:
    breaks: bool | None = state.env["breaks"]
    for block in state.tokens if breaks is not False else ():
        if block.children and "\n" in block.content:
            lines = block.content.split("\n")
            ends = (span for span in block.children if span.type.endswith("break"))
            for end, above, below in zip(ends, lines, lines[1:], strict=False):
                if breaks or _is_meant(above, below.lstrip()):
                    end.type = "hardbreak"


def _is_meant(above: str, below: str) -> bool:
    """Where the tool is unknown: a label starts a line, and a wrapped line is long."""
    labelled = below.startswith("**") and (above.lstrip().startswith("**") or ":**" in below[:40])
    return labelled or (len(above) < _WRAPPED and not below[:1].islower())
