"""How a kind's fields fall into the groups and parts of a stat block."""

import pytest

from rollbook.render.pages.stat_blocks import stat_groups
from rollbook.resolve.edition import for_players

SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
BOOK = """
title: Salvage
kinds:
  beast:
    fields:
      size: [Small, Large]
      habitat: text
      actions: {type: list of groups, fields: {name: text, text: text}}
      armor-class: number
      hit-points: number
      hit-dice: dice
      %s
      languages: text
      weight: number in kg
      arms: {type: list of groups, fields: {arm: text, reach: number, effect: text}}
      saves: {type: group, fields: {fire: number, cold: number, acid: number, fear: number}}
      weakness: {type: text, gm: true}
    layout: %s
"""
OGRE = {
    "size": "Large",
    "habitat": "hills",
    "actions": "[{name: Club, text: It hits.}]",
    "armor-class": "11 (hide)",
    "hit-points": "59",
    "hit-dice": "7d10+21",
    **dict.fromkeys(SCORES, "10"),
    "languages": "Giant",
    "weight": "300",
}


@pytest.fixture
def beast(game):
    def made(layout="[]", values=OGRE):
        book = BOOK % ("\n      ".join(f"{score}: number" for score in SCORES), layout)
        pairs = ", ".join(f"{key}: {value}" for key, value in values.items())
        return game(f"beast: [{{name: Ogre, {pairs}}}]", **{"data/salvage/book.yml": book})

    return made


def groups(project):
    ogre = project.things["salvage/beast/ogre"]
    return stat_groups(project, ogre, [f for f in ogre.fields if ogre.values.get(f.id)])


def shape(project):
    return [
        (title, part.style, [stat.field.id for stat in part.stats])
        for title, parts in groups(project)
        for part in parts
    ]


def test_with_no_layout_fields_keep_their_order_and_paragraphs_come_last(beast):
    project = beast().facts.project
    assert shape(project) == [
        ("", "lines", ["size", "habitat"]),
        ("", "tiles", ["armor-class", "hit-points", "hit-dice"]),
        ("", "row", SCORES),
        ("", "lines", ["languages", "weight"]),
        ("", "paragraphs", ["actions"]),
    ]
    _, tiles, row, *_ = groups(project)[0].parts
    assert [stat.short for stat in row.stats] == ["Str", "Dex", "Con", "Int", "Wis", "Cha"]
    assert (tiles.stats[0].value.text, tiles.stats[0].remark) == (("11",), ("(hide)",))


def test_a_layout_comes_first_and_loses_no_field(beast):
    layout = "[{fields: [size, habitat], as: subtitle}, {title: Mind, fields: [wisdom, charisma]}]"
    found = shape(beast(layout).facts.project)
    assert found[:2] == [("", "subtitle", ["size", "habitat"]), ("Mind", "tiles", SCORES[4:])]
    assert sorted(id for _, _, ids in found for id in ids) == sorted(OGRE)


def test_tiles_wrap_into_even_lines(beast):
    project = beast(f"[{{fields: [{', '.join(SCORES)}, weight], as: tiles}}]").facts.project
    assert [stat.abreast for stat in groups(project)[0].parts[0].stats] == [3, 3, 3, 2, 2, 2, 2]


@pytest.mark.parametrize(("effect", "style"), [("Stuns", "table"), ("Stuns. " * 12, "paragraphs")])
def test_groups_with_long_texts_are_no_table(beast, effect, style):
    project = beast(values={"arms": f"[{{arm: Left, reach: 2, effect: {effect}}}]"}).facts.project
    assert shape(project) == [("", style, ["arms"])]


def test_a_group_of_scores_is_a_row_under_its_label(beast):
    project = beast(values={"saves": "{fire: 1, cold: 2, acid: 3, fear: 4}"}).facts.project
    (part,) = groups(project)[0].parts
    assert (part.style, part.label, len(part.stats)) == ("row", "Saves", 4)


def test_players_see_no_title_over_secret_fields(beast):
    project = beast("[{title: Hates salt, fields: weakness}]", {"weakness": "Salt"}).facts.project
    assert shape(project) == [("Hates salt", "lines", ["weakness"])]
    assert shape(for_players(project)[0]) == []


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("[[size, habitet]]", 'there is no field "habitet"'),
        ("[size, [habitat, size]]", '"size" is in the layout twice'),
        ("[{fields: size, as: rows}]", '"rows" is not one of: subtitle, row'),
        ("[{Body: [size]}]", "this group has no `fields`"),
    ],
)
def test_a_faulty_layout_is_named(beast, layout, message):
    assert any(message in problem.message for problem in beast(layout).compiled.problems)
