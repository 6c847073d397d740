"""What the project's MkDocs settings tell the compiler. `site/settings.py` loads them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

CONFIG = "mkdocs.yml"


@dataclass(frozen=True)
class ProjectSettings:
    root: Path
    content: Path
    site_dir: Path
    # The file of settings, and then those that it inherits from. A bare `data/` has none.
    files: tuple[Path, ...] = ()
    # The environment variables that those files read.
    variables: tuple[str, ...] = ()
    # By a book's id, the folder outside `content/` in which its pages lie.
    folders: Mapping[str, Path] = field(default_factory=dict)
    # The theme's `custom_dir`.
    overrides: Path | None = None
    name: str = ""
    url: str = ""
    directory_urls: bool = True
    language: str = "en"
    # Whether MkDocs leaves the file at a path of the content out of every site.
    withholds: Callable[[str], bool] = lambda path: False
