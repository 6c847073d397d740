"""Shows that installing needs no compiler on Intel Macs or on Windows on Arm: `make wheels`.

pip takes a package's newest release even if that has no wheel, so finding wheels is not enough:
they must be of the same releases that this computer would get.
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

PLATFORMS = {
    "macosx_13_0_x86_64": {"sys_platform": "darwin", "platform_machine": "x86_64"},
    "win_arm64": {"sys_platform": "win32", "platform_machine": "ARM64"},
}
PYTHONS = sys.argv[1:] or ["3.12", "3.14"]


def releases(requirements, *options):
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "download", "-q", "--only-binary=:all:", "-d", folder]
        subprocess.run([*pip, *options, *requirements], check=True)
        return {"-".join(wheel.name.lower().split("-")[:2]) for wheel in Path(folder).iterdir()}


def requirements(environment):
    """pip would go by this computer's markers."""
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    for each in map(Requirement, project["project"]["dependencies"]):
        if not each.marker or each.marker.evaluate(environment):
            yield f"{each.name}{each.specifier}"


if __name__ == "__main__":
    failed = False
    for python in PYTHONS:
        for platform, environment in PLATFORMS.items():
            wanted, version = list(requirements(environment)), f"--python-version={python}"
            found = releases(wanted, version, f"--platform={platform}")
            lacking = sorted(releases(wanted, version) - found)
            print(f"Python {python} on {platform}: {len(found)} wheels; lacking: {lacking}")
            failed = failed or bool(lacking)
    sys.exit(failed)
