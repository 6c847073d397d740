"""Runs Typst in a folder that holds the template, the fonts and the pictures, and nothing else."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import typst

from rollbook.bundle.pdf.code import value
from rollbook.bundle.pdf.fonts import Fonts
from rollbook.bundle.pdf.metrics import Metrics
from rollbook.bundle.pdf.turns import Turn, chosen
from rollbook.problems import Refusal

# Beside mkdocs.yml, for the project's own template and whatever that uses.
OWN = "pdf"
NEW_PAGE = "#pagebreak(weak: true)"
_TEMPLATE = "book.typ"
_PACKAGE = re.compile(r'"@\w+/[\w-]+:')
_SPOT = re.compile(r"#spot\((\d+)\)")
_SPOTS = """
#context [#metadata((<spot>, <turn>).map(sort => query(sort).map(it => {
  let (page, x, y) = it.location().position()
  (it.value, page, x.pt(), y.pt())
})))<spots>]"""
_ATTEMPTS, _MANY_PAGES = 6, 150
# A page, how far across and down it, and the digits that references to it have room for.
Place = tuple[int, float, float, int]


class Pages(NamedTuple):
    markup: str
    # About how many it fills.
    length: int


class Press:
    def __init__(self, folder: Path, project: Path, warn: Callable[[str], None]) -> None:
        self.folder, self.fonts, self._warn = folder, folder / OWN / "fonts", warn
        (folder / "rollbook.typ").write_bytes((files(__package__) / _TEMPLATE).read_bytes())
        (folder / "places.json").write_text("[]")
        (folder / "advances.json").write_text("{}")
        (folder / "turns.json").write_text("{}")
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

    def set_up(self, settings: Mapping[str, object], fonts: Fonts) -> None:
        """The template reads `settings` as `setup`."""
        (self.folder / "setup.typ").write_text(f"#let setup = {value(settings)}", "utf-8")
        self._compiler = typst.Compiler(self._main(""), str(self.folder), fonts.found)
        self._from_machine = fonts.from_machine

    def metrics(self, chars: Iterable[str]) -> Metrics:
        self._main(f"#show: book\n#context [#metadata(metrics({value(sorted(chars))}))<metrics>]")
        metrics = Metrics(**self._query("<metrics>"))
        (self.folder / "advances.json").write_text(json.dumps(metrics.advances))
        return metrics

    def pdf(self, runs: Sequence[Pages], targets: int) -> bytes:
        """Sets the book with its page numbers guessed, and again with those that it found.

        Typst can find them by itself, but then holds every attempt in memory at once, and may
        give up while they still move. Here a reference keeps the room that its guess took.
        """
        places = _guessed(runs, targets)
        self._main("\n".join(run.markup for run in runs) + _SPOTS)
        is_large = sum(run.length for run in runs) > _MANY_PAGES
        for attempt in range(_ATTEMPTS):
            (self.folder / "places.json").write_text(json.dumps(places))
            found = list(places)
            spots, turns = self._spots(apart=is_large and not attempt)
            for number, page, x, y in reversed(spots):
                found[number] = (page, x, y, places[number][3])
            if attempt and [place[0] for place in found] == [place[0] for place in places]:
                break
            places = found
            if not attempt:
                self._choose_turns(turns)
        else:
            raise Refusal(
                "the page numbers do not settle: the template's `see` must keep its width"
            )
        return self._compiled()

    def _compiled(self) -> bytes:
        try:
            made, warnings = self._compiler.compile_with_warnings()
        except typst.TypstError as error:
            said = re.sub(rf"\S*{re.escape(self.folder.name)}[/\\]", "", error.diagnostic)
            lines = (line[:200] for line in said.splitlines())
            raise Refusal("\n".join(["Typst could not set the book:", *lines])) from None
        for warning in warnings:
            self._warn(f"Typst: {warning.message}")
        assert isinstance(made, bytes)
        return made

    def _choose_turns(self, found: Any) -> None:
        turns = [
            Turn(chapter, number, page, x, (y - top) / height)
            for (chapter, number, top, height), page, x, y in found
        ]
        (self.folder / "turns.json").write_text(json.dumps(chosen(turns)))

    def _spots(self, apart: bool) -> Any:
        if apart:
            arguments = str(self.folder), str(self.fonts), "yes" * self._from_machine
            command = sys.executable, "-P", "-m", f"{__package__}.trial", *arguments
            # If it fails, so does the attempt here, which says why.
            with suppress(subprocess.CalledProcessError):
                return json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
        return self._query("<spots>")

    def _query(self, label: str) -> Any:
        try:
            return json.loads(self._compiler.query(label, "value", one=True))
        except RuntimeError as error:
            # Only compiling tells the file and line.
            self._compiled()
            raise Refusal(f"Typst could not set the book: {error}") from None

    def _main(self, markup: str) -> str:
        (main := self.folder / "main.typ").write_text(self._imports + markup, "utf-8")
        return str(main)


def _guessed(runs: Sequence[Pages], targets: int) -> list[Place]:
    places: list[Place] = [(1, 0, 0, 1)] * (targets + 1)
    before = 0
    for markup, length in runs:
        for spot in _SPOT.finditer(markup):
            page = before + 1 + length * spot.start() // len(markup)
            places[int(spot[1])] = (page, 0, 0, len(str(page)))
        before += length
    return places
