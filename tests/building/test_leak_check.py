"""Plugins that leak on purpose, by going around the mirror, and others that only seem to."""

import shutil

import pytest
from mkdocs.exceptions import Abort
from planting import secrets_in
from support import ROOT

from rollbook.problems import Refusal
from rollbook.site.preview import Preview

FILES = {
    "content/plot.md": "---\ngm: true\n---\nThe **mayor** is a hushrobot now.\n\n![](lair.png)",
    "content/a.md": "Hi {gm: SECRET} <!-- the hushwell is poisoned -->",
    "content/lair.png": "\0hushpicture",
    "data/b/more.yml": "gun: [{name: Hushgun, gm: true}]",
}
HOOK = """
import base64, gzip, json, markdown, zipfile
from pathlib import Path

def real(path):
    return (Path(__file__).parent / path).read_bytes()

def on_post_build(config):
    out = Path(config.site_dir, {name!r})
    out.parent.mkdir(exist_ok=True)
    {leak}
"""
LEAKS = [
    ("x.txt", "out.write_bytes(real('content/plot.md'))", "content/plot.md"),
    ("x.txt", "out.write_bytes(real('content/a.md')[:15])", "content/a.md"),
    ("x.txt", "out.write_bytes(real('content/a.md')[15:])", "content/a.md"),
    (".x/y", "out.write_bytes(real('data/b/more.yml'))", "data/b/more.yml"),
    ("x.html", "out.write_text(markdown.markdown(real('content/plot.md').decode()))", "plot.md"),
    ("x.json", "out.write_text(json.dumps(real('content/plot.md').decode()))", "plot.md"),
    ("x.gz", "out.write_bytes(gzip.compress(real('content/plot.md')))", "plot.md"),
    ("x.zip", "zipfile.ZipFile(out, 'w', 8).writestr('y', real('content/lair.png'))", "lair.png"),
    ("x.bin", "out.write_bytes(real('content/lair.png'))", "lair.png"),
    ("x.css", "out.write_bytes(b';base64,' + base64.b64encode(real('content/lair.png')))", "lair"),
    ("hushgun/x.txt", "out.touch()", "more.yml"),
    ("b/gun/rifle/index.html", "out.open('a').write(real('content/a.md').decode())", "a.md"),
    ("assets/rollbook/site.js", "out.open('a').write(real('content/a.md').decode())", "a.md"),
]


def leaking(project, name, leak):
    return project.write(FILES | {"leak.py": HOOK.format(name=name, leak=leak)}, "hooks: [leak.py]")


@pytest.mark.parametrize(("name", "leak", "source"), LEAKS)
def test_the_build_fails_names_the_file_and_leaves_nothing(project, name, leak, source):
    said = leaking(project, name, leak).refused("build")
    assert f"  {name} " in said and source in said
    assert not list(project.root.glob("*site*"))


def test_a_public_page_that_names_a_secret_file_does_not_excuse_it(project):
    leaking(project, *LEAKS[0][:2])
    (project.root / "content/index.md").write_text("Not `content/plot.md`, nor `plot.md`.")
    assert "x.txt" in project.refused("build")


def test_the_last_good_site_stays(project):
    project.write(FILES).made("build")
    leaking(project, *LEAKS[0][:2]).refused("build")
    assert "Hi" in project.page("a") and secrets_in(project.site) == set()


@pytest.mark.parametrize("address", [None, "http://127.0.0.1:8000/"])
def test_so_do_mkdocs_build_and_serve(project, address):
    leaking(project, *LEAKS[3][:2]).write({"site/.git/HEAD": ""} | FILES, "hooks: [leak.py]")
    with pytest.raises(Abort, match=r"\.x/y has words from data/b/more\.yml"):
        project.mkdocs(address)
    assert [path.name for path in project.site.iterdir()] == [".git"]


def test_so_do_a_bundle_and_the_preview(project):
    assert "x.txt" in leaking(project, *LEAKS[0][:2]).refused("bundle", "-o", "book.zip")
    assert not (project.root / "book.zip").exists()
    with pytest.raises(Refusal, match=r"x\.txt"):
        Preview(project.root, "player").refresh()


def test_a_template_is_checked_too(project):
    template = """
        {% extends "rollbook/layout.html" %}
        {% block content %}{{ page.rollbook.thing.at.source.text if leaf }}{% endblock %}
        """
    files = {"own/main.html": template, "data/b/more.yml": "gun: [name: A, {name: Hush, gm: true}]"}
    project.write(files, "theme: {name: material, custom_dir: own}")
    assert "b/gun/a/index.html" in project.refused("build")
    (preview := Preview(project.root, "player")).refresh()
    assert b"Rifle" in preview.files["b/gun/rifle/index.html"]()
    with pytest.raises(Refusal, match="b/gun/a/index"):
        preview.files["b/gun/a/index.html"]()


def test_the_game_masters_edition_is_not_checked(project):
    leaking(project, *LEAKS[0][:2]).made("build", "--edition", "gm")


def test_words_and_files_that_have_a_public_source_too_are_no_leak(project):
    shared = "Roll twice on the table of loot and keep both."
    secret = f"""
        ---
        gm: true
        title: Loot
        tags: [Weather]
        ---
        # Search

        {shared}

        Read the glossary before you play the game.

        <div class="md-content" data-md-component="content">Archive</div>

        https://example.org/games/rules/b/gun/rifle/ ![](twin.svg)

        ## January

        ## Rifle

        ## Guns

        Rifle 1

        Price 1
        """
    files = {
        "content/plot.md": secret,
        "content/b/weather-notes.md": f'{shared} ![](../map.svg)\n\n--8<-- "notes/glossary.md"',
        "content/blog/posts/one.md": "---\ndate: 2024-01-01\ntags: [Weather]\n---\nWe met.",
        "content/map.svg": "<svg/>",
        "content/twin.svg": "<svg/>",
        "notes/glossary.md": "Read the glossary before you play the game.",
        "data/b/more.yml": """
            gm: true
            gun: [name: Next, name: Footnote, name: Weather Notes, name: Table of contents]
            table: [{name: Credits, rows: [Dust, Air, "[[rifle]]", 2d6 coins]}]
            """,
    }
    settings = (
        "site_url: https://example.org/games/rules/\nmarkdown_extensions: [pymdownx.snippets]"
    )
    project.write(files, settings, "search, blog, tags", "theme").made("build")
    assert "Read the glossary" in project.page("b/weather-notes")


def test_the_five_books_raise_no_alarm(project):
    for name in ("content", "data", "overrides"):
        shutil.copytree(ROOT / name, project.root / name)
    settings = (ROOT / "mkdocs.yml").read_text("utf-8").replace("plugins:", "plugins:\n  - search")
    (project.root / "mkdocs.yml").write_text(settings, "utf-8")
    assert "left out game-master-only" in project.made("build").stderr


ON_PAGE = """
from pathlib import Path

def on_post_page(output, page, config):
    secret = (Path(__file__).parent / "content/plot.md").read_text().split("---")[2].strip()
    return {leak} if page.url.startswith("c/") else output
"""
CHAPTERS = {f"content/c/{n}.md": f"# Page {n}\n\nThe mayor is\n\n- well" for n in range(4)}
CHAPTERS["data/c/book.yml"] = "title: C\nmarkdown: commonmark"


@pytest.mark.parametrize(
    "leak",
    ["output + secret", "output.replace('The mayor is', secret)", "output.replace('well', secret)"],
)
def test_every_page_is_named_whose_lines_a_plugin_has_added_to(project, leak):
    hook = {"leak.py": ON_PAGE.format(leak=leak)}
    said = project.write(FILES | CHAPTERS | hook, "hooks: [leak.py]").refused("build")
    assert all(f"c/{n}/index.html has words from content/plot.md" in said for n in range(4))


def test_only_the_finished_site_counts(project):
    hook = ON_PAGE.format(leak="output + secret") + (
        "def on_post_build(config):\n"
        "    for page in Path(config.site_dir, 'c').rglob('*.html'): page.write_text('Gone')\n"
    )
    project.write(FILES | CHAPTERS | {"leak.py": hook}, "hooks: [leak.py]").made("build")
    assert project.page("c/1") == "Gone"


FENCE = """
from pathlib import Path

def fence(*_, **__):
    return (Path(__file__).parent / "content/plot.md").read_text()

def on_config(config):
    fences = [{"name": "x", "class": "x", "format": fence}]
    config.markdown_extensions.append("pymdownx.superfences")
    config.mdx_configs["pymdownx.superfences"] = {"custom_fences": fences}
"""
MACRO = """
from pathlib import Path

def on_post_page_macros(env):
    env.markdown += (Path(__file__).parent / "content/plot.md").read_text()
"""


@pytest.mark.parametrize(
    ("files", "settings", "plugins"),
    [({"leak.py": FENCE}, "hooks: [leak.py]", ""), ({"main.py": MACRO}, "", "macros")],
)
def test_a_chapter_long_enough_to_be_drawn_ahead_is_checked(project, files, settings, plugins):
    chapter = {"content/long.md": "Here are some public words.\n\n" * 900 + "```x\n```\n"}
    said = project.write(FILES | chapter | files, settings, plugins).refused("build")
    assert "long/index.html has words from content/plot.md" in said
