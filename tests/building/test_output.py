"""Rollbook replaces only what it made, and puts no secret where players look."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from mkdocs.exceptions import Abort
from planting import secrets_in
from support import write_project

from rollbook.render.folder import paths_in, replacing
from rollbook.site.record import RECORD, made_in

MINE = {
    "site/CNAME": "example.org",
    "site/mine/notes.txt": "Notes",
    "site/a/beside.txt": "Beside a page",
    "site/.git/HEAD": "main",
}
ROLLBOOK = [sys.executable, "-m", "rollbook"]


def add(project, files):
    for path, text in files.items():
        (project.root / path).parent.mkdir(parents=True, exist_ok=True)
        (project.root / path).write_text(text)


def assert_kept(project, files):
    assert {path: (project.root / path).read_text() for path in files} == files


def as_format_1(site):
    """It kept no record, and its worker listed the files that readers need."""
    for_hosts = ("404.html", "sitemap.xml", "sitemap.xml.gz", "offline-worker.js")
    listed = dict.fromkeys(made_in(site) - {RECORD, *for_hosts}, "")
    (site / "offline-worker.js").write_text(f"self.deployment={json.dumps({'files': listed})};\n")
    (site / RECORD).unlink()


@pytest.mark.parametrize("then", ["rollbook", "mkdocs"])
@pytest.mark.parametrize("first", ["rollbook", "mkdocs", "format 1"])
def test_a_rebuild_keeps_what_the_author_added_and_nothing_stale(project, first, then):
    project.write({"content/plot.md": "hushplot ![](hushmap.svg)", "content/hushmap.svg": "<svg/>"})
    project.mkdocs() if first == "mkdocs" else project.made("build")
    assert secrets_in(project.site) == {"hushplot", "hushmap"}
    if first == "format 1":
        as_format_1(project.site)
    add(project, MINE | {"site/plot/.DS_Store": ""})
    for _ in range(2):
        project.write().mkdocs() if then == "mkdocs" else project.write().made("build")
        assert_kept(project, MINE)
        assert secrets_in(project.site) == set() and not (project.site / "plot").exists()


def test_mkdocs_replaces_a_site_of_its_own_and_no_other_folder(project):
    add(project.write(), {"site/notes.txt": "Notes"})
    with pytest.raises(Abort, match="did not make"):
        project.mkdocs()
    add(project, {"site/sitemap.xml": "", "site/plot/index.html": "hushplot"})
    folder = project.site.stat().st_ino
    assert project.mkdocs().site_dir == str(project.site) and project.site.stat().st_ino == folder
    assert secrets_in(project.site) == set() and "Hi" in project.page("a")


@pytest.mark.parametrize(
    "command", ["bundle -o site/old.html", "bundle -o site/old.zip", "export markdown -o site/old"]
)
def test_output_from_before_a_page_became_secret_is_not_kept_in_silence(project, command):
    project.write({"content/plot.md": "hushplot"}).made("build")
    project.made(*command.split())
    project.made("build")
    assert "has words from content/plot.md" in project.write().refused("build")
    with pytest.raises(Abort, match="old"):
        project.mkdocs()


def test_nor_is_a_pdf_whose_words_cannot_be_searched(project):
    project.write({"content/plot.md": "hushplot", "content/a.md": "Hi"}).made("build")
    project.made("bundle", "-o", "site/old.pdf")
    project.made("build")
    assert "old.pdf was typeset earlier" in project.write().refused("build")
    (project.site / "old.pdf").write_bytes(b"%PDF-1.7 An author's own")
    project.made("build")


def test_nor_is_what_lay_in_the_game_masters_folder(project):
    project.write().made("build", "--edition", "gm", "-d", "out")
    project.made("export", "markdown", "--edition", "gm", "-o", "out/notes")
    assert "notes/plot.md has words" in project.refused("build", "-d", "out")


def test_secrets_that_format_1_put_inside_the_site_go(project, tmp_path):
    project.write().made("build")
    as_format_1(project.site)
    for name in ("s.html", "s.zip"):
        project.made("bundle", "--edition", "gm", "-o", tmp_path / "later" / name)
    project.made("build", "--edition", "gm", "-d", tmp_path / "later/gm")
    as_format_1(tmp_path / "later/gm")
    for path in (tmp_path / "later").iterdir():
        path.rename(project.site / path.name)
    add(project, MINE | {"site/mine/plot.txt": "hushplot"})
    assert "mine/plot.txt has words from content/plot.md" in project.refused("build")
    (project.site / "mine/plot.txt").unlink()
    project.made("build")
    assert_kept(project, MINE)
    assert secrets_in(project.site) == set()


def test_an_authors_file_does_not_give_way_to_a_new_one(project):
    project.write().made("build")
    add(project, MINE | {"content/CNAME": "other.org"})
    assert "site/CNAME" in project.refused("build")
    assert_kept(project, MINE)
    add(project, {"content/CNAME": MINE["site/CNAME"]})
    project.made("build")


def test_the_build_lists_what_it_held_back(project):
    files = {
        "content/plot.md": "---\ngm: true\n---\n![m](lair.png 'Lair') ![m](both.png)",
        "content/a.md": "![m](both.png) (GM: roll twice)",
    }
    files |= {f"content/{name}": name for name in ("lair.png", "both.png", "spare.png", "CNAME")}
    said = project.write(files).made("build").stderr
    assert "only secrets use them:\n  lair.png\n" in said
    assert "nothing public uses them:\n  spare.png\n" in said
    assert [file.name for file in project.site.glob("*.png")] == ["both.png"]
    assert (project.site / "CNAME").is_file() and "(GM: roll twice)" in project.page("a")


def test_a_picture_that_only_an_overriding_style_sheet_uses_is_published(project):
    files = {
        "own/css/look.css": "a {background: url(../img/paper.png)}",
        "content/img/paper.png": "p",
    }
    project.write(files, "theme: {name: material, custom_dir: own}").made("build")
    assert (project.site / "img/paper.png").is_file()


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("export json", "README.md"),
        ("export json", "mkdocs.yml"),
        ("export json", "words.yml"),
        ("export datasworn", "oracles.json"),
        ("bundle", "content/handout.html"),
        ("bundle", "overrides/main.html"),
        ("bundle", "backup.zip"),
    ],
)
def test_no_output_takes_the_place_of_a_source(project, command, file):
    project.write({} if file == "mkdocs.yml" else {file: "{}"})
    before = (project.root / file).read_bytes()
    assert file in project.refused(*command.split(), "-o", file)
    assert (project.root / file).read_bytes() == before


@pytest.mark.parametrize(
    "command",
    ["export json -o a.json", "export datasworn -o a.json", "bundle -o a.html", "bundle -o a.zip"],
)
def test_but_it_takes_that_of_the_last_one(project, command):
    project.write().made(*command.split())
    project.made(*command.split())


@pytest.mark.parametrize(
    "command",
    [
        "build -d site",
        "build -d site/gm",
        "build -d ../host",
        "build -d ../host/deep/gm",
        "build -d link/gm",
        "bundle -o site/s.html",
        "bundle -o ../host/s.zip",
        "export json -o site/rules.json",
        "export csv -o ../host/sheets",
    ],
)
def test_secrets_are_not_aimed_inside_the_player_site(project, tmp_path, command):
    write_project(tmp_path / "host", {"assets/rollbook/site.js": '{"edition":"player"}'})
    (project.write().root / "link").symlink_to("site")
    assert "holds secrets" in project.refused(*command.split(), "--edition", "gm")
    assert not project.site.exists() and secrets_in(tmp_path / "host") == set()


def test_a_locked_bundle_may_lie_there(project, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_PASSPHRASE", "four plain words here")
    project.write().made("build")
    project.made("bundle", "--edition", "gm", "--lock", "-o", "site/s.html")
    project.made("build")
    assert (project.site / "s.html").is_file()


@pytest.mark.parametrize("renames", range(1, 6))
def test_a_swap_that_is_cut_short_loses_nothing(tmp_path, monkeypatch, renames):
    def build():
        with replacing(site, lambda folder: {"page"} & set(paths_in(folder))) as new:
            (new / "page").write_text("new")

    def dying(original):
        def rename(*paths):
            if len(done) == renames:
                raise KeyboardInterrupt
            done.append(original(*paths))

        return rename

    site, done = tmp_path / "site", []
    site.mkdir()
    for name in ("page", "one", "two", "three"):
        (site / name).write_text("old")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", dying(Path.rename))
        patch.setattr(Path, "replace", dying(Path.replace))
        build()
    build()
    found = {path: (tmp_path / path).read_text() for path in paths_in(tmp_path)}
    assert found == {"site/page": "new"} | {f"site/{n}": "old" for n in ("one", "two", "three")}


# Stops the first build that gets to write a page, until the file `go` is there.
PAUSE = """
    import time
    from pathlib import Path

    def on_post_template(output, **_):
        if not Path("paused").exists():
            Path("paused").touch()
            while not Path("go").exists():
                time.sleep(0.02)
    """


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def paused_build(project):
    project.write({"pause.py": PAUSE}, "hooks: [pause.py]")
    with subprocess.Popen([*ROLLBOOK, "build"]) as build:
        until((project.root / "paused").exists)
        yield build
        build.kill()


def test_a_second_build_waits_for_the_first(project, paused_build, monkeypatch):
    # The first goes on only when the second has come to the point where it must wait.
    from filelock import FileLock

    acquire = FileLock.acquire

    def wait(lock, *arguments, **more):
        with pytest.raises(TimeoutError):
            acquire(lock, timeout=0)
        (project.root / "go").touch()
        return acquire(lock, *arguments, **more)

    monkeypatch.setattr(FileLock, "acquire", wait)
    project.made("build")
    assert (project.root / "go").exists() and paused_build.wait() == 0
    assert made_in(project.site) == set(paths_in(project.site)) > {"b/gun/rifle/index.html"}


def test_a_killed_build_leaves_no_lock(project, paused_build):
    paused_build.kill()
    project.made("build")
    assert not list(project.root.glob(".site*"))
