"""What the tests in three browsers rely on."""

import pytest
from support import serving
from tabs.tab import Tab, eventually

PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<input aria-label="Name" value="old"><input type="file" hidden><p id="host"></p><output></output>
<a href="data:,Notes" download="notes.txt">Notes</a><button hidden>Keep</button>
<script>
const [box, file] = document.querySelectorAll("input");
const say = (words) => (document.querySelector("output").textContent = words);
host.attachShadow({ mode: "open" }).innerHTML = "<button>Keep</button>";
host.onclick = () => (localStorage.kept = box.value);
box.onkeydown = ({ key }) => say(key);
file.onchange = async () => say(await file.files[0].text());
say(localStorage.kept ?? "nothing");
</script>"""


@pytest.fixture(params=["http", "file"])
def address(request, tmp_path):
    (tmp_path / "page.html").write_text(PAGE)
    with serving(tmp_path) as served:
        yield {"http": served, "file": f"{tmp_path.as_uri()}/"}[request.param] + "page.html"


def test_tabs_share_a_profile_and_profiles_share_nothing(new_tab, address, tmp_path):
    tab = new_tab()
    tab.goto(address)
    tab.find("input", "Name").fill("Épée")
    tab.find("input", "Name").press("Enter")
    tab.find("output").shows("Enter")
    tab.button("Keep").click()
    for other, kept in ((tab.another(), "Épée"), (new_tab(), "nothing")):
        other.goto(address)
        other.find("output").shows(kept)
    assert tab.download(tab.link("Notes").click) == ("notes.txt", "Notes")
    (tmp_path / "sent.txt").write_text("Sent")
    tab.find("[type=file]", hidden=True).upload(tmp_path / "sent.txt")
    tab.find("output").shows("Sent")


@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_an_error_that_a_page_throws_is_seen(request, engine, tmp_path):
    (tmp_path / "page.html").write_text("<script>throw new Error('planted')</script>")
    errors = []
    with request.getfixturevalue(f"{engine}_profile")(errors, []) as window:
        Tab(window).goto((tmp_path / "page.html").as_uri())
    eventually(lambda: errors)
    assert "planted" in errors[0]


@pytest.mark.parametrize("engine", ["firefox"])
def test_firefox_keeps_local_files_apart(tab, tmp_path):
    for name in ("a.html", "b.html"):
        (tmp_path / name).write_text(PAGE)
        tab.goto((tmp_path / name).as_uri())
        tab.find("output").shows("nothing")
        tab.button("Keep").click()
