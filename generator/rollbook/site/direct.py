"""What Rollbook writes itself: its assets, and the pages that no other plugin has to see."""

import posixpath
import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from types import SimpleNamespace
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel
from mkdocs.structure.files import Files as MkDocsFiles
from mkdocs.structure.nav import Navigation
from mkdocs.utils import get_build_date

from rollbook.model.things import Chapter
from rollbook.render.assets.excerpts import excerpts
from rollbook.render.assets.files import assets
from rollbook.render.assets.shards import Files, shard
from rollbook.render.own_output import ASSETS
from rollbook.render.pages.outline import Page
from rollbook.render.site import Site
from rollbook.render.unfurling import unfurling
from rollbook.site.frames import Frames
from rollbook.site.navigation import listed_paths
from rollbook.site.pages import LEAVES, Generated, SitePage

_EXCERPT_FILES_A_BATCH = 4
_PAGE_NAME = re.compile(r"[/(<\s]([^/(<\s]+\.md)")


class _Elsewhere(File):
    """Lets a chapter's Markdown link find a page that MkDocs does not write."""

    def __init__(self, path: str, file: str, config: MkDocsConfig) -> None:
        settings = config.site_dir, config.use_directory_urls
        super().__init__(path, None, *settings, dest_uri=file, inclusion=InclusionLevel.NOT_IN_NAV)
        self.generated_by = "rollbook"

    def is_documentation_page(self) -> bool:
        return False

    def copy_file(self, dirty: bool = False) -> None:
        pass


class Direct:
    def __init__(self, site: Site, config: MkDocsConfig, every_page_is_seen: bool) -> None:
        self.site, self.config = site, config
        leaves, listed = () if every_page_is_seen else LEAVES, set(listed_paths(config.nav))
        self.pages = {
            path: page
            for path, page in site.pages.items()
            if page.template in leaves and path not in listed
        }

    def add_link_targets(self, files: MkDocsFiles, every: bool) -> None:
        """Only those that a chapter names, unless links can come from elsewhere too."""
        chapters = self.site.project.every(Chapter) if self.pages and not every else ()
        sources = (text for chapter in chapters if ".md" in (text := chapter.at.source.text))
        named = {unquote(name) for text in sources for name in _PAGE_NAME.findall(text)}
        for path in self.pages if every or named else ():
            if (every or posixpath.basename(path) in named) and path not in files.src_uris:
                files.append(_Elsewhere(path, self.site.file(path), self.config))

    def sitemap(self) -> list[Any]:
        """Enough of a file for MkDocs' `sitemap.xml`."""
        top = self.site.settings.top
        shared = {"is_link": False, "abs_url": None, "update_date": get_build_date()}
        urls = (top + self.site.url(path) for path in self.pages if top)
        return [SimpleNamespace(page=SimpleNamespace(canonical_url=url, **shared)) for url in urls]

    def files(self, env: Environment, nav: Navigation, files: MkDocsFiles) -> Files:
        """By path in the site."""
        frames = Frames(self.site, partial(self._render, env, nav, files.documentation_pages()))
        own = {path: make for path, make in assets(self.site).items() if path not in files.src_uris}
        return own | {
            self.site.file(p): partial(frames.page, page) for p, page in self.pages.items()
        }

    def batches(self, files: Files) -> list[Files]:
        """Of those files. The assets of one folder stay together, and go first."""
        own, folder = dict(files), excerpts(self.site)
        # A file of excerpts comes from pages, so it follows them in their batch.
        numbers = {
            self.site.file(path): shard(page.thing.key if page.thing else path, folder.size)
            for path, page in self.pages.items()
        }
        numbers |= {f"{ASSETS}/{name}": number for number, name in enumerate(folder.files())}
        batches: list[Files] = [{} for _ in range(folder.size // _EXCERPT_FILES_A_BATCH + 1)]
        for path, number in numbers.items():
            if make := own.pop(path, None):
                batches[number // _EXCERPT_FILES_A_BATCH][path] = make
        folders = groupby(own.items(), lambda file: file[0].split("/")[2:-1][:1])
        return sorted((dict(group) for _, group in folders), key=len, reverse=True) + batches

    def _render(
        self,
        env: Environment,
        nav: Navigation,
        files: Sequence[File],
        page: Page,
        description: str,
        content: str,
    ) -> str:
        whole = SitePage(self.site, page, Generated(page.path, self.config), self.config)
        whole.describe(description)
        whole.content = content
        context = get_context(nav, files, self.config, whole)
        html = env.get_template("main.html").render(context)
        return unfurling(html, self.site, page, description)
