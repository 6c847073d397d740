"""Puts one edition into a build of MkDocs, event by event. Every way to build goes through this."""

import re
import zlib
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Literal

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rollbook.analyse.facts import Facts
from rollbook.bundle.pdf.format import MEDIA, SIZES, Format, can_typeset
from rollbook.cache import cache_folder
from rollbook.compiler import Compiled
from rollbook.model.project import Edition
from rollbook.read.folders.mkdocs_site import menu_of
from rollbook.render.assets.files import SCRIPTS, STYLES
from rollbook.render.folder import write_files
from rollbook.render.own_output import ASSETS
from rollbook.render.site import Site
from rollbook.render.site_map import Settings
from rollbook.render.writers.pictures import fitted
from rollbook.site.ahead import draw_ahead
from rollbook.site.direct import Direct
from rollbook.site.guests import guests_of
from rollbook.site.holding import holding
from rollbook.site.i18n import stand_in
from rollbook.site.navigation import edited_in, navigation
from rollbook.site.pages import SitePage, add_pages
from rollbook.site.pruning import Gone, prune_links, pruned
from rollbook.site.secret_material import SecretMaterial
from rollbook.site.sources import (
    add_outside_files,
    as_plugins_left_it,
    hold_back,
    leave_out_camera_notes,
    outside_files,
)
from rollbook.site.spares import Spares
from rollbook.site.steps import read_page
from rollbook.site.watch import Watch
from rollbook.workers import Workers

Purpose = Literal["site", "bundle", "preview"]
# Other plugins keep between 100 and -100.
first, last = event_priority(1000), event_priority(-1000)
_THEME = str(Path(__file__).parent / "theme")
# Material's scripts, which Rollbook's own layout does without.
_UNUSED = re.compile(r"assets/javascripts/(bundle\.|lunr/|workers/)|assets/stylesheets/.*\.map$")


class PdfOptions(Config):
    size = config_options.Choice(tuple(SIZES), default=Format().size)
    columns = config_options.Optional(config_options.Choice((1, 2)))
    medium = config_options.Choice(MEDIA, default=Format().medium)
    # Whether it is among the `downloads`, where the extra is installed.
    download = config_options.Type(bool, default=True)


class Options(Config):
    # `theme` leaves a site's look as it is. `rollbook` gives it our own header and navigation.
    layout = config_options.Choice(("theme", "rollbook"), default="theme")
    # Whether the offline page offers both bundles.
    downloads = config_options.Type(bool, default=False)
    pdf = config_options.SubConfig(PdfOptions)
    # By a book's id, a folder outside `docs_dir` that holds its pages.
    pages = config_options.DictOfItems(config_options.Type(str), default={})


class Assembly(BasePlugin[Options]):
    compiled: Compiled
    # Only a command asks for the game master's edition, so no setting can publish it by mistake.
    edition: Edition = "player"
    purpose: Purpose = "site"
    site_type = Site
    # Whether it will lie on a host. A live preview does not, even under `mkdocs serve`.
    published = True

    def __init__(self) -> None:
        # Whoever runs the build closes these.
        self.resources = ExitStack()

    @first
    def on_config(self, config: MkDocsConfig) -> None:
        stand_in(config, self.compiled.settings.language)
        if self.config.layout == "rollbook" and _THEME not in config.theme.dirs:
            # After the project's own overrides, and before Material.
            config.theme.dirs.insert(1 if config.theme.custom_dir else 0, _THEME)
            config.theme["font"] = False
        compiled = self.compiled
        self.facts, self.left_out = compiled.edition(self.edition)
        self.holding = holding(compiled, self.edition, self.facts.project, config)
        self._gone = Gone(partial(self.holding.absent_and_present, compiled, self.facts.project))
        config.nav = config.nav and pruned(config.nav, self._gone)
        self.guests, self.watch = guests_of(config, compiled.settings), None
        if self.guests and self.edition == "player":
            self.watch = self.new_watch(config)

    def new_watch(self, config: MkDocsConfig) -> Watch:
        material = SecretMaterial(self.compiled, self.holding)
        return Watch(material, config, self._gone, lambda: self.site, self.resources)

    @first
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Other plugins have changed the settings by now."""
        own = self.compiled.settings
        settings = Settings(
            own.root,
            self.edition,
            config.site_name,
            config.site_url or "",
            config.use_directory_urls,
            hosted=self.purpose != "bundle",
            downloads=self.published and self.config.downloads,
            pdf=self.config.downloads and self.config.pdf.download and can_typeset(),
            menu=menu_of(config.nav or []) if self.config.layout == "rollbook" else None,
            published_directory_urls=own.directory_urls,
            language=own.language,
            published=partial(self.holding.published, self.compiled),
            edited_in=edited_in(config, own),
            borrowed=frozenset(outside_files(self.compiled)),
        )
        self.site = self.site_type(self.facts, settings)

    @first
    def _on_files_first(self, files: Files, /, *, config: MkDocsConfig) -> None:
        add_outside_files(files, config, self.compiled, self.watch.seen if self.watch else str)
        leave_out_camera_notes(files)
        self._spare_files = hold_back(files, self.holding, self.compiled, self.edition)
        for file in list(files) if self.config.layout == "rollbook" else ():
            if _UNUSED.match(file.src_uri):
                files.remove(file)
        templates = {*config.extra_templates, *config.theme.static_templates}
        plain = (f for f in files if not f.is_documentation_page() and f.inclusion.is_included())
        self._copies = {f: f.abs_src_path for f in plain if f.src_uri not in templates}
        config.nav = navigation(self.site, config.nav)
        self._direct = Direct(self.site, config, self.guests.need_every_page)
        # A folder may be another plugin's, and the blog would take a heading's page for a post.
        headings = {path for path, page in self.site.pages.items() if page.template == "section"}
        self._add_pages(files, config, headings)

    @last
    def _on_files_last(self, files: Files, /, *, config: MkDocsConfig) -> None:
        before = self.site
        if self.guests.plugins and (
            (project := as_plugins_left_it(before, files, config)) is not before.project
        ):
            self.site = self.site_type(Facts(project, self.compiled.facts), before.settings)
            lost = before.pages.keys() - self.site.pages.keys()
            config.nav = config.nav and pruned(config.nav, Gone(lambda: (lost, self.site.pages)))
            for file in list(files):
                if file.src_uri in lost and file.generated_by == "rollbook":
                    files.remove(file)
            self._direct = Direct(self.site, config, self.guests.need_every_page)
        self._add_pages(files, config, set())
        self._direct.add_link_targets(files, bool(self.guests.plugins) or self.guests.extensions)
        stamp = f"?v={self.site.version}"
        scripts = [s for s in config.extra_javascript if not str(s).startswith(ASSETS)]
        styles = [s for s in config.extra_css if not s.startswith(ASSETS)]
        config.extra_javascript = [*(f"{ASSETS}/{name}{stamp}" for name in SCRIPTS), *scripts]
        config.extra_css = [*(f"{ASSETS}/{name}{stamp}" for name in STYLES), *styles]

    on_files = CombinedEvent(_on_files_first, _on_files_last)

    def _add_pages(self, files: Files, config: MkDocsConfig, but: set[str]) -> None:
        late = not self.guests.need_every_page
        add_pages(self.site, but.union(self._direct.pages), files, config, late)
        for file in files.documentation_pages() if self.config.layout == "rollbook" else ():
            if file.inclusion.is_in_nav():
                file.inclusion = InclusionLevel.NOT_IN_NAV

    @last
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        prune_links(nav.items, self._gone)
        self._nav = nav

    @first
    def _on_env_first(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        def chapter_html(path: str) -> str:
            page = read_page(files.src_uris[path], config, files)
            html = page.chapter_html if isinstance(page, SitePage) else ""
            return fitted(html, self.site, page.url)

        env.globals["rollbook"], self.site.chapter_html = self.site, chapter_html
        self.spares = Spares(self._spare_files if self.guests else (), config.site_url or "")
        # The preview has threads, and mostly needs few of the files.
        if self.purpose != "preview":
            draw_ahead(files, config, self.guests, self.site.facts)
        # Plugins gather from all pages, and the theme's own navigation shows their titles.
        if self.purpose != "preview" or self.guests.plugins or self.config.layout == "theme":
            for file in files.documentation_pages():
                read_page(file, config, files)

    @last
    def _on_env_last(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # What a template compiles to depends on what plugins have done to its environment.
        if folder := cache_folder():
            plugins = zlib.crc32(repr(self.guests.plugins).encode())
            env.bytecode_cache = FileSystemBytecodeCache(str(folder), f"theme-{plugins}-%s")
        # By path in the site, MkDocs' pages, with what Rollbook alone made of each.
        self._written: dict[str, tuple[str, ...]] = {}
        self.own_files = own = self._direct.files(env, self._nav, files)
        fork = self.purpose != "preview"
        batches = self._direct.batches(own) if fork else [own]
        self._workers = Workers([partial(write_files, config.site_dir, b) for b in batches], fork)
        self.resources.callback(self._workers.stop)

    on_env = CombinedEvent(_on_env_first, _on_env_last)

    def on_template_context(
        self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig
    ) -> None:
        if template_name == "sitemap.xml":
            context["pages"] = [*context["pages"], *self._direct.sitemap()]

    @last
    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        if page.file.generated_by == "rollbook":
            return html
        if self.watch:
            self.watch.check_markers(page.file.src_uri, html)
        # After other plugins, one of which may have put a link of its own around a picture.
        return fitted(html, self.site, page.url)

    @first
    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        if isinstance(page, SitePage) and page.late:
            page.complete()

    @last
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        self.spares.publish_for(page.file, output)
        if self.watch:
            own = page.own_html if isinstance(page, SitePage) else ()
            self._written[page.file.dest_uri] = () if self.guests.templates else own
        return page.unfurling(output, config) if isinstance(page, SitePage) else output

    @first
    def _on_post_build_first(self, *, config: MkDocsConfig) -> None:
        # The workers are still busy, so the check costs less now than at the end.
        if self.watch:
            self.watch.check_early(self._written)
        self._workers.finish()
        if self.watch:
            self.watch.trust(self.trusted())

    @last
    def _on_post_build_last(self, *, config: MkDocsConfig) -> None:
        if self.watch:
            self.watch.check_site()
        self.finish(config)

    on_post_build = CombinedEvent(_on_post_build_first, _on_post_build_last)

    def trusted(self) -> set[str]:
        """The paths in the site of plain copies, and of what no one but Rollbook has made."""
        own = (p for p in self.own_files if not (self.guests.templates and p.endswith(".html")))
        copies = (f.dest_uri for f, source in self._copies.items() if f.abs_src_path == source)
        return {*own, *copies}

    def finish(self, config: MkDocsConfig) -> None:
        """Is called once the site is whole, and is known to hold no secret."""
