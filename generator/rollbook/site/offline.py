"""What a hosted site gets once it is built: the worker that saves it, and its downloads."""

import hashlib
import logging
from base64 import b64encode
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rollbook.bundle.contents import WORKER, contents
from rollbook.compiler import Compiled
from rollbook.program.encode import to_json
from rollbook.render.assets.files import STATIC
from rollbook.render.site import ASSETS, Site


def is_preview(config: MkDocsConfig) -> bool:
    """A saved copy of a live preview would hide each edit, and downloads would slow it."""
    return (config.site_url or "").startswith(f"http://{config.dev_addr}/")


def finish(compiled: Compiled, site: Site, folder: Path, layout: str) -> None:
    _write_worker(site, folder)
    if site.settings.downloads:
        _write_downloads(compiled, site, folder, layout)


def _write_worker(site: Site, folder: Path) -> None:
    """`Deployment` in `generator/web/offline/deployment.ts`, then the worker's own code."""
    files: dict[str, str] = {}
    # Pages follow from the version, the other files and the home page, so they are not read.
    build = hashlib.sha256(site.version.encode())
    for path in contents(folder):
        files[path] = ""
        if path == "index.html" or not path.endswith(".html"):
            digest = hashlib.sha256((folder / path).read_bytes()).digest()
            build.update(digest)
            # Hosts may rewrite pages and pictures, so only scripts can be held to their bytes.
            if path.startswith(ASSETS) and path.endswith(".js"):
                files[path] = f"sha256-{b64encode(digest).decode()}"
    build.update("".join(files).encode())
    name = f"{site.settings.edition}-{build.hexdigest()[:16]}"
    deployment = to_json({"name": name, "version": site.version, "files": files})
    code = (STATIC / "worker.js").read_text("utf-8")
    (folder / WORKER).write_text(f"self.deployment={deployment};\n{code}", "utf-8", newline="\n")


def _write_downloads(compiled: Compiled, site: Site, folder: Path, layout: str) -> None:
    """From the build at hand, if its pages suit a bundle."""
    # These are slow to load, and most builds need none of them.
    from rollbook.bundle.single import single
    from rollbook.bundle.zipped import zipped
    from rollbook.site.bundles import portable_site

    built: AbstractContextManager[tuple[Path, Site]] = nullcontext((folder, site))
    if site.settings.directory_urls or layout != "rollbook":
        built = portable_site(compiled, site.settings.edition)
    with _quiet(), built as (source, portable):
        made = {"zip": zipped(source), "html": single(source, portable)}
    for suffix, content in made.items():
        (folder / site.download_path(suffix)).write_bytes(content)


@contextmanager
def _quiet() -> Iterator[None]:
    """The first build has said it all."""
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
