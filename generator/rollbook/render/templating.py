"""The package's Jinja templates, and those that a book brings."""

import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import (
    Environment,
    FileSystemBytecodeCache,
    PackageLoader,
    StrictUndefined,
    Template,
    TemplateError,
)
from jinja2.sandbox import SandboxedEnvironment

from rollbook.cache import cache_folder
from rollbook.model.things import Entry
from rollbook.problems import Place, Problem, Refusal, Source
from rollbook.read.project import DATA
from rollbook.render.pages.glossary import other_names
from rollbook.render.pages.layouts import cell_room, list_shape, sort_value
from rollbook.render.plain_python import PlainPython
from rollbook.render.text.chances import exact, percent
from rollbook.render.text.values import without_remark

_FAILURES = (
    *(TemplateError, TypeError, ValueError, AttributeError),
    *(LookupError, ArithmeticError, RecursionError),
)


class TemplateFault(Refusal):
    def __init__(self, problem: Problem) -> None:
        # The problem is all that it takes to send it from a worker.
        super().__init__(problem)
        self.problem = problem


class OwnTemplate(NamedTuple):
    source: Source
    template: Template

    def render(self, names: dict[str, Any], entry: Entry) -> str:
        try:
            return self.template.render(names, entry=entry)
        except _FAILURES as error:
            frames = traceback.extract_tb(error.__traceback__)
            line = next((f.lineno for f in reversed(frames) if f.filename == "<template>"), None)
            raise _fault(self.source, line, f'for "{entry.name}": {error}') from None


def _fault(source: Source, line: int | None, message: str) -> TemplateFault:
    return TemplateFault(Problem("error", "bad-template", message, Place(source, (line or 1) - 1)))


def _compiled() -> FileSystemBytecodeCache | None:
    return FileSystemBytecodeCache(str(folder), "plain-%s") if (folder := cache_folder()) else None


@cache
def page_template(name: str) -> Template:
    return _templates().get_template(f"pages/{name}.md")


@cache
def macro(format: str, name: str) -> Callable[..., str]:
    file = {"markdown": "markdown.md", "print": "print.html"}.get(format, f"html/{name}.html")
    found: Callable[..., str] = getattr(_templates().get_template(file).module, name)
    return found


def own_template(root: Path, kind: str, book: str) -> OwnTemplate | None:
    """A book can replace the page of a kind with `templates/<kind>.md`."""
    owner, _, id = kind.split("/")
    for path in (f"{DATA}/{folder}/templates/{id}.md" for folder in (book, owner)):
        if (root / path).is_file():
            sandbox = SandboxedEnvironment(
                loader=_templates().loader,
                undefined=StrictUndefined,
                trim_blocks=True,
                lstrip_blocks=True,
            )
            source = Source(path, (root / path).read_text("utf-8-sig", "replace"))
            if "\ufffd" in source.text:
                line = source.text.count("\n", 0, source.text.index("\ufffd")) + 1
                raise _fault(source, line, "this file is not saved as UTF-8")
            try:
                return OwnTemplate(source, _prepared(sandbox).from_string(source.text))
            except TemplateError as error:
                raise _fault(source, getattr(error, "lineno", 1), error.message or "") from None
    return None


@cache
def _templates() -> Environment:
    return _prepared(
        PlainPython(
            loader=PackageLoader("rollbook.render"),
            autoescape=lambda name: bool(name and name.endswith(".html")),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_compiled(),
        )
    )


def _prepared(environment: Environment) -> Environment:
    for function in (
        percent,
        exact,
        sort_value,
        other_names,
        list_shape,
        cell_room,
        without_remark,
    ):
        environment.filters[function.__name__] = function
    return environment
