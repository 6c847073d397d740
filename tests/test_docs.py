"""The manual's links hold, and the `# data/…` blocks of each page are one working project."""

import re

import pytest
from support import ROOT, Game, write_project

_EXAMPLE = re.compile(r"^```yaml\n(# (data/\S+).*?)^```", re.S | re.M)
PROJECTS = {
    page.name: files
    for page in sorted((ROOT / "docs").glob("*.md"))
    if (files := {path: text for text, path in _EXAMPLE.findall(page.read_text("utf-8"))})
}
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PROJECTS)
def test_examples(tmp_path, page):
    game = Game(write_project(tmp_path, PROJECTS[page]))
    assert [str(problem) for problem in game.compiled.problems] == []
    for thing in game.facts.project.rollables:
        for seed in range(20):
            assert game.roll(thing.key, seed=seed, brief=True)["text"], thing.key


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.S | re.M)


def anchors(page):
    """The ids that GitHub gives the page's headings."""
    titles = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    outside_code = re.sub(r"`[^`]*`", "", prose(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", outside_code):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
