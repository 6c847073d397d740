"""Checks the changed files in a copy of the project, and then saves all of them or none."""

import os.path
import shutil
import tempfile
from pathlib import Path

from rollbook.compiler import compile_project
from rollbook.problems import Problem
from rollbook.read.project import DATA
from rollbook.read.settings import CONFIG, content_folder

_TEXTS = frozenset({".yml", ".yaml", ".md", ".markdown"})


def new_problems(root: Path, files: dict[Path, str]) -> list[Problem]:
    """What `rollbook check` would report with these files, and does not report without them."""
    with tempfile.TemporaryDirectory(prefix="rollbook-import-") as folder:
        copy = Path(folder)
        for source in _sources(root):
            target = copy / source.relative_to(root)
            if source.is_dir():
                shutil.copytree(
                    source,
                    target,
                    copy_function=_copy,
                    ignore_dangling_symlinks=True,
                    dirs_exist_ok=True,
                )
            elif source.is_file():
                _copy(str(source), str(target))
        save({copy / path.relative_to(root): text for path, text in files.items()})
        after = compile_project(copy).problems
    if not after or not (root / DATA).is_dir():
        return after
    before = {_identity(problem) for problem in compile_project(root).problems}
    return [problem for problem in after if _identity(problem) not in before]


def save(files: dict[Path, str]) -> None:
    """Writes every file beside its place before any takes that place."""
    aside = {path: path.with_name(f".{path.name}.new") for path in files}
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            windows = path.is_file() and b"\r\n" in path.read_bytes()
            aside[path].write_text(text, encoding="utf-8", newline="\r\n" if windows else "\n")
        for path, written in aside.items():
            written.replace(path)
    finally:
        for written in aside.values():
            if written.exists():
                written.unlink()


def _sources(root: Path) -> list[Path]:
    """What the compiler reads. Pages that lie outside the project are not checked."""
    if not (root / CONFIG).is_file() and not (root / DATA).is_dir():
        return []
    content = Path(os.path.normpath(content_folder(root)))
    return [root / CONFIG, root / DATA, *([content] if root in content.parents else [])]


def _copy(source: str, destination: str) -> None:
    """A picture only has to exist to be checked."""
    if Path(source).suffix.lower() in _TEXTS:
        shutil.copyfile(source, destination)
    else:
        Path(destination).touch()


def _identity(problem: Problem) -> tuple[str, str, str]:
    return problem.code, problem.message, problem.place.source.path
