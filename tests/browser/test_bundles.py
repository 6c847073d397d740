"""The zip and the one file, opened from the disk."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from support import ROOT, rollbook, serving, write_project
from tabs.reader import FILES, go_by_search, pictures_load, roll
from tabs.tab import eventually

CHARACTER = "mutant-epoch/procedure/character"
END_IN_VIEW = """() => {
  const top = document.getElementById("end")?.getBoundingClientRect().top;
  return top >= 0 && top < innerHeight;
}"""


def bundle(root, file, *options):
    done = rollbook(root, "bundle", "-o", file, *options)
    assert done.returncode == 0, done.stderr
    return file


@pytest.fixture(scope="module")
def five_books(tmp_path_factory):
    """Where each bundle's pages are: a path is added to it."""
    folder = tmp_path_factory.mktemp("bundles")
    ZipFile(bundle(ROOT, folder / "book.zip")).extractall(folder)
    assert bundle(ROOT, folder / "book.html").stat().st_size < 3_000_000
    return {"zip": f"{folder.as_uri()}/", "file": f"{folder.as_uri()}/book.html#/"}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("small"), FILES)


@pytest.fixture(scope="module")
def one_file(small):
    return bundle(small, small / "my book.html")


@pytest.fixture(scope="module")
def locked(small):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROLLBOOK_PASSPHRASE", "caf\u00e9 under the ash")
        return bundle(small, small / "gm.html", "--edition", "gm", "--lock")


@pytest.fixture
def offline(tab, engine):
    """In Chromium, the test fails if the tab asks for anything that is not on the disk."""
    wrong = []
    if engine == "chromium":
        page = tab.window.page
        page.context.set_offline(True)
        # Leaving a page aborts what it was still loading.
        page.on("requestfailed", lambda r: "ABORTED" in r.failure or wrong.append(r.url))
        page.on("request", lambda r: r.url.startswith(("file:", "blob:")) or wrong.append(r.url))
    yield tab
    assert not wrong


@pytest.mark.parametrize("form", ["zip", "file"])
def test_a_bundle_searches_rolls_and_makes_a_character(offline, five_books, books, form):
    offline.goto(f"{five_books[form]}index.html")
    for name, element in (("QSR-3", "rb-table"), ("Character", "rb-procedure")):
        go_by_search(offline, name)
        result = roll(offline, element)
        assert result["text"] == books.roll(result["key"], seed=result["seed"])["text"]
    assert offline.run("() => [...document.fonts].every((font) => font.status !== 'error')")


@pytest.fixture(scope="module")
def in_terminal():
    printed = rollbook(ROOT, "roll", CHARACTER, "--seed", "7", "--json").stdout
    return [line.removeprefix("  ") for line in json.loads(printed)["text"].splitlines()]


def test_one_seed_gives_one_result_everywhere(tab, five_books, site, in_terminal):
    in_bundles = (f"{top}{CHARACTER}.html" for top in five_books.values())
    for address in (f"{site}{CHARACTER}/", *in_bundles):
        tab.goto(f"{address}#seed=7")
        tab.find("rb-procedure dd").shows()
        labels, values = (
            tab.find(f"rb-procedure {tag}").each("(it) => it.textContent") for tag in ("dt", "dd")
        )
        # The name, type and caste, and the eight traits.
        for line in range(11):
            assert f"{labels[line]}: {values[line]}" in in_terminal


def test_the_one_file_has_links_anchors_and_the_back_button(offline, one_file):
    tab, rules = offline, f"{one_file.as_uri()}#/salvage/rules.html"
    tab.goto(rules)
    pictures_load(tab)
    tab.link("Down").click()
    tab.until(END_IN_VIEW)
    assert tab.url == f"{rules}#end"
    tab.find("article").link("Locker").click()
    tab.until("() => document.title.startsWith('Locker')")
    assert tab.run("() => scrollY") == 0
    tab.run("() => history.back()")
    tab.until(END_IN_VIEW)
    tab.run("() => history.forward()")
    tab.until("() => document.title.startsWith('Locker')")
    tab.reload()
    assert re.search("coins|rounds", roll(tab)["text"])
    tab.find(".rb-brand").click()
    tab.find("h1", "Home").shows()


@pytest.mark.parametrize("engine", ["chromium"])
def test_its_links_work_in_a_new_tab_and_its_files_download(offline, one_file):
    page = offline.window.page
    page.goto(f"{one_file.as_uri()}#/salvage/rules.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="Notes").click()
    assert download.value.suggested_filename == "notes.txt"
    with page.context.expect_page() as tab:
        page.get_by_role("link", name="Locker").click(button="middle")
    expect(tab.value.locator("h1")).to_have_text("Locker")


def test_it_follows_a_former_address_and_shows_pictures_on_cards(offline, one_file):
    offline.goto(f"{one_file.as_uri()}#/salvage/weapon/sword.html")
    offline.find("h1", "Épée").shows()
    offline.goto(f"{one_file.as_uri()}#/no/such/page.html")
    offline.find("h1", "Home").shows()
    offline.find("[data-rb-search]").click()
    offline.find("[type=search]").fill("epee")
    offline.button("Preview: Épée").click()
    eventually(lambda: offline.find("rb-card img").each("(it) => it.naturalWidth") == [20])


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_a_locked_file_opens_with_its_passphrase_only(tab, locked, scheme):
    with serving(locked.parent) as host:
        address = {"http": host + locked.name, "file": locked.as_uri()}[scheme]
        tab.goto(f"{address}#/salvage/weapon/sword.html")
        box = tab.find("[type=password]")
        box.fill("cafe under the ash")
        box.press("Enter")
        tab.find("[role=alert]", "That is not the passphrase.").shows()
        box.fill("cafe\u0301 under the ash ")
        box.press("Enter")
        tab.find("article").shows("Cursed.")


def test_a_file_that_was_cut_or_changed_says_so(offline, one_file, locked, tmp_path):
    for file in (one_file, locked):
        whole = file.read_bytes()
        half = len(whole) // 2
        damaged = {
            "half": whole[:half],
            "before-the-book": whole[: whole.index(b'<script id="rb-archive"')],
            "nearly-all": whole[: whole.rindex(b"</script>") - 4],
            "changed": whole[:half] + whole[half : half + 20].swapcase() + whole[half + 20 :],
        }
        for name, content in damaged.items():
            copy = tmp_path / f"{name} {file.name}"
            copy.write_bytes(content)
            offline.goto(copy.as_uri())
            offline.find("[role=alert]").shows("This file is damaged")
            offline.find("[type=password]").number_is(0)
