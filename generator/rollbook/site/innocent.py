"""All that a player site's words can come from, other than secrets. The likeliest come first."""

import calendar
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rollbook.read.project import DATA
from rollbook.render.assets.files import STATIC
from rollbook.render.folder import paths_in
from rollbook.render.site import Site
from rollbook.site.holding import settings_text
from rollbook.site.secret_material import SecretMaterial

_FILE_NAME = re.compile(r"[\w./-]*\w\.[a-zA-Z]\w{0,7}\b")
_TEXTS_A_BATCH = 200


def innocent(material: SecretMaterial, site: Site, config: MkDocsConfig) -> Iterator[str | Path]:
    settings = material.compiled.settings
    own = [*settings_text(config), *site.words.values(), *material.public_text()]
    own += [*(material.compiled.files.keys() - material.holding.secret), *site.pages]
    yield from _in_any_case(own)
    yield from _in_any_case([*calendar.month_name, *calendar.day_name])
    yield from (f for f in material.shown_files() if f not in _pages(material))
    # Such as the titles in `.nav.yml`, as other plugins were shown them.
    seen = Path(config.docs_dir)
    yield from (seen / path for path in paths_in(seen) if Path(path).name.startswith("."))
    yield from _named_files(own, material)
    yield from (settings.root / DATA).glob("*/templates/*.md")
    for folder in (*map(Path, config.theme.dirs), STATIC, _PACKAGE / "render/templates"):
        yield from _files_in(folder)
    for folder in _packages(config):
        yield from (file for file in _files_in(folder) if file.suffix != ".pyc")
    yield from _in_any_case(site.markdown(page) for page in site.pages.values() if page.book)


_PACKAGE = Path(__file__).parents[1]


def _pages(material: SecretMaterial) -> set[Path]:
    return {material.compiled.files[path] for path in material.pages}


def _in_any_case(texts: Iterable[str]) -> Iterator[str]:
    """Anchors and addresses are in lower case, and a title is made from a file's name."""
    waiting = iter(texts)
    while batch := list(islice(waiting, _TEXTS_A_BATCH)):
        text = "\n".join(batch)
        yield from (text, text.lower(), text.title())


def _named_files(texts: list[str], material: SecretMaterial) -> Iterator[Path]:
    """What a public page or a setting names may be included, unless it is known to hold secrets."""
    compiled = material.compiled
    names = {Path(name).name for text in texts for name in _FILE_NAME.findall(text)}
    barred = {*material.changes(), *_pages(material)}
    spare = (compiled.files[path] for path in material.holding.spare)
    yield from (file for file in spare if file.name in names and file not in barred)
    folders = [compiled.root, *(compiled.root / t for t in texts if len(t) < 100 and "\n" not in t)]
    paths = {name for text in texts for name in _FILE_NAME.findall(text)}
    for folder in filter(Path.is_dir, folders):
        files = ((folder / path).resolve() for path in paths)
        yield from (f for f in files if f.is_file() and f not in barred and f.suffix != ".py")


def _packages(config: MkDocsConfig) -> set[Path]:
    """The code of installed plugins and extensions. A project's own hooks get no such trust."""
    names = [
        type(plugin).__module__ for name, plugin in config.plugins.items() if name != "rollbook"
    ]
    modules = [sys.modules[name] for name in names]
    folders = {Path(m.__file__).parent for m in modules if m.__package__ and m.__file__}
    for name in {"markdown", *(each.partition(".")[0] for each in config.markdown_extensions)}:
        spec = find_spec(name) if name.isidentifier() else None
        folders.update(map(Path, (spec and spec.submodule_search_locations) or ()))
    return folders


def _files_in(folder: Path) -> Iterator[Path]:
    """Icons and source maps hold no word of a page, and a great many others."""
    paths = (p for p in paths_in(folder) if not p.startswith(".") and not p.endswith(".map"))
    return (folder / path for path in paths)
