"""The `rollbook` plugin: the assembly, what a command does around it, and what a host needs."""

import logging
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.utils import clean_directory

from rollbook.compiler import compile_project
from rollbook.problems import Refusal
from rollbook.read.project import DATA
from rollbook.render.folder import taking_turns
from rollbook.site import guard, offline
from rollbook.site.assembly import Assembly, first, last
from rollbook.site.record import write_record
from rollbook.site.settings import settings_of
from rollbook.site.steps import count_as_started

log = logging.getLogger("mkdocs.plugins.rollbook")


class RollbookPlugin(Assembly):
    # Whether MkDocs' own command runs the build. Ours compile first, and give an empty folder.
    _by_mkdocs = False
    # While it writes the site's folder: the hidden names that MkDocs has left there.
    _kept: frozenset[str] | None = None

    @first
    def on_config(self, config: MkDocsConfig) -> None:
        """Fails, if it must, before MkDocs empties the site's folder."""
        if not hasattr(self, "compiled"):
            file = Path(config.config_file_path or "mkdocs.yml").absolute()
            self._by_mkdocs, self.published = True, not offline.is_preview(config)
            self.resources.enter_context(taking_turns(Path(config.site_dir)))
            self.resources.callback(self._remove_unfinished, Path(config.site_dir))
            self.compiled = compile_project(
                replace(settings_of(file.parent, config), files=(file,))
            )
            count_as_started(config)
        super().on_config(config)
        self._docs_dir = config.docs_dir

    @first
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # A plugin may have put pages from several places into a folder of its own.
        if config.docs_dir != self._docs_dir:
            settings = replace(self.compiled.settings, content=Path(config.docs_dir))
            self.compiled = replace(compile_project(settings), book=self.compiled.book)
            super().on_config(config)
        super().on_pre_build(config=config)
        for problem in self.compiled.problems:
            log.log(
                logging.WARNING if problem.is_strict or not config.strict else logging.INFO, problem
            )
        if self._by_mkdocs:
            # `--dirty` would keep the other edition's files, and a page that is now secret.
            clean_directory(config.site_dir)
            self._kept = frozenset(path.name for path in Path(config.site_dir).glob(".*"))

    def finish(self, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir)
        if self.purpose != "preview":
            self._report(config)
        if self.published:
            offline.finish(self.compiled, self.site, folder, self.config.layout)
            write_record(folder, self._kept or frozenset())
        self._kept = None
        if self._by_mkdocs:
            self.resources.close()

    def _report(self, config: MkDocsConfig) -> None:
        log.info(self.left_out)
        for lines in self.holding.report(self.spares.published):
            log.info(lines)
        if guard.__file__ not in config.plugins and self.compiled.secrets:
            # A strict build that passed must still pass.
            log.log(logging.INFO if config.strict else logging.WARNING, guard.advice(config))

    def _remove_unfinished(self, folder: Path) -> None:
        """Nothing has checked it for secrets, or the check has found some."""
        for path in folder.glob("*") if self._kept is not None else ():
            if path.name not in (self._kept or ()):
                shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()

    @last
    def on_build_error(self, *, error: Exception) -> None:
        if self._by_mkdocs:
            self.resources.close()
            if isinstance(error, Refusal):
                raise Abort(str(error))

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        settings = self.compiled.settings
        for folder in filter(Path.is_dir, (settings.root / DATA, *settings.folders.values())):
            server.watch(str(folder))
