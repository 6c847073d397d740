"""A vault that Quartz publishes. Its settings are a program, which is searched and never run."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from pathspec import GitIgnoreSpec

from rollbook.read.folders.tool import Tool


class Quartz(Tool):
    name = "a Quartz site"

    @classmethod
    def of(cls, folder: Path) -> Self | None:
        files = (place / "quartz.config.ts" for place in (folder, folder.parent))
        return next((cls(folder, file) for file in files if file.is_file()), None)

    def __init__(self, folder: Path, file: Path) -> None:
        super().__init__(folder / "content" if (folder / "content").is_dir() else folder)
        self.settings = (file,)
        program = re.sub(r"(?m)^\s*//.*", "", file.read_text("utf-8-sig", "replace"))
        self.title = "".join(re.findall(r"""pageTitle:\s*"([^"\n]*)""", program)[:1])
        listed = "".join(re.findall(r"ignorePatterns:\s*\[(.*?)\]\s*[,}\n]", program, re.S))
        patterns = [found[1] for found in re.findall(r"""(["'`])(.*?)\1""", listed)]
        self._ignored = GitIgnoreSpec.from_lines(patterns)
        self._is_opt_in = "ExplicitPublish(" in program

    def site_path(self, path: str) -> str | None:
        return None if self._ignored.match_file(path) else path

    def defaults(self, path: str) -> Mapping[str, str]:
        return {"publish": "false"} if self._is_opt_in else {}
