"""The `rollbook` plugin of MkDocs."""

import logging
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import clean_directory
from mkdocs.utils.templates import TemplateContext

from rollbook.compiler import Compiled, compile_project
from rollbook.model.project import Edition
from rollbook.problems import Refusal
from rollbook.read.project import DATA
from rollbook.render.assets.files import SCRIPTS, STYLES, assets
from rollbook.render.site import ASSETS, Settings, Site, compiled_templates
from rollbook.site import offline
from rollbook.site.direct import Direct
from rollbook.site.navigation import navigation
from rollbook.site.pages import Generated, SitePage
from rollbook.site.secrets import files_left_out
from rollbook.site.settings import settings_of
from rollbook.site.workers import Workers

log = logging.getLogger("mkdocs.plugins.rollbook")
_THEME = Path(__file__).parent / "theme"


class Options(Config):
    # `theme` leaves a site's look as it is. `rollbook` gives it our own header and navigation.
    layout = config_options.Choice(("theme", "rollbook"), default="theme")
    # Whether the offline page offers both bundles.
    downloads = config_options.Type(bool, default=False)
    # By a book's id, a folder outside `docs_dir` that holds its pages.
    pages = config_options.DictOfItems(config_options.Type(str), default={})


class RollbookPlugin(BasePlugin[Options]):
    # Only a command asks for the game master's edition, so no setting can publish it by mistake.
    edition: Edition = "player"
    # A command that has compiled the project already leaves the result here.
    compiled: Compiled | None = None
    # Set by `rollbook serve`, which has no use for what only a published site needs.
    previewing = False
    # False for the build that a bundle is packed from.
    hosted = True
    site: Site
    direct: Direct | None = None
    workers: Workers | None = None

    def on_config(self, config: MkDocsConfig) -> None:
        if self.config.layout == "rollbook" and str(_THEME) not in config.theme.dirs:
            # After the project's own overrides, and before Material.
            config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(_THEME))
            config.theme["font"] = False

    def on_pre_build(self, config: MkDocsConfig) -> None:
        """Fails, if it must, before MkDocs empties the site's folder."""
        root = Path(config.config_file_path or "mkdocs.yml").resolve().parent
        own = replace(settings_of(root, config), files=(Path(config.config_file_path),))
        compiled = self.compiled or compile_project(own)
        self.compiled, self.whole = None, compiled.facts.project
        settings = Settings(
            root, self.edition, config.site_name, config.site_url or "", config.use_directory_urls
        )
        published = self.hosted and not (self.previewing or offline.is_preview(config))
        downloads = published and self.config.downloads
        settings = replace(
            settings,
            hosted=self.hosted,
            downloads=downloads,
            published_directory_urls=compiled.settings.directory_urls,
        )
        self.published = compiled if published else None
        try:
            facts, left_out = compiled.edition(self.edition)
            self.site = Site(facts, settings)
        except Refusal as refusal:
            raise PluginError(str(refusal)) from None
        for problem in compiled.problems:
            log.warning(problem)
        log.log(logging.DEBUG if self.previewing else logging.INFO, left_out)
        if not self.previewing:
            # `--dirty` would keep the other edition's files, and a page that is now secret.
            clean_directory(config.site_dir)
        stamp = f"?v={self.site.version}"
        scripts = [s for s in config.extra_javascript if not str(s).startswith(ASSETS)]
        styles = [s for s in config.extra_css if not s.startswith(ASSETS)]
        config.extra_javascript = [*(f"{ASSETS}/{name}{stamp}" for name in SCRIPTS), *scripts]
        config.extra_css = [*(f"{ASSETS}/{name}{stamp}" for name in STYLES), *styles]

    @event_priority(50)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        site = self.site
        hidden = self._hidden(files, config)
        for file in [
            file for file in files if file.src_uri in hidden or self._unused(file.src_uri)
        ]:
            files.remove(file)
        self.direct = Direct(site, config) if self.is_alone(config) else None
        for file in self.direct.link_targets() if self.direct else ():
            files.append(file)
        for path, make in () if self.direct else assets(site).items():
            if path not in files.src_uris:
                files.append(Generated(path, config, make))
        for path, page in site.pages.items():
            if self.direct and path in self.direct.pages:
                continue
            if (found := files.get_file_from_path(path)) is None:
                files.append(found := Generated(path, config, str))
            SitePage(site, page, found, config).late = bool(self.direct)
        config.nav = navigation(site, config.nav, hidden)
        if self.config.layout == "rollbook":
            for file in files.documentation_pages():
                file.inclusion = (
                    InclusionLevel.NOT_IN_NAV if file.inclusion.is_in_nav() else file.inclusion
                )

    @staticmethod
    def is_alone(config: MkDocsConfig) -> bool:
        """With no other plugin or hook, pages need not go through MkDocs' events one by one."""
        return len(config.plugins) == 1

    def _unused(self, path: str) -> bool:
        """Material's scripts, which Rollbook's own layout does without."""
        own = self.config.layout == "rollbook"
        return own and bool(
            re.match(
                r"assets/javascripts/(bundle\.|lunr/|workers/)|assets/stylesheets/.*\.map$", path
            )
        )

    def _hidden(self, files: Files, config: MkDocsConfig) -> set[str]:
        paths = [file.src_uri for file in files if file.src_dir == config.docs_dir]
        settings: list[Any] = [*config.extra_css, *config.extra_javascript, *config.theme.values()]
        used = set(map(str, settings))
        return files_left_out(self.whole, self.site, Path(config.docs_dir), paths, used)

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        env.globals["rollbook"] = self.site
        env.bytecode_cache = compiled_templates() if self.direct else None
        if self.direct:
            self.workers = Workers(self.direct.batches(env, self.nav, files), config.site_dir)

    def on_template_context(
        self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig
    ) -> None:
        if self.direct and template_name == "sitemap.xml":
            context["pages"] = [*context["pages"], *self.direct.sitemap()]

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        if isinstance(page, SitePage) and page.late:
            page.complete()

    # After other plugins, so that what they write is saved too.
    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        try:
            if self.workers:
                self.workers.finish()
            if self.published:
                offline.finish(self.published, self.site, Path(config.site_dir), self.config.layout)
        except Refusal as refusal:
            raise PluginError(str(refusal)) from None

    def on_build_error(self, *, error: Exception) -> None:
        if self.workers:
            self.workers.stop()

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        if (data := self.site.settings.root / DATA).is_dir():
            server.watch(str(data))
