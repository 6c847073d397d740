"""Code that Obsidian's plugins, or Homebrewery, show as something else."""

import re
from collections.abc import Iterator

from rollbook.lang.code import outside_code
from rollbook.lang.lines import Edit, Numbered
from rollbook.problems import Place, Problems

_RUN = "dataviewjs|dataview|query|tasks|base|leaflet|button|meta-bind[\\w-]*"
_CODE = rf"""^(?P<margin>[ \t>]*)(?P<rule>`{{3,}}+|~{{3,}}+)[ ]*
        (?:(?P<query>{_RUN})|ad-(?P<box>[\w-]+)|metadata)[ ]*\n
        (?P<settings>(?:[ \t>]*(?:title|collapse|icon|color):.*\n)*)
        (?s:.*?)(?P<last>^[ \t>]*(?P=rule)[ ]*$|\Z)(?P<style>\s*```css\n(?s:.*?)\n```)?
    | (?<!`)`(?P<inline>\$?=[ ]*(?:this\.|dv\.|\[\[|\w+\()[^`\n]*)`"""


def rewrite(page: Numbered, at: Place, problems: Problems) -> Numbered:
    if not re.search(rf"[`~] *(?:{_RUN}|ad-|metadata|\$?=)", page.text):
        return page
    return page.settled(lambda page: _edits(page, at, problems))


def _edits(page: Numbered, at: Place, problems: Problems) -> Iterator[Edit]:
    for code in outside_code(_CODE, page):
        if code["box"]:
            title = re.search(r"title:(.*)", code["settings"])
            opening = f"{code['margin']}::: {code['box']}{title[1] if title else ''}\n"
            yield Edit(code.start(), code.end("settings"), opening)
            yield Edit(*code.span("last"), f"{code['margin']}:::")
        elif code["query"] or code["inline"]:
            message = f"{code['query'] or 'dataview'} is not run, so this is left out"
            place = at.at(code[0].lstrip(" \t>").partition("\n")[0])
            problems.warning("not-understood", message, place, "write what it shows as text")
            yield Edit(
                code.start(), max(code.end("last"), code.end("inline") + 1), code["margin"] or ""
            )
        else:
            yield Edit(*code.span(), "")
