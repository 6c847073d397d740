"""Which size of a picture a reader gets, on a host and away from it."""

import pytest
from pictures.drawing import photo
from support import build, rollbook, serving, write_project
from tabs.tab import eventually

FILES = {
    "data/b/book.yml": "title: B\nkinds: {beast: {}}",
    "data/b/beasts.yml": "beast: [{name: Wolf, picture: wolf.jpg}]",
    "content/b/deep/map.md": "# Map\n\nA [[wolf]] lives here.\n\n![Valley](map.jpg)\n\nBelow.",
}
# With a `srcset`, an element tells its size on the page, so the file is loaded by itself.
PIXELS = """async (alt) => {
  const shown = document.querySelector(`img[alt=${alt}]`);
  if (!shown?.naturalWidth) return 0;
  const alone = Object.assign(new Image(), { src: shown.currentSrc });
  return alone.decode().then(() => alone.naturalWidth, () => 0);
}"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("pictures"), FILES)
    photo(2000, 1000).save(root / "content/b/deep/map.jpg", quality=95)
    photo(600, 900).save(root / "data/b/wolf.jpg", quality=95)
    build(root, root / "site")
    return root


def test_a_phone_loads_a_small_copy_and_a_sharper_one_when_zoomed(new_page, project):
    page = new_page(is_mobile=True, has_touch=True)
    with serving(project / "site") as address:
        page.goto(f"{address}b/deep/map/")
        assert eventually(lambda: page.evaluate(PIXELS, "Valley")) == 400
        before = page.get_by_alt_text("Valley").bounding_box()
        zoom = {"pageScaleFactor": 4}
        page.context.new_cdp_session(page).send("Emulation.setPageScaleFactor", zoom)
        eventually(lambda: page.evaluate(PIXELS, "Valley") == 1600)
        assert page.get_by_alt_text("Valley").bounding_box() == before


def test_nothing_moves_when_a_picture_arrives(new_page, project):
    page, waiting = new_page(), []
    page.route("**/*.webp", lambda route: waiting.append(route))
    with serving(project / "site") as address:
        for path, alt in ("b/deep/map/", "Valley"), ("b/beast/wolf/", "Wolf"):
            page.goto(address + path, wait_until="domcontentloaded")
            eventually(lambda alt=alt: page.evaluate(PIXELS, alt) == 0 and waiting)
            before = page.get_by_alt_text(alt).bounding_box()
            waiting.pop().continue_()
            eventually(lambda alt=alt: page.evaluate(PIXELS, alt))
            assert page.get_by_alt_text(alt).bounding_box() == pytest.approx(before, abs=1)


def test_a_card_shows_its_picture_and_a_saved_site_has_all_the_pixels(tab, project):
    with serving(project / "site") as address:
        tab.goto(f"{address}offline/")
        tab.button("Save for offline use").click()
        tab.find("rb-offline [role=status]").shows("Saved.")
    tab.goto(f"{address}b/deep/map/")
    assert tab.until(PIXELS, "Valley") == 2000
    tab.goto(address)
    tab.run("""() => document.querySelector("#rb-content").insertAdjacentHTML(
        "afterbegin", '<rb-card data-key="b/beast/wolf"></rb-card>')""")
    assert tab.until(PIXELS, "Wolf") == 600


def test_the_one_file_opens_a_map_at_its_full_size(page, project):
    assert rollbook(project, "bundle", "-o", "book.html").returncode == 0
    page.goto(f"{(project / 'book.html').as_uri()}#/b/deep/map.html")
    assert eventually(lambda: page.evaluate(PIXELS, "Valley")) == 2000
    with page.context.expect_page() as opened:
        page.get_by_alt_text("Valley").click()
    assert (
        opened.value.locator("img").evaluate("(map) => map.decode().then(() => map.naturalWidth)")
        == 2000
    )
