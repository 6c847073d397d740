"""How many of `questions.tsv` have their answer among the first three results, beside Pagefind.

A line has its set, the book that it is asked from, its style, the question, and the places that
answer it: `book/page.md`, `book/page.md#Heading` or `book/kind/Name`. Pagefind lists pages, so for
it the answer's page is enough.
"""

import os
import shutil
from collections import defaultdict
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from search import gzipping, index_with_pagefind
from support import build, compiled

from rollbook.render.search.documents import documents
from rollbook.render.site import Site
from rollbook.render.site_map import Settings

ROLLBOOK = """async (question) => {
  const { find } = await rollbookSite.file("search.js");
  return (await (await find(question)).complete()).slice(0, 3).map(({ doc }) => doc.number);
}"""
PAGEFIND = """async (question) => {
  const { results } = await (await import("/pagefind/pagefind.js")).search(question);
  return Promise.all(results.slice(0, 3).map(async ({ data }) => (await data()).url.slice(1)));
}"""


def places(site):
    """By its label, each place's number in the index and the address of its page."""
    found = defaultdict(list)
    for number, document in enumerate(documents(site)):
        page, labels = document.page, [document.page.path]
        if document.group.prefix:
            labels = [f"{page.thing.book}/{kind}/{document.name}" for kind in page.thing.kind_ids]
        elif document.group.type == "heading":
            labels = [f"{page.path}#{document.name}"]
        for label in labels:
            found[label].append((number, site.url(page.path)))
    return found


def measure(root, edition):
    """The share that each answers, by set, and by set and style."""
    lines = Path(__file__).with_name("questions.tsv").read_text("utf-8").splitlines()
    known = places(Site(compiled(root).edition(edition)[0], Settings(root, edition)))
    marks = defaultdict(list)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build(root, Path(folder, "site"), edition)
        index_with_pagefind(site, Path(folder))
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=path).new_page()
        with gzipping([site, Path(folder)]) as (address, _):
            for group, book, style, question, answers in (line.split("\t") for line in lines):
                wanted = [place for label in answers.split(" | ") for place in known[label]]
                assert wanted, f"no place is called {answers}"
                if page.url != (home := f"{address}{book}/index.html"):
                    page.goto(home)
                numbers, pages = zip(*wanted, strict=True)
                ours = bool({*page.evaluate(ROLLBOOK, question)} & {*numbers})
                theirs = bool({*page.evaluate(PAGEFIND, question)} & {*pages})
                for name in (group, f"{group}, {style}"):
                    marks[name].append((ours, theirs))
    return {
        f"{name} ({len(each)})": [mean(column) for column in zip(*each, strict=True)]
        for name, each in sorted(marks.items())
    }
