"""A division's HTML as a tree that holds what a reader of its page would see."""

import re
from html import escape

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rollbook import limits
from rollbook.bundle.pdf.divisions import Division
from rollbook.lang.names import slug
from rollbook.problems import Refusal

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_UNSEEN = "script, style, template, [hidden], .headerlink, .footnote-backref, .footnotes-sep"
_NOT_DISPLAYED = re.compile(r"display:\s*none")
_OPENING = re.compile(r"<([a-zA-Z][^\s/>]*)[^<>]*(?<!/)>")
_NEED_NO_END = {
    *("area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"),
    *("p", "li", "dt", "dd", "tr", "td", "th", "thead", "tbody", "tfoot", "colgroup", "option"),
    *("div", "center", "span", "a", "b", "i", "font"),
}
_DEEPEST = 4 * limits.NESTING


def tree_of(division: Division) -> LexborNode:
    body = LexborHTMLParser(f"<body>{_blanks_as_text(division.html)}").body
    assert body
    if body.css_first(" > ".join(["body", *"*" * _DEEPEST])):
        raise Refusal(f"{division.page.path} has more than {_DEEPEST} levels of HTML")
    styled = (n for n in body.css("[style]") if _NOT_DISPLAYED.search(n.attrs["style"] or ""))
    for node in (*body.css(_UNSEEN), *styled):
        node.decompose(recursive=False)
    for title in body.css(".rb-templated > h1:first-child"):
        title.decompose(recursive=False)
    _take_title(body, division)
    return body


def _blanks_as_text(html: str) -> str:
    """What looks like a tag and is never closed, such as `<name>`, is meant to be read."""
    closed = {name.lower() for name in re.findall(r"</([^\s/>]+)", html)} | _NEED_NO_END
    return _OPENING.sub(lambda tag: tag[0] if tag[1].lower() in closed else escape(tag[0]), html)


def _take_title(body: LexborNode, division: Division) -> None:
    """A first heading that says no more than the title goes. One that says more is the title."""
    first = body.css_first(", ".join(HEADINGS))
    if first is None or first.css_first("a[href], img, sup"):
        return
    words = " ".join(first.text().split())
    is_sole = first.tag == "h1" and len(body.css("h1")) == 1
    is_first = body.text().split()[:1] == words.split()[:1]
    said, title = (f"-{slug(each)}-" for each in (words, division.page.title))
    if said in title and (is_sole or is_first):
        first.decompose(recursive=False)
    elif is_sole and (title in said or not division.page.is_text):
        division.title = words
        first.decompose(recursive=False)
