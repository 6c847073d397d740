"""Wherever the scripts go, the notices that their licences ask for go too."""

from zipfile import ZipFile

from support import ROOT, build, rollbook, write_project

LICENCES = [ROOT / "LICENSE", ROOT / "generator/web/node_modules/pure-rand/LICENSE"]


def has_notices(text):
    words = " ".join(text.split())
    return all(" ".join(file.read_text("utf-8").split()) in words for file in LICENCES)


def test_a_site_and_its_bundle_have_them_beside_the_scripts(tmp_path):
    project = write_project(tmp_path, {})
    scripts = build(project, tmp_path / "site") / "assets/rollbook"
    assert has_notices((scripts / "licences.txt").read_text("utf-8"))
    for name in ("rollers.js", "embed.js"):
        assert "pure-rand: see licences.txt" in (scripts / name).read_text("utf-8")
    assert rollbook(project, "bundle", "-o", "book.zip").returncode == 0
    with ZipFile(tmp_path / "book.zip") as bundle:
        assert has_notices(bundle.read("assets/rollbook/licences.txt").decode())


def test_a_snippet_has_them_inside(tmp_path):
    assert has_notices(rollbook(tmp_path, "embed", "3d6").stdout)
