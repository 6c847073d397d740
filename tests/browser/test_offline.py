import json
import os
import re
import shutil
import time
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from support import ROOT, build, rollbook, serving, write_project

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>'
FILES = {
    "data/salvage/book.yml": "title: Salvage\nkinds: {weapon: {fields: {damage: dice}}}",
    "data/salvage/gear.yml": """
        weapon:
          - {name: Épée, picture: blade.svg, formerly: [sword], text: "{gm: Cursed.}"}
        table:
          - {name: Locker, rows: ["{3d6} coins", "{2d20} rounds"]}
    """,
    "data/salvage/blade.svg": PICTURE,
    "content/salvage/map.svg": PICTURE,
    "content/salvage/notes.txt": "Notes",
    "content/salvage/rules.md": "# Rules\n\n![Map](map.svg) [Down](#end) [Notes](notes.txt)\n\n"
    + "Filler.\n\n" * 80
    + "## End\n\nSee [[locker]].\n"
    + "\nFiller.\n" * 40,
}
LISTEN = "addEventListener('rollbook-roll', ({detail}) => window.rolled = detail)"
LOADED = "images => images.length && images.every(image => image.naturalWidth)"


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
    return bundle(small, small / "my book.html").as_uri()


@pytest.fixture
def offline(new_page):
    """A page with no network. The test fails if it asks for anything that is not on the disk."""
    page, wrong = new_page(offline=True), []
    # Leaving a page aborts what it was still loading.
    page.on("requestfailed", lambda r: "ABORTED" in r.failure or wrong.append((r.url, r.failure)))
    page.on("request", lambda r: r.url.startswith(("file:", "blob:")) or wrong.append(r.url))
    yield page
    assert not wrong


def go_by_search(page, name):
    page.locator("[data-rb-search]").click()
    page.get_by_role("searchbox").fill(name)
    page.locator(".rb-search-link").first.click()
    expect(page.locator("dialog.rb-search")).to_be_hidden()


def roll(page, element):
    page.evaluate(f"window.rolled = null; {LISTEN}")
    page.locator(f"{element} .rb-primary").first.click()
    return page.wait_for_function("window.rolled").json_value()


def play(page, books):
    """Rolls a table and makes a character. Each is what the terminal makes of its seed."""
    for name, element in (("QSR-3", "rb-table"), ("Character", "rb-procedure")):
        go_by_search(page, name)
        expect(page.locator(f"{element} .rb-primary").first).to_be_visible()
        result = roll(page, element)
        assert result["text"] == books.roll(result["key"], seed=result["seed"])["text"]


@pytest.mark.parametrize("form", ["zip", "file"])
def test_a_bundle_searches_rolls_and_makes_a_character(offline, five_books, books, form):
    offline.goto(f"{five_books[form]}index.html")
    play(offline, books)
    assert offline.evaluate("[...document.fonts].every(font => font.status !== 'error')")


def test_one_seed_gives_one_result_everywhere(page, five_books, site):
    key = "mutant-epoch/procedure/character"
    text = json.loads(rollbook(ROOT, "roll", key, "--seed", "7", "--json").stdout)["text"]
    for address in (f"{site}{key}/", *(f"{top}{key}.html" for top in five_books.values())):
        page.goto(f"{address}#seed=7")
        expect(page.locator("rb-procedure dd").first).to_be_visible()
        # The name, type and caste, and the eight traits.
        labels, values = (page.locator(f"rb-procedure {tag}") for tag in ("dt", "dd"))
        for line in range(11):
            shown = f"{labels.nth(line).text_content()}: {values.nth(line).text_content()}"
            assert shown in text.splitlines() or f"  {shown}" in text.splitlines()


def test_the_one_file_has_links_anchors_and_the_back_button(offline, one_file):
    page = offline
    page.goto(f"{one_file}#/salvage/rules.html")
    page.wait_for_function(f"({LOADED})([...document.querySelectorAll('article img')])")
    page.get_by_role("link", name="Down").click()
    expect(page.locator("#end")).to_be_in_viewport()
    assert page.url == f"{one_file}#/salvage/rules.html#end"
    page.get_by_role("link", name="Locker").click()
    expect(page).to_have_title(re.compile("^Locker"))
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(page.locator("#end")).to_be_in_viewport()
    page.go_forward()
    page.reload()
    assert re.search("coins|rounds", roll(page, "rb-table")["text"])
    page.locator(".rb-brand").click()
    expect(page.locator("h1")).to_have_text("Home")


def test_its_links_work_in_a_new_tab_and_its_files_download(offline, one_file):
    offline.goto(f"{one_file}#/salvage/rules.html")
    with offline.expect_download() as download:
        offline.get_by_role("link", name="Notes").click()
    assert download.value.suggested_filename == "notes.txt"
    with offline.context.expect_page() as tab:
        offline.get_by_role("link", name="Locker").click(button="middle")
    expect(tab.value.locator("h1")).to_have_text("Locker")


def test_it_follows_a_former_address_and_shows_pictures_on_cards(offline, one_file):
    offline.goto(f"{one_file}#/salvage/weapon/sword.html")
    expect(offline.locator("h1")).to_have_text("Épée")
    offline.goto(f"{one_file}#/no/such/page.html")
    expect(offline.locator("h1")).to_have_text("Home")
    offline.locator("[data-rb-search]").click()
    offline.get_by_role("searchbox").fill("epee")
    offline.get_by_role("button", name="Preview: Épée").click()
    expect(offline.locator("rb-card img")).to_have_js_property("naturalWidth", 20)


def test_a_locked_file_opens_with_its_passphrase_only(page, small, tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_PASSPHRASE", "caf\u00e9 under the ash")
    bundle(small, tmp_path / "gm.html", "--edition", "gm", "--lock")
    with serving(tmp_path) as address:
        page.goto(f"{address}gm.html#/salvage/weapon/sword.html")
        page.get_by_label("Passphrase").fill("cafe under the ash")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("That is not the passphrase.")
        page.get_by_label("Passphrase").fill("cafe\u0301 under the ash ")
        page.keyboard.press("Enter")
        expect(page.locator("article")).to_contain_text("Cursed.")


def save(page, address):
    page.goto(f"{address}offline/")
    page.get_by_role("button", name="Save for offline use").click()
    expect(page.locator("rb-offline")).to_contain_text("Saved.", timeout=30_000)


def test_the_saved_site_works_without_its_host(page, small, tmp_path):
    build(small, tmp_path / "rules")
    with serving(tmp_path) as address:
        save(page, f"{address}rules/")
        assert page.locator("progress").evaluate("bar => bar.value === bar.max && bar.max > 20")
        problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in problems["installabilityErrors"]} <= {"in-incognito"}
    page.goto(f"{address}rules/salvage/rules")
    page.wait_for_function(f"({LOADED})([...document.querySelectorAll('article img')])")
    go_by_search(page, "epee")
    expect(page.locator("h1")).to_have_text("Épée")
    go_by_search(page, "Locker")
    assert re.search("coins|rounds", roll(page, "rb-table")["text"])


@pytest.fixture(scope="module")
def deployments(small, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deployments")
    changed = {"data/salvage/gear.yml": "table: [{name: Locker, rows: [Pearls, Pearls too]}]"}
    later = write_project(folder / "project", FILES | changed)
    old = build(small, folder / "old")
    # A host tells a changed file by its time, in whole seconds.
    for file in old.rglob("*"):
        os.utime(file, (time.time() - 60,) * 2)
    return old, build(later, folder / "new")


def deploy(site, folder, *left):
    shutil.copytree(site, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(*left))


UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 20));
  return worker?.state ?? "redundant";
}"""


def test_a_new_deployment_never_mixes_with_the_old(new_page, deployments, tmp_path):
    old, new = deployments
    page = new_page(allow_errors=True)
    deploy(old, tmp_path)
    with serving(tmp_path) as address:
        save(page, address)
        other = page.context.new_page()
        other.goto(address)
        deploy(new, tmp_path, "search")
        assert page.evaluate(UPDATE) == "redundant"
        deploy(new, tmp_path)
        assert page.evaluate(UPDATE) == "installed"
        go_by_search(other, "Locker")
        assert re.search("coins|rounds", roll(other, "rb-table")["text"])
        other.close()
    go_by_search(page, "Locker")
    expect(page.locator("article")).to_contain_text("Pearls")
    assert "Pearls" in roll(page, "rb-table")["text"]
    assert len(page.evaluate("caches.keys()")) == 1


def test_an_open_page_that_is_not_saved_catches_up_with_a_deployment(page, deployments, tmp_path):
    old, new = deployments
    deploy(old, tmp_path)
    with serving(tmp_path) as address:
        page.goto(f"{address}salvage/table/locker/", wait_until="networkidle")
        expect(page.locator("article")).to_contain_text("coins")
        deploy(new, tmp_path)
        page.locator("[data-rb-search]").click()
        expect(page.locator("article")).to_contain_text("Pearls")


def test_a_failed_save_says_so_and_can_be_tried_again(new_page, deployments, tmp_path):
    page = new_page(allow_errors=True)
    deploy(deployments[0], tmp_path, "notes.txt")
    with serving(tmp_path) as address:
        page.goto(f"{address}offline/")
        page.get_by_role("button", name="Save for offline use").click()
        expect(page.locator("rb-offline")).to_contain_text("could not be saved")
        deploy(deployments[0], tmp_path)
        save(page, address)


def test_the_editions_share_no_cache(page, small, deployments, tmp_path):
    deploy(deployments[0], tmp_path)
    build(small, tmp_path / "gm", "gm")
    with serving(tmp_path) as address:
        save(page, address)
        (players,) = page.evaluate("caches.keys()")
        save(page, f"{address}gm/")
        assert len(page.evaluate("caches.keys()")) == 2
        page.get_by_role("button", name="Remove the saved copy").click()
        expect(page.locator("rb-offline")).to_contain_text("Not saved")
        assert page.evaluate("caches.keys()") == [players]
