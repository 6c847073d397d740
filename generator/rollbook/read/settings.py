"""What the project's MkDocs settings tell the compiler. `site/settings.py` loads them."""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.read.locales import Locales

CONFIG = "mkdocs.yml"


class ProjectSettings(Struct, frozen=True):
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
    # Set if the pages are in several languages, of which `language` is the one at hand.
    locales: Locales | None = None
    # Whether they name a hook, or a plugin that may keep a page out of the site.
    has_guests: bool = False
    # Whether MkDocs leaves the file at a path of the content out of every site.
    withholds: Callable[[str], bool] = lambda path: False

    def translations(self) -> list["ProjectSettings"]:
        """The same for each language that gets a site inside this one."""
        is_default = self.locales and self.language == self.locales.default
        further = self.locales.further if self.locales and is_default else ()
        return [replace(self, language=language) for language in further]
