"""The schema takes what the reader takes, once an editor has read the YAML with types."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML
from support import ROOT, rollbook, write_project

from rollbook.compiler import compile_project
from rollbook.read.schema import schema
from rollbook.site.settings import load_settings

BOOK = """
title: Game
kinds:
  weapon:
    fields:
      damage: dice
      Skill points: number in sp
      hands: [1, 2]
      size: [Small, Very Large, "-", "?"]
      loud: yes/no
      traits: tags
      ammo: link
      attacks: {type: list of groups, fields: {bonus: number}}
  relic:
    fields: {power: text, Größe: number, Range (m): number, сила: [Мало, Много]}
  épée: {}
"""
FINE = [
    "weapon: [{name: 1911, damage: 4, skill-points: 1/2, hands: 2, loud: no, traits: 'a, b'}]",
    "weapon: [{Name: Axe, Skill Points: 3, size: very large, damage: '-', ammo: [[axe]]}]",
    "weapon: [{name: Axe, size: '?', traits: [a, 1], attacks: [{bonus: +1}], notes: [[axe]]}]",
    "relic: {name: Orb, also: weapon, damage: d6, power: [[orb]], source: 12}",
    "table:\n- name: A\n  roll: d2\n  plus: {d6}\n  notes:\n  - Ambush: 2d6\n  rows: {1: a, 2: b}",
    "table:\n- name: A\n  rows:\n  - Ambush: 2d6\n  - 7\n  text:",
    "gm: yes\nprocedure: [{name: P, inputs: {n: {type: number, default: 3}}, steps: [x: n]}]",
    "relic: [{name: Orb, Größe: 2, Range (m): 3, Сила: мало}]\népée: [{name: Foil}]",
    "",
]
WRONG = [
    "wepon: [{name: Axe}]",
    "weapon: [{name: Axe, damge: d6}]",
    "weapon: [{damage: d6}]",
    "weapon: [Axe]",
    "weapon: [{name: Axe, power: Lots}]",
    "weapon: [{name: Axe, also: relick}]",
    "weapon: [{name: Axe, skill-points: cheap}]",
    "weapon: [{name: Axe, size: Huge}]",
    "weapon: [{name: Axe, hands: 3}]",
    "weapon: [{name: Axe, loud: maybe}]",
    "weapon: [{name: Axe, gm: ture}]",
    "weapon: [{name: Axe, attacks: [{bonsu: 1}]}]",
    "weapon:\n- name: Axe\n  text:\n    one: a\n    two: b",
    "table: [{name: A, row: [a, b]}]",
    "table: [{name: A}]",
    "table: [{name: A, rows: weapons}]",
    "table: [{name: A, rows: [a, b], duplicates: skip}]",
    "table: [{name: A, rows: [a, b], inputs: {n: nubmer}}]",
    "table: [{name: A, rows: [a, b], errata: [{print: x}]}]",
    "procedure: [{name: P, steps: [roll a die]}]",
]
WRONG_BOOKS = [
    "titel: Game",
    "summary: No title",
    "title: Game\nkinds: [weapon]",
    "title: Game\nkinds: {weapon: {feilds: {}}}",
    "title: Game\nkinds: {weapon: {fields: {price: nubmer}}}",
    "title: Game\nformat: 2",
]


def as_json(value):
    if isinstance(value, dict):
        return {str(key): as_json(inner) for key, inner in value.items()}
    return [as_json(inner) for inner in value] if isinstance(value, list) else value


def complaints(validator, text):
    """Editors read YAML 1.2."""
    document = as_json(YAML(typ="safe", pure=True).load(text))
    return [f"{e.json_path}: {e.message[:200]}" for e in validator.iter_errors(document)]


def verdicts(root, book, data):
    """Whether the reader and the schema accept the project."""
    write_project(root, {"data/game/book.yml": book, "data/game/data.yml": data})
    compiled = compile_project(load_settings(root))
    validator = Draft7Validator(schema(compiled.facts.project))
    errors = [problem for problem in compiled.problems if problem.level == "error"]
    return not errors, not complaints(validator, book) + complaints(validator, data)


@pytest.mark.parametrize(
    "root", [ROOT, ROOT / "generator/rollbook/starting/sample"], ids=["books", "new"]
)
def test_real_projects_are_valid(root):
    printed = json.loads(rollbook(root, "schema").stdout)
    Draft7Validator.check_schema(printed)
    files, validator = list(Path(root, "data").rglob("*.yml")), Draft7Validator(printed)
    assert files
    assert [(f, c) for f in files for c in complaints(validator, f.read_text("utf-8"))] == []


@pytest.mark.parametrize("data", FINE)
def test_what_the_reader_takes_is_valid(data, tmp_path):
    assert verdicts(tmp_path, BOOK, data) == (True, True)


@pytest.mark.parametrize("data", WRONG)
def test_typical_mistakes_are_not(data, tmp_path):
    assert verdicts(tmp_path, BOOK, data) == (False, False)


@pytest.mark.parametrize("book", WRONG_BOOKS)
def test_nor_are_those_in_a_book(book, tmp_path):
    assert verdicts(tmp_path, book, "") == (False, False)


def test_keys_are_described_even_while_the_data_is_faulty(tmp_path):
    write_project(tmp_path, {"data/game/book.yml": BOOK, "data/game/data.yml": "weapon: [oops"})
    definitions = json.loads(rollbook(tmp_path, "schema").stdout)["definitions"]
    weapon = definitions["kind-weapon"]["properties"]
    assert weapon["skill-points"]["description"] == "Skill points: number in sp"
    for name in ("book", "data", "table", "procedure", "kind-weapon"):
        assert all(
            re.search(r"\w", p["description"]) for p in definitions[name]["properties"].values()
        )
