"""A folder that looks like another, but for some files. The rest of it is links, so it is quick."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

# A file's other text. None leaves a file or folder out.
Changes = Mapping[Path, str | None]


def mirror(top: Path, place: Path, changes: Changes) -> None:
    opened = {folder for path in changes for folder in path.parents}

    def copy(folder: Path, into: Path) -> None:
        into.mkdir(exist_ok=True)
        for path in folder.iterdir():
            if path in changes:
                if (text := changes[path]) is not None:
                    (into / path.name).write_text(text, "utf-8", newline="\n")
            elif path in opened:
                copy(path, into / path.name)
            else:
                _link(path, into / path.name)

    copy(top, place)


if sys.platform == "win32":
    from _winapi import CreateJunction

    def _link(real: Path, link: Path) -> None:
        """Only administrators may make symbolic links there."""
        if real.is_dir():
            CreateJunction(str(real), str(link))
        else:
            shutil.copyfile(real, link)
else:
    _link = os.symlink
