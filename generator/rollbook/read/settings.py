"""The little that the compiler needs from `mkdocs.yml`."""

from pathlib import Path

from rollbook.problems import Problems, Refusal, Source
from rollbook.read.form import YES_NO
from rollbook.read.nodes import Pairs, Scalar, parse_yaml
from rollbook.read.project import DATA

CONFIG = "mkdocs.yml"


def content_folder(root: Path) -> Path:
    """The project's `docs_dir`."""
    config = root / CONFIG
    if not config.is_file() and not (root / DATA).is_dir():
        raise Refusal(
            f"this folder has no {CONFIG}: go to a project, or make one with `rollbook new`"
        )
    return root / (setting(root, "docs_dir") or ("docs" if config.is_file() else "content"))


def directory_urls(root: Path) -> bool:
    return YES_NO.get(setting(root, "use_directory_urls").lower(), True)


def setting(root: Path, key: str) -> str:
    """Only the key's own line is parsed, since the rest may use tags that MkDocs alone knows."""
    config = root / CONFIG
    lines = config.read_text("utf-8-sig", "replace").splitlines() if config.is_file() else []
    line = next((line for line in lines if line.startswith(key)), "")
    node = parse_yaml(Source(CONFIG, line), Problems())
    if isinstance(node, Pairs) and isinstance(value := node.pairs[0][1], Scalar):
        return value.value
    return ""
