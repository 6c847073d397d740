"""On each page of the manual, the blocks that start with `# data/…` are one working project."""

import re

import pytest
from support import ROOT, Game, write_project

_EXAMPLE = re.compile(r"^```yaml\n(# (data/\S+).*?)^```", re.S | re.M)
PROJECTS = {
    page.name: files
    for page in sorted((ROOT / "docs").glob("*.md"))
    if (files := {path: text for text, path in _EXAMPLE.findall(page.read_text("utf-8"))})
}


@pytest.mark.parametrize("page", PROJECTS)
def test_examples(tmp_path, page):
    game = Game(write_project(tmp_path, PROJECTS[page]))
    assert [str(problem) for problem in game.compiled.problems] == []
    for thing in game.facts.project.rollables:
        for seed in range(20):
            assert game.roll(thing.key, seed=seed, brief=True)["text"], thing.key
