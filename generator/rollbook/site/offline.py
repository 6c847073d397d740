"""What a hosted site gets once it is built: the worker that saves it, and its downloads."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rollbook.bundle.worker import write_worker
from rollbook.compiler import Compiled
from rollbook.render.folder import new_file
from rollbook.render.site import Site


def is_preview(config: MkDocsConfig) -> bool:
    """A saved copy of a live preview would hide each edit, and downloads would slow it."""
    return (config.site_url or "").startswith(f"http://{config.dev_addr}/")


def finish(compiled: Compiled, site: Site, folder: Path, layout: str) -> None:
    write_worker(site, folder)
    if site.settings.downloads:
        _write_downloads(compiled, site, folder, layout)


def _write_downloads(compiled: Compiled, site: Site, folder: Path, layout: str) -> None:
    """From the build at hand, if its pages suit a bundle."""
    # These are slow to load, and most builds need none of them.
    from rollbook.bundle.single import write_single
    from rollbook.bundle.zipped import write_zip
    from rollbook.site.bundles import portable_site

    built: AbstractContextManager[tuple[Path, Site]] = nullcontext((folder, site))
    if site.settings.directory_urls or layout != "rollbook" or site.gallery.stand_ins:
        built = portable_site(compiled, site.settings.edition)
    # Neither has its name before both are packed, or one would hold the other.
    with (
        _quiet(),
        built as (source, portable),
        new_file(folder / site.download_path("zip")) as zipped,
        new_file(folder / site.download_path("html")) as single,
    ):
        write_zip(zipped, source, portable)
        write_single(single, source, portable)
    if site.settings.pdf:
        from rollbook.site.printing import printed, report

        with _quiet():
            made = printed(compiled, site.settings.edition, {})
        report(made)
        (folder / site.download_path("pdf")).write_bytes(made.pdf)


@contextmanager
def _quiet() -> Iterator[None]:
    """The first build has said it all."""
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
