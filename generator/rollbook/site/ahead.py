"""Draws pages on all cores, before MkDocs takes them through its events one by one."""

from contextlib import suppress
from functools import partial

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from rollbook.analyse.facts import Facts
from rollbook.site.guests import Guests, extensions_hold_code, has_foreign_extensions
from rollbook.site.logs import held
from rollbook.site.pages import Drawn, SitePage
from rollbook.workers import Workers, cores

# Less text is drawn sooner than a worker starts.
_FEWEST_CHARACTERS = 20_000
_USUAL_CHARACTERS = 500
# Where MkDocs says what is wrong with a page's links.
_LOG = "mkdocs.structure.pages"


def draw_ahead(files: Files, config: MkDocsConfig, guests: Guests, facts: Facts) -> None:
    # Others may have a hand in Python-Markdown, and what they learnt in a worker would be lost.
    plain = not (guests.need_every_page or has_foreign_extensions(config))
    every = (file.page for file in files.documentation_pages())
    pages = [page for page in every if isinstance(page, SitePage) and _size(page, plain)]
    sizes = [_size(page, plain) for page in pages]
    if cores() < 2 or sum(sizes) < _FEWEST_CHARACTERS:
        pages = []
    workers = Workers([partial(_drawn, page, config, files) for page in pages], bool(pages), sizes)
    try:
        # The workers that write pages would each work this out for themselves.
        _ = facts.found_on
        is_own = not extensions_hold_code(config)
        for page, drawn in zip(pages, workers.finish(), strict=True):
            page.ahead = drawn and drawn._replace(is_own=is_own)
    finally:
        workers.stop()


def _size(page: SitePage, plain: bool) -> int:
    """Nothing, if it is not to be drawn ahead."""
    if chapter := page.rollbook.chapter:
        return len(chapter.at.source.text) if plain or chapter.commonmark else 0
    return 0 if page.late else _USUAL_CHARACTERS


def _drawn(page: SitePage, config: MkDocsConfig, files: Files) -> Drawn | None:
    """Messages wait for the page's turn. So does a failure, which MkDocs then reports."""
    with held(_LOG) as records, suppress(Exception):
        return page.drawn(config, files)._replace(records=records)
    return None
