"""The book in examples/homebrew extends The Mutant Epoch, whose files stay as they are."""

import shutil

import pytest
from support import ROOT, Game

HOMEBREW = {
    "ash-lungs",
    "cinder-spit",
    "glass-scales",
    "hollow-bones",
    "knuckle-spurs",
    "lantern-skin",
    "moss-coat",
    "stilt-legs",
    "tremor-whiskers",
    "wrecking-tail",
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    root = tmp_path_factory.mktemp("homebrew")
    shutil.copy(ROOT / "mkdocs.yml", root)
    shutil.copytree(ROOT / "data", root / "data")
    shutil.copytree(ROOT / "content", root / "content")
    shutil.copytree(ROOT / "examples/homebrew", root / "data/homebrew")
    return Game(root)


def test_its_mutations_come_up_beside_the_printed_ones(game):
    results = game.rolls("character", range(150), type="mutant")
    gifts = [row for result in results for row in result["value"]["steps"]["mutations"]]
    keys = {gift["key"] for gift in gifts}
    assert {key.split("/")[-1] for key in keys if key.startswith("homebrew/")} == HOMEBREW
    assert len(keys) == 30


def test_their_effects_reach_the_sheet(game):
    ordinary = {"type": "mutant", "caste": "farmer", "armor": "no armor", "skill_rolls": 0}
    ordinary |= {"agility": 25, "accuracy": 25, "strength": 45, "weight": 100}
    result = game.roll(
        "character", **ordinary, mutations="hollow bones, glass scales, wrecking tail"
    )
    sheet = result["value"]["steps"]
    assert (sheet["dv"], sheet["movement"], sheet["weight"]) == (-7, 7, 80 + 6 + 12)
    assert "Wrecking Tail: SV 01-53, d12+2+4." in result["text"]


def test_its_creature_can_be_met(game):
    for result in game.rolls("encounter", range(10), creature="cinder-toad"):
        toads = result["value"]["steps"]["group"]
        assert 2 <= len(toads) <= 5
        assert all(toad["name"].startswith("Cinder Toad") for toad in toads)
        assert all(22 <= toad["steps"]["endurance"] <= 32 for toad in toads)


def test_the_printed_table_keeps_its_twenty_rows(game):
    tables = game.facts.project.things
    assert len(tables["mutant-epoch/table/starting-mutations"].rows) == 20
    assert len(tables["homebrew/table/ashfall-mutations"].rows) == 30
