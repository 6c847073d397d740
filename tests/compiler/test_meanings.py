"""What an author meant, the same in rolls and in odds. `tests/spec/` has the single expressions."""

from collections import Counter
from fractions import Fraction

import pytest
from odds import fits

from rollbook.analyse.odds.cases import Case

SHIV = "weapon: [{name: Shiv}, {name: Bow}]\n"


def problems(game):
    return [(p.level, p.code, p.place.line + 1) for p in game.compiled.problems]


def texts(game, name, count=600, **settings):
    return Counter(r["text"] for r in game.rolls(name, range(count), brief=True, **settings))


def found(game, table, entry="shiv", **given):
    facts = game.facts
    chances = facts.odds.entries(facts.project.tables[f"salvage/table/{table}"], Case((), given))
    chance = chances.get(f"salvage/weapon/{entry}")
    assert not (chance and chance.estimated)
    return chance.value if chance else 0


@pytest.mark.parametrize(
    ("condition", "chance"),
    [
        ("1/4", Fraction(1, 4)),
        ("faces(3d6) = 6", Fraction(91, 216)),
        ("2d6>=7", Fraction(21, 36)),
        ("8d6cs>=5 = 0", Fraction(256, 6561)),
    ],
)
def test_a_condition_in_a_row(game, condition, chance):
    made = game(SHIV, f'table: [{{name: Loot, rows: ["{{{condition}: [[shiv]] | Dust}}"]}}]')
    assert found(made, "loot") == chance
    assert fits(texts(made, "loot")["Shiv"], 600, chance)


@pytest.mark.parametrize(
    "row",
    [
        "{faces(3d6) = 7: a | b}",
        "{3d6>=5} hits",
        "{1-3} rats",
        "{max(2d20)}",
        "{3d6>=5 times: hit}",
        "{1-2 in 6: a | b}",
        "{loot(times = 3d6>=5)}",
    ],
)
def test_what_can_be_meant_two_ways_is_an_error_at_its_line(game, row):
    made = game(f'table:\n  - name: Loot\n    rows:\n      - Dust\n      - "{row}"')
    assert problems(made) == [("error", "ambiguous", 5)]
    assert made.compiled.problems[0].hint


def test_a_tables_roll_says_whether_it_counts_dice(game):
    table = "table: [{name: Pool, roll: 'ROLL', rows: {0: Miss, 1+: '[[shiv]]'}}]"
    assert problems(game(table.replace("ROLL", "4d6>=5"), SHIV)) == [("error", "ambiguous", 1)]
    assert found(game(table.replace("ROLL", "4d6cs>=5"), SHIV), "pool") == Fraction(65, 81)


@pytest.mark.parametrize(
    ("steps", "fix", "chance"),
    [
        ("{hits: 4d6>=5}, {won: hits >= 1}", (">=5", "cs>=5"), 65 / 81),
        ("{n: 2}, {hits: (n)d6>=5}, {won: hits >= 2}", (">=5", "cs>=5"), 1 / 9),
        ("{won: 1/4}", ("/", " in "), 1 / 4),
        ("{lucky: 1/4}, {won: not lucky}", ("/", " in "), 3 / 4),
    ],
)
def test_a_step_does_not_hide_what_can_be_meant_two_ways(game, steps, fix, chance):
    test = "procedure: [{name: Test, success: won, steps: [STEPS]}]"
    (problem,) = game(test.replace("STEPS", steps)).compiled.problems
    assert problem.code == "ambiguous"
    assert fix[1] in problem.hint
    fixed = game(test.replace("STEPS", steps.replace(*fix)))
    assert fixed.chance("test")["chance"] == pytest.approx(chance)


def test_a_step_may_hold_a_compared_total_or_a_fraction(game):
    steps = "{half: 1/2}, {hit: 2d6>=5}, {won: hit and d4 * half > 1}"
    made = game(f"procedure: [{{name: Test, success: won, steps: [{steps}]}}]")
    assert made.chance("test")["chance"] == pytest.approx(30 / 36 / 2)


def test_counted_hits_and_a_thousand(game):
    made = game("""
        table:
          - {name: Volley, rows: ["{8d6>=5} hits"]}
          - {name: Purse, rows: ["{min(2d6x100, 1,000)}"]}
    """)
    assert texts(made, "volley").keys() <= {f"{n} hits" for n in range(9)}
    assert fits(texts(made, "volley")["0 hits"], 600, Fraction(256, 6561))
    purses = texts(made, "purse")
    assert purses.keys() == {str(n) for n in range(200, 1001, 100)}
    assert fits(purses["1000"], 600, Fraction(1, 6))


@pytest.mark.parametrize(("test", "chance"), [("pool = 6", 91 / 216), ("pool != 6", 125 / 216)])
def test_success_on_a_compared_pool(game, test, chance):
    made = game(f"""
        procedure:
          - name: Try
            steps: [{{pool: faces(3d6)}}, {{hit: {test}}}]
            success: hit
            card: {{Result: "{{hit: Hit | Miss}}"}}
    """)
    assert made.chance("try") == {"chance": pytest.approx(chance), "exact": True}
    assert fits(texts(made, "try")["Result: Hit"], 600, chance)


def test_an_ordered_pool_is_no_success(game):
    made = game("""
        procedure:
          - name: Try
            steps: [{pool: faces(3d6)}, {hit: pool >= 5}]
            success: hit
    """)
    assert problems(made) == [("error", "ambiguous", 4)]


def test_a_list_that_shows_only_when_it_is_rolled(game):
    made = game("""
        procedure:
          - {name: Hand, steps: [{cards: "[2, 9]"}]}
          - name: Look
            steps:
              - held: hand.cards
              - say: "{held = 9: nine} {held = 3: three} {held != 2: no two} {count(held > 1)}"
          - {name: Rank, steps: [{say: "{hand.cards > 5: high}"}]}
    """)
    assert made.roll("look")["text"] == "nine 2"
    with pytest.raises(Exception, match='"2, 9" is not a number'):
        made.roll("rank")


def test_cells_that_say_yes_and_no_are_conditions(game):
    made = game("""
        table:
          - {name: Coin, rows: ["Yes", "No"]}
          - {name: Berry, columns: [Name, Poison], rows: [[Sloe, "no"], [Yew, "yes"]]}
          - {name: Toss, rows: ["{coin: Heads | Tails}"]}
        procedure:
          - name: Eat
            steps: [{fruit: berry}, {say: "{fruit.name} {fruit.poison: kills | feeds}"}]
    """)
    assert texts(made, "toss", 40).keys() == {"Heads", "Tails"}
    assert texts(made, "eat", 40).keys() == {"Sloe feeds", "Yew kills"}


POCKETS = """
    table:
      - name: Pockets
        rows:
          - {text: Lint, chance: 100%}
          - {text: "[[shiv]]", chance: 50%}
      - {name: Body, rows: ["{pockets(SETTING)}"]}
"""


@pytest.mark.parametrize(
    ("roll", "chance", "results"),
    [("2", 1, {"Shiv"}), ("1", 0, {"Lint"}), ("d4", Fraction(3, 4), {"Lint", "Shiv"})],
)
def test_other_dice_pick_among_rows_that_have_their_own_chances(game, roll, chance, results):
    made = game(SHIV, POCKETS.replace("SETTING", f"roll = {roll}"))
    assert found(made, "body") == chance
    seen = texts(made, "body", 200)
    assert seen.keys() == results and fits(seen["Shiv"], 200, chance)


def test_such_rows_take_no_modifier(game):
    made = game(SHIV, POCKETS.replace("SETTING", "modifier = 1"))
    assert [code for _, code, _ in problems(made)] == ["unknown-name"]


HERO = """
    weapon:
      - name: Curse
        effects:
          - AGE: d4
          - take from might: age
          - apply: "[weapon/echo]"
      - name: Echo
        effects: [{add to years: age}]
    procedure:
      - name: Hero
        steps: [{age: 30}, {might: 10}, {years: 0}, {apply: "[curse]"}]
"""


def test_a_local_name_leaves_the_procedures_step_alone(game):
    made = game(HERO.replace("AGE", "let age"))
    assert problems(made) == []
    for face in range(1, 5):
        assert made.steps("hero", dice=[face]) == {"age": 30, "might": 10 - face, "years": 30}


@pytest.mark.parametrize(
    ("key", "said"), [("age", [("warning", "overwritten-step", 4)]), ("set age", [])]
)
def test_any_other_name_is_the_procedures(game, key, said):
    made = game(HERO.replace("AGE", key))
    assert problems(made) == said
    assert made.steps("hero", dice=[3]) == {"age": 3, "might": 7, "years": 3}


def test_a_procedure_has_no_local_names(game):
    made = game("procedure: [{name: Hero, steps: [{let age: 30}]}]")
    assert problems(made) == [("error", "bad-step", 1)]


SKILL = """
    table:
      - name: Skill
        inputs: {tool: every weapon}
        roll: d20
        ranges-by: tool
        NAMES
        rows:
          1-7 | 1-2: Weapons
          8-20 | 3-20: Herding
"""


def weapons_chance(game, tool):
    facts = game.facts
    table = facts.project.tables["salvage/table/skill"]
    case = Case((), {"tool": facts.project.things[f"salvage/weapon/{tool}"]})
    exact = facts.odds.rows(table, case)[0].value
    rolled = [game.roll("skill", tool=tool, total=total)["text"] for total in range(1, 21)]
    assert Fraction(rolled.count("Weapons"), 20) == exact
    return exact


@pytest.mark.parametrize("order", ["{name: Shiv}, {name: Bow}", "{name: Bow}, {name: Shiv}"])
def test_named_columns_of_ranges_hold_in_any_order(game, order):
    made = game(f"weapon: [{order}]", SKILL.replace("NAMES", "ranges-for: [Shiv, bow]"))
    assert problems(made) == []
    assert weapons_chance(made, "shiv") == Fraction(35, 100)
    assert weapons_chance(made, "bow") == Fraction(10, 100)


def test_unnamed_columns_follow_the_entries_and_are_pointed_out(game):
    made = game("weapon: [{name: Bow}, {name: Shiv}]", SKILL.replace("NAMES", ""))
    assert problems(made) == [("warning", "unnamed-columns", 7)]
    assert "ranges-for: [bow, shiv]" in made.compiled.problems[0].hint
    assert weapons_chance(made, "bow") == Fraction(35, 100)


@pytest.mark.parametrize(
    ("names", "code"),
    [("[shiv, bwo]", "unknown-name"), ("[shiv]", "range-gap"), ("[bow, Bow]", "duplicate-key")],
)
def test_wrong_names_of_columns(game, names, code):
    made = game(SHIV, SKILL.replace("NAMES", f"ranges-for: {names}"))
    assert problems(made)[0] == ("error", code, 9)


def test_a_weighted_table_can_be_extended(game):
    made = game("""
        table:
          - {name: Sky, rows: [{text: Clear, weight: 1.5}, {text: Ash, weight: 0.5}]}
          - {name: Worse Sky, extends: sky, rows: [Acid rain, {text: Hail, weight: 3}]}
    """)
    table = made.facts.project.tables["salvage/table/worse-sky"]
    odds = [chance.value for chance in made.facts.odds.rows(table, Case((), {}))]
    assert odds == [Fraction(n, 12) for n in (3, 1, 2, 6)]


def test_emphasis_stays_in_the_parts_and_out_of_the_text(game):
    made = game("""
        table:
          - {name: Inner, rows: ["a *rat*"]}
          - {name: Outer, rows: ["**Ambush: {inner} {0%: never}** for *2d6* {signed(1)}"]}
    """)
    result = made.roll("outer")
    assert result["text"] == "Ambush: a rat for 2d6+1"
    styled = [
        ((part.get("words") or part["dice"]).strip(), part["emphasis"])
        for part in result["parts"]
        if isinstance(part, dict)
    ]
    bold = ["strong"]
    assert styled == [("Ambush:", bold), ("a", bold), ("rat", [*bold, "em"]), ("2d6+1", ["em"])]
