"""The pictures that one edition shows, and the smaller copies that are made of them."""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import cache
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from rollbook.analyse.checks.files import picture_place
from rollbook.lang.markup import pieces
from rollbook.lang.references import markdown_of, picture_references
from rollbook.model.project import Project
from rollbook.model.things import Book, Chapter, Entry, Thing
from rollbook.problems import Mistake, Place, Problems
from rollbook.read.pictures import SUFFIXES, Picture, read_picture
from rollbook.render.resizing import RECIPE, height_at
from rollbook.resolve.addresses import files_at, is_local

_WIDTHS = (400, 800, 1200, 1600)
_LONGEST_WEBP_SIDE = 16383
# A copy is made only if it should come out smaller than the original, as line art's does not.
_BYTES_A_PIXEL = 0.15
_SMALL_ENOUGH = 20_000
# A photograph that is heavier gives up pixels offline, but never more than half of a side.
_HEAVY, _SHARP_SIDE = 1_000_000, 2400
_IMG = re.compile(r"<(?i:img)")


class Hung(NamedTuple):
    """A picture in a site."""

    picture: Picture
    # Of the original, from the top of the site.
    path: str
    # The paths of its copies, by their widths.
    copies: dict[int, str]
    # Its sharpest copy, or else the original: the only file that an offline book carries.
    whole: str

    @property
    def full(self) -> str:
        """The lighter file with all of its pixels."""
        return self.copies.get(self.picture.width, self.path)

    def at_most(self, width: int) -> tuple[str, int, int]:
        """The path and size of its largest file within that width, or else of its whole."""
        own = max((each for each in self.copies if each <= width), default=self.picture.width)
        return self.copies.get(own, self.whole), own, height_at(self.picture, own)


def picture_path(thing: Entry | Book) -> str:
    name = thing.key if isinstance(thing, Entry) else f"assets/covers/{thing.id}"
    return name + posixpath.splitext(thing.picture)[1].lower()


class Gallery:
    """`published` gives the file at a path of the content, if the edition has it."""

    def __init__(
        self, project: Project, root: Path, published: Callable[[str], Path | None]
    ) -> None:
        # By the path of the original. One that cannot be read is published as it is.
        self.pictures: dict[str, Hung] = {}
        # By a thing's key, the first of its pictures that any program can show.
        self.leading: dict[str, Hung] = {}
        self.problems = Problems()
        for thing, path, file, at in _shown(project, root, cache(published)):
            try:
                hung = self.pictures.setdefault(path, _hung(read_picture(file), path))
            except Mistake as mistake:
                message = f'"{file.name}" {mistake.message}'
                self.problems.warning(mistake.code, message, at, mistake.hint, is_strict=False)
            else:
                if hung.picture.sort not in ("drawing", "elastic"):
                    self.leading.setdefault(thing.key, hung)

    @property
    def stand_ins(self) -> dict[str, str]:
        """By the path of each file that an offline book does without, the one that it shows."""
        return {
            path: hung.whole
            for hung in self.pictures.values()
            for path in (hung.path, *hung.copies.values())
            if path != hung.whole
        }


def _shown(
    project: Project, root: Path, published: Callable[[str], Path | None]
) -> Iterator[tuple[Thing, str, Path, Place]]:
    for thing in project.things.values():
        if isinstance(thing, Entry | Book) and thing.picture:
            yield thing, picture_path(thing), root / thing.picture, picture_place(thing)
        elif isinstance(thing, Chapter) and _may_show(thing.at.source.text):
            for found in picture_references("".join(map(markdown_of, pieces(thing.text)))):
                paths = files_at(found.address, thing.path, html=found.sort == "tag")
                for path in sorted(paths) if is_local(found.address) else ():
                    if path.lower().endswith(SUFFIXES) and (file := published(path)):
                        yield thing, path, file, thing.at.at(posixpath.basename(path))


def _may_show(text: str) -> bool:
    return "![" in text or bool(_IMG.search(text))


def _hung(picture: Picture, path: str) -> Hung:
    def is_smaller(width: int) -> bool:
        return max(_SMALL_ENOUGH, width * height_at(picture, width) * _BYTES_A_PIXEL) < picture.size

    if picture.sort not in ("still", "turned"):
        return Hung(picture, path, {}, path)
    longest = max(picture.width, picture.height)
    share = min(1, _LONGEST_WEBP_SIDE / longest)
    if picture.file.suffix.lower() in (".jpg", ".jpeg") and is_smaller(picture.width):
        share = min(share, max(0.5, sqrt(_HEAVY / picture.size), _SHARP_SIDE / longest))
    full = max(1, int(picture.width * share))
    widths = [width for width in _WIDTHS if width * 1.2 < full and is_smaller(width)]
    # Browsers differ in which formats they turn upright.
    widths += [full] * (is_smaller(full) or picture.sort == "turned")
    copies = {w: f"assets/pictures/{picture.digest}-{RECIPE}/{w}.webp" for w in widths}
    return Hung(picture, path, copies, copies.get(full, path))
