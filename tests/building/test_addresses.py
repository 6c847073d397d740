"""A page's addresses are those that MkDocs itself would give it."""

import pytest
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page

from rollbook.site.steps import QuickPage

PATHS = ("index.md", "a.md", "a/index.md", "a b/é:ü.md", "v1.2/a.b.md", "a/README.md", "?/#.md")


@pytest.mark.parametrize("folders", [True, False])
@pytest.mark.parametrize(
    "top", [None, "https://example.org", "https://example.org/a/", "http://example.org//a/../b?c"]
)
def test_as_in_mkdocs(top, folders):
    (config := MkDocsConfig()).load_dict({"site_url": top})
    for path in PATHS:
        ours, theirs = (s(None, File(path, None, "", folders), config) for s in (QuickPage, Page))
        assert (ours.canonical_url, ours.abs_url) == (theirs.canonical_url, theirs.abs_url)
