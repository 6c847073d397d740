"""Rolls through values, queries, choices from tables, parties and the lists of cards."""

import json
from fractions import Fraction

import pytest
from support import Game, compiled, write_project

from rollbook.analyse.facts import Facts
from rollbook.lang.markup import Formula
from rollbook.problems import Refusal
from rollbook.resolve.edition import for_players

BOOK = """
title: Hunt
kinds:
  foe:
    fields: {level: number, loot: link to table, weakness: {type: text, gm: true}}
  gem:
    fields: {price: number}
"""
DATA = """
foe:
  - {name: Rat, level: 1, loot: scraps}
  - {name: Wolf, level: 3, loot: den}
  - {name: Shade, level: 3}
  - {name: Lich, level: 2, loot: phylactery, gm: true}
gem:
  - {name: Opal, price: 5}
table:
  - {name: Scraps, rows: [Bone, Rag]}
  - {name: Den, rows: [Fur, Tooth, Claw, "[[opal]]"]}
  - {name: Phylactery, gm: true, rows: [A soul]}
  - name: Spoils
    inputs: {foe: every foe}
    rows: ["{roll(foe.loot)}"]
  - name: Ambush
    inputs: {most: {type: number, default: 3}}
    rows: every foe where level <= most
  - name: Kill
    rows: ["{roll(pick(every foe).loot)}"]
  - name: Pecking Order
    rows: every foe where not gm sorted by level descending
  - name: Cover
    lookup: Situation
    columns: [Melee, Far off]
    rows:
      Behind a wall, or a cart: [-5, -20]
      Lying down: [+10, -10]
  - name: Ground
    columns: [Place, Finds]
    rows:
      - [Ditch, "[[scraps]]"]
      - ["**Road**", Nothing]
  - name: Gifts
    inputs: {party: {type: party of hero, default: 2}}
    times: party
    duplicates: reroll
    rows: [Rope, Lamp, Axe]
procedure:
  - name: Hero
    inputs: {name: text, might: number, wits: number}
    card: {Might: "{might}"}
  - name: Shot
    inputs: {situation: rows of cover, range: columns of cover, place: rows of ground}
    steps:
      - modifier: field(cover(situation), range)
  - name: Search
    steps:
      - spot: ground
      - finds: roll(spot.finds, times = 2)
  - name: Test
    inputs: {party: party of hero, tested: [Might, Wits]}
    steps:
      - passed: party where d6 <= field(it, tested)
      - anyone: count(passed) > 0
    success: anyone
    card:
      Passed:
        for each hero in passed sorted by hero.name: "{hero.name} ({field(hero, tested)})"
        otherwise: Nobody
"""


def project(folder, more=""):
    texts = {"book": BOOK, "all": DATA, "more": more}
    return write_project(folder, {f"data/hunt/{n}.yml": text for n, text in texts.items() if text})


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return Game(project(tmp_path_factory.mktemp("hunt")))


@pytest.fixture(scope="module")
def party(game):
    heroes = (("Una", 3, 6), ("Ash", 2, 0))
    return [game.roll("hero", name=n, might=m, wits=w)["value"] for n, m, w in heroes]


def test_a_roll_goes_through_the_link_of_a_field(game):
    assert game.roll("spoils", foe="rat", dice=[1, 2])["text"] == "Rag"
    assert game.roll("spoils", foe="wolf", dice=[1, 2])["text"] == "Tooth"
    assert game.roll("spoils", foe="lich")["text"] == "A soul"
    assert game.roll("spoils", foe="shade")["text"] == ""


def test_a_cell_is_rolled_if_it_links_and_is_the_result_if_not(game):
    assert "Finds: Rag, Bone" in game.roll("search", dice=[1, 2, 1])["text"]
    assert "Finds: Nothing" in game.roll("search", dice=[2])["text"]


def found_on(game, key, table):
    finds = (find for find in game.facts.found_on.get(key, ()) if find.table.id == table)
    return {str(find.case or ""): tuple(find.chance) for find in finds}


def test_odds_follow_values_and_picks_exactly(game):
    assert found_on(game, "hunt/gem/opal", "spoils") == {"Foe: Wolf": (Fraction(1, 4), False)}
    assert found_on(game, "hunt/foe/rat", "ambush") == {"": (Fraction(1, 3), False)}
    assert found_on(game, "hunt/gem/opal", "kill") == {"": (Fraction(1, 3 * 4), False)}
    assert found_on(game, "hunt/foe/lich", "ambush") == {}


def test_a_query_uses_an_input(game):
    assert {r["text"] for r in game.rolls("ambush", range(30), most=2)} == {"Rat"}
    assert {r["text"] for r in game.rolls("ambush", range(30))} == {"Rat", "Wolf", "Shade"}
    assert game.roll("ambush", most=1)["entries"] == ["hunt/foe/rat"]


def test_rows_are_sorted(game):
    rows = game.facts.project.things["hunt/table/pecking-order"].rows
    assert [row.cells[0].typed for row in rows] == ["Wolf", "Shade", "Rat"]


def test_players_get_no_trace_of_a_secret_entry_or_its_table(game):
    players = Facts(for_players(game.facts.project)[0])
    nodes = "".join(players.program.node(key) for key in players.project.things).lower()
    assert "lich" not in nodes
    assert "phylactery" not in nodes
    assert "hunt/table/den" in json.loads(players.program.node("hunt/table/spoils"))["needs"]


def test_a_secret_table_picks_secret_entries_too(tmp_path):
    more = 'table: [{name: Plot, gm: true, rows: ["{every foe where level = 2}"]}]'
    assert Game(project(tmp_path, more)).roll("plot")["text"] == "Lich"


@pytest.mark.parametrize(
    ("more", "code", "words"),
    [
        ("foe: [{name: Imp, loot: phylactery}]", "secret-roll", "Phylactery"),
        ("table: [{name: T, rows: ['{every foe where known(weakness)}']}]", "secret-roll", "weak"),
        ("table: [{name: T, inputs: {a: rows of phylactery}, rows: [x]}]", "secret-roll", "choi"),
        ("table: [{name: T, inputs: {a: rows of spoils}, rows: [x]}]", "bad-input", "plain"),
        ("table: [{name: T, inputs: {a: columns of den}, rows: [x]}]", "bad-input", "columns"),
        ("table: [{name: T, rows: ['{roll(rat.loot, size = 2)}']}]", "unknown-name", "size"),
        (
            "table: [{name: T, rows: every foe where not gm sorted by weakness}]",
            "secret-roll",
            "weak",
        ),
        ("procedure: [{name: P, card: {A: {for each n in 3: x}}}]", "wrong-type", "numbers(N)"),
    ],
)
def test_mistakes(tmp_path, more, code, words):
    problems = list(compiled(project(tmp_path, more)).problems)
    assert any(p.code == code and words in f"{p.message} {p.hint}" for p in problems), problems


def test_clauses_in_clauses_are_refused_before_they_take_long(tmp_path):
    sums = "1"
    for name in "abc":
        sums = f"sum({sums} for each {name} in numbers(1000))"
    more = f"table: [{{name: T, roll: 'min(2, {sums})', rows: {{1: a, 2: b}}}}]"
    with pytest.raises(Refusal, match="too large"):
        Game(project(tmp_path, more)).roll("t")


def test_a_table_of_format_1_keeps_the_name_of_a_newer_function(tmp_path):
    more = "table: [{name: Pick, rows: [Iron]}, {name: T, rows: ['{pick(times = 2)}']}]"
    folder = project(tmp_path, more)
    data = folder / "data/hunt/all.yml"
    data.write_text(DATA.replace("level <= most", "not gm").replace("pick(every foe)", "rat"))
    assert Game(folder).roll("t")["text"] == "Iron, Iron"


def test_words_that_look_like_a_query_keep_their_meaning(tmp_path):
    more = """
    gem: [{name: Stone where Time Stops}]
    procedure:
      - name: P
        inputs: {gem: {type: every gem, default: Stone where Time Stops}}
        card: {Gem: "{gem}"}
    """
    page = {"content/hunt/rules.md": "# Rules\n\n{roll(2d6)} {d6 where possible} {pick(every foe)}"}
    game = Game(write_project(project(tmp_path, more), page))
    assert game.roll("p")["text"] == "Gem: Stone where Time Stops"
    text = game.facts.project.things["hunt/page/rules"].text
    assert [piece.source for piece in text if isinstance(piece, Formula)] == ["pick(every foe)"]


def test_choices_come_from_rows_and_columns(game):
    inputs = game.facts.project.things["hunt/procedure/shot"].inputs
    assert [given.choices for given in inputs] == [
        ("Behind a wall, or a cart", "Lying down"),
        ("Melee", "Far off"),
        ("Ditch", "Road"),
    ]
    assert game.steps("shot", situation="lying down", range="far off")["modifier"] == -10
    assert game.steps("shot")["modifier"] == -5


def test_a_table_is_rolled_for_each_member(game, party):
    assert (
        game.roll("gifts", cards={"party": party}, dice=[3, 3, 1])["text"] == "Una: Axe\nAsh: Rope"
    )
    assert game.roll("gifts", dice=[2, 1])["text"] == "1: Lamp\n2: Rope"
    assert game.roll("gifts", party_size=1, dice=[2])["text"] == "1: Lamp"


def test_a_card_lays_out_a_list(game, party):
    [line] = game.roll("test", cards={"party": party}, dice=[1, 1])["value"]["lines"]
    assert ("".join(line["parts"]), line["list"]) == ("Ash (2)\nUna (3)", True)
    assert game.roll("test", cards={"party": party}, dice=[6, 6])["text"] == "Passed: Nobody"


def test_the_chance_of_success_goes_through_a_party(game, party):
    chance = game.chance("test", cards={"party": party})
    assert chance["exact"]
    assert chance["chance"] == pytest.approx(1 - 3 / 6 * 4 / 6)
