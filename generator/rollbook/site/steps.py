"""The steps of `mkdocs build`, taken one at a time, so that a file can be written by itself.

MkDocs has no public way to do that, so this module, and no other, uses its private names. Its 1.x
line is finished, so they will not change.
"""

import atexit
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any, cast
from urllib.parse import urljoin, urlsplit

from mkdocs.commands.build import (
    _build_extra_template,
    _build_page,
    _build_theme_template,
    _populate_page,
)
from mkdocs.config.config_options import Hooks
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.structure.files import File, Files, get_files, set_exclusions
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme
from mkdocs.utils import CountHandler

from rollbook.render.folder import paths_in

_started: set[Callable[..., object]] = set()
_PLAIN_URL = re.compile(r"(?:[\w%-]+(?:/|\.html$))+")


class Steps:
    """Goes as far as MkDocs does before it writes, but leaves pages unread until they are due."""

    def __init__(self, config: MkDocsConfig) -> None:
        _start_plugins(config)
        with _reported(config):
            self.config = config = config.plugins.on_config(config)
            config.plugins.on_pre_build(config=config)
            files, env = get_files(config), config.theme.get_env()
            files.add_files_from_theme(cast(Any, _ThemeFiles(config.theme)), config)
            self.files = files = config.plugins.on_files(files, config=config)
            set_exclusions(files, config)
            self.nav = nav = get_navigation(files, config)
            self.nav = nav = config.plugins.on_nav(nav, config=config, files=files)
            self.env = env = config.plugins.on_env(env, config=config, files=files)
        self.pages = files.documentation_pages()
        static = (f for f in files if not f.is_documentation_page() and f.inclusion.is_included())
        # By path in the site, what writes each of MkDocs' files. The last to claim a path has it.
        self.writers: dict[str, Callable[[], None]] = {f.dest_uri: f.copy_file for f in static}
        for name in config.theme.static_templates:
            self.writers[name] = partial(_build_theme_template, name, env, files, config, nav)
        for name in config.extra_templates:
            self.writers[name] = partial(_build_extra_template, name, files, config, nav)
        self.writers |= {file.dest_uri: partial(self._write_page, file) for file in self.pages}

    def _write_page(self, file: File) -> None:
        page = read_page(file, self.config, self.files)
        _build_page(page, self.config, self.pages, self.nav, self.env)

    def one(self, path: str) -> bytes:
        if not (file := Path(self.config.site_dir, path)).is_file():
            self.writers[path]()
        # MkDocs skips a page that comes out empty.
        return file.read_bytes() if file.is_file() else b""

    def finish(self) -> None:
        config = self.config
        with _reported(config):
            for write in self.writers.values():
                write()
            for page in filter(None, (file.page for file in self.pages)):
                level = config.validation.links.anchors
                page.validate_anchor_links(files=self.files, log_level=level)
            config.plugins.on_post_build(config=config)


class QuickPage(Page):
    """Joining addresses in the general way is most of what it costs to make a page."""

    def _set_canonical_url(self, base: str | None) -> None:
        url = self.url
        if base and _PLAIN_URL.fullmatch(url):
            self.canonical_url, self.abs_url = (top + url for top in _tops(base))
        else:
            super()._set_canonical_url(base)


@cache
def _tops(base: str) -> tuple[str, str]:
    top = urljoin(f"{base.removesuffix('/')}/", "x")[:-1]
    return top, urlsplit(top).path


def read_page(file: File, config: MkDocsConfig, files: Files) -> Page:
    """Has its Markdown read and rendered, with every plugin's events, unless that is done."""
    page = file.page or Page(None, file, config)
    if page.content is None:
        try:
            _populate_page(page, config, files)
        except Exception:
            # The preview may ask again, and must not be given what an event refused.
            page.content = None
            raise
    return page


@contextmanager
def strictly(config: MkDocsConfig) -> Iterator[None]:
    """Fails after any warning, if the settings say `strict`."""
    counter, log = CountHandler(level=logging.WARNING), logging.getLogger("mkdocs")
    log.addHandler(counter)
    try:
        yield
    finally:
        log.removeHandler(counter)
    if config.strict and (counts := counter.get_counts()):
        said = ", ".join(f"{count} {level.lower()}s" for level, count in counts)
        raise Abort(f"Aborted with {said} in strict mode!")


def forget_hooks() -> None:
    """MkDocs loads a hook's file once in a process, whatever becomes of it."""
    Hooks._load_hook.cache_clear()


def count_as_started(config: MkDocsConfig) -> None:
    """For plugins that MkDocs' own command has started, and will shut down."""
    _started.update(config.plugins.events["startup"], config.plugins.events["shutdown"])


def _start_plugins(config: MkDocsConfig) -> None:
    """MkDocs keeps one instance of such a plugin for all the builds of a process."""
    for start in config.plugins.events["startup"]:
        if start not in _started:
            start(command="build", dirty=False)
    for stop in reversed(config.plugins.events["shutdown"]):
        if stop not in _started:
            atexit.register(stop)
    count_as_started(config)


@contextmanager
def _reported(config: MkDocsConfig) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        config.plugins.on_build_error(error=error)
        raise


class _ThemeFiles:
    """Lists them as Jinja does, but skips hidden folders: Material keeps 14,000 icons in one."""

    def __init__(self, theme: Theme) -> None:
        self.folders, self.own = theme.dirs, theme.custom_dir

    def list_templates(self, filter_func: Callable[[str], bool]) -> list[str]:
        lists = (_paths_in(f) if f == self.own else _installed_paths_in(f) for f in self.folders)
        return sorted(filter(filter_func, {path for paths in lists for path in paths}))


def _paths_in(top: str) -> list[str]:
    return list(paths_in(Path(top), hidden=False))


_installed_paths_in = cache(_paths_in)
