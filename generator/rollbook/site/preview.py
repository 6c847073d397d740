"""The site as the files stand now, with each page made only when it is asked for."""

import os
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from rollbook.compiler import Compiled, Compiler, fewer_collections
from rollbook.model.project import Edition
from rollbook.problems import Refusal
from rollbook.read.folders.listing import files_of, tool_of
from rollbook.read.project import DATA
from rollbook.render.assets.shards import Files
from rollbook.render.folder import paths_in
from rollbook.site.assembly import Assembly
from rollbook.site.build import configure
from rollbook.site.settings import NAMES, load_settings
from rollbook.site.steps import Steps, forget_hooks
from rollbook.translation import FILE as WORDS

Stamps = dict[str, tuple[int, int]]


class Preview:
    def __init__(self, root: Path, edition: Edition, url: str | None = None) -> None:
        self.root, self.edition, self.url = root, edition, url
        self.compiler = Compiler(load_settings(root))
        self.files: Files = {}
        self._settings_stamps = _stamps(self._settings_files())
        self._watched: list[Path] = []
        self._resources = ExitStack()

    def _settings_files(self) -> list[Path]:
        return [*(self.root / name for name in NAMES), *self.compiler.settings.files]

    def stamps(self) -> Stamps:
        """Differs from the last once any file that the site is made from has changed."""
        settings = self.compiler.settings
        paths = [self.root / DATA, self.root / WORDS, settings.content, *self._watched]
        for folder in settings.folders.values():
            # The next refresh says what is wrong with it.
            with suppress(Refusal, OSError):
                tool = tool_of(folder)
                paths += [*tool.settings, *files_of(tool, self.root).values()]
        return _stamps([*paths, *self._settings_files(), *filter(None, [settings.overrides])])

    def refresh(self) -> Compiled:
        """If this raises, `files` stays the last good site."""
        if self._settings_stamps != (stamps := _stamps(self._settings_files())):
            self.compiler, self._settings_stamps = Compiler(load_settings(self.root)), stamps
        compiled = self.compiler.compile()
        compiled.sound()
        forget_hooks()
        with ExitStack() as resources, fewer_collections():
            folder = resources.enter_context(tempfile.TemporaryDirectory(prefix="rollbook-"))
            config, plugin = configure(compiled, self.edition, "preview", folder, site_url=self.url)
            resources.enter_context(plugin.resources)
            hooks = (hook.__file__ for hook in config["hooks"].values())
            self._watched = list(map(Path, (*config.watch, *hooks)))
            self.files = _files(Steps(config), plugin, Path(folder))
            self._resources.close()
            self._resources = resources.pop_all()
        return compiled


def _files(steps: Steps, plugin: Assembly, folder: Path) -> Files:
    if plugin.guests.need_every_file:
        steps.finish()
        return {path: (folder / path).read_bytes for path in paths_in(folder)}
    made: Files = {path: partial(steps.one, path) for path in steps.writers} | plugin.own_files
    if watch := plugin.watch:
        made |= {p: partial(watch.checked, p, made[p]) for p in made.keys() - plugin.trusted()}
    plugin.spares.announce = lambda path: made.update({path: (folder / path).read_bytes})
    return made


def _stamps(paths: Iterable[Path]) -> Stamps:
    found: Stamps = {}
    for top in paths:
        for path in [str(top)] if top.is_file() else (f"{top}/{each}" for each in paths_in(top)):
            try:
                stat = os.stat(path)  # noqa: PTH116
            except OSError:
                continue
            found[path] = stat.st_mtime_ns, stat.st_size
    return found
