"""The Markdown pages of `content/`."""

import posixpath
import re

from rollbook.lang.names import label, slug
from rollbook.lang.scanner import scan
from rollbook.model.things import PAGE, Chapter
from rollbook.problems import Place, Problems, Source
from rollbook.read.form import Form, Reader
from rollbook.read.nodes import Pairs, parse_yaml
from rollbook.read.things import Shelf, errata

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
_TITLE = re.compile(r"\A\s*# +(.+)", re.M)
_LIKE_GM = re.compile(r"g-?m+(-?only)?|dm(-?only)?|mg|gn|secret|game-?master(-only)?")
_STRAY_SECRET = re.compile(r"\A(?:.*\n){0,5}?[ \t]*(gm *[:=] *(?:true|yes))[ \t]*$", re.I | re.M)
_OURS = ("gm", "errata", "title", "aliases")


def read_chapter(source: Source, path: str, shelf: Shelf, problems: Problems) -> Chapter:
    """`path` is the page's place within `content/`."""
    matter = _FRONT_MATTER.match(source.text)
    header = matter[0] if matter else ""
    body, at = source.text[len(header) :], Place(source, header.count("\n"))
    form = _front_matter(Source(source.path, f"\n{matter[1]}") if matter else None, at, problems)
    if stray := _STRAY_SECRET.match(body):
        hint = "put it between two lines of --- at the very top of the page"
        problems.error("stray-secret", "this is not front matter", at.at(stray[1]), hint)
    stem = posixpath.splitext(path.removeprefix(f"{shelf.book}/"))[0]
    heading = _TITLE.match(body)
    title = heading[1].partition("{")[0].rstrip(" #") if heading else ""
    return Chapter(
        book=shelf.book,
        kind=PAGE,
        id=slug(stem),
        name=form.line("title") or title or label(posixpath.basename(stem)),
        at=Place(source, 0),
        aliases=(posixpath.basename(stem), *form.lines("aliases")),
        text=scan(body, at, problems, chapter=True, notation=shelf.notation),
        errata=errata(form),
        gm=form.flag("gm") or shelf.gm,
        path=path,
        commonmark=shelf.commonmark,
    )


def _front_matter(source: Source | None, at: Place, problems: Problems) -> Form:
    """Only our own keys: the rest belong to MkDocs, the theme and other plugins."""
    read, foreign = Reader(problems), Problems()
    node = parse_yaml(source, foreign) if source else None
    if source and re.search(r"^[ \t]*(gm|errata)\b", source.text, re.I | re.M):
        problems += foreign
    ours = Pairs(at)
    for key, value in node.pairs if isinstance(node, Pairs) else ():
        name = slug(read.words(key))
        if name in _OURS:
            ours.pairs.append((key, value))
        elif _LIKE_GM.fullmatch(name):
            problems.error("bad-secret", "this is no secret marker", key.at, "write gm: true")
    if source and not isinstance(node, Pairs) and re.search(r"^ *gm\b", source.text, re.I | re.M):
        problems.error(
            "bad-secret", "this is no secret marker", at._replace(line=1), "write gm: true"
        )
    return Form(ours, _OURS, "front matter", read)
