"""The package's Jinja templates, and those that a book brings."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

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
from rollbook.problems import Refusal
from rollbook.read.project import DATA
from rollbook.render.pages.glossary import other_names
from rollbook.render.pages.layouts import list_shape, sort_value
from rollbook.render.text.chances import exact, percent


def _compiled() -> FileSystemBytecodeCache | None:
    return FileSystemBytecodeCache(str(folder)) if (folder := cache_folder()) else None


def page_template(name: str) -> Template:
    return _templates().get_template(f"pages/{name}.md")


@cache
def macro(format: str, name: str) -> Callable[..., str]:
    file = {"markdown": "markdown.md", "print": "print.html"}.get(format, f"html/{name}.html")
    found: Callable[..., str] = getattr(_templates().get_template(file).module, name)
    return found


def own_template(root: Path, kind: str, book: str) -> Template | None:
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
            try:
                return _prepared(sandbox).from_string((root / path).read_text("utf-8-sig"))
            except (TemplateError, UnicodeDecodeError) as error:
                raise Refusal(f"{path}:{getattr(error, 'lineno', 1)}: {error}") from None
    return None


@cache
def _templates() -> Environment:
    return _prepared(
        Environment(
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
    for function in (percent, exact, sort_value, other_names, list_shape):
        environment.filters[function.__name__] = function
    return environment
