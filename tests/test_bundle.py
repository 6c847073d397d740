import base64
import hashlib
import json
import re
import subprocess
import sys
import zlib
from zipfile import ZipFile

import pytest
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from support import CONFIG, build, rollbook, write_project

FILES = {
    "data/core/book.yml": "title: Core\nkinds: {weapon: {fields: {damage: dice}}}",
    "data/core/gear.yml": "weapon: [{name: Shiv, damage: d4}]",
    "data/weather/book.yml": "title: Weather",
    "data/weather/sky.yml": "table: [{name: Sky, rows: [Clear, Ash]}]",
    "data/lore/book.yml": "title: Lore",
    "data/lore/tales.yml": "table: [{name: Tall Tales, id: tales, rows: [Giants, Ghosts]}]",
    "data/trip/book.yml": "title: Trip\nextends: core",
    "data/trip/day.yml": 'table: [{name: Day, rows: ["{sky}", "Hear [[tales]]"]}]',
    "content/index.md": "# Home\n\n![[every book]]",
    "content/trip/start.md": "# Start\n\nRead [[tales]] and [the past](../lore/past.md).",
    "content/lore/past.md": "# Past",
    "content/lore/map.svg": "<svg/>",
}


@pytest.fixture
def project(tmp_path):
    return write_project(tmp_path / "project", FILES)


def bundle(project, name, *options):
    done = rollbook(project, "bundle", "-o", project.parent / name, *options)
    assert done.returncode == 0, done.stderr
    return project.parent / name


def archive(file):
    return base64.b64decode(re.search('id="rb-archive"[^>]*>([^<]+)', file.read_text("utf-8"))[1])


def unzipped(file):
    with ZipFile(file) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def test_both_bundles_hold_the_same_files(project):
    files = unzipped(bundle(project, "book.zip"))
    index, _, run = zlib.decompress(archive(bundle(project, "book.html"))).partition(b"\n")
    assert [(path, size) for path, _, size in json.loads(index)] == [
        (path, len(content)) for path, content in files.items()
    ]
    assert run == b"".join(files.values())
    assert b'href="../core/index.html"' in files["trip/start.html"]


@pytest.mark.parametrize("name", ["book.zip", "book.html"])
def test_the_same_input_gives_the_same_bytes(project, tmp_path, monkeypatch, name):
    first = bundle(project, name).read_bytes()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    # A new interpreter, so that sets come in another order.
    command = [sys.executable, "-m", "rollbook", "bundle", "-o", tmp_path / f"again-{name}"]
    subprocess.run(command, cwd=write_project(tmp_path / "elsewhere/copy", FILES), check=True)
    assert (tmp_path / f"again-{name}").read_bytes() == first


def test_one_book_keeps_what_it_extends_and_rolls_on(project):
    files = unzipped(bundle(project, "trip.zip", "--book", "trip"))
    folders = {path.partition("/")[0] for path in files if "/" in path}
    assert folders == {"assets", "trip", "core", "weather"}
    assert b"Read Tall Tales and the past." in files["trip/start.html"]
    assert not [path for path, raw in files.items() if b"Giants" in raw or b"lore/" in raw]


def test_a_stock_material_site_is_bundled_in_our_layout(project):
    (project / "mkdocs.yml").write_text(CONFIG.replace("layout: rollbook", "layout: theme"))
    assert b'id="rb-page"' in unzipped(bundle(project, "book.zip"))["trip/start.html"]


@pytest.mark.parametrize("folders", ["true", "false"])
def test_downloads(project, tmp_path, folders):
    config = CONFIG.replace("layout:", "downloads: true, layout:")
    (project / "mkdocs.yml").write_text(f"{config}use_directory_urls: {folders}")
    site = build(project, tmp_path / "site")
    page = (site / ("offline/index.html" if folders == "true" else "offline.html")).read_text()
    for name in ("test-offline.zip", "test-offline.html", "test-offline.pdf"):
        assert f'{name}" download' in page
        assert name not in (site / "offline-worker.js").read_text()
    assert "trip/start.html" in unzipped(site / "test-offline.zip")
    assert b"trip/start.html" in zlib.decompress(archive(site / "test-offline.html"))


def test_a_lock_is_pbkdf2_and_aes_gcm(project, monkeypatch):
    plain = archive(bundle(project, "open.html", "--edition", "gm"))
    monkeypatch.setenv("ROLLBOOK_PASSPHRASE", "four plain words here")
    first, second = (archive(bundle(project, "a.html", "--edition", "gm", "--lock")) for _ in "ab")
    salt, nonce, sealed = first[:16], first[16:28], first[28:]
    key = AESGCM(hashlib.pbkdf2_hmac("sha256", b"four plain words here", salt, 600_000))
    assert key.decrypt(nonce, sealed, None) == plain
    assert second[:16] != salt and second[16:28] != nonce
    with pytest.raises(InvalidTag):
        key.decrypt(nonce, sealed[:-1] + bytes([sealed[-1] ^ 1]), None)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("-o book.doc", 2, "must end in .zip, .html or .pdf"),
        ("-o book.zip --lock", 2, "only the one-file bundle"),
        ("-o book.html --lock", 1, "12 characters or more"),
        ("-o book.zip --book trap", 1, "trip"),
        ("-o content/book.html --edition gm", 1, "would be published"),
    ],
)
def test_refusals_write_nothing(project, monkeypatch, arguments, status, message):
    monkeypatch.setenv("ROLLBOOK_PASSPHRASE", "short")
    done = rollbook(project, "bundle", *arguments.split())
    assert done.returncode == status and message in done.stderr
    assert not (project / arguments.split()[1]).exists()
