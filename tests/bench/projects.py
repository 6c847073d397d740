"""The projects that sections time. Each is written once, and built once, in a run."""

import shutil
import tempfile
from functools import cache, partial
from pathlib import Path

import games
import peers
import yaml
from books import write_book
from mkdocs.utils.yaml import yaml_load
from support import ROOT
from timing import seconds

WORK = tempfile.TemporaryDirectory(prefix="rollbook-bench-")
COLD = {"fresh": ("site", "public", ".cache")}
GAMES = {
    "commonmark": games.write_markdown,
    "python-markdown": partial(games.write_markdown, dialect="python"),
    "pages": games.write_pages,
    "nested": games.write_nested,
    "one-book": partial(games.write_shelf, books=1),
    "200-books": partial(games.write_shelf, books=200),
}
_LEFT_BEHIND = shutil.ignore_patterns(".git", ".venv", "node_modules", "site", "site-gm")


def book(entries, shape="entries"):
    """Its folder and names. With no entries, a copy of the five books."""
    return _written(entries, shape)


@cache
def _written(entries, shape):
    root = Path(WORK.name, f"{shape}-{entries}", "rollbook")
    if entries:
        return root, GAMES.get(shape, partial(write_book, shape=shape))(root, entries)
    for folder in ("data", "content", "overrides"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "mkdocs.yml", root)
    return root, []


def copy_of(project, *plugins):
    """With more plugins, if any are named. Folders of pages outside it are read where they lie."""
    root = Path(tempfile.mkdtemp(dir=WORK.name), "rollbook")
    shutil.copytree(project, root, ignore=_LEFT_BEHIND)
    with (project / "mkdocs.yml").open("rb") as file:
        listed = yaml_load(file)["plugins"]
    own = next(
        (each["rollbook"] for each in listed if "rollbook" in each and each != "rollbook"), {}
    )
    own["pages"] = {id: str((project / at).resolve()) for id, at in own.get("pages", {}).items()}
    own["downloads"] = False
    former = (root / "mkdocs.yml").rename(root / f"{root.parent.name}.yml")
    settings = {"INHERIT": former.name, "plugins": [*listed, *plugins]}
    (root / "mkdocs.yml").write_text(yaml.safe_dump(settings))
    return root


@cache
def rivals_of(root):
    return peers.prepare(root, root.parent)


@cache
def cold_build(root, tool="rollbook", runs=3):
    return seconds(root, tool, *["build"] * (tool != "hugo"), **COLD, runs=runs)


def rivals(entries):
    return rivals_of(book(entries)[0])


def cold(entries, shape="entries"):
    return cold_build(book(entries, shape)[0], runs=1 if entries > 3000 else 3)


def built(entries):
    cold(entries)
    return book(entries)[0] / "site"
