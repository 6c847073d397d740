"""Each folder of `tests/scenarios` is a project, with all that `check` says in `expected.txt`."""

import re

import pytest
from support import ROOT

from rollbook.compiler import compile_project
from rollbook.site.settings import load_settings

SCENARIOS = sorted(path.parent for path in (ROOT / "tests/scenarios").glob("*/expected.txt"))
# Git cannot be trusted to keep such files as they are, so `test_files.py` makes them.
# Compiling looks at no setting or template: `building/test_own_mistakes.py` has those.
MADE_BY_TESTS = {"encoding", "bad-file", "bad-setting", "bad-template"}
_REPORTED = re.compile(r'(?:\.error|\.warning|Mistake)\(\s*"([a-z-]+)"')


def codes_in_the_source():
    files = (ROOT / "generator/rollbook").rglob("*.py")
    return {code for file in files for code in _REPORTED.findall(file.read_text("utf-8"))}


@pytest.mark.parametrize("folder", SCENARIOS, ids=lambda folder: folder.name)
def test_messages(folder):
    said = "\n\n".join(map(str, compile_project(load_settings(folder)).problems))
    assert said + "\n" == (folder / "expected.txt").read_text("utf-8")


def test_every_code_has_a_scenario():
    expected = "".join((folder / "expected.txt").read_text("utf-8") for folder in SCENARIOS)
    shown = set(re.findall(r"^(?:error|warning)\[(.+?)\]", expected, re.M))
    assert codes_in_the_source() - shown == MADE_BY_TESTS


def test_the_manual_lists_every_code_and_no_other():
    manual = (ROOT / "docs/diagnostics.md").read_text("utf-8")
    listed = set(re.findall(r"^\| `([a-z-]+)` \|", manual, re.M))
    assert listed == codes_in_the_source() | {"range-overlap"}
