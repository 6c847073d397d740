"""An empty project in the working directory, to import into as an author would."""

import json
from pathlib import Path
from typing import Any

import yaml
from click.testing import CliRunner, Result

from rollbook.commands import main
from rollbook.compiler import compile_project
from rollbook.site.settings import load_settings


class Project:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.book = root / "data" / "game"
        (root / "content").mkdir(exist_ok=True)
        (root / "mkdocs.yml").write_text(
            "site_name: Test\ndocs_dir: content\nplugins: [rollbook]\n"
        )

    def write(self, files: dict[str, str | bytes]) -> None:
        for name, content in files.items():
            data = content if isinstance(content, bytes) else content.encode()
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(data)

    def run(self, files: dict[str, str | bytes], *options: str, stdin: str = "") -> Result:
        self.write(files)
        arguments = ["import", *files, *options, "--book", "game"]
        return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)

    def imports(self, files: dict[str, str | bytes], *options: str, stdin: str = "") -> str:
        """Imports, checks the project, and gives the messages."""
        result = self.run(files, *options, stdin=stdin)
        assert result.exit_code == 0, result.stderr
        compile_project(load_settings(self.root)).sound()
        return result.stderr

    def refuses(self, files: dict[str, str | bytes], *options: str) -> str:
        before = self.snapshot()
        result = self.run(files, *options)
        assert result.exit_code == 1, result.output
        assert "Nothing was written" in result.stderr
        assert self.snapshot() == before
        return result.stderr

    def skips(self, files: dict[str, str | bytes], *options: str) -> str:
        """Imports what is sound, and gives what is said of the rest."""
        result = self.run(files, *options)
        assert result.exit_code == 1, result.output
        compile_project(load_settings(self.root)).sound()
        return result.stderr.split("these were skipped:")[1]

    def published(self, edition: str = "player") -> str:
        """All that an edition holds, chapters included, as Markdown."""
        folder = self.root / "export" / edition
        arguments = ["export", "markdown", "--edition", edition, "-o", str(folder)]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        pages = sorted(folder.rglob("*.md"))
        return "\n".join(f"{page.name}\n{page.read_text(encoding='utf-8')}" for page in pages)

    def exported(self) -> Any:
        result = CliRunner().invoke(main, ["export", "json"], catch_exceptions=False)
        return json.loads(result.stdout)["books"][0]

    def snapshot(self) -> dict[Path, bytes | None]:
        paths = [*self.root.glob("data/**/*"), *self.root.glob("content/**/*")]
        return {path: path.read_bytes() if path.is_file() else None for path in paths}

    def every(self, kind: str) -> list[Any]:
        documents = map(self._load, sorted(self.book.rglob("*.yml")))
        return [item for document in documents for item in document.get(kind, ())]

    def all(self, kind: str = "table") -> dict[str, Any]:
        return {item["name"]: item for item in self.every(kind)}

    def table(self) -> Any:
        (table,) = self.all().values()
        return table

    def settings(self) -> Any:
        return self._load(self.book / "book.yml")

    def edit(self, name: str, old: str, new: str) -> None:
        text = (self.book / name).read_text(encoding="utf-8")
        assert old in text
        (self.book / name).write_text(text.replace(old, new), encoding="utf-8")

    def _load(self, path: Path) -> Any:
        return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
