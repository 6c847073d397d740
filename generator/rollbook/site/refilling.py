"""Puts a site into its folder for MkDocs' own commands, which never replace the folder itself.

So it may be a mounted volume, or lie in a folder that only an administrator may change.
"""

import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rollbook.render.folder import added_to, check_clashes, made_or_empty, paths_in, taking_turns
from rollbook.site.record import RECORD, made_by_mkdocs


@contextmanager
def refilling(folder: Path) -> Iterator[Path]:
    """An empty folder to build in. If all goes well, its files take the place of the last ones."""
    with taking_turns(folder), tempfile.TemporaryDirectory(prefix="rollbook-") as name:
        ours = made_or_empty(folder, made_by_mkdocs)
        yield (new := Path(name))
        check_clashes(folder, ours, new)
        # The record goes last and comes first, so that a killed build leaves no unknown file.
        _empty(folder, {folder / path for path in (RECORD, *added_to(folder, ours))})
        for path in sorted(paths_in(new), key=lambda path: path != RECORD):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(new / path, folder / path)


def _empty(folder: Path, but: Collection[Path]) -> None:
    for path in [each for each in folder.glob("*") if each not in but]:
        if path.is_dir() and not path.is_symlink():
            _empty(path, but)
            with suppress(OSError):
                path.rmdir()
        else:
            path.unlink()
