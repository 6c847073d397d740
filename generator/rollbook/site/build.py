"""Builds a site with MkDocs, aside, and swaps it in once it is whole."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rollbook.compiler import Compiled, fewer_collections
from rollbook.model.project import Edition, for_edition
from rollbook.problems import Refusal
from rollbook.read.project import DATA
from rollbook.read.settings import CONFIG, ProjectSettings
from rollbook.render.folder import replacing
from rollbook.render.site import ASSETS
from rollbook.site.plugin import RollbookPlugin


@contextmanager
def messages() -> Iterator[None]:
    """Shows MkDocs' warnings and Rollbook's news on standard error, and its failures as ours."""
    handler, log = logging.StreamHandler(), logging.getLogger("mkdocs")
    handler.addFilter(lambda r: r.levelno >= logging.WARNING or r.name.endswith(".rollbook"))
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        with refusals():
            yield
    finally:
        log.removeHandler(handler)


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except MkDocsException as error:
        raise Refusal(error.message) from None
    except TemplateError as error:
        where = (
            f"{error.filename}:{error.lineno}: " if isinstance(error, TemplateSyntaxError) else ""
        )
        raise Refusal(f"a template failed: {where}{error}") from None


def configure(
    project: ProjectSettings, edition: Edition, **settings: Any
) -> tuple[MkDocsConfig, RollbookPlugin]:
    """`settings` take the place of those in `mkdocs.yml`."""
    file = project.files[0] if project.files else project.root / CONFIG
    config = load_config(str(file), **settings)
    plugin = config.plugins.get("rollbook")
    if not isinstance(plugin, RollbookPlugin):
        raise Refusal(f"{CONFIG} does not use Rollbook: add `- rollbook` under `plugins:`")
    plugin.edition = edition
    return config, plugin


def run(config: MkDocsConfig, plugin: RollbookPlugin, compiled: Compiled) -> None:
    plugin.compiled = compiled
    config.plugins.on_startup(command="build", dirty=False)
    try:
        with fewer_collections():
            build(config)
    finally:
        config.plugins.on_shutdown()


def build_site(compiled: Compiled, folder: Path | None, edition: Edition) -> Path:
    compiled.sound()
    with messages():
        config, plugin = configure(compiled.settings, edition)
        folder = (folder or Path(for_edition(config.site_dir, edition))).resolve()
        sources = [config.docs_dir, config.theme.custom_dir, compiled.root / DATA]
        if any(folder.is_relative_to(Path(source).resolve()) for source in sources if source):
            raise Refusal(f"{folder} is among the project's own files: build into another folder")
        with replacing(folder, f"{ASSETS}/site.js") as aside:
            config.site_dir = str(aside)
            run(config, plugin, compiled)
    return folder
