"""The Markdown pages of `content/`."""

import posixpath
import re
from collections.abc import Mapping

from rollbook.lang.commonmark.marks import plain_words
from rollbook.lang.lines import Numbered
from rollbook.lang.markup import is_secret_passage, pieces
from rollbook.lang.names import label, slug
from rollbook.lang.scanner import prepare, scan_page
from rollbook.model.things import PAGE, Chapter
from rollbook.problems import Place, Problems, Source
from rollbook.read.form import Form, Reader
from rollbook.read.front_matter import secret_keys, split
from rollbook.read.nodes import Pairs, Scalar
from rollbook.read.placing import Addresses, addresses, placing
from rollbook.read.things import Placement, errata

_TITLE = re.compile(r"\A\s*# +(.+)", re.M)
# The other keys belong to MkDocs, the theme and other plugins.
_OURS = ("errata", "title", "aliases")


def read_chapter(
    source: Source, path: str, placement: Placement, problems: Problems, defaults: Mapping[str, str]
) -> Chapter:
    """`path` is the page's place in the site. It has the `defaults` that it does not overrule."""
    matter = split(source, problems, defaults, placement.commonmark)
    at = matter.at
    ours = [(Scalar(at, key), value) for key, value in matter.pairs.items() if key in _OURS]
    faults = Problems()
    form = Form(Pairs(at, [*ours]), _OURS, "front matter", Reader(faults, placement.notation))
    page = prepare(matter.body, at, problems, "commonmark" if placement.commonmark else "mkdocs")
    text = scan_page(page, at, problems, placement.notation)
    stem = posixpath.splitext(path.removeprefix(f"{placement.book}/"))[0]
    aliases, noted = form.lines("aliases"), errata(form)
    title = form.line("title") or _heading(page) or _spelled_out(posixpath.basename(stem), aliases)
    # Another tool may take these keys in any shape.
    problems += [f for f in faults if not placement.commonmark or f.code == "bad-secret"]
    gm = matter.gm or placement.gm
    return Chapter(
        book=placement.book,
        kind=PAGE,
        id=slug(stem),
        name=title,
        at=Place(source, 0),
        aliases=(posixpath.basename(stem), *aliases),
        text=text,
        errata=noted,
        gm=gm or matter.draft,
        draft=matter.draft and not gm and not any(map(is_secret_passage, pieces(text))),
        path=path,
        commonmark=placement.commonmark,
        secret_keys=secret_keys(source),
        placing=placing(matter.pairs),
        # MkDocs takes no notice of these keys, so its own pages keep the addresses that they had.
        **(addresses(matter.pairs) if placement.commonmark else Addresses()),
    )


def _spelled_out(file: str, aliases: tuple[str, ...]) -> str:
    """An alias may have the spaces that a file's name has hyphens for."""
    same = (alias for alias in aliases if "-" in file and slug(alias) == slug(file))
    return label(next(same, file))


def _heading(page: Numbered) -> str:
    heading = _TITLE.match(page.text)
    title = heading[1].partition("{")[0].rstrip(" #") if heading else ""
    return plain_words(title) if page.dialect == "commonmark" else title
