"""The wheel holds all that a build needs, away from the checkout and without Node."""

import os
import subprocess
import sys
import zipfile

from support import ROOT


def test_the_wheel_makes_and_builds_a_project(tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    alone = os.environ | {"PYTHONPATH": str(tmp_path / "installed"), "PATH": ""}

    def python(folder, *arguments):
        return subprocess.check_output(
            [sys.executable, *arguments], cwd=folder, env=alone, text=True
        )

    assert "installed" in python(tmp_path, "-c", "import rollbook; print(rollbook.__file__)")
    python(tmp_path, "-m", "rollbook", "new", "game")
    python(tmp_path / "game", "-m", "rollbook", "build")
    assert python(tmp_path / "game", "-m", "rollbook", "roll", "mishap", "--total", "12").endswith(
        "wakes up.\n"
    )
    assert (tmp_path / "game/.github/workflows").is_dir()
    page = next((tmp_path / "game/site").glob("*/table/parcel/index.html")).read_text("utf-8")
    for name in ("base.css", "layout.css", "rollers.js"):
        assert f"assets/rollbook/{name}" in page
        assert (tmp_path / "game/site/assets/rollbook" / name).stat().st_size > 500
