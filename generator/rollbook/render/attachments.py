"""Which of the author's pictures and other files an edition publishes."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from rollbook.lang.comments import comments
from rollbook.lang.lines import Numbered
from rollbook.lang.markup import pieces
from rollbook.lang.names import folded
from rollbook.lang.references import markdown_of, references
from rollbook.model.project import Edition, Project
from rollbook.model.things import Chapter, Thing
from rollbook.read.front_matter import public_header
from rollbook.read.paths import is_secret
from rollbook.render.own_output import game_masters
from rollbook.resolve.addresses import files_at, is_local, page_path
from rollbook.resolve.contents import mechanics, prose
from rollbook.resolve.edition import has_secrets

# What hosts, browsers and search engines ask for by name.
_FOR_THE_HOST = re.compile(
    r"""CNAME | \.nojekyll | \.htaccess | \.domains | \.well-known/.+ | _headers | _redirects
    | (?:robots|humans|ads|security|llms)\.txt | 404\.html | sitemap\.xml | web\.config
    | (?:favicon|apple-touch-icon)[\w-]*\.(?:ico|png|svg) | [\w-]+\.webmanifest
    | (?:manifest|vercel|_routes|staticwebapp\.config)\.json | netlify\.toml
    | (?:browserconfig|BingSiteAuth)\.xml | (?:google|yandex_)[0-9a-f]{16}\.html""",
    re.X,
)
USES_OTHERS = (".css", ".html", ".htm", ".svg", ".js", ".mjs", ".json", ".webmanifest", ".xml")
# What editors leave beside a page: `plot.md~`, `plot.md.bak`, `#plot.md#`.
_BACKUP = re.compile(r"#?([^/]+?\.md)(?:[~#]|\.[^/]+)$")
_QUOTED = re.compile(r"""(?=["']([^"'\n<>]{1,500}\.\w+(?:[?#][^"'\s]*)?)["'])""")
_PROGRAM = re.compile(r"\{[{%]|<script\b", re.I)
_VALUE = re.compile(r"(?:^[ -]*|: +|[\[,] *)(?=([^\n\[\]]{1,500}?\.\w+) *(?:$|[,\]}|#]))", re.M)


class Shipping(NamedTuple):
    """Each path of the content is in one of these."""

    published: set[str]
    # Held back because nothing uses them, which an author may not expect.
    unused: set[str]
    # Held back because they are left out of the edition, or used only by what is.
    secret: set[str]


def sort_files(
    whole: Project,
    kept: Project,
    edition: Edition,
    files: Mapping[str, Path],
    mentions: Iterable[str] = (),
) -> Shipping:
    """`mentions` are the site's settings and templates, which may name files too.

    Where there are secrets, a file is published only if it is known to be needed.
    """
    pages = {chapter.path for chapter in whole.every(Chapter)}
    barred = {
        path
        for path in files
        if path not in pages and _is_barred(path, whole, kept, edition, pages)
    }
    barred |= game_masters(files) if edition == "player" else set()
    others = _Files({p: file for p, file in files.items() if p not in pages and p not in barred})
    changed = (thing for key, thing in whole.things.items() if kept.things.get(key) is not thing)
    commented = (path for chapter in whole.every(Chapter) for path in _commented(chapter))
    private = others.reached([*_used(changed), *commented]) if others.files else set()
    held = set(
        others.files if others.files and _needs_proof(whole, kept, edition, barred) else private
    )
    if held:
        named = (path for text in mentions for path in _named_in(text, "", program=True))
        needed = filter(_FOR_THE_HOST.fullmatch, files)
        held -= others.reached([*_used(kept.things.values()), *named, *needed])
    published = ({c.path for c in kept.every(Chapter)} & files.keys()) | (
        others.files.keys() - held
    )
    unused = held - private
    return Shipping(published, unused, files.keys() - published - unused)


def _needs_proof(whole: Project, kept: Project, edition: Edition, barred: set[str]) -> bool:
    """With secrets, with other books left out, and for a folder that was never published whole."""
    if any(book.origin and not book.origin.all_files for book in whole.books.values()):
        return True
    if len(kept.books) < len(whole.books):
        return True
    return edition == "player" and (
        any(map(is_secret, barred)) or (kept is not whole and has_secrets(whole))
    )


def files_in_use(
    whole: Project, kept: Project, edition: Edition, files: Mapping[str, Path]
) -> set[str]:
    """Of the files that the edition may publish, those that its texts use."""
    allowed = sort_files(whole, kept, edition, files).published - {
        chapter.path for chapter in kept.every(Chapter)
    }
    return _Files({path: files[path] for path in allowed}).reached(_used(kept.things.values()))


def _is_barred(path: str, whole: Project, kept: Project, edition: Edition, pages: set[str]) -> bool:
    """Whether a file stays out whatever uses it."""
    book = path.partition("/")[0]
    return (
        (edition == "player" and is_secret(path))
        or (book in whole.books and book not in kept.books)
        or (edition == "player" and _BACKUP.sub(r"\1", path) in pages)
    )


class _Files:
    def __init__(self, files: Mapping[str, Path]) -> None:
        self.files = files
        self.folded = {folded(path): path for path in files}

    def named(self, paths: Iterable[str]) -> set[str]:
        """Windows and macOS find a file under another letter case too."""
        found = (path if path in self.files else self.folded.get(folded(path)) for path in paths)
        return set(filter(None, found))

    def reached(self, paths: Iterable[str]) -> set[str]:
        """Those files, and all that they use in turn, as a style sheet uses a font."""
        reached, waiting = set(), self.named(paths)
        while waiting:
            reached.add(path := waiting.pop())
            if path.lower().endswith(USES_OTHERS):
                source = self.files[path].read_text("utf-8", errors="replace")
                waiting |= self.named(_named_in(source, path, program=True)) - reached
        return reached


def _used(things: Iterable[Thing]) -> Iterator[str]:
    for thing in things:
        page = page_path(thing)
        for text in (*prose(thing), *mechanics(thing)):
            for source in map(markdown_of, pieces(text)):
                yield from _named_in(source, page, program=bool(_PROGRAM.match(source)))
        if isinstance(thing, Chapter) and (header := public_header(thing)):
            for value in _VALUE.findall(header):
                yield from files_at(value, page, html=False) | {value.lstrip("/")}
            yield from _named_in(header, page, program=True)


def _commented(chapter: Chapter) -> Iterator[str]:
    for comment in comments(Numbered.of(chapter.at.source.text, "mkdocs")):
        yield from _named_in(comment[0].removeprefix("<!--"), chapter.path, program=False)


def _named_in(source: str, path: str, program: bool) -> Iterator[str]:
    """In a program, template or setting, any string may be a path, also from the top."""
    for found in references(source):
        if is_local(found.address):
            yield from files_at(found.address, path, html=found.sort in ("tag", "style"))
    for string in (source[:500], *_QUOTED.findall(source)) if program else ():
        yield from files_at(string, path, html=True) | files_at(string, "", html=False)
        # A template puts the way to the top before it: "{{ base_url }}/logo.png".
        yield posixpath.normpath(string.rpartition("}}")[2]).lstrip("/")
