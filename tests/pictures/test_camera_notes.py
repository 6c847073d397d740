"""Where a photograph was taken is in nothing that is published."""

import os
import subprocess
import sys
import time
from io import BytesIO

import pytest
from PIL import Image, ImageSequence, PngImagePlugin
from support import build, rollbook, write_project

from pictures.drawing import photo, saved
from rollbook.cache import kept
from rollbook.render.camera_notes import without_notes
from rollbook.render.folder import paths_in

ORIENTATION, MAKE, COPYRIGHT, GPS = 0x0112, 0x010F, 0x8298, 0x8825
ANIMATED = {"save_all": True, "append_images": [photo(64, 48).rotate(90)], "duration": [50, 90]}
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/">Hushtown</x:xmpmeta>'


def taken(format, **options):
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, MAKE: "Hushphone", COPYRIGHT: "The painter"})
    exif[GPS] = {2: (48.0, 51.0, 30.0), 18: "Hushdatum"}
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", XMP.decode())
    return saved(photo(64, 48), format, exif=exif, xmp=XMP, pnginfo=text, **options)


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True, "restart_marker_rows": 1}),
        ("MPO", {"save_all": True, "append_images": [photo(32, 24)]}),
        ("PNG", {}),
        ("WEBP", {}),
        ("AVIF", {}),
        *((format, ANIMATED) for format in ("PNG", "WEBP", "AVIF")),
    ],
)
def test_only_the_notes_go(tmp_path, format, options):
    (file := tmp_path / "picture").write_bytes(content := taken(format, **options))
    cleaned = without_notes(file)
    assert b"Hush" in content and b"Hush" not in cleaned
    before, after = (Image.open(BytesIO(each)) for each in (content, cleaned))
    assert dict(after.getexif()) == {ORIENTATION: 6, COPYRIGHT: "The painter"}
    assert after.size == before.size
    assert frames(after) == frames(before)[: 1 if format == "MPO" else None]


def frames(image):
    return [(each.tobytes(), each.info.get("duration")) for each in ImageSequence.Iterator(image)]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_file_that_is_cut_short_loses_its_notes_too(tmp_path, format):
    whole = taken(format)
    for end in range(40, len(whole), 37):
        (file := tmp_path / "picture").write_bytes(whole[:end])
        assert b"Hush" not in without_notes(file)


def test_what_follows_the_end_of_a_png_goes(tmp_path):
    (file := tmp_path / "picture").write_bytes((whole := saved(photo(8, 8), "PNG")) + b"Hush" * 9)
    assert without_notes(file) == whole


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "GIF"])
def test_a_file_without_notes_stays_as_it_is_even_if_cut_short(tmp_path, format):
    whole = saved(photo(64, 48), format)
    for content in (whole, whole[:300], whole[:21]):
        (file := tmp_path / "picture").write_bytes(content)
        assert without_notes(file) == content


def test_no_way_of_publishing_keeps_them(tmp_path):
    files = {
        "data/b/book.yml": "title: B\nkinds: {beast: {}}",
        "data/b/beasts.yml": "beast: [{name: Wolf, picture: wolf.jpg}]",
        "content/a.md": "![Map](map.jpg) [Handout](handout.JPG)",
    }
    root = write_project(tmp_path, files)
    for path in ("data/b/wolf.jpg", "content/map.jpg", "content/handout.JPG"):
        (root / path).write_bytes(taken("JPEG"))
    build(root, root / "site")
    rollbook(root, "export", "markdown", "-o", "out")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q", "-d", "own"], cwd=root)
    for folder in (root / "site", root / "out", root / "own"):
        found = [(folder / p).read_bytes() for p in paths_in(folder) if p.lower().endswith(".jpg")]
        assert [b"Hush" in content for content in found] == [False] * 3


def test_the_cache_drops_what_no_build_has_used_for_months(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_CACHE", str(tmp_path))
    (tmp_path / "pictures").mkdir()
    dead, used, recent, new = (f"{digit * 16}.json" for digit in "abcd")
    for name, days in ((dead, 100), (used, 100), (recent, 80), ("holiday.jpg", 100)):
        (tmp_path / "pictures" / name).write_bytes(b"old")
        os.utime(tmp_path / "pictures" / name, (time.time() - days * 86400,) * 2)
    assert kept(f"pictures/{used}", bytes) == b"old"
    kept(f"pictures/{new}", bytes)
    assert sorted(paths_in(tmp_path / "pictures")) == [used, recent, new, "holiday.jpg"]
