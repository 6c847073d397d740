"""Saving a hosted site, from a host that deploys, fails, stalls and asks for a password."""

import re
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler
from threading import Event

import pytest
from support import build, serving, write_project
from tabs import chromium
from tabs.reader import FILES, go_by_search, pictures_load, roll
from tabs.tab import eventually

SIGN_IN = '<!doctype html><title>Sign in</title><form><input type="password"></form>'
RULES = "salvage/rules/"
LOCKER = "salvage/table/locker/"
# Whether a new deployment has taken over since the page was opened.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  window.workerAtFirst ??= registration.active;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((go) => setTimeout(go, 20));
  return registration.active !== workerAtFirst;
}"""
STORED = """async () => {
  const texts = [];
  for (const name of await caches.keys())
    for (const response of await (await caches.open(name)).matchAll())
      texts.push(await response.text());
  return texts;
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A site, its next deployment, and its game master's edition."""
    top = tmp_path_factory.mktemp("deployments")
    more = {
        "content/index.md": "# Home\n\n[Titled](titled.html) [Bare](bare.html)",
        "content/titled.html": "<!doctype html><title>Bob's map &amp; key</title><p>Mine</p>",
        "content/bare.html": "<p>Mine</p>",
    }
    first = write_project(top / "first", FILES | more)
    changed = {"data/salvage/gear.yml": "table: [{name: Locker, rows: [Pearls, Pearls too]}]"}
    later = write_project(top / "later", FILES | changed)
    build(first, top / "old")
    build(later, top / "new")
    build(first, top / "gm", "gm")
    return top


class Host:
    """Serves the site that is `deployed` under `rules/`, and the game master's under `rules/gm/`.

    `answers` has, by path, what to do in place of sending a file.
    """

    def __init__(self, built):
        self.built, self.deployed, self.answers = built, "old", {}

    def read(self, path):
        return (self.built / "old" / re.sub("/$", "/index.html", path)).read_text("utf-8")

    @contextmanager
    def up(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                path = self.path.removeprefix("/rules/").partition("?")[0]
                host.answers.get(path, SimpleHTTPRequestHandler.do_GET)(self)

            def translate_path(self, path):
                folder = "/" if path.startswith("/rules/gm/") else f"/{host.deployed}/"
                return super().translate_path(path.replace("/rules/", folder, 1))

            def end_headers(self):
                # What works without the host must then come from the saved copy.
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

        with serving(self.built, Handler) as address:
            self.root = f"{address}rules/"
            yield


@pytest.fixture
def host(built):
    return Host(built)


def not_found(request):
    request.send_error(404)


def sending(page):
    def answer(request):
        request.send_response(200)
        request.send_header("Content-Type", "text/html; charset=utf-8")
        request.end_headers()
        request.wfile.write(page.encode())

    return answer


def press(tab, button, outcome):
    tab.button(button).click()
    tab.find("rb-offline [role=status]").shows(outcome)


def save(tab, root):
    tab.goto(f"{root}offline/")
    press(tab, "Save for offline use", "Saved.")


def caches(tab):
    return tab.run("() => caches.keys()")


def reads_searches_and_rolls(tab, root):
    tab.goto(f"{root}salvage/rules")
    pictures_load(tab)
    go_by_search(tab, "epee")
    tab.find("h1", "Épée").shows()
    go_by_search(tab, "Locker")
    assert re.search("coins|rounds", roll(tab)["text"])


def test_the_saved_site_works_without_its_host(tab, host):
    with host.up():
        save(tab, host.root)
        done, of = tab.find("progress", hidden=True).get("(bar) => [bar.value, bar.max]")
        assert done == of > 20
    reads_searches_and_rolls(tab, host.root)
    tab.goto(f"{host.root}offline/")
    tab.find("rb-offline").shows("Saved.")


def test_it_can_be_installed(playwright, host):
    with host.up(), chromium.launch(playwright, whole=True) as browser:
        page = browser.new_page()

        def hindrances(path):
            page.goto(host.root + path)
            said = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
            return {each["errorId"] for each in said["installabilityErrors"]} - {"in-incognito"}

        assert hindrances("") == set()
        assert "no-manifest" in hindrances("bare.html")


def test_it_can_be_removed_and_saved_again_at_once(tab, host):
    with host.up():
        save(tab, host.root)
        other = tab.another()
        other.goto(f"{host.root}offline/")
        other.find("rb-offline").shows("Saved.")
        press(tab, "Remove the saved copy", "Not saved")
        other.find("rb-offline").shows("Not saved")
        assert caches(tab) == []
        press(tab, "Save for offline use", "Saved.")
    reads_searches_and_rolls(tab, host.root)


@pytest.mark.parametrize(
    "loss", ["caches.delete(name)", "(await caches.open(name)).delete(`${root}salvage/map.svg`)"]
)
def test_a_copy_that_the_browser_dropped_is_not_called_saved(tab, host, loss):
    with host.up():
        save(tab, host.root)
        assert tab.run(f"async (name, root) => {loss}", *caches(tab), host.root)
        tab.reload()
        tab.find("rb-offline").shows("no longer whole")
        press(tab, "Save for offline use", "Saved.")
    tab.goto(host.root + RULES)
    pictures_load(tab)


def test_each_tab_keeps_the_deployment_that_it_came_from(new_tab, host):
    first = new_tab(allow_errors=True)
    with host.up():
        save(first, host.root)
        first.goto(host.root + LOCKER)
        assert not first.run(UPDATE)
        host.deployed = "new"
        first.until(UPDATE)
        second = first.another()
        second.goto(host.root + LOCKER)
    assert "Pearls" in roll(second)["text"]
    second.reload()
    assert re.search("coins|rounds", roll(first)["text"])
    first.find("[data-rb-search]").click()
    first.find("[type=search]").fill("epee")
    first.find(".rb-search-link").shows("Épée")
    first.close()

    def copies_after_a_visit():
        second.reload()
        return caches(second)

    eventually(copies_after_a_visit, lambda names: len(names) == 1)
    assert "Pearls" in roll(second)["text"]


# In WebKit's private window, the cache of an update that failed cannot be filled up.
@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_a_deployment_takes_over_only_when_it_is_whole(new_tab, host):
    tab = new_tab(allow_errors=True)
    with host.up():
        save(tab, host.root)
        host.answers[RULES] = sending(host.read(RULES))
        host.deployed = "new"
        assert not tab.run(UPDATE)
        tab.goto(host.root + LOCKER)
        assert re.search("coins|rounds", roll(tab)["text"])
        assert not tab.run(UPDATE)
        host.answers.clear()
        tab.until(UPDATE)
    tab.reload()
    assert "Pearls" in roll(tab)["text"]


def test_an_open_page_that_is_not_saved_catches_up_with_a_deployment(tab, host):
    with host.up():
        tab.goto(host.root + LOCKER)
        assert re.search("coins|rounds", roll(tab)["text"])
        host.deployed = "new"
        tab.find("[data-rb-search]").click()
        tab.find("article").shows("Pearls")


def test_a_failed_save_says_so_and_can_be_tried_again(new_tab, host):
    tab = new_tab(allow_errors=True)
    host.answers["salvage/notes.txt"] = not_found
    with host.up():
        tab.goto(f"{host.root}offline/")
        press(tab, "Save for offline use", "could not be saved")
        host.answers.clear()
        press(tab, "Save for offline use", "Saved.")


def test_nothing_is_stored_in_place_of_a_file(tab, host):
    wrong = [
        (RULES, SIGN_IN),
        (RULES, host.read("404.html")),
        ("bare.html", "<form><input type=password></form>"),
        *((path, SIGN_IN) for path in ("titled.html", "salvage/map.svg", "offline-worker.js")),
    ]
    with host.up():
        tab.goto(f"{host.root}offline/")
        for path, page in wrong:
            host.answers[path] = sending(page)
            press(tab, "Save for offline use", f"be saved, because its host did not send {path}")
            assert page not in tab.run(STORED)
            press(tab, "Remove the saved copy", "Not saved")
            host.answers.clear()


def test_a_host_may_add_to_pages(tab, host):
    for path in (RULES, "titled.html"):
        page = host.read(path).replace("Bob's", "Bob&#39;s")
        host.answers[path] = sending(f"{page}<p id=advert>Hosted here</p>")
    with host.up():
        save(tab, host.root)
    tab.goto(host.root + RULES)
    tab.find("#advert").shows()


def test_a_request_that_is_never_answered_is_made_again(tab, host):
    """`download.test.ts` has the host that stays silent, on a clock that needs no waiting."""
    over = Event()

    def stall(_):
        del host.answers[RULES]
        over.wait()

    host.answers[RULES] = stall
    with host.up():
        try:
            save(tab, host.root)
        finally:
            over.set()
    assert not host.answers
    tab.goto(host.root + RULES)
    pictures_load(tab)


def test_the_editions_share_no_cache(tab, host):
    with host.up():
        save(tab, host.root)
        (players,) = caches(tab)
        save(tab, f"{host.root}gm/")
        assert len(caches(tab)) == 2
        press(tab, "Remove the saved copy", "Not saved")
        assert caches(tab) == [players]
