"""All that a player site's words and files can come from, other than secrets."""

import calendar
import os
import re
import sys
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cached_property
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from msgspec import Struct
from msgspec.structs import replace

from rollbook.bundle.unpacking import text_in
from rollbook.program.encode import to_json
from rollbook.read.paths import is_markdown
from rollbook.read.project import DATA
from rollbook.render.folder import paths_in
from rollbook.render.pages.outline import Page
from rollbook.render.search.index import SearchIndex
from rollbook.render.site import Site
from rollbook.render.site_map import STATIC
from rollbook.site.holding import settings_text
from rollbook.site.secret_material import SecretMaterial

_TEMPLATES = STATIC.parent / "render/templates"
_FILE_NAME = re.compile(r"(?<![\w./-])/*([\w./-]{1,200}\.[a-zA-Z]\w{0,7})\b")
_TAG = re.compile(r"<script.*?</script>|<[^>]*>", re.S)
_TEXTS_A_BATCH = 200


class Innocent(Struct, frozen=True, dict=True):
    material: SecretMaterial
    site: Site
    config: MkDocsConfig
    # Finds a file of the project in the mirror that has no secrets.
    seen: Callable[[Path], str]

    def texts(self, suspects: Callable[[], Container[str]]) -> Iterator[str]:
        """The likeliest come first. `suspects` gives the site's files that are still in doubt."""
        pages = self.site.pages.values()
        public = self.material.compiled.files.keys() - self.material.holding.secret
        yield from self.material.reworded()
        yield from _in_any_case([*self._own_texts, *public, *self.site.pages])
        doubted = suspects()
        yield from (self._html(page) for page in pages if self.site.file(page.path) in doubted)
        for file in self.files:
            with file.open("rb") as stream:
                is_text = b"\0" not in (start := stream.read(1000))
                yield text_in(start + stream.read()) if is_text else ""
        # The search index has stems and synonyms that no page says.
        yield to_json(SearchIndex(self._untouched).words)
        yield from map(self._html, pages)

    def _html(self, like: Page) -> str:
        """Rollbook itself puts public words side by side in new ways."""
        site = self._untouched
        page = site.pages[like.path]
        own = site.writer(page).text(page.chapter.text) if page.chapter else ""
        html = "\n".join([page.title, site.description(page), own, site.html(page).html])
        # So does a plugin that takes the tags out, for a search index or a feed.
        flat = (_TAG.sub(gap, html).replace("\n", " ") for gap in ("", " "))
        return "\n".join([html, *flat])

    @cached_property
    def _untouched(self) -> Site:
        """Its root holds none of the project's templates."""
        return Site(self.site.facts, replace(self.site.settings, root=STATIC))

    @cached_property
    def _own_texts(self) -> list[str]:
        words = [*self.site.words.values(), *calendar.month_name, *calendar.day_name]
        return [*settings_text(self.config), *words, *self.material.public_text()]

    @cached_property
    def files(self) -> list[Path]:
        settings = self.material.compiled.settings
        content = Path(self.seen(settings.content))
        # Such as `.nav.yml` and `.authors.yml`.
        hidden = (content / path for path in paths_in(content) if Path(path).name.startswith("."))
        installed = (*map(Path, self.config.theme.dirs), STATIC, _TEMPLATES, *self._packages())
        return [
            *(file for file in self.material.shown_files() if not is_markdown(file.name)),
            *filter(Path.is_file, (*hidden, *self._named_files())),
            *(settings.root / DATA).glob("*/templates/*.md"),
            *(file for folder in installed for file in _files_in(folder)),
        ]

    def _named_files(self) -> Iterator[Path]:
        """What a public page or a setting names may have been included."""
        compiled, options = self.material.compiled, set(settings_text(self.config))
        paths = {path for text in self._own_texts for path in _FILE_NAME.findall(text)}
        names = {Path(path).name for path in paths}
        spare = (compiled.files[path] for path in self.material.holding.spare)
        yield from (Path(self.seen(file)) for file in spare if file.name in names)
        folders = {self.seen(compiled.root / option) for option in ("", *options)}
        for folder in filter(os.path.isdir, folders):
            yield from (Path(folder, path) for path in paths if not path.endswith(".py"))

    def _packages(self) -> set[Path]:
        """The code of installed plugins and extensions. A project's hooks get no such trust."""
        plugins = (plugin for name, plugin in self.config.plugins.items() if name != "rollbook")
        modules = (sys.modules[type(plugin).__module__] for plugin in plugins)
        folders = {Path(m.__file__).parent for m in modules if m.__package__ and m.__file__}
        for name in {"markdown", *(e.partition(".")[0] for e in self.config.markdown_extensions)}:
            spec = find_spec(name) if name.isidentifier() else None
            folders.update(map(Path, (spec and spec.submodule_search_locations) or ()))
        return folders


def _in_any_case(texts: Iterable[str]) -> Iterator[str]:
    """Anchors and addresses are in lower case, and a title is made from a file's name."""
    waiting = iter(texts)
    while batch := list(islice(waiting, _TEXTS_A_BATCH)):
        text = "\n".join(batch)
        yield from (text, text.lower(), text.title())


def _files_in(folder: Path) -> Iterator[Path]:
    """Icons and source maps hold no word of a page, and a great many others."""
    paths = (p for p in paths_in(folder, hidden=False) if not p.endswith((".map", ".pyc")))
    return (folder / path for path in paths)
