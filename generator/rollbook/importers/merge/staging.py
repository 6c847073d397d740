"""Checks the changed files in a copy of the project, and then saves all of them or none."""

import os.path
import shutil
import tempfile
from pathlib import Path

from msgspec.structs import replace

from rollbook.compiler import compile_project
from rollbook.problems import Problem
from rollbook.read.project import DATA
from rollbook.read.settings import ProjectSettings

_TEXTS = frozenset({".yml", ".yaml", ".md", ".markdown"})


def new_problems(settings: ProjectSettings, files: dict[Path, str | bytes]) -> list[Problem]:
    """What `rollbook check` would report with these files, and does not report without them."""
    root, content = settings.root, settings.content
    with tempfile.TemporaryDirectory(prefix="rollbook-import-") as folder:
        copy = Path(folder)
        for source in (root / DATA, content):
            if source.is_dir() and root in source.parents:
                shutil.copytree(
                    source,
                    copy / source.relative_to(root),
                    copy_function=_copy,
                    ignore_dangling_symlinks=True,
                    dirs_exist_ok=True,
                )
        inside = {path: text for path, text in files.items() if root in path.parents}
        save({copy / path.relative_to(root): text for path, text in inside.items()})
        pages = copy / content.relative_to(root) if root in content.parents else content
        after = compile_project(replace(settings, root=copy, content=pages)).problems
    if not after or not (root / DATA).is_dir():
        return after
    before = {_identity(problem, root) for problem in compile_project(settings).problems}
    return [problem for problem in after if _identity(problem, copy) not in before]


def save(files: dict[Path, str | bytes]) -> None:
    """Writes every file beside its place before any takes that place."""
    aside = {path: path.with_name(f".{path.name}.new") for path in files}
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(text, str):
                windows = path.is_file() and b"\r\n" in path.read_bytes()
                text = (text.replace("\n", "\r\n") if windows else text).encode()
            aside[path].write_bytes(text)
        for path, written in aside.items():
            written.replace(path)
    finally:
        for written in aside.values():
            if written.exists():
                written.unlink()


def _copy(source: str, destination: str) -> None:
    """A picture only has to exist to be checked."""
    if Path(source).suffix.lower() in _TEXTS:
        shutil.copyfile(source, destination)
    else:
        Path(destination).touch()


def _identity(problem: Problem, root: Path) -> tuple[str, str, str]:
    """The way to a page outside the project is another from the copy."""
    path = problem.place.source.path
    place = os.path.normpath(root / path) if path.startswith("../") else path
    return problem.code, problem.message, place
