"""What is worked out, shared between kinds or chosen by default keeps its secrets."""

import pytest

CURSE = "curse: {type: text, gm: true}"


def book(*kinds):
    return {"data/salvage/book.yml": f"title: Salvage\nkinds: {{{', '.join(kinds)}}}"}


def errors(made):
    return [problem.message for problem in made.compiled.problems if problem.level == "error"]


@pytest.mark.parametrize(
    ("kinds", "items", "secret"),
    [
        (
            [f"item: {{fields: {{{CURSE}, hint: {{type: text, is: item/ring.curse}}}}}}"],
            "{name: Ring, curse: Rot}",
            "curse",
        ),
        (
            ["item: {fields: {owner: link, hint: {type: text, is: owner}}}"],
            "{name: Ring, owner: Lich}, {name: Lich, gm: true}",
            "Lich",
        ),
        (
            [
                f"item: {{fields: {{{CURSE}}}}}",
                "tool: {fields: {curse: text, hint: {type: text, is: curse}}}",
            ],
            "{name: Ring, curse: Rot, also: [tool]}",
            "curse",
        ),
    ],
)
def test_a_public_field_is_not_worked_out_from_a_secret(game, kinds, items, secret):
    made = game(f"item: [{items}]", **book(*kinds))
    assert errors(made) == [f'this would give away the secret "{secret}"']


def test_a_field_is_secret_if_any_kind_of_its_entry_says_so(game):
    kinds = book("item: {fields: {curse: text}}", f"relic: {{fields: {{{CURSE}}}}}")
    made = game("item: [{name: Ring, curse: Rot, also: [relic]}]", **kinds)
    assert made.compiled.edition("player")[0].project.things["salvage/item/ring"].values == {}


def test_a_mark_inside_a_sheet_is_an_error(game):
    made = game("procedure: [{name: Lich, steps: [{might: d6}], sheet: {guard: might, gm: true}}]")
    assert errors(made) == ["this is a value of the sheet, so nothing is secret"]


def test_a_secret_is_not_the_default_of_a_public_input(game):
    made = game("""
        weapon:
          - {name: Doom, gm: true, loot: "[[gem]]"}
          - {name: Club, loot: "[[nail]]"}
          - {name: Gem}
          - {name: Nail}
        table:
          - {name: Search, rows: ["{scraps}"]}
          - {name: Scraps, inputs: {weapon: every weapon}, rows: ["{weapon.loot}"]}
        """)
    assert made.roll("search")["text"] == "Nail"
    assert [*made.compiled.edition("player")[0].found_on] == ["salvage/weapon/nail"]


@pytest.mark.parametrize("lore", ["Rusty %%Rot%%", r"Rusty\n\n> [!gm]\n> Rot"])
@pytest.mark.parametrize("source", ["lore", "item/ring.lore", "ranks(level)"])
def test_worked_out_words_have_no_comment_or_secret_passage(game, lore, source):
    kinds = book(
        f"item: {{fields: {{level: number, lore: text, hint: {{type: text, is: {source}}}}}}}"
    )
    rules = f"""
        item: [{{name: Ring, level: 1, lore: "{lore}"}}]
        table: [{{name: Ranks, lookup: level, rows: {{1: "{lore}", 2: Bright}}}}]
        """
    ring = game(rules, **kinds).facts.project.things["salvage/item/ring"]
    assert ring.values["hint"].text == ("Rusty",)


def test_nothing_public_changes_a_secret_field_or_chooses_by_one(game):
    kinds = book("item: {fields: {curse: text}}", f"relic: {{fields: {{{CURSE}}}}}")
    rules = """
        item: [{name: Ring, curse: Rot, also: [relic]}]
        table: [{name: Cursed, rows: every item where curse = 'Rot'}]
        procedure: [{name: Cleanse, steps: [{worn: item/ring}, {set worn.curse: 0}]}]
        """
    assert errors(game(rules, **kinds)) == [
        'this is public, but chooses by the secret field "curse"',
        'this is public, but reads the secret field "curse"',
    ]
