"""Which files of a site's folder a build wrote, so that the next one replaces only those."""

import json
import re
from pathlib import Path

from rollbook.bundle.unpacking import is_bundle, unpacked
from rollbook.render.folder import paths_in
from rollbook.render.own_output import ASSETS, SITE_SCRIPT, edition_of

# Not at the top, where MkDocs would keep it when it empties the folder for a site without Rollbook.
RECORD = f"{ASSETS}/.made"
# Format 1 kept no record, but its offline worker lists all files except these.
_WORKER = "offline-worker.js"
_UNLISTED = re.compile(
    r"404\.html|sitemap\.xml(\.gz)?|offline-worker\.js|[^/]+-offline\.(zip|html)"
)
_SECRET = b'"edition":"gm"'


def write_record(folder: Path) -> None:
    paths = sorted(paths_in(folder))
    (folder / RECORD).write_text(json.dumps(paths, indent=0), "utf-8", newline="\n")


def made_in(folder: Path) -> set[str]:
    try:
        if (folder / RECORD).is_file():
            return {RECORD, *json.loads((folder / RECORD).read_bytes())}
        first_line = (folder / _WORKER).read_text("utf-8").partition("\n")[0]
        listed = json.loads(first_line.removeprefix("self.deployment=").removesuffix(";"))["files"]
    except (OSError, ValueError, LookupError, TypeError):
        return set()
    others = (path for path in paths_in(folder) if path not in listed and path[0] != ".")
    return {*listed, *(made for path in others for made in _unlisted(folder, path))}


def made_by_mkdocs(folder: Path) -> set[str]:
    """A site from before Rollbook was added has no record, and MkDocs would empty it."""
    if (made := made_in(folder)) or not (folder / "sitemap.xml").is_file():
        return made
    return {path for path in paths_in(folder) if path[0] != "."}


def _unlisted(folder: Path, path: str) -> set[str]:
    """Format 1 also let the other edition be put inside the site, until its next build."""
    file = folder / path
    if _UNLISTED.fullmatch(path):
        return {path}
    if path.endswith(f"/{SITE_SCRIPT}") and edition_of(file) == "gm":
        top = path.removesuffix(SITE_SCRIPT)
        return {top + inner for inner in made_in(folder / top)}
    bundle = path.endswith((".html", ".zip")) and file.is_file() and is_bundle(file)
    return (
        {path} if bundle and any(_SECRET in part for part in unpacked(file.read_bytes())) else set()
    )
