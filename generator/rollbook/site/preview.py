"""The site as the files stand now, with each page made only when it is asked for."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

# MkDocs has no public way to build one page. Its 1.x line is finished, so these will not change.
from mkdocs.commands.build import _build_page, _build_theme_template, _populate_page
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, get_files, set_exclusions
from mkdocs.structure.nav import get_navigation

from rollbook.compiler import Compiled, Compiler, fewer_collections
from rollbook.model.project import Edition
from rollbook.read.project import DATA
from rollbook.read.settings import CONFIG
from rollbook.render.assets import shards
from rollbook.render.words import FILE as WORDS
from rollbook.site.build import configure, run
from rollbook.site.settings import load_settings

Stamps = dict[str, tuple[int, int]]


class Preview:
    def __init__(self, root: Path, edition: Edition, url: str | None = None) -> None:
        self.root, self.edition, self.url = root, edition, url
        self.settings = load_settings(root)
        self.compiler = Compiler(self.settings)
        self.files: shards.Files = {}
        self._folder = tempfile.TemporaryDirectory(prefix="rollbook-")
        self._theme: list[Path] = [root / CONFIG]
        self._theme_stamps: Stamps | None = None

    def stamps(self) -> Stamps:
        """Differs from the last once any file that the site is made from has changed."""
        return _stamps([*self._theme, self.root / DATA, self.root / WORDS, self.settings.content])

    def refresh(self) -> Compiled:
        """If this raises, `files` stays the last good site."""
        compiled = self.compiler.compile()
        compiled.sound()
        if self._theme_stamps != _stamps(self._theme):
            self._configure()
        with fewer_collections():
            self.files = self._lazy(compiled) if self._alone else self._whole(compiled)
        return compiled

    def _load(self, folder: str) -> MkDocsConfig:
        config, self._plugin = configure(
            self.settings, self.edition, site_dir=folder, site_url=self.url
        )
        self._plugin.previewing = True
        return config

    def _configure(self) -> None:
        config = self._config = self._load(self._folder.name)
        own = [config.theme.custom_dir, *config.watch]
        self._theme = [self.root / CONFIG, *(Path(folder) for folder in own if folder)]
        self._theme_stamps = _stamps(self._theme)
        self._alone, self._nav = self._plugin.is_alone(config), config.nav
        config.plugins.on_config(config)
        self._env, self._theme_files = config.theme.get_env(), Files([])
        self._theme_files.add_files_from_theme(self._env, config)

    def _whole(self, compiled: Compiled) -> shards.Files:
        """Other plugins may need every page before they can write anything."""
        with tempfile.TemporaryDirectory(dir=self._folder.name) as folder:
            run(self._load(folder), self._plugin, compiled)
            built = {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
        return {
            path.relative_to(folder).as_posix(): partial(bytes, raw) for path, raw in built.items()
        }

    def _lazy(self, compiled: Compiled) -> shards.Files:
        """The steps of `mkdocs build`, up to where it would write."""
        config, plugin, env = self._config, self._plugin, self._env
        config.nav, plugin.compiled = self._nav, compiled
        plugin.on_pre_build(config)
        files = get_files(config)
        for file in self._theme_files:
            if file.src_uri not in files.src_uris:
                files.append(file)
        plugin.on_files(files, config=config)
        set_exclusions(files, config)
        nav, pages = get_navigation(files, config), files.documentation_pages()
        env.globals["rollbook"] = plugin.site

        def after_chapters(make: Callable[[], str | bytes]) -> str | bytes:
            for file in pages:
                if file.page and file.abs_src_path:
                    _populate_page(file.page, config, files)
            return make()

        # The theme's own navigation shows the titles of chapters.
        if plugin.config.layout == "theme":
            after_chapters(str)

        def written(path: str, write: Callable[[], None]) -> bytes:
            write()
            return Path(config.site_dir, path).read_bytes()

        def write_page(file: File) -> None:
            if file.page:
                _populate_page(file.page, config, files)
                _build_page(file.page, config, pages, nav, env)

        made: shards.Files = {}
        for batch in plugin.direct.batches(env, nav, files) if plugin.direct else ():
            made |= batch
        made |= {p: partial(after_chapters, make) for p, make in made.items() if "/volumes/" in p}
        for file in files:
            if (
                file.inclusion.is_in_serve()
                and file.abs_src_path
                and not file.is_documentation_page()
            ):
                made[file.dest_uri] = Path(file.abs_src_path).read_bytes
        for file in pages:
            made[file.dest_uri] = partial(written, file.dest_uri, partial(write_page, file))
        for name in config.theme.static_templates:
            write = partial(_build_theme_template, name, env, files, config, nav)
            made[name] = partial(written, name, write)
        return made


def _stamps(paths: list[Path]) -> Stamps:
    found: Stamps = {}
    for top in paths:
        walked = (os.path.join(at, name) for at, _, names in os.walk(top) for name in names)  # noqa: PTH118
        for path in [str(top)] if top.is_file() else walked:
            with suppress(OSError):
                stat = os.stat(path)  # noqa: PTH116
                found[path] = stat.st_mtime_ns, stat.st_size
    return found
