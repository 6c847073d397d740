"""Ways in which the game master's words could reach players without being on a secret page."""

import json
import shutil

import pytest

from rollbook.render.folder import paths_in


def holders(folder, word):
    return [
        p for p in paths_in(folder) if word in (folder / p).read_text("utf-8", "ignore").lower()
    ]


NAV = """
- Home: index.md
- Hushsection:
    - plot.md
    - Map: https://example.org/hushmap
    - More: [Deep: https://example.org/hushdeep]
- Mixed: [a.md, plot.md, Shop: https://example.org/shop]
- Links: [Forum: https://example.org/forum]
"""


@pytest.mark.parametrize("layout", ["rollbook", "theme"])
@pytest.mark.parametrize("in_file", [False, True])
def test_a_section_of_secret_pages_goes_with_its_outside_links(project, layout, in_file):
    if in_file:
        project.write({"content/.nav.yml": f"nav:{NAV}"}, plugins="awesome-nav", layout=layout)
    else:
        project.write(settings=f"nav:{NAV}", layout=layout)
    project.made("build")
    assert not holders(project.site, "hush")
    if layout == "theme" or not in_file:
        assert all(f"example.org/{to}" in project.page("") for to in ("shop", "forum"))


WITHHOLDING = """
def on_files(files, config):
    for file in list(files):
        if "hush" in file.src_uri:
            files.remove(file)
"""


@pytest.mark.parametrize("form", ["json", "markdown", "csv"])
def test_an_export_lacks_what_a_plugin_withholds(project, form):
    files = {
        "hook.py": WITHHOLDING,
        "content/b/hush.md": "# Later\n\n| d2 | Twist |\n|-|-|\n| 1 | Hushrow |\n| 2 | Mud |\n",
        "content/b/open.md": "# Open\n\n[Handout](hush.txt)",
        "content/b/hush.txt": "hushfile",
    }
    project.write(files, "hooks: [hook.py]")
    (project.root / "out").mkdir()
    project.made("export", form, "-o", "out")
    assert holders(project.root / "out", "dust")
    assert not holders(project.root / "out", "hushrow") + holders(project.root / "out", "hushfile")


@pytest.mark.parametrize("name", ["all.html", "all.zip", "all.pdf"])
@pytest.mark.parametrize("edition", ["gm", "player"])
def test_the_game_masters_book_is_held_back_wherever_it_is_saved(project, name, edition):
    project.write({"content/a.md": f"[The book]({name})"})
    project.made("bundle", "-o", name, "--edition", edition)
    shutil.move(name, "content")
    said = project.made("build").stderr
    assert (project.site / name).exists() == (edition == "player")
    assert (f"game master's edition:\n  {name}" in said) == (edition == "gm")
    project.made("export", "markdown", "-o", "out")
    assert (project.root / "out" / name).exists() == (edition == "player")


def test_so_is_the_game_masters_site_but_not_a_locked_bundle(project, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_PASSPHRASE", "four quite random words")
    project.write({"content/a.md": "[Locked](locked.html) [Site](old/plot/index.html)"})
    project.made("build", "--edition", "gm")
    project.made("bundle", "-o", "content/locked.html", "--edition", "gm", "--lock")
    shutil.move("site-gm", "content/old")
    project.made("build")
    assert (project.site / "locked.html").exists()
    assert not (project.site / "old").exists()


FOES = {
    "data/b/book.yml": """
        title: B
        kinds:
          gun:
            fields:
              price: number
              hushform: [Hushwolf, Hushbat]
              rank: {type: number, label: Hushrank}
              unused: text
              grip: {type: group, fields: {wood: text, hushrune: text}}
            layout: [price, {title: Hushgroup, fields: [rank]}]
    """,
    "data/b/guns.yml": """
        gun:
          - {name: Rifle, price: 1, grip: {wood: Oak}}
          - {name: Pistol, price: 2}
          - {name: Relic, gm: true, price: 9, hushform: Hushbat, rank: 3, grip: {hushrune: Yes}}
        table:
          - {name: Worth, inputs: {gun: every gun}, rows: ["{gun.price + gun.rank}"]}
    """,
    "content/a.md": "![[every gun]]\n\n![[every gun where rank < 5]]",
}


def test_a_field_that_only_secret_entries_fill_is_secret(project):
    project.write(FOES)
    project.made("build")
    assert not holders(project.site, "hush")
    for form in ("markdown", "csv"):
        project.made("export", form, "-o", form)
        assert not holders(project.root / form, "hush")
    project.made("build", "--edition", "gm")
    assert "Hushrank" in (project.root / "site-gm/b/gun/index.html").read_text("utf-8")


def test_a_hook_holds_a_table_back_from_embeds_and_prints_nothing_into_an_export(project):
    hook = (
        "print('loaded')\n"
        "def on_files(files, config): files.remove(files.get_file_from_path('b/wip.md'))"
    )
    page = "# Wip\n\n## Plots\n\n| d2 | Plot |\n|---|---|\n| 1 | Hushrow |\n| 2 | None |\n"
    project.write({"hook.py": hook, "content/b/wip.md": page}, "hooks: [hook.py]")
    assert json.loads(project.made("export", "json").stdout)["format"] == 1
    assert "player edition" in project.refused("embed", "plots")
    assert project.made("embed", "loot").stdout.startswith("<div>")
