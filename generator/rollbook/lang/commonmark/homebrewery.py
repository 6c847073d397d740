"""Homebrewery's blocks become containers. What only lays out its printed pages goes."""

import re
from collections.abc import Iterator

from rollbook.lang.code import outside_code
from rollbook.lang.lines import Edit, Numbered
from rollbook.lang.secret_boxes import LIKE_GM
from rollbook.problems import Place, Problems

_STYLES = r"""(?:[\w\#.-]++(?:[:=](?:"[^"\n]*"|[^\s,{}"]+))?,?)++"""
_BLOCK = rf"""^(?P<indent>[ ]*)\{{\{{(?P<block>{_STYLES})?[ ]*$
    | ^\\(?:page|column)(?:break(?:Num)?)?\b.*"""
_LAYOUT = rf"""{_BLOCK} | ^(?P<closing>[ ]*)\}}\}}[ ]*$ | (?P<pair>[ ]::[ ])
    | ^(?:::?|\{{(?!\d*d\d){_STYLES}\}})[ ]*$
    | (?<=[)*])[ ]?\{{(?=[^{{}}\s]*:)(?P<added>{_STYLES})\}}
    | <div[ ]class=["'](?:pageNumber|footnote)[^<>]*>[^<>]*</div>
    | \A\s*```css\n(?s:.*?)\n```"""
_SPAN = rf"""\{{\{{(?P<styles>{_STYLES})(?:[ ]+(?P<words>[^{{}}]*))?\}}\}}"""
_FOR_PRINT = re.compile(r"pageNumber|footnote|watercolor|watermark|imageMask")
_SIZE = re.compile(r"(?<![\w-])(width|height):(\d+)px")


def rewrite(page: Numbered, at: Place, problems: Problems) -> Numbered:
    if not re.search(r"\{\{|\\page|\\column", page.text):
        return page
    is_brew = any(outside_code(_BLOCK, page))
    page = page.settled(lambda page: _spans(page, is_brew))
    return page.edited(_blocks(page)) if is_brew else page


def _spans(page: Numbered, is_brew: bool) -> Iterator[Edit]:
    """Elsewhere, `{{name}}` and `{{your name}}` are blanks for the reader to fill in."""
    for span in outside_code(_SPAN, page):
        if _FOR_PRINT.match(span["styles"]):
            yield Edit(*span.span(), "")
        elif (is_brew or re.search("[,:]", span["styles"])) and not _is_secret(span["styles"]):
            yield Edit(*span.span(), (span["words"] or "").strip())


def _is_secret(styles: str) -> bool:
    return any(map(LIKE_GM.match, styles.split(",")))


def _blocks(page: Numbered) -> Iterator[Edit]:
    depth = 0
    for found in outside_code(_LAYOUT, page):
        new = ""
        if found["indent"] is not None:
            styles = found["block"] or "block"
            names = [name for name in styles.split(",") if re.fullmatch(r"[\w-]+", name)]
            kind = "gm" if _is_secret(styles) else " .".join(["brew", *names])
            new, depth = f"{found['indent']}::: {kind}", depth + 1
        elif found["closing"] is not None and depth:
            new, depth = f"{found['closing']}:::", depth - 1
        elif found["pair"]:
            new = " "
        elif found["added"] and (size := _SIZE.search(found["added"])):
            new = f"{{: {size[1]}={size[2]}}}"
        yield Edit(*found.span(), new)
