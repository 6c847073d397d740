"""A chance of success rests on all that a roll does: the sheet, shared pools and each answer."""

import json

import pytest
from support import rollbook

LUCK = "inputs: {luck: {type: number, default: 3, keep: true}}"
LIT = "inputs: {lit: {type: yes/no, keep: true}}"


@pytest.mark.parametrize(
    ("test", "others", "chance"),
    [
        # 6 of the 24 ways fail: four with a 1, and two with a 2.
        ("steps: [{might: d6}, {ok: bonus + d4 > 6}], sheet: {bonus: 2 x might}", [], 18 / 24),
        ("steps: [{might: d6}], sheet: {ok: might > 2}", [], 4 / 6),
        # Two or three of three dice show 5 or 6.
        (
            f"{LUCK}, steps: [{{pool: faces(3d6)}}, {{x: omen}}, {{ok: count(pool >= luck) > 1}}]",
            [f"{{name: Omen, {LUCK}, steps: [{{add to luck: 2}}]}}"],
            7 / 27,
        ),
        (
            f"{LUCK}, steps: [{{add to luck: d4}}, {{x: between}}, {{ok: x.got > 5}}]",
            [
                "{name: Between, steps: [{y: omen}, {got: y.luck}]}",
                f"{{name: Omen, {LUCK}, steps: [{{add to luck: 1}}]}}",
            ],
            3 / 4,
        ),
    ],
)
def test_what_decides_it_unseen(game, test, others, chance):
    listed = ", ".join([f"{{name: Test, {test}, success: ok}}", *others])
    found = game(f"procedure: [{listed}]").chance("test")
    assert found == {"chance": pytest.approx(chance), "exact": True}


def test_a_kept_input_that_another_procedure_sets(game):
    spark = f"{{name: Spark, {LIT}, steps: [{{lit: d6 > 2}}]}}"
    made = game(f"procedure: [{{name: Test, {LIT}, steps: [{{x: spark}}], success: lit}}, {spark}]")
    assert made.chance("test")["chance"] == pytest.approx(4 / 6)


def test_a_pool_is_shared_with_a_table_between(game):
    made = game(f"""
        table: [{{name: Events, rows: ["{{omen}}"]}}]
        procedure:
          - {{name: Day, {LUCK}, steps: [{{take from luck: 2}}, {{event: events}}]}}
          - {{name: Omen, {LUCK}, steps: [{{add to luck: 10}}]}}
        """)
    assert made.roll("day")["memory"]["kept"] == {"salvage/luck": 3 - 2 + 10}


def test_each_time_that_it_asks_has_its_own_answer(game):
    root = game("""
        procedure:
          - name: Push
            steps:
              - total: 0
              - repeat 2 times: [{ask spent: number}, {add to total: spent}]
              - ok: total + d6 > 6
            success: ok
        """).compiled.root
    answers = ("push", "--set", "spent=1", "--set", "Spent.2=4", "--json")
    rolled = json.loads(rollbook(root, "roll", *answers).stdout)
    assert [given["answer"] for given in rolled["answers"]] == ["1", "4"]
    assert json.loads(rollbook(root, "odds", *answers).stdout)["rows"][0]["chance"] == "5/6"
