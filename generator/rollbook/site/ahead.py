"""Draws chapters on all cores, before MkDocs takes them through its events one by one."""

import logging
from functools import partial

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from rollbook.analyse.facts import Facts
from rollbook.site.guests import Guests, has_foreign_extensions
from rollbook.site.pages import Drawn, SitePage
from rollbook.workers import Workers, cores

# Less text is drawn sooner than a worker starts.
_FEWEST_CHARACTERS = 20_000
# Where MkDocs says what is wrong with a page's links.
_LOG = logging.getLogger("mkdocs.structure.pages")


def draw_ahead(files: Files, config: MkDocsConfig, guests: Guests, facts: Facts) -> None:
    # Others may have a hand in Python-Markdown, and what they learnt in a worker would be lost.
    plain = not (guests.need_every_page or has_foreign_extensions(config))
    sized = [
        (len(chapter.at.source.text), page)
        for page in (file.page for file in files.documentation_pages())
        if isinstance(page, SitePage)
        and (chapter := page.rollbook.chapter)
        and (plain or chapter.commonmark)
    ]
    sizes = [size for size, _ in sized]
    pays = cores() > 1 and sum(sizes) >= _FEWEST_CHARACTERS
    pages = [page for _, page in sized if pays]
    workers = Workers([partial(_drawn, page, config, files) for page in pages], pays, sizes)
    try:
        # The workers that write pages would each work this out for themselves.
        _ = facts.found_on
        for page, drawn in zip(pages, workers.finish(), strict=True):
            page.ahead = drawn
    finally:
        workers.stop()


def _drawn(page: SitePage, config: MkDocsConfig, files: Files) -> Drawn | None:
    """Messages wait for the page's turn. So does a failure, which MkDocs then reports."""
    records: list[logging.LogRecord] = []

    def hold(record: logging.LogRecord) -> bool:
        records.append(record)
        return False

    _LOG.addFilter(hold)
    try:
        return page.drawn(config, files)._replace(records=records)
    except Exception:
        return None
    finally:
        _LOG.removeFilter(hold)
