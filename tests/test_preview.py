"""`rollbook serve`: after any edits it shows what a cold build would."""

import json
import random
import re
import threading
from http.client import HTTPConnection

import pytest
from bench.books import write_book
from support import CONFIG, build, rollbook, write_project

from rollbook.site.preview import Preview
from rollbook.site.record import RECORD
from rollbook.site.server import Server

BOOK = {
    "data/b/book.yml": "title: B\nkinds: {gun: {fields: {price: number}}}\n",
    "data/b/guns.yml": "gun:\n- {name: Rifle, price: 1}\n- {name: Xylophone, gm: true}\n",
    "data/b/loot.yml": "table:\n- {name: Loot, rows: ['[[rifle]]', Dust]}\n",
}


def files_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def edit(root, names, dice):
    """One change such as an author makes."""
    files = sorted(root.glob("data/*/*.yml"))
    file, name = dice.choice([f for f in files if f.name != "book.yml"]), dice.choice(names)
    extra, old = root / "data/generated/extra.yml", name.lower().replace(" ", "-")
    match dice.choice(["word", "odds", "link", "rename", "add or delete", "move", "kind"]):
        case "word":
            file.write_text(file.read_text().replace("defense: -", "defense: -1", 3))
        case "odds":
            file.write_text(re.sub(r" 1: (.*)\n +2: .*", r" 1-2: \1", file.read_text(), count=1))
        case "link":
            file.write_text(file.read_text().replace("      9: ", f"      9: a [[{old}]] ", 1))
        case "rename":
            renamed = f"name: Great {name}\n    formerly: [{old}]\n"
            for each in files:
                each.write_text(each.read_text().replace(f"name: {name}\n", renamed))
        case "add or delete" if extra.exists():
            extra.unlink()
        case "add or delete":
            extra.write_text("table:\n- {name: Anyone, rows: every creature where defense < -5}\n")
        case "move":
            file.rename(file.with_stem(f"a{file.stem}"))
        case "kind":
            book = root / "data/generated/book.yml"
            book.write_text(book.read_text().replace("in m", "in mm"))


@pytest.mark.parametrize("seed", range(3))
def test_after_any_edits_it_equals_a_cold_build(tmp_path, seed):
    root, dice = tmp_path / "project", random.Random(seed)
    names = write_book(root, 70, seed=seed)
    preview = Preview(root, "player")
    preview.refresh()
    for number in range(2):
        for _ in range(6):
            edit(root, names, dice)
            preview.refresh()
        cold = files_of(build(root, tmp_path / f"cold-{number}"))
        warm = {path: make() for path, make in preview.files.items()}
        warm = {
            path: made.encode() if isinstance(made, str) else made for path, made in warm.items()
        }
        # Only a published site is zipped up, or can be saved for offline use.
        assert cold.keys() - warm.keys() <= {"sitemap.xml.gz", "offline-worker.js", RECORD}
        assert [path for path in warm if warm[path] != cold.get(path)] == []


def test_an_unchanged_chapter_follows_what_it_names(tmp_path):
    chapters = {"content/b/a.md": "[[rifle]] {loot}", "content/b/c.md": "{hoard}"}
    preview = Preview(write_project(tmp_path, BOOK | chapters), "player")
    preview.refresh()
    assert b"{hoard}" in preview.files["b/c/index.html"]()
    guns = BOOK["data/b/guns.yml"].replace("Rifle,", "Musket, id: rifle,")
    hoard = BOOK["data/b/loot.yml"] + "- {name: Hoard, rows: [Gold, Gems]}\n"
    write_project(tmp_path, {"data/b/guns.yml": guns, "data/b/loot.yml": hoard})
    preview.refresh()
    assert b">Musket</a>" in preview.files["b/a/index.html"]()
    assert b"b/table/hoard" in preview.files["b/c/index.html"]()


def test_a_changed_sub_table_changes_found_on(tmp_path):
    write_project(
        tmp_path, BOOK | {"data/b/top.yml": "table:\n- {name: Top, rows: ['{loot}', Air]}"}
    )
    preview = Preview(tmp_path, "player")
    preview.refresh()
    assert ">25%<" in preview.files["b/gun/rifle/index.html"]()
    (tmp_path / "data/b/loot.yml").write_text(BOOK["data/b/loot.yml"].replace("Dust", "A, B, C"))
    preview.refresh()
    assert ">12.5%<" in preview.files["b/gun/rifle/index.html"]()


def test_a_damaged_cache_does_no_harm(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_CACHE", str(tmp_path / "cache"))
    root = write_project(tmp_path / "project", BOOK | {"content/a.md": "{2d6}"})
    first = files_of(build(root, tmp_path / "first"))
    rolled = rollbook(root, "roll", "loot", "--seed", "1").stdout
    kept = list((tmp_path / "cache").iterdir())
    assert len(kept) > 3
    for file in kept:
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert rollbook(root, "roll", "loot", "--seed", "1").stdout == rolled
    assert files_of(build(root, tmp_path / "second")) == first


def test_a_failed_or_killed_build_leaves_the_site_whole(tmp_path):
    root = write_project(tmp_path, BOOK)
    before = files_of(build(root, root / "site"))
    config = (root / "mkdocs.yml").read_text()
    (root / "die.py").write_text("import os\ndef on_post_page(*_, **__):\n    os._exit(9)\n")
    (root / "mkdocs.yml").write_text(f"{config}hooks: [die.py]\n")
    assert rollbook(root, "build").returncode == 9
    assert files_of(root / "site") == before
    (root / "mkdocs.yml").write_text(config)
    (root / "data/b/bad.yml").write_text("table:\n- {name: Bad, rows: ['[[nope]]']}\n")
    assert rollbook(root, "build").returncode == 1
    assert files_of(root / "site") == before
    (root / "data/b/bad.yml").unlink()
    assert files_of(build(root, root / "site")) == before
    assert not list(root.glob(".site*"))


@pytest.fixture
def get(tmp_path):
    with Server("127.0.0.1", 0, Preview(write_project(tmp_path, BOOK), "gm"), print) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()

        def ask(path, **headers):
            connection = HTTPConnection("127.0.0.1", server.server_port)
            connection.request("GET", path, headers=headers)
            reply = connection.getresponse()
            return reply.status, reply.read().decode()

        yield ask
        server.shutdown()


def test_an_error_keeps_the_last_good_site_until_it_is_fixed(tmp_path, get):
    loot = tmp_path / "data/b/loot.yml"
    assert "Dust" in get("/b/table/loot/")[1]
    loot.write_text(BOOK["data/b/loot.yml"].replace("Dust", "'[[sand]]'"))
    assert "Dust" in get("/b/table/loot/")[1]
    assert "data/b/loot.yml:2:" in json.loads(get("/.rollbook/news?old")[1])["error"]
    loot.write_text(BOOK["data/b/loot.yml"].replace("Dust", "Gravel"))
    assert "Gravel" in get("/b/table/loot/")[1]
    assert json.loads(get("/.rollbook/news?old")[1])["error"] == ""


def test_secrets_are_shown_only_under_a_local_name(get):
    assert "Xylophone" in get("/b/gun/")[1]
    assert get("/b/gun/", Host="elsewhere.example")[0] == 403
    assert get("/b/gun")[0] == 302
    assert get("/../mkdocs.yml")[0] == 404


def test_an_edit_to_a_hook_shows(tmp_path):
    hook = "def on_page_markdown(markdown, **_):\n    return markdown + '%s'"
    root = write_project(tmp_path, {"mkdocs.yml": f"{CONFIG}hooks: [h.py]", "h.py": hook % "Dawn"})
    preview = Preview(root, "gm")
    preview.refresh()
    before = preview.stamps()
    (root / "h.py").write_text(hook % "Nightfall")
    assert preview.stamps() != before
    preview.refresh()
    assert b"Nightfall" in preview.files["index.html"]()
