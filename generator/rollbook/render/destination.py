"""Where output may go: never over an author's file, and with secrets never among public files."""

from collections.abc import Callable
from pathlib import Path

from rollbook.problems import Refusal
from rollbook.read.project import DATA
from rollbook.read.settings import ProjectSettings
from rollbook.render.own_output import SITE_SCRIPT, edition_of


def check_outside_sources(path: Path, settings: ProjectSettings) -> None:
    if _inside(path, settings.root / DATA, *settings.files) or _is_published(path, settings):
        raise Refusal(f"{path} is among the project's own files: choose another place")


def check_replaceable(file: Path, settings: ProjectSettings, ours: Callable[[Path], bool]) -> None:
    """In the project, a file gives way only if `ours` knows it as the same command's output."""
    own = _inside(file, settings.root, *settings.files) or _is_published(file, settings)
    if own and file.is_file() and file.stat().st_size and not ours(file):
        raise Refusal(f"Rollbook did not make {file}, so it stays: choose another name")


def check_private(path: Path, settings: ProjectSettings, advice: str = "") -> None:
    """For what holds secrets that anyone could read."""
    sites = filter(_is_player_site, (path, *path.resolve().parents))
    if _inside(path, settings.site_dir, *sites) or _is_published(path, settings):
        raise Refusal(
            f"{path} would be published with the players' site, and holds secrets: "
            f"put it elsewhere{advice}"
        )


def _is_published(path: Path, settings: ProjectSettings) -> bool:
    """A folder of pages may hold the project, whose own files are not read as pages."""
    around = [f for f in settings.folders.values() if _inside(settings.root, f)]
    folders = set(settings.folders.values()) - set(around if _inside(path, settings.root) else ())
    return _inside(path, settings.content, *folders, *filter(None, [settings.overrides]))


def _is_player_site(folder: Path) -> bool:
    script = folder / SITE_SCRIPT
    return script.is_file() and edition_of(script) == "player"


def _inside(path: Path, *places: Path) -> bool:
    """Also where a disk takes `Site` for `site`."""
    path = path.resolve()
    there = [each for each in (path, *path.parents) if each.exists()]
    return any(
        path.is_relative_to(place.resolve()) or (place.exists() and any(map(place.samefile, there)))
        for place in places
    )
