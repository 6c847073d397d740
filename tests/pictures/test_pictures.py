"""Pictures as people really save them, in a site, the preview and the bundles."""

import json
import random
import re
import tracemalloc
from base64 import b64decode
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, urljoin
from zipfile import ZipFile
from zlib import decompress

import pytest
from PIL import Image, ImageCms
from support import CONFIG, build, compiled, rollbook, write_project

from pictures.drawing import BLUE, RED, is_near, photo, saved
from rollbook.bundle.single import write_single
from rollbook.problems import Refusal
from rollbook.read.pictures import Picture, read_picture
from rollbook.render import gallery, resizing
from rollbook.render.folder import paths_in
from rollbook.render.resizing import for_print, for_screen
from rollbook.site.bundles import portable_site
from rollbook.site.preview import Preview

CHAPTER = """
# Map

The *valley*, as the scouts & guides drew it.

![Valley](<old map.jpg>)

[![Linked](<old map.jpg>)](<old map.jpg>)

<img src="/BOOK/old%20map.jpg" width=300 alt='a "b" > c'>

![Spin](spin.gif) ![Plan](plan.svg) ![Torn](torn.jpg) ![Far](https://example.org/far.png)

`<img src="spin.gif">`

::: gm
![Lair](lair.jpg)
:::
"""
BOOKS = ("plain", "common")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("pictures")
    files = {
        "mkdocs.yml": f"{CONFIG}site_url: https://example.org/\n",
        "data/plain/book.yml": "title: Plain\ncover: cover.jpg\nkinds: {beast: {}}",
        "data/common/book.yml": "title: Common\nmarkdown: commonmark\ncover: ../plain/cover.jpg",
        "content/common/index.md": "# Common\n\nIts own first page.",
        "data/hidden/book.yml": "title: Hidden\ngm: true\ncover: cover.jpg",
        "data/plain/beasts.yml": """
            beast:
              - {name: Wolf, picture: wolf.jpg, text: It howls.}
              - {name: Lich, picture: lich.jpg, gm: true}
              - {name: Mayor, picture: gm/mayor.jpg}
        """,
    }
    for book in BOOKS:
        files[f"content/{book}/map.md"] = CHAPTER.replace("BOOK", book)
        files[f"content/{book}/plan.svg"] = '<svg width="1in" height="48" stroke-width="3"/>'
    write_project(root, files)
    (root / "data/plain/gm").mkdir()
    wide = [f"content/{book}/old map.jpg" for book in BOOKS]
    public = ["data/plain/cover.jpg", "data/plain/wolf.jpg"]
    secret = ["data/plain/lich.jpg", "data/plain/gm/mayor.jpg", "data/hidden/cover.jpg"]
    for path in wide:
        photo(2000, 1000).save(root / path, quality=95)
    for seed, path in enumerate(public):
        photo(600, 900, seed).save(root / path, quality=95)
    for seed, path in enumerate([*secret, *(f"content/{book}/lair.jpg" for book in BOOKS)]):
        photo(700, 700, seed).save(root / path, quality=95)
    for book in BOOKS:
        first, second = photo(500, 300, 1), photo(500, 300, 2)
        first.save(root / f"content/{book}/spin.gif", save_all=True, append_images=[second])
        (root / f"content/{book}/torn.jpg").write_bytes((root / wide[0]).read_bytes()[:9000])
    return root


@pytest.fixture(scope="module")
def site(project):
    return build(project, project / "site")


def tags(html, name):
    found = []

    class Parser(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found.extend([dict(attributes)] * (tag == name))

    Parser().feed(html)
    return found


def shown(html):
    return {img["alt"]: img for img in tags(html, "img")}


def sizes(img, page, read):
    """Of the files in its `srcset`, each of which must be as wide as it says."""
    for address, width in re.findall(r"(\S+) (\d+)w", img["srcset"]):
        size = Image.open(BytesIO(read(unquote(urljoin(page, address))))).size
        assert size[0] == int(width)
        yield size


def shapes(files):
    """Of all that is a picture, but for the site's icon."""
    pictures = (path for path in files if path.endswith((".webp", ".jpg")) and "torn" not in path)
    return {round(w / h, 1) for w, h in (Image.open(BytesIO(files[p])).size for p in pictures)}


@pytest.mark.parametrize("book", BOOKS)
def test_a_chapter_s_pictures_fit_the_screen(project, site, book):
    html = (site / book / "map/index.html").read_text("utf-8")
    pictures = shown(html)
    valley = pictures["Valley"]
    assert (valley["width"], valley["height"], valley["loading"]) == ("2000", "1000", "lazy")
    found = sizes(valley, f"{book}/map/", lambda path: (site / path).read_bytes())
    assert list(found) == [(400, 200), (800, 400), (1200, 600), (1600, 800), (2000, 1000)]
    assert pictures['a "b" > c']["height"] == "150"
    assert (pictures["Spin"]["width"], pictures["Plan"]["width"]) == ("500", "96")
    assert not any("srcset" in pictures[alt] for alt in ("Spin", "Plan", "Torn", "Far"))
    # The author's own link stays the only one around its picture.
    assert re.search(r'<a href="[^"]*old(%20| )map.jpg"><img [^>]*alt="Linked"', html)
    assert re.search(r'<a class="rb-picture" href="[^"]*/2000.webp"><img [^>]*alt="Valley"', html)
    for name in ("old map.jpg", "spin.gif", "plan.svg", "torn.jpg"):
        assert (site / book / name).read_bytes() == (project / "content" / book / name).read_bytes()


def test_entries_and_books_have_theirs(project, site):
    for page, alt in ("plain/beast/wolf/", "Wolf"), ("plain/", "Plain"), ("common/", "Common"):
        img = shown((site / page / "index.html").read_text("utf-8"))[alt]
        found = sizes(img, page, lambda path: (site / path).read_bytes())
        assert list(found) == [(400, 600), (600, 900)]
    original = (project / "data/plain/wolf.jpg").read_bytes()
    assert (site / "plain/beast/wolf.jpg").read_bytes() == original


def test_no_size_of_a_secret_picture_reaches_players(project, site, tmp_path):
    """The secret ones alone are square. The other edition comes first, and fills the cache."""
    gm = build(project, tmp_path / "gm", "gm")
    assert shapes({p: (gm / p).read_bytes() for p in paths_in(gm)}) == {0.7, 1.0, 2.0}
    player = build(project, gm)
    assert shapes({p: (player / p).read_bytes() for p in paths_in(player)}) == {0.7, 2.0}


def test_the_preview_makes_them_when_asked(project):
    (preview := Preview(project, "player")).refresh()
    img = shown(preview.files["common/map/index.html"]().decode())["Valley"]
    assert len(list(sizes(img, "common/map/", lambda path: preview.files[path]()))) == 5
    assert shapes({p: make() for p, make in preview.files.items() if ".webp" in p}) == {0.7, 2.0}


def test_no_copy_is_kept_under_the_name_of_the_picture_that_a_file_was(tmp_path):
    Image.new("RGB", (61, 47), RED).save(file := tmp_path / "map.png")
    red, picture = file.read_bytes(), read_picture(file)
    Image.new("RGB", (90, 47), BLUE).save(file)
    with pytest.raises(Refusal, match="has changed"):
        for_screen(picture, 30)
    file.write_bytes(red)
    copy = Image.open(BytesIO(for_screen(read_picture(file), 30)))
    assert is_near(copy.getpixel((9, 9)), RED)


def test_a_bundle_carries_each_picture_once_with_all_its_pixels(project, tmp_path):
    assert rollbook(project, "bundle", "-o", tmp_path / "book.zip").returncode == 0
    with ZipFile(tmp_path / "book.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    stills = [p for p in files if p.endswith((".webp", ".jpg")) and "torn" not in p]
    found = sorted(
        Image.open(BytesIO(files[path])).size for path in stills if "old map" not in path
    )
    assert found == [(600, 900), (600, 900), (2000, 1000)]
    for page in ("plain/map.html", "common/map.html", "plain/beast/wolf.html", "plain/index.html"):
        html = files[page].decode()
        wanted = [img["src"] for img in tags(html, "img")] + [a["href"] for a in tags(html, "a")]
        for address in (a for a in wanted if re.match(r"[^:]*\.(webp|jpg|gif|svg)$", a)):
            assert unquote(urljoin(page, address)) in files


@pytest.mark.parametrize(
    ("name", "size", "width"),
    [("a.jpg", 5_000_000, 2000), ("a.png", 5_000_000, 4000), ("a.jpg", 2_000_000, 4000)],
)
def test_only_a_heavy_photograph_gives_up_pixels_offline(name, size, width):
    hung = gallery._hung(Picture(Path(name), "0", size, 4000, 6000, "still"), name)
    assert hung.copies.get(width, name) == hung.whole


def test_a_saved_site_keeps_one_size(site):
    deployment = json.loads(re.search(r"=(.*);", (site / "offline-worker.js").read_text())[1])
    saved = [path for path in deployment["files"] if path.endswith((".webp", "wolf.jpg", "p.jpg"))]
    assert sorted(path.rpartition("/")[2] for path in saved) == ["2000.webp", *["600.webp"] * 2]
    assert deployment["standIns"]["plain/beast/wolf.jpg"] in saved


def test_check_names_what_is_wrong_with_a_picture(tmp_path):
    files = {
        "data/b/book.yml": "title: B\ncover: cover.png",
        "data/b/cover.png": "<html>Not found</html>",
        "content/b/map.md": "# Map\n\n![](torn.jpg)\n\n![](huge.png)",
    }
    write_project(tmp_path, files)
    (tmp_path / "content/b/torn.jpg").write_bytes(saved(photo(600, 600), "JPEG")[:9000])
    Image.new("1", (13000, 12000)).save(tmp_path / "content/b/huge.png")
    problems = json.loads(rollbook(tmp_path, "check", "--json").stdout)
    assert [(p["file"], p["line"], p["message"].split(";")[0]) for p in problems] == [
        ("content/b/map.md", 3, '"torn.jpg" is damaged or cut short'),
        ("content/b/map.md", 5, '"huge.png" has more than 150 million pixels'),
        ("data/b/book.yml", 2, '"cover.png" is no picture'),
    ]


def copy_of(tmp_path, image, name, width, **options):
    image.save(tmp_path / name, **options)
    return Image.open(BytesIO(for_screen(read_picture(tmp_path / name), width)))


@pytest.mark.parametrize("name", ["phone.jpg", "phone.png", "phone.webp"])
def test_a_photo_taken_on_its_side_stands_upright(tmp_path, name):
    image, exif = Image.new("RGB", (800, 400), BLUE), Image.Exif()
    image.paste(RED, (0, 0, 400, 400))
    # By the Exif standard, 6 puts the stored left side at the top.
    exif[0x0112], exif[0x013B] = 6, "The photographer"
    copy = copy_of(tmp_path, image, name, 100, exif=exif)
    assert copy.size == (100, 200) and not copy.getexif()
    assert is_near(copy.getpixel((50, 20)), RED) and is_near(copy.getpixel((50, 180)), BLUE)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_see_through_stays_so(tmp_path, mode):
    image = Image.new("RGBA", (200, 200), (0, 0, 0, 0))
    image.paste((*RED, 255), (0, 0, 100, 200))
    copy = copy_of(tmp_path, image.convert(mode), "token.png", 100)
    assert (copy.getpixel((10, 50))[3], copy.getpixel((90, 50))[3]) == (255, 0)
    assert for_print(tmp_path / "token.png", 100)[1] == ".png"


def test_a_printer_s_and_a_scanner_s_colours_come_out_right(tmp_path):
    cmyk = copy_of(tmp_path, Image.new("CMYK", (80, 80), (0, 255, 255, 0)), "print.jpg", 40)
    assert is_near(cmyk.getpixel((9, 9)), (255, 0, 0))
    deep = copy_of(tmp_path, Image.new("I;16", (80, 80), 0x8000), "scan.png", 40)
    assert is_near(deep.getpixel((9, 9)), (128, 128, 128))
    unfit = ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()
    odd = copy_of(tmp_path, Image.new("RGB", (80, 80), RED), "odd.jpg", 40, icc_profile=unfit)
    assert is_near(odd.getpixel((9, 9)), RED)


def test_only_a_changed_picture_is_resized_again(tmp_path, monkeypatch):
    resized, real = [], resizing._resized
    monkeypatch.setattr(resizing, "_resized", lambda *given: resized.append(1) or real(*given))
    for colour in ((1, 2, 3), (1, 2, 3), BLUE):
        copy = copy_of(tmp_path, Image.new("RGB", (90, 90), colour), "a.png", 30)
        assert is_near(copy.getpixel((9, 9)), colour)
    assert len(resized) == 2


def test_the_one_file_bundle_is_written_in_pieces(tmp_path):
    write_project(tmp_path, {"data/b/book.yml": "title: B"})
    (tmp_path / "content/film.mp4").write_bytes(film := random.Random(1).randbytes(12_000_000))
    with portable_site(compiled(tmp_path), "player") as built, (tmp_path / "b").open("wb") as out:
        tracemalloc.start()
        write_single(out, *built)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < len(film)
    packed = re.search(rb'data-adler32="\d+">([^<]*)', (tmp_path / "b").read_bytes())[1]
    assert film in decompress(b64decode(packed, validate=True))
