"""Notes, headings and `statblock` fences as entries."""

BEASTS = {
    "beasts/index.md": "# Beasts\n",
    "beasts/rat.md": "---\nhp: 3\nbite: d4\nlayout: page\n---\n# Rat\n\nIt *gnaws* on [[Bat]].\n",
    "beasts/bat.md": "---\nhp: 1\nbite: 1\nhome: The {old} [mill](../mill.md)\n---\nIt flits.\n",
}
SPELLS = "# Spells\n\nLearn them.\n" + "".join(
    f"\n## {name}\n\n**Range:** {far} ft\n**Cost**: {cost}, **Time** a turn\n\n{name} works.\n"
    "\n### Mishap\n\nOuch.\n"
    for name, far, cost in zip(
        ["Zap", "Fog", "Mend", "Fly", "Hex"], range(10, 60, 10), "12345", strict=True
    )
)
FENCES = """
    # Cave

    ```statblock
    name: Goblin
    layout: Basic 5e Layout
    hp: 7
    stats: [8, 14, 10, 10, 8, 8]
    saves: [{dex: 4}]
    actions:
      - {name: Stab, desc: "Deals 1d6 + 2."}
    ```

    ```statblock
    monster: Goblin
    name: Boss
    hp: 21
    actions+:
      - [Shout, Allies move.]
    ```

    ```statblock
    monster: Goblin
    ```

    ::: gm
    ```statblock
    name: HUSH
    hp: 99
    lair: HUSH
    ```
    :::
"""


def test_a_folder_of_notes_is_a_kind(adopt):
    game = adopt(BEASTS)
    assert "Beasts: 2" in game.said
    entries = game.entries()
    assert entries["Rat"]["fields"] == {"HP": "3", "Bite": "d4"}
    assert entries["Bat"]["fields"]["Home"] == "The {old} mill"
    assert entries["Rat"]["text"] == "It gnaws on Bat."
    assert entries["Rat"]["url"].endswith("beasts/rat/")
    assert 'href="../../beasts/rat/"' in game.page("game/beast")
    assert game.page("beasts/rat").count("gnaws</em>") == 1
    assert "rb-stat-block" in game.page("beasts/rat")
    assert "url=../../../beasts/rat/" in game.page("game/beast/rat")


def test_data_can_query_notes_and_sees_their_edits(adopt):
    game = adopt(BEASTS)
    (game.root / "data/game/t.yml").write_text(
        "table: [{name: Foe, rows: every beast where hp > 2}]"
    )
    assert "Rat" in game.run("roll", "foe").stdout
    game.write({"beasts/rat.md": "---\nhp: 2\n---\n", "beasts/bat.md": "---\nhp: 9\n---\n"})
    assert "Bat" in game.run("roll", "foe").stdout


def test_each_heading_is_an_entry(adopt):
    game = adopt({"spells.md": SPELLS})
    entries = game.entries()
    assert list(entries) == ["Zap", "Fog", "Mend", "Fly", "Hex"]
    assert entries["Fog"]["fields"] == {"Range": "20 ft", "Cost": "2", "Time": "a turn"}
    assert entries["Fog"]["text"].split() == ["Fog", "works.", "Mishap", "Ouch."]
    assert entries["Fog"]["url"].endswith("spells/#fog")
    assert 'href="../../spells/#fog"' in game.page("game/spell")


def test_entries_may_stand_in_groups(adopt):
    grouped = SPELLS.replace("### Mishap", "#### Mishap").replace("## Mend", "## Rare\n\n### Mend")
    assert list(adopt({"spells.md": grouped}).entries()) == ["Zap", "Fog", "Mend", "Fly", "Hex"]


def test_plain_headings_are_entries_once_the_settings_say_so(adopt):
    game = adopt({"beasts.md": "# Beasts\n\n## Rat\n\nGnaws.\n\n## Bat\n\nFlits.\n"})
    assert game.entries() == {}
    game.set_book("kinds: {beast: {from: beasts.md}}")
    assert {n: e["text"] for n, e in game.entries().items()} == {"Rat": "Gnaws.", "Bat": "Flits."}


def test_pages_with_only_a_sites_keys_are_no_kind(adopt):
    matter = "---\ntitle: %s\nnav_order: 2\ntags: [rules]\nweight: 3\n---\n"
    assert adopt({"rules/a.md": matter % "A", "rules/b.md": matter % "B"}).entries() == {}


def test_statblock_fences(adopt):
    game = adopt({"cave.md": FENCES})
    entries = game.entries()
    assert list(entries) == ["Goblin", "Boss"]
    assert (entries["Boss"]["fields"]["HP"], entries["Boss"]["fields"]["Saves"]) == ("21", "Dex 4")
    assert "DEX" in entries["Boss"]["fields"]["Stats"]
    page = game.page("cave").partition("<body")[2]
    assert (page.count("Deals"), page.count("Allies move"), "statblock" in page) == (3, 1, False)
    assert "hush" not in game.published().lower()
    assert "Lair" not in game.published()
    assert "HUSH" in game.entries("--edition", "gm")


def test_secrets_in_notes_stay_out_of_fields_and_filters(adopt):
    note = "---\nhp: 3\nsort: %s\n%s---\n**Mood:** calm {gm: HUSH}\n\n::: gm\n**Fear:** HUSH\n:::\n"
    files = {f"foes/{n}.md": note % (["Wet", "Dry"][n % 2], "gm-notes: HUSH\n") for n in range(6)}
    game = adopt(files | {"foes/x.md": note % ("Hush", "publish: false\nhushed: 1\n")})
    assert len(game.entries()) == 6
    assert "hush" not in game.published().lower()
    assert "hush" not in game.run("export", "json").stdout.lower()


def test_a_wrong_place_is_a_warning_at_its_line(adopt):
    game = adopt(BEASTS)
    game.set_book("kinds: {beast: {from: beests}}")
    assert game.problems() == [("warning", "dead-link", "data/game/book.yml")]


def test_a_secret_kind_hides_its_notes_and_a_secret_field_is_not_left_in_the_text(adopt):
    game = adopt({"plots/a.md": "HUSH", "b.md": "## Ring\n\n**Curse:** Sleep\n"})
    game.set_book("kinds: {plot: {from: plots, gm: true}}")
    assert "HUSH" not in game.published()
    game.set_book("kinds: {item: {from: b.md, fields: {curse: {type: text, gm: true}}}}")
    assert game.problems() == [("error", "bad-secret", "../game/b.md")]


def test_examples_of_play_are_no_evident_kind(adopt):
    talk = '**Ann**: _"I jump."_\n\n**Guide**: “Roll for it.”\n'
    page = "# Saves\n" + "".join(f"\n## Example {n}\n\n{talk}" for n in range(6))
    assert adopt({"saves.md": page}).entries() == {}


def test_some_headings_in_a_long_page_are_no_evident_kind(adopt):
    assert (
        adopt({"wizard.md": SPELLS.replace("Learn them.", "Wizards read. " * 50)}).entries() == {}
    )
