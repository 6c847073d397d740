"""A project of format 1 still builds, and its seeds give what they gave."""

import hashlib
import json

import pytest
from click.testing import CliRunner
from support import ROOT, build

from rollbook.commands.roll import command as roll
from rollbook.render.words import load_words

FROZEN = ROOT / "tests/format1"
SEEDS = [json.loads(line) for line in (FROZEN / "seeds.jsonl").read_text("utf-8").splitlines()]


def test_the_fixtures_are_as_they_were_made():
    digest = hashlib.sha256()
    for path in sorted(FROZEN.rglob("*"), key=lambda path: path.as_posix()):
        if path.is_file() and path.name != "README.md":
            digest.update(path.relative_to(FROZEN).as_posix().encode() + path.read_bytes())
    assert digest.hexdigest() == "bb771d597fdf0990d798effc8de6ee9bd9934158e58a47bdd41387b16bc83abd"


@pytest.mark.parametrize("case", SEEDS, ids=lambda case: " ".join(case["roll"]))
def test_a_seed_gives_its_result(case, monkeypatch):
    monkeypatch.chdir(FROZEN / "project")
    done = CliRunner().invoke(roll, [*case["roll"], "--json"], catch_exceptions=False)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(results) == len(case["results"])
    for result, pinned in zip(results, case["results"], strict=True):
        assert {key: result[key] for key in pinned} == pinned


def test_a_whole_translation_still_loads(tmp_path):
    keys = (ROOT / "tests/format1_words.txt").read_text("utf-8").split()
    (tmp_path / "words.yml").write_text("".join(f'"{key}": Wort\n' for key in keys), "utf-8")
    assert load_words(tmp_path)("menu") == "Wort"


def test_every_address_is_still_there_and_no_secret(tmp_path):
    site = build(FROZEN / "project", tmp_path / "site")
    pages = (FROZEN / "pages.txt").read_text("utf-8").split()
    assert [page for page in pages if not (site / page).is_file()] == []
    published = b"".join(path.read_bytes() for path in site.rglob("*") if path.is_file())
    secrets = ["mayor lies", "under the mat", "well is poisoned", "ferryman", "It is stolen"]
    secrets += ["hums at night", "Iron Crown", "The Miller", "Vault Code", "The Vault", "A flood"]
    assert [secret for secret in secrets if secret.encode() in published] == []
    chapter = (site / "salvage/combat/index.html").read_text("utf-8")
    for shown in ('<meta name="frozen"', "Contents", "The door gives way", "{these}", "A box"):
        assert shown in chapter
    assert "Arc Pistol is a relic" in (site / "salvage/relic/arc-pistol/index.html").read_text(
        "utf-8"
    )
