"""`rollbook new --from`: the folder stays the source, and its private files stay private."""

import json
import shutil
import subprocess
from importlib.metadata import PathDistribution

import pytest
import yaml

from rollbook.starting import workflow

PAGES = {"index.md": "# Ash\n\nWelcome.\n", "rules/fights.md": "# Fights\n\nHit for d6.\n"}
WORKFLOW = ".github/workflows/pages.yml"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_changes_nothing_copies_no_page_and_sees_later_edits(adopt):
    game = adopt(PAGES)
    assert "2 pages" in game.said
    assert not any(b"Hit for" in text for text in contents(game.root).values())
    game.write({"rules/rest.md": "# Rest\n\nSleep well.\n"})
    before = contents(game.folder)
    assert "Sleep well" in game.page("rules/rest")
    assert "Welcome" in game.page("")
    game.run("check", "--strict")
    game.run("bundle", "-o", "book.zip")
    game.run("export", "markdown", "-o", "pages")
    assert contents(game.folder) == before


@pytest.mark.parametrize("files", [{"rules.docx": "x"}, {}])
def test_a_folder_without_pages_is_refused_and_nothing_is_made(adopt, files):
    game = adopt(PAGES)
    game.write({f"../other/{name}": text for name, text in files.items()})
    done = game.run("new", "../second", "--from", "../other", status=1)
    assert ("no Markdown" if files else "no folder") in done.stderr
    assert not (game.root.parent / "second").exists()


def test_inside_the_authors_repository_it_publishes_from_a_fresh_clone(adopt, tmp_path):
    def git(*arguments):
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *who, *arguments], cwd=tmp_path, check=True, capture_output=True)

    git("init", "-b", "trunk", "game")
    game = adopt(PAGES, project="game/web site")
    assert "move game/web site/.github/workflows/pages.yml to" in game.said
    assert game.site.is_dir()
    git("-C", "game", "add", "-A")
    git("-C", "game", "commit", "-m", "All")
    git("clone", "game", "elsewhere/clone")
    shutil.rmtree(game.folder)
    clone = tmp_path / "elsewhere/clone"
    steps = yaml.load((clone / "web site" / WORKFLOW).read_text(), yaml.BaseLoader)
    assert steps["on"]["push"]["branches"] == ["trunk"]
    job = steps["jobs"]["build"]
    game.run("build", "-d", "site", within=clone / job["defaults"]["run"]["working-directory"])
    site = clone / job["steps"][-1]["with"]["path"]
    assert "Hit for" in (site / "rules/fights/index.html").read_text()
    assert not (site / "web site").exists()


@pytest.mark.parametrize(
    ("record", "source"),
    [
        ({"url": "file:///home/rollbook", "dir_info": {}}, ""),
        (
            {"url": "https://example.org/r.git", "vcs_info": {"vcs": "git", "commit_id": "ab12"}},
            "git+https://example.org/r.git@ab12",
        ),
    ],
)
def test_the_workflow_installs_from_where_rollbook_came(record, source, tmp_path, monkeypatch):
    (tmp_path / "direct_url.json").write_text(json.dumps(record))
    monkeypatch.setattr(workflow, "distribution", lambda _: PathDistribution(tmp_path))
    assert workflow.workflow_for(tmp_path).source == source


@pytest.mark.parametrize(
    "private",
    [
        {".gitignore": "notes/\n", "notes/a.md": "HUSH"},
        {"rules/.gitignore": "a.md\n", "rules/a.md": "HUSH"},
        {".trash/a.md": "HUSH", "unused.txt": "HUSH", "node_modules/x/a.md": "HUSH"},
        {"_config.yml": "exclude: [old]", "old/a.md": "HUSH", "_drafts/b.md": "HUSH"},
        {"_config.yml": "exclude: [plot]", "plots.md": "HUSH", "plots/a.md": "HUSH"},
        {"_config.yml": "title: Game", "a.html": "---\npublished: No\n---\nHUSH"},
        {
            "mkdocs.yml": "docs_dir: .\nplugins: [search, {exclude: {glob: b/*, regex: ['a.m']}}]",
            "a.md": "HUSH",
            "b/c.md": "HUSH",
        },
        {"SUMMARY.md": "- [Fights](rules/fights.md)\n<!--\n- [A](a.md)\n-->", "a.md": "HUSH"},
        {"_config.yml": "collections: [plots]", "_plots/a.md": "HUSH"},
        {
            "_config.yml": "defaults: [{scope: {path: plots}, values: {published: false}}]",
            "plots/a.md": "HUSH",
        },
        {
            "mkdocs.yml": "docs_dir: .\nexclude_docs: a.md\ndraft_docs: b/",
            "a.md": "HUSH",
            "b/c.md": "HUSH",
        },
        {".obsidian/app.json": '{\n\t"userIgnoreFilters": ["Prep/"]\n}', "Prep/a.md": "HUSH"},
        {".obsidian/templates.json": '{"folder": "Blanks"}', "Blanks/a.md": "HUSH"},
        {".obsidian/publish.json": '{"excluded": ["Prep"]}', "Prep/a.md": "HUSH"},
        {".obsidian/publish.json": '{"included": ["rules"]}', "a.md": "HUSH"},
        {"rules/fights.md": "---\npublish: true\n---\nHit for d6.", "a.md": "HUSH"},
        {"rules/fights.md": "---\ndg-publish: true\n---\nHit for d6.", "a.md": "HUSH"},
        {"SUMMARY.md": "- [Fights](rules/fights.md)", "a.md": "HUSH"},
        {"quartz.config.ts": 'ignorePatterns: ["private", "x"],', "private/a.md": "HUSH"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_what_the_source_kept_private_stays_so(adopt, private):
    game = adopt(PAGES | private)
    assert "Hit for" in game.published()
    assert "HUSH" not in game.published()


def test_a_link_out_of_the_folder_is_not_followed(adopt, tmp_path):
    game = adopt(PAGES | {"../diary.md": "HUSH"})
    (game.folder / "diary.md").symlink_to(tmp_path / "diary.md")
    assert "HUSH" not in game.published()


def test_a_page_that_is_not_utf8_is_left_out_with_a_warning(adopt):
    game = adopt(PAGES)
    (game.folder / "old.md").write_bytes("Épée".encode("latin-1"))
    assert game.problems() == [("warning", "encoding", "../game/old.md")]
    assert not list(game.site.glob("old*"))


@pytest.mark.parametrize(("given", "kept"), [("zh_tw", "zh-TW"), ("DE-at", "de")])
def test_the_language_keeps_a_region_that_the_theme_knows(adopt, given, kept):
    game = adopt(PAGES | {"_config.yml": f"lang: {given}"})
    assert f'language: "{kept}"' in (game.root / "mkdocs.yml").read_text("utf-8")


def test_jekyll_takes_any_spelling_of_true_and_a_slash_for_a_folder(adopt):
    config = "exclude: [rule/]\ncollections: {lore: {output: Yes}}"
    published = adopt(PAGES | {"_config.yml": config, "_lore/a.md": "Long ago"}).published()
    assert "Long ago" in published and "Hit for" in published
