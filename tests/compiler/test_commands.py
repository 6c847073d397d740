"""`check`, `roll` and `odds` as scripts see them."""

import json
import subprocess
import sys
from collections import Counter
from math import sqrt

import pytest
from support import rollbook, write_project

BOOK = """\
# data/salvage/book.yml
title: Salvage Rules
kinds:
  weapon:
    fields:
      damage: dice
      price: number
"""
GEAR = """\
# data/salvage/gear.yml
weapon:
  - name: Pipe Rifle
    damage: 1d10+2
    price: 140
    text: Loud. Often found in a [[locker]].

table:
  - name: Locker
    source: SR-4
    roll: d100
    rows:
      01-40: Empty
      41-80: "{3d6} silver coins"
      81-95: A [[pipe-rifle]] and {1d4*10} rounds
      96-00: "Two finds: {locker} and {locker}"

  - name: Weather
    rows: [Clear, Ash fall, Acid rain]

  - name: Vault Code
    gm: true
    rows: [Seven Seven One, Four Four Nine]

  - name: Lucky Find
    roll: d100+5
    inputs: {tool: every weapon}
    rows:
      6-99: Dust
      100+: "{tool}"
"""


def salvage(root, gear=GEAR):
    return write_project(root, {"data/salvage/book.yml": BOOK, "data/salvage/gear.yml": gear})


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return salvage(tmp_path_factory.mktemp("salvage"))


def rolled(root, *arguments):
    done = rollbook(root, "roll", *arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_gap_is_shown_in_its_place(tmp_path):
    salvage(
        tmp_path,
        GEAR.replace("81-95: A [[pipe-rifle]] and {1d4*10} rounds", "82-95: A [[pipe-rifle]]"),
    )
    done = rollbook(tmp_path, "check")
    assert (done.returncode, done.stderr) == (1, "1 error.\n")
    assert done.stdout.splitlines()[:5] == [
        'error[range-gap]: no row of "Locker" covers a roll of 81',
        "  data/salvage/gear.yml:15:7",
        '   14 |       41-80: "{3d6} silver coins"',
        "   15 |       82-95: A [[pipe-rifle]]",
        "      |       ^^^^^ did you mean 81-95?",
    ]
    [problem] = json.loads(rollbook(tmp_path, "check", "--json").stdout)
    place = {"file": "data/salvage/gear.yml", "line": 15, "column": 7}
    assert problem.items() > ({"level": "error", "code": "range-gap"} | place).items()
    refused = rollbook(tmp_path, "roll", "weather")
    assert (refused.returncode, refused.stdout) == (1, "") and "range-gap" in refused.stderr


def test_warnings_fail_only_a_strict_check(tmp_path):
    salvage(tmp_path, GEAR.replace("Empty", "Roll on Weather"))
    assert rollbook(tmp_path, "check").returncode == 0
    assert rollbook(tmp_path, "check", "--strict").returncode == 1


def test_roll_takes_a_total_and_real_dice(root):
    [line] = rolled(root, "SR-4", "--seed", 7, "--total", 57, "--dice", "2,4,5")
    wanted = {"id": "salvage/locker", "seed": "7", "total": 57, "text": "11 silver coins"}
    assert line.items() >= wanted.items()


def test_00_is_100(root):
    assert rolled(root, "locker", "--dice", "00")[0]["total"] == 100
    [line] = rolled(root, "lucky-find", "--total", "00", "--set", "TOOL=weapon/Pipe-Rifle")
    assert (line["total"], line["text"]) == (100, "Pipe Rifle")


def test_each_of_many_rolls_can_be_repeated_by_its_seed(root):
    lines = rolled(root, "vault code", "-n", 600, "--seed", "x")
    assert 250 < Counter(line["text"] for line in lines)["Four Four Nine"] < 350
    assert rolled(root, "vault-code", "--seed", lines[555]["seed"]) == [lines[555]]


def test_an_edit_is_rolled_at_once(tmp_path):
    assert rolled(salvage(tmp_path), "weather", "--total", 1)[0]["text"] == "Clear"
    salvage(tmp_path, GEAR.replace("Clear", "Smoke"))
    assert rolled(tmp_path, "weather", "--total", 1)[0]["text"] == "Smoke"


def test_odds(root):
    odds = json.loads(rollbook(root, "odds", "locker", "--json").stdout)
    assert odds["id"] == "salvage/locker"
    assert odds["rows"][0] == {"range": "1-40", "text": "Empty", "chance": "2/5"}
    # The root of p = 0.15 + 0.05 (2p - p²).
    chance = pytest.approx(sqrt(84) - 9, abs=1e-12)
    assert odds["entries"] == [{"id": "salvage/pipe-rifle", "chance": chance}]


def test_dice_need_no_project(tmp_path):
    assert rolled(tmp_path, "4d6kh3", "--dice", "1,6,3,5")[0]["total"] == 14
    rows = json.loads(rollbook(tmp_path, "odds", "2d6", "--json").stdout)["rows"]
    assert rows[5] == {"range": "7", "text": "7", "chance": "1/6"}


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("roll lokcer", 1, "did you mean locker?"),
        ("roll pipe-rifle", 1, "that is a weapon"),
        ("roll locker --set colour=red", 1, 'no input "colour"'),
        ("roll locker --dice 101", 1, "cannot show 101"),
        ("roll 3d1!", 1, "explode for ever"),
        ("odds 999999999d6", 1, "at most 1,000 dice"),
        ("odds d2*999999999999*999999999999", 1, "too large"),
        ("roll locker --total many", 2, "not a whole number"),
        ("roll", 2, "Missing argument"),
    ],
)
def test_refusals(root, arguments, status, words):
    done = rollbook(root, *arguments.split())
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr and "Traceback" not in done.stderr


def test_the_engine_outlives_an_event_loop_that_it_was_first_asked_in():
    script = """if True:
        import asyncio
        from rollbook.program.host import _interpreter

        async def ask():
            _interpreter.call("forget")

        asyncio.run(ask())
        _interpreter.call("forget")
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
