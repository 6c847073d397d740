"""The `rollbook` plugin: the assembly, what a command does around it, and what a host needs."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from msgspec.structs import replace

from rollbook.compiler import compile_project
from rollbook.problems import Refusal
from rollbook.read.project import DATA
from rollbook.site import guard, offline
from rollbook.site.assembly import Assembly, first, last
from rollbook.site.build import configure, write_all
from rollbook.site.hosts import past_limits
from rollbook.site.leftovers import check_leftovers
from rollbook.site.record import made_by_mkdocs, write_record
from rollbook.site.refilling import refilling
from rollbook.site.settings import settings_of
from rollbook.site.steps import count_as_started

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = logging.getLogger("mkdocs.plugins.rollbook")
_MOST_WARNINGS = 10


class RollbookPlugin(Assembly):
    # Whether MkDocs' own command runs the build. Ours compile first, and give an empty folder.
    _by_mkdocs = False

    @first
    def on_config(self, config: MkDocsConfig) -> None:
        if not hasattr(self, "compiled"):
            file = Path(config.config_file_path or "mkdocs.yml").absolute()
            self._by_mkdocs, self.published = True, not offline.is_preview(config)
            self.compiled = compile_project(
                replace(settings_of(file.parent, config), files=(file,)), fork=self.published
            )
            count_as_started(config)
            self._build_aside(config)
        # The settings of each language start from this.
        self._site_url = config.site_url
        super().on_config(config)
        self._docs_dir = config.docs_dir

    def _build_aside(self, config: MkDocsConfig) -> None:
        """MkDocs empties the folder that it is given, and `gh-deploy` then pushes the real one."""
        self._folder = Path(config.site_dir).resolve()
        aside = self.resources.enter_context(refilling(self._folder))
        self.resources.callback(setattr, config, "site_dir", config.site_dir)
        config.site_dir = str(aside)

    @first
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # A plugin may have put pages from several places into a folder of its own.
        if config.docs_dir != self._docs_dir:
            settings = replace(self.compiled.settings, content=Path(config.docs_dir))
            self.compiled = replace(compile_project(settings), book=self.compiled.book)
            super().on_config(config)
        super().on_pre_build(config=config)
        # Those that fail a strict build come first, so that one of them is always logged.
        problems = sorted(self.compiled.problems, key=lambda problem: not problem.is_strict)
        # Only a build opens the pictures, so all that it finds in them is shown.
        for problem in [*self.site.gallery.problems.in_order(), *problems[:_MOST_WARNINGS]]:
            log.log(
                logging.WARNING if problem.is_strict or not config.strict else logging.INFO, problem
            )
        if rest := problems[_MOST_WARNINGS:]:
            log.info("And %d more, which `rollbook check` lists.", len(rest))

    def finish(self, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir)
        if self.purpose != "preview":
            self._report(config)
        if self.published:
            offline.finish(self.compiled, self.site, folder, self.config.layout)
        if self.purpose != "bundle":
            self._build_translations(folder)
        if self.purpose == "site":
            write_record(folder)
        if self._by_mkdocs:
            check_leftovers(self._folder, made_by_mkdocs, self, config)
            self.resources.close()
            for sentence in past_limits(self._folder):
                log.info(sentence)
            log.info(f"Built {self._folder}")

    def _build_translations(self, folder: Path) -> None:
        for settings in self.compiled.settings.translations():
            compiled = compile_project(settings, fork=self.published)
            into = str(folder / settings.language)
            compiled.sound()
            config, plugin = configure(
                compiled, self.edition, self.purpose, into, site_url=self._site_url
            )
            plugin.published = self.published
            with plugin.resources:
                write_all(config)

    def _report(self, config: MkDocsConfig) -> None:
        log.info(self.left_out)
        for lines in self.holding.report(self.spares.published):
            log.info(lines)
        if guard.__file__ not in config.plugins and self.compiled.secrets:
            # A strict build that passed must still pass.
            log.log(logging.INFO if config.strict else logging.WARNING, guard.advice(config))

    @last
    def on_build_error(self, *, error: Exception) -> None:
        if self._by_mkdocs:
            self.resources.__exit__(type(error), error, error.__traceback__)
            if isinstance(error, Refusal):
                raise Abort(str(error))

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Any
    ) -> None:
        settings = self.compiled.settings
        for folder in filter(Path.is_dir, (settings.root / DATA, *settings.folders.values())):
            server.watch(str(folder))
