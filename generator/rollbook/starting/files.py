"""Writes a new project's files."""

import json
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from rollbook.render.folder import write_file

_HERE = Path(__file__).parent
# Both YAML and GitHub's workflows have uses of their own for braces.
_TEMPLATES = Environment(
    "<%",
    "%>",
    "<<",
    ">>",
    "<#",
    "#>",
    trim_blocks=True,
    keep_trailing_newline=True,
    undefined=StrictUndefined,
)
_TEMPLATES.filters["quoted"] = lambda value: json.dumps(value, ensure_ascii=False)


def write_files(part: str, project: Path, **values: object) -> None:
    """Fills in each file of `every/`, `sample/` or `folder/`."""
    for source in filter(Path.is_file, (_HERE / part).rglob("*")):
        # Hidden files are kept as `dot-name`, so that they neither act here nor miss the package.
        path = source.relative_to(_HERE / part).as_posix().replace("dot-", ".")
        text = _TEMPLATES.from_string(source.read_text("utf-8")).render(values)
        write_file(project / path.replace("BOOK", str(values.get("book"))), text)
