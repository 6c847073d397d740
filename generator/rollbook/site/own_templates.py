"""Tries a project's own templates: those of its kinds, and those that replace the theme's."""

import os
from pathlib import Path

import mkdocs
from jinja2 import Environment, TemplateSyntaxError, nodes
from mkdocs.utils import get_theme_dir, get_theme_names

from rollbook.compiler import Compiled
from rollbook.model.things import Entry, Kind
from rollbook.problems import Place, Problems, Source, suggest
from rollbook.render.site import Site
from rollbook.render.site_map import Settings
from rollbook.render.templating import TemplateFault

_BASES = (Path(__file__).parent / "theme", Path(mkdocs.__path__[0], "templates"))
_EXTENSIONS = [f"jinja2.ext.{name}" for name in ("i18n", "do", "loopcontrols")]


def check_kinds(files: list[Path], compiled: Compiled, problems: Problems) -> None:
    """On every entry, since a fault may lie on a way that only one of them takes."""
    if not files:
        return
    ids = {kind.id for kind in compiled.facts.project.every(Kind)}
    for file in (file for file in files if file.stem not in ids):
        at, hint = Place(_source(file, compiled), 0), suggest(file.stem, ids)
        problems.warning("bad-template", f'no kind is called "{file.stem}"', at, hint, False)
    settings = compiled.settings
    site = Site(compiled.facts, Settings(settings.root, "gm", language=settings.language))
    templated, faulty = {file.stem for file in files}, set[tuple[str, str]]()
    for entry in site.project.every(Entry):
        kind = entry.kinds[0]
        if kind.rpartition("/")[2] in templated and (kind, entry.book) not in faulty:
            try:
                site.html(site.page_of(entry))
            except TemplateFault as fault:
                problems.append(fault.problem)
                faulty.add((kind, entry.book))


def check_overrides(files: list[Path], compiled: Compiled, problems: Problems) -> None:
    """Without running them: what they are given depends on plugins, which `check` never starts."""
    themes = (Path(get_theme_dir(name)) for name in get_theme_names())
    folders = (compiled.settings.overrides or compiled.root, *_BASES, *themes)
    for file in files:
        source = _source(file, compiled)
        try:
            tree = Environment(extensions=_EXTENSIONS).parse(source.text)
        except TemplateSyntaxError as error:
            problems.error("bad-template", error.message or "", Place(source, error.lineno - 1))
            continue
        for use in tree.find_all((nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)):
            name = getattr(getattr(use, "template", None), "value", None)
            is_needed = isinstance(name, str) and not getattr(use, "ignore_missing", False)
            if is_needed and not any((folder / str(name)).is_file() for folder in folders):
                # A plugin may bring it.
                at = Place(source, use.lineno - 1).at(str(name))
                problems.warning("bad-template", f'there is no template "{name}"', at, "", False)


def _source(file: Path, compiled: Compiled) -> Source:
    path = Path(os.path.relpath(file, compiled.root)).as_posix()
    return Source(path, file.read_text("utf-8-sig", "replace"))
