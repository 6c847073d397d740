"""The few forms of Liquid that only spell an address. A page is never run as a template."""

import re
from collections.abc import Iterator

from rollbook.lang.code import outside_code
from rollbook.lang.lines import Edit, Numbered
from rollbook.lang.secret_boxes import LIKE_GM
from rollbook.problems import Place, Problems

_TAG = r"""\{%-?[ ]*(?P<name>\w+)(?P<rest>(?:[^%{}]|%(?!\})|\{\{[^{}]*\}\})*+)%\}(?:(?<=-%\})\s*)?
    | \{\{-?(?P<output>[^{}\n]+?)-?\}\} | \{::?(?:options|nomarkdown|/)[^{}]*\}
    | <%(?s:(?!<%).)*?%>"""
_BASE = r"site\.(?:baseurl|url|github\.url)"
_ADDRESS = re.compile(
    rf"""{_BASE}(?: *\| *append: *(?P<after>"[^"]*"|'[^']*'))?"""
    rf"""|(?P<path>"[^"]*"|'[^']*')(?: *\| *(?:relative_url|absolute_url|prepend: *{_BASE}))+"""
)
_VARIABLE = re.compile(
    r"(?:site|page|include|post|layout|paginator)[.\[]|content$|.*\| *[a-z_]+(?::|$)"
)
# What stands between one of these and its end may never have been shown.
_CONDITIONAL = ("if", "unless", "case", "for", "tablerow", "capture")


def rewrite(page: Numbered, at: Place, problems: Problems) -> Numbered:
    return page.edited(_edits(page, at, problems)) if re.search(r"\{[{%:]|<%", page.text) else page


def _edits(page: Numbered, at: Place, problems: Problems) -> Iterator[Edit]:
    tags = outside_code(_TAG, page)
    for tag in tags:
        start, end = tag.span()
        if tag["name"] == "raw":
            yield Edit(start, end, "")
            closing = next((other for other in tags if other["name"] == "endraw"), None)
            yield from [Edit(*closing.span(), "")] if closing else ()
        elif (meant := _meaning(tag)) is not None:
            yield Edit(start, end, meant)
        elif _is_template(tag):
            message, hint = "templates are not run, so this is left out", "write it as text"
            problems.warning("not-understood", message, at.at(tag[0].strip()), hint)
            yield Edit(start, _end(tag, tags) if tag["name"] in _CONDITIONAL else end, "")


def _is_template(tag: re.Match[str]) -> bool:
    """`{{ name }}` may be prose, and `{% gm %}` a marker that is reported later."""
    if tag["output"]:
        return bool(_VARIABLE.match(tag["output"].strip()))
    return not LIKE_GM.match(tag["name"] or "")


def _meaning(tag: re.Match[str]) -> str | None:
    rest = (tag["rest"] or "").strip("- \"'")
    match tag["name"]:
        case "link":
            return f"/{rest.lstrip('/')}"
        case "post_url":
            return f"/_posts/{rest.lstrip('/')}"
        case "highlight" | "endhighlight":
            return f"```{rest.partition(' ')[0]}"
    if found := _ADDRESS.fullmatch((tag["output"] or "").strip()):
        path = (found["after"] or found["path"] or "")[1:-1]
        follows = tag.string.startswith(("/", "{{", "{%"), tag.end())
        return f"/{path.lstrip('/')}" if path or not follows else ""
    return "" if tag[0].startswith("{:") else None


def _end(opening: re.Match[str], tags: Iterator[re.Match[str]]) -> int:
    depth = 1
    for tag in tags:
        depth += (tag["name"] == opening["name"]) - (tag["name"] == f"end{opening['name']}")
        if not depth:
            return tag.end()
    return len(opening.string)
