"""What an address or a note's name meant on the old site, or in the vault."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from rollbook.lang.names import folded
from rollbook.model.things import Book, Chapter, Origin, Thing
from rollbook.resolve.addresses import address_of, page_path

HOME = "index.md"
_PAGE_ENDING = re.compile(
    r"(?:^|/)(?:index|README)(?:\.\w+)?$|\.(?:html?|md|markdown|mdown|mkdn?)$"
)


class Targets:
    """Each is given as its path among the site's sources."""

    def __init__(self, things: Iterable[Thing], files: Collection[str]) -> None:
        things = list(things)
        self.chapters = {thing.path: thing for thing in things if isinstance(thing, Chapter)}
        self._origins = {t.id: t.origin for t in things if isinstance(t, Book) and t.origin}
        self._files = files
        # Later lines win: a page's own address counts for more than one that it once had.
        addresses = [
            ("", HOME),
            *((_address(page_path(thing)), page_path(thing)) for thing in things),
            *((_address(file), file) for file in files),
            *((_address(old), path) for path, c in self.chapters.items() for old in c.moved_from),
            *((address_of(chapter), path) for path, chapter in self.chapters.items()),
        ]
        self._addresses = {folded(address): path for address, path in addresses} | dict(addresses)
        self._named: dict[str, list[str]] = defaultdict(list)
        for file in sorted(files, key=lambda file: (file.count("/"), len(file))):
            for name in {_name(file), folded(file)}:
                self._named[posixpath.basename(name)].append(file)

    def within(self, url: str, page: Chapter) -> str | None:
        """The rest of a full address, if that is one of the old site."""
        origin = self._origins.get(page.book)
        host = origin.url.partition("//")[2].removeprefix("www.") if origin else ""
        top = rf"(?:https?:)?//(?:www\.)?{re.escape(host + (origin or Origin()).base)}(?![^/?#])"
        return (
            "/" + url[found.end() :].lstrip("/") if host and (found := re.match(top, url)) else None
        )

    def at(self, path: str, page: Chapter) -> str | None:
        """For the path of a Markdown or HTML link on that page."""
        for each in self._readings(path, page):
            whole = posixpath.normpath(f"/{each}").lstrip("/")
            # Jekyll publishes `_posts/a.md` as `posts/a`.
            for typed in (whole, re.sub(r"(^|/)_", r"\1", whole)):
                address = _address(typed)
                known = self._addresses.get(address) or self._addresses.get(folded(address))
                if found := typed if typed in self._files else known:
                    return found
        return None if path.startswith(("/", ".")) else self.named(path, page)

    def _readings(self, path: str, page: Chapter) -> Iterator[str]:
        origin = self._origins.get(page.book)
        top = "" if origin else page.book
        if path.startswith("/"):
            yield from (
                [path.removeprefix(origin.base)]
                if origin and f"{path}/".startswith(f"{origin.base}/")
                else ()
            )
            yield from (top + path, path)
        else:
            # As a file, and as a browser reads it from the page's address, with a slash or without.
            built = address_of(page)
            folders = posixpath.dirname(page.path), built, posixpath.dirname(built), top
            yield from (posixpath.join(folder, path) for folder in folders)

    def named(self, name: str, page: Chapter) -> str | None:
        """For a wiki link. Of several files, the one beside the page comes first."""
        here, wanted = posixpath.dirname(page.path), _name(name.lstrip("/"))
        beside = folded(posixpath.normpath(posixpath.join(here, wanted)))
        files = self._named.get(posixpath.basename(wanted), ())
        fitting = [file for file in files if f"/{_name(file)}".endswith(f"/{wanted}")]
        near = [file for file in files if _name(file) == beside]
        ours = [file for file in fitting if self.chapters.get(file, page).book == page.book]
        return next(iter(near + ours + fitting), None)


def _address(path: str) -> str:
    return _PAGE_ENDING.sub("", path)


def _name(path: str) -> str:
    return folded(path).removesuffix(".md")
