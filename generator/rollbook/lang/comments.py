"""Comments, which no edition shows: `%%…%%` in any text, and `<!-- … -->` in a page."""

import re
from collections.abc import Iterator

from rollbook.lang.code import outside_code
from rollbook.lang.lines import Dialect, Edit, Numbered
from rollbook.problems import Place, Problems

# `d%%` is a die, and `%%20` part of an address.
_PERCENT = r"(?<!\bd)%%(?![0-9A-F]{2}\S*\))(?s:.*?)(?:%%|(?P<open>\Z))"
_HTML = r"<!--(?s:.*?)(?:-->|(?P<open_html>\Z))"
_JEKYLL = r"""\{%-?\s*comment\s*-?%\}(?s:.*?)(?:\{%-?\s*endcomment\s*-?%\}|(?P<open_liquid>\Z))
    | \{%-?\s*\#[^{}]*%\} | \{::comment\}(?s:.*?)(?:\{:/(?:comment)?\}|(?P<open_kramdown>\Z))"""
# A link definition that nothing can use is the oldest way to write a comment.
_DEFINITION = r"""^\[(?://|comment)\]:[ ]*(?:\#|<>)[ ]+[("'].*"""
_COMMENTS: dict[Dialect, str] = {
    "data": _PERCENT,
    "mkdocs": f"{_PERCENT} | {_HTML} | {_DEFINITION}",
    "commonmark": f"{_PERCENT} | {_HTML} | {_DEFINITION} | {_JEKYLL}",
}
_ANY = re.compile(r"%%|<!--|comment|\{%|\[//\]")
# These speak to the blog, the tags plugin and the snippets extension.
_DIRECTIVE = re.compile(r"<!-- *(?:more|material/tags\b[^<>]*|-+8<-+ \[[\w: -]+\]) *-->")
_BLANK_REST = re.compile(r"[ \t]*(?:\n|\Z)")


def comments(page: Numbered) -> Iterator[re.Match[str]]:
    if _ANY.search(page.text):
        found = outside_code(_COMMENTS[page.dialect], page)
        yield from (comment for comment in found if not _DIRECTIVE.fullmatch(comment[0]))


def without_comments(page: Numbered, at: Place, problems: Problems) -> Numbered:
    edits: list[Edit] = []
    for comment in comments(page):
        if (comment.lastgroup or "").startswith("open"):
            message, place = "this comment is never closed", at.at(comment[0][:40])
            hint = (
                "close it, or write \\%% for two plain signs"
                if comment[0][0] == "%"
                else "close it"
            )
            # Other tools hide the rest of the page too, so that is what the author has seen.
            if page.dialect == "commonmark":
                problems.warning("bad-comment", message, place, hint)
            else:
                problems.error("bad-comment", message, place, hint)
        edits.append(_cut(page.text, *comment.span(), edits[-1].end if edits else 0))
    return page.edited(edits)


def _cut(source: str, start: int, end: int, done: int) -> Edit:
    """A comment takes its line with it, so that the list or table around it stays whole."""
    before = source[done:start]
    lead = before[before.rfind("\n") + 1 :]
    first = start - len(lead)
    rest = _BLANK_REST.match(source, end)
    if rest and not lead.strip(" \t>") and source[max(first - 1, 0) : first] in ("", "\n"):
        return Edit(first, rest.end(), "")
    if rest or source[end] in " .,;:":
        start -= len(lead) - len(lead.rstrip(" ")) if lead.strip(" \t>-*+#") else 0
    return Edit(start, end, "")
