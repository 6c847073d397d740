"""`!!! gm` and `> [!gm]`, which are other ways to write the passage `::: gm`."""

import re
from collections.abc import Iterator

from rollbook.lang.code import outside_code
from rollbook.lang.lines import Edit, Numbered
from rollbook.problems import Place, Problems

_SECRET = r"(?:g[.-]?m\.?|dm|game[-_ ]?master|secret)s?(?:[-_ ]?(?:only|notes?|secrets?|info))?"
_NAMES_SECRET = re.compile(_SECRET, re.I)
# How a word starts that was meant as a marker, spelt right or not.
LIKE_GM = re.compile(rf"(?:{_SECRET}|gm+|mg|gn)(?![^\W_])", re.I)
# These words leave no doubt, whereas a box called "GM notes" may be advice for any reader.
GM_ONLY = re.compile(r"(?<![^\W_])(?:gm|dm|game[ _-]?master)s?[ _-]only(?![^\W_])", re.I)

_OPENING = r"""^(?P<indent>[ \t]*+)(?:
      (?P<quotes>>[> \t]*+)\[![ ]*(?P<callout>[^\]\n]*)\][-+]?(?P<title>.*)
    | (?:!!!|\?\?\?\+?)[ ]*(?P<box>[^"\n]*)(?:"(?P<box_title>.*)")?.* )\n?"""
_LINE = re.compile(r"(?P<lead>[ \t>]*)(?P<words>.*)\n?")
_NEW_BLOCK = re.compile(r"#{1,6} |:::|---+ *$")


def names_secret(word: str) -> bool:
    return bool(_NAMES_SECRET.fullmatch(word.strip()))


def as_passages(page: Numbered, at: Place, problems: Problems) -> Numbered:
    if not re.search(r"\[!|!!!|\?\?\?", page.text):
        return page
    return page.settled(lambda page: _edits(page, at, problems))


def _edits(page: Numbered, at: Place, problems: Problems) -> Iterator[Edit]:
    done = 0
    for opening in outside_code(_OPENING, page):
        kind = opening["callout"] or opening["box"] or ""
        if opening.start() < done:
            continue
        place = at.at(opening[0].strip())
        title = (opening["title"] or opening["box_title"] or "").strip()
        labels = re.findall(r"^[^():]+|(?<=\()[^()]+", title)
        is_titled = any(GM_ONLY.fullmatch(label.strip(" *_!.")) for label in labels)
        if is_titled or any(map(names_secret, [kind, *re.split(r"[\s|:]+", kind)])):
            lines = list((_quoted if opening["quotes"] else _indented)(opening))
            if opening["box"] and not lines:
                hint = "indent what is secret by four spaces, on the lines below"
                problems.error("bad-secret", "this box is empty", place, hint)
            done = lines[-1][0].end() if lines else opening.end()
            # Out of any list that it stood in, indented lines would be code.
            yield Edit(*opening.span(), f"::: gm\n**{title}**\n\n" if title else "::: gm\n")
            yield from (Edit(line.start(), line.start() + cut, "") for line, cut in lines)
            yield Edit(done, done, ":::\n" if page.text[done - 1] == "\n" else "\n:::\n")
        elif LIKE_GM.match(kind):
            hint = "write > [!gm]" if opening["quotes"] else 'write !!! gm, or !!! gm "Title"'
            problems.error("bad-secret", "this is no secret marker", place, hint)


def _following(opening: re.Match[str]) -> Iterator[re.Match[str]]:
    return (line for line in _LINE.finditer(opening.string, opening.end()) if line[0])


def _quoted(opening: re.Match[str]) -> Iterator[tuple[re.Match[str], int]]:
    """Each line of a callout, and how much of its start only says that it is in the callout."""
    depth = opening["quotes"].count(">")
    marks = re.compile(rf"(?:[ \t]*>){{0,{depth}}} ?")
    for line in _following(opening):
        # A line that lacks the marks still goes on with the paragraph above it.
        if line["lead"].count(">") < depth and (
            not line["words"] or _NEW_BLOCK.match(line["words"])
        ):
            return
        yield line, len(line[0]) - len(marks.sub("", line[0], count=1))


def _indented(opening: re.Match[str]) -> Iterator[tuple[re.Match[str], int]]:
    outer, inner = len(opening["indent"].expandtabs(4)), 0
    for line in _following(opening):
        if not line[0].strip():
            continue
        indent = line["lead"].partition(">")[0]
        if len(indent.expandtabs(4)) <= outer:
            return
        inner = inner or len(indent)
        yield line, min(inner, len(indent))
