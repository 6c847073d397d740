"""Makes MkDocs' list of files that of one edition, and learns what other plugins did to it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from msgspec.structs import replace

from rollbook.compiler import Compiled
from rollbook.model.project import Edition, Project
from rollbook.model.things import Chapter
from rollbook.read.paths import is_secret
from rollbook.render.camera_notes import SUFFIXES, without_notes
from rollbook.render.folder import write_files
from rollbook.render.site import Site
from rollbook.resolve.edition import without
from rollbook.resolve.sources import page_source
from rollbook.site.holding import Holding


def outside_files(compiled: Compiled) -> dict[str, Path]:
    """Those of the books whose pages lie outside `docs_dir`, and a language's own."""
    settings = compiled.settings
    files = compiled.files if settings.folders or settings.locales else {}
    return {path: source for path, source in files.items() if source != settings.content / path}


def add_outside_files(
    files: Files, config: MkDocsConfig, compiled: Compiled, seen: Callable[[Path], str]
) -> None:
    # Another language's pages are not this site's.
    for file in list(files) if compiled.settings.locales else ():
        if file.src_dir == config.docs_dir and file.src_uri not in compiled.files:
            files.remove(file)
    for path, source in outside_files(compiled).items():
        if themes := files.get_file_from_path(path):
            files.remove(themes)
        files.append(file := File(path, None, config.site_dir, config.use_directory_urls))
        file.abs_src_path = seen(source)
        if source.is_relative_to(compiled.settings.content):
            file.edit_uri = source.relative_to(compiled.settings.content).as_posix()


def leave_out_camera_notes(files: Files) -> None:
    def copy(file: File, dirty: bool = False) -> None:
        if file.abs_src_path:
            write_files(
                file.dest_dir, {file.dest_uri: partial(without_notes, Path(file.abs_src_path))}
            )
        else:
            File.copy_file(file, dirty)

    for file in files:
        if file.src_uri.lower().endswith(SUFFIXES):
            file.copy_file = partial(copy, file)  # type: ignore[method-assign]


def hold_back(files: Files, held: Holding, compiled: Compiled, edition: Edition) -> list[File]:
    """Gives the spare files that could still be published."""
    spares = []
    drafts = {chapter.path: chapter for chapter in compiled.readable(edition).every(Chapter)}
    for file in list(files):
        path = file.src_uri
        if path in held.secret or (edition == "player" and is_secret(path)):
            files.remove(file)
        elif file.inclusion is InclusionLevel.DRAFT and path in drafts:
            # `mkdocs serve` shows it, as plain Markdown.
            file.content_string = page_source(drafts[path])
        elif path in held.spare and not compiled.settings.withholds(path):
            file.inclusion = InclusionLevel.EXCLUDED
            spares.append(file)
    return spares


def as_plugins_left_it(site: Site, files: Files, config: MkDocsConfig) -> Project:
    """The edition without the chapters that they withhold, and with the addresses they gave."""
    # Material's blog marks every post as excluded until the navigation is made.
    blogs = (getattr(plugin, "blog", None) for plugin in config.plugins.values())
    shown = {p.file for blog in blogs if blog for p in (*blog.posts, *blog.views)}
    project, withheld, moved = site.project, [], {}
    for chapter in project.every(Chapter):
        file = files.get_file_from_path(chapter.path)
        if file is None or (file.inclusion.is_excluded() and file not in shown):
            withheld.append(chapter.key)
        elif file.dest_uri != site.file(chapter.path):
            moved[chapter.key] = replace(chapter, permalink=file.dest_uri)
    if moved:
        project = Project({**project.things, **moved})
    return without(project, withheld) if withheld else project
