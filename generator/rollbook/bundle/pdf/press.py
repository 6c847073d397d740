"""Runs Typst in a folder that holds the template, the fonts and the pictures, and nothing else."""

import json
import re
import shutil
from collections.abc import Callable, Iterable, Mapping
from importlib.resources import files
from pathlib import Path

import typst

from rollbook.bundle.pdf.code import value
from rollbook.bundle.pdf.metrics import Metrics
from rollbook.problems import Refusal

# Beside mkdocs.yml, for the project's own template and whatever that uses.
OWN = "pdf"
_TEMPLATE = "book.typ"
_PACKAGE = re.compile(r'"@\w+/[\w-]+:')


class Press:
    def __init__(self, folder: Path, project: Path, warn: Callable[[str], None]) -> None:
        self.folder, self.fonts, self._warn = folder, folder / OWN / "fonts", warn
        (folder / "rollbook.typ").write_bytes((files(__package__) / _TEMPLATE).read_bytes())
        self._imports = '#import "/rollbook.typ": *\n'
        if (project / OWN / _TEMPLATE).is_file():
            shutil.copytree(project / OWN, folder / OWN)
            self._imports += f'#import "/{OWN}/{_TEMPLATE}": *\n'
        elif (project / OWN / "fonts").is_dir():
            shutil.copytree(project / OWN / "fonts", self.fonts)
        self.fonts.mkdir(parents=True, exist_ok=True)
        for file in sorted((folder / OWN).rglob("*.typ")):
            for number, line in enumerate(file.read_text("utf-8", "replace").split("\n"), 1):
                if _PACKAGE.search(line):
                    raise Refusal(
                        f"{file.relative_to(folder).as_posix()}:{number}: Typst would download "
                        f"this package: copy its files into {OWN}/ and import them from there"
                    )

    def set_up(self, settings: Mapping[str, object], fonts: typst.Fonts) -> None:
        """The template reads `settings` as `setup`."""
        (self.folder / "setup.typ").write_text(f"#let setup = {value(settings)}", "utf-8")
        self._compiler = typst.Compiler(self._main(""), str(self.folder), font_paths=fonts)

    def metrics(self, chars: Iterable[str]) -> Metrics:
        self._main(f"#show: book\n#context [#metadata(metrics({value(sorted(chars))}))<metrics>]")
        try:
            return Metrics(**json.loads(self._compiler.query("<metrics>", "value", one=True)))
        except RuntimeError as error:
            raise self._refusal(error) from None

    def pdf(self, markup: str) -> bytes:
        try:
            made, warnings = self._compiler.compile_with_warnings(self._main(markup))
        except typst.TypstError as error:
            raise self._refusal(error) from None
        for warning in warnings:
            self._warn(f"Typst: {warning.message}")
        assert isinstance(made, bytes)
        return made

    def _main(self, markup: str) -> str:
        (main := self.folder / "main.typ").write_text(self._imports + markup, "utf-8")
        return str(main)

    def _refusal(self, error: RuntimeError) -> Refusal:
        said = getattr(error, "diagnostic", "") or str(error)
        lines = (line[:200] for line in said.splitlines())
        return Refusal("\n".join(["Typst could not set the book:", *lines]))
