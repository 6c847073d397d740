"""Secrets in a folder that is read where it lies: in embeds, menus, notes and stat blocks."""

import pytest
from planting import FORMATS, secrets_in

PLOT = """
    ---
    gm: true
    title: hushtitle
    aliases: [hushalias]
    permalink: /hushplace/
    redirect_from: /hushold/
    ---
    hushplot ![[hushmap.png]]

    |d2|hushhead|
    |-|-|
    |1|hushrow|
    |2|b|
    ^twists
"""
HOME = """
    ![[Plot]] [[Plot|a plot]] [a](Plot.md) [b](/hushplace/) <a href="/hushold/">c</a>

    ![[Mixed#Inner]] `dice: [[Plot^twists]]`

    | d2 | Result {gm: hushcolumn} |
    |-|-|
    | 1 | [a](Plot.md) {gm: hushcell} |
    | 2 | `dice: [[Plot^twists]]` |
"""
NOTE = """
    ---
    hp: %d
    notes for GM: hushnotes
    spoilerMap: hushspoiler.png
    lair: {size: 2, gm_map: hushlair.png}
    clues: [{text: Mud}, {text: hushclue, hidden: true}]
    ---
    **Secret doors:** two
"""
BLOCKS = [
    "name: Rat\nhp: 2\nmood: 'calm {gm: hushmood}'\ndescription: Soft <!-- hushcomment -->",
    "name: Dog\nhp: 3\nactions:\n- {name: Bite, desc: Ouch, gm_notes: hushbite}\n"
    "- {name: hushaction, desc: x, gm: true}",
    "name: Hushmarked\nhp: 2\ngm: true",
    "name: Hushdraft\nhp: 2\npublish: false",
    "name: Hushword\nhp: 2\nsecret: true",
]


def fenced(*blocks):
    return "".join(f"```statblock\n{block}\n```\n\n" for block in blocks)


def written(game, out, edition="player"):
    game.run("build", "-d", out / "site", "--edition", edition)
    for form in FORMATS:
        game.run("export", form, "-o", out / form, "--edition", edition)
    return secrets_in(out)


def test_no_output_of_a_vault_holds_one(adopt, tmp_path):
    files = {
        "index.md": HOME,
        "Plot.md": PLOT,
        "Mixed.md": "Open\n\n::: gm\n## Inner\nhushinner\n:::\n",
        "GM Notes/Arc.md": "hushfolder",
        "Twist (DM only).md": "hushname",
        "Foes.md": fenced(*BLOCKS),
        **{f"folk/{hp}.md": NOTE % hp for hp in range(1, 4)},
        **dict.fromkeys(["hushmap.png", "hushspoiler.png", "hushlair.png"], "x"),
    }
    game = adopt(files)
    game.run("bundle", "-o", tmp_path / "out/book.html")
    assert written(game, tmp_path / "out") == set()
    entries = game.entries()
    assert entries.keys() == {"1", "2", "3", "Rat", "Dog"}
    assert entries["1"]["fields"]["Secret doors"] == "two"
    assert "Mud" in str(entries["1"]) and "Ouch" in str(entries["Dog"])
    whole = str(game.entries("--edition", "gm")).lower()
    for word in ("notes", "clue", "lair", "bite", "action", "marked", "draft", "word"):
        assert f"hush{word}" in whole


def test_the_picture_of_a_declared_secret_field(adopt, tmp_path):
    game = adopt({"a/b.md": "---\nhp: 1\nmap: hushmap.png\n---\nOpen", "a/hushmap.png": "x"})
    game.set_book("kinds: {foe: {from: a, fields: {hp: number, map: {type: text, gm: true}}}}")
    assert written(game, tmp_path / "out") == set()


@pytest.mark.parametrize("block", ["monster: Nobody\ngm-notes: x", "- Rat\ngm: true"])
def test_a_fence_is_not_shown_as_typed_with_its_secrets(adopt, block):
    game = adopt({"a.md": fenced("name: Rat\nhp: 2", block)})
    assert game.problems() == [("error", "bad-secret", "../game/a.md")]
    game.write({"a.md": f"::: gm\n{fenced(block)}:::\n"})
    assert [level for level, _, _ in game.problems()] == ["warning"]


def test_nor_is_a_secret_fence_that_has_no_public_one_beside_it(adopt):
    assert secrets_in(adopt({"a.md": fenced("name: Hushboss\ngm: true")}).site) == set()


def test_a_menu_does_not_name_a_secret_page_above_a_public_one(adopt):
    summary = "- [First](a.md)\n- [Hushtitle](plot.md)\n  - [Open](open.md)\n"
    pages = {"README.md": "Hi", "a.md": "A", "plot.md": "---\ngm: true\n---\n", "open.md": "B"}
    game = adopt(pages | {"SUMMARY.md": summary})
    assert secrets_in(game.site) == set()
    assert game.menu("a") == ["First", "Open"]


def test_what_jekyll_did_not_publish(adopt):
    files = {
        "_config.yml": "title: Game",
        "_posts/2999-01-01-a.md": "hushlater",
        "_posts/2020-01-01-b.md": "---\ndate: 2999-01-01 10:00\n---\nhushdated",
        "_posts/2020-01-02-c.md": "Long ago",
        "wip.html": "---\npublished: false\n---\nhushpage",
        "plain.html": "Plain page",
    }
    game = adopt(files)
    assert secrets_in(game.site) == set()
    assert "Long ago" in game.published() and "Plain page" in game.published()


@pytest.mark.parametrize(
    ("path", "text", "status"),
    [("gm/map.png", "x", 1), ("prep/a.md", "Hi {gm: x}", 1), ("prep/a.md", "Hi %%x%%", 0)],
)
def test_a_repository_also_shows_what_its_site_leaves_out(adopt, path, text, status):
    game = adopt({"_config.yml": "exclude: [gm, prep]", "a.md": "Hi", path: text})
    game.run("check", "--no-secrets", status=status)


@pytest.mark.parametrize(
    "command",
    [
        "build -d ../game/site",
        "export markdown -o ../game/out",
        "export json -o ../game/a.md",
        "bundle -o ../game/handout.html",
        "bundle --edition gm -o ../game/new.html",
    ],
)
def test_output_is_not_aimed_into_the_folder(adopt, command):
    files = {"a.md": "Hi", "handout.html": "Mine"}
    game = adopt(files)
    game.run(*command.split(), status=1)
    assert {file.name: file.read_text() for file in game.folder.iterdir()} == files


def test_outside_links_go_with_the_secret_pages_of_their_section(adopt):
    nav = (
        "[index.md, Plots: [plot.md, Hushmap: https://example.org/a], Shop: https://example.org/b]"
    )
    files = {"docs/index.md": "# Home", "docs/plot.md": "---\ngm: true\n---\n# Plot"}
    game = adopt({"mkdocs.yml": f"site_name: Game\nnav: {nav}", **files})
    assert "Shop" in game.page("")
    assert "Hushmap" not in game.published()
