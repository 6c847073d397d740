"""The box that callouts and containers both become, in the markup of Material's admonitions."""

from markdown_it.token import Token

from rollbook.lang.names import slug

# Other tools' names for the looks that Material has.
_LOOKS = {
    **dict.fromkeys(("summary", "tldr"), "abstract"),
    **dict.fromkeys(("todo",), "info"),
    **dict.fromkeys(("hint", "important"), "tip"),
    **dict.fromkeys(("check", "done"), "success"),
    **dict.fromkeys(("help", "faq"), "question"),
    **dict.fromkeys(("caution", "attention"), "warning"),
    **dict.fromkeys(("fail", "missing"), "failure"),
    **dict.fromkeys(("error",), "danger"),
    **dict.fromkeys(("cite",), "quote"),
}
KINDS = frozenset({*_LOOKS, *_LOOKS.values(), "note", "example", "bug"})


def box(kind: str, title: str, fold: str = "") -> tuple[list[Token], Token]:
    """What opens it, and what closes it. `fold` is `-` if it starts closed and `+` if open."""
    tag, title_tag = ("details", "summary") if fold else ("div", "p")
    look = _LOOKS.get(slug(kind), slug(kind))
    opening = Token("box_open", tag, 1, attrs={"class": f"admonition {look}"}, block=True)
    opening.attrs |= {"open": ""} if fold == "+" else {}
    heading = [
        Token("title_open", title_tag, 1, attrs={"class": "admonition-title"}, block=True),
        Token("inline", "", 0, content=title, children=[]),
        Token("title_close", title_tag, -1, block=True),
    ]
    return [opening, *heading], Token("box_close", tag, -1, block=True)
