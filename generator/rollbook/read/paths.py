"""What a file's path says about it."""

import posixpath
import re
from functools import lru_cache

SECRET_FOLDER = "gm"
# All that MkDocs makes pages of.
_MARKDOWN = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
_SAYS_GM_ONLY = re.compile(
    r"(?<![^\W_])(?:gm|dm|game[ _-]?master)(?:['’]?s)?[ _-](?:only|notes|secrets)(?![^\W_])", re.I
)


def is_secret(path: str) -> bool:
    """Whether a path inside `data/` or `content/` leads through a folder named `gm`."""
    return SECRET_FOLDER in path.lower().split("/")[:-1]


def is_named_secret(path: str) -> bool:
    """As people name a folder or a note where their tool has no way to hide it: `GM Notes`."""
    return bool(_SAYS_GM_ONLY.search(path))


def is_markdown(path: str) -> bool:
    return path.lower().endswith(_MARKDOWN)


@lru_cache(maxsize=1 << 16)
def page_folder(path: str) -> str:
    """The folder whose `index.html` a page becomes. Two pages cannot share one."""
    folder, name = posixpath.split(posixpath.splitext(path)[0])
    return folder if name in ("index", "README") else posixpath.join(folder, name)
