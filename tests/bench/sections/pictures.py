"""Resizing pictures, and the memory of a bundle that is full of them."""

from pathlib import Path

from pictures.drawing import photo, saved
from projects import WORK
from report import line
from support import write_project
from timing import ENV, megabytes, seconds

FEW, MANY = 50, 500


def album(count):
    """Entries with a picture of about 400 kB each. Noise packs worst, so the bundle stays large."""
    entries = "".join(f"\n  - {{name: Beast {n}, picture: {n}.jpg}}" for n in range(count))
    files = {"data/b/book.yml": "title: B\nkinds: {beast: {}}", "data/b/a.yml": f"beast:{entries}"}
    root = write_project(Path(WORK.name, f"album-{count}"), files)
    for number in range(count):
        picture = saved(photo(600, 570, f"{count} {number}", grain=1), "JPEG", quality=95)
        (root / f"data/b/{number}.jpg").write_bytes(picture)
    return root


def run():
    few, many, usual = album(FEW), album(MANY), ENV.copy()
    ENV["ROLLBOOK_CACHE"] = str(Path(WORK.name, "picture-cache"))
    try:
        small, large, again = (seconds(r, "rollbook", "build", runs=1) for r in (few, many, many))
        memory = megabytes(many, "rollbook", "bundle", "-o", "book.html")
    finally:
        ENV.clear()
        ENV.update(usual)
    line(
        f"{MANY} new pictures, as times {FEW}", f"{large / small:.1f} ({large:.1f} s)", "at most 10"
    )
    line("The same build with none changed", f"{large / again:.1f}x faster ({again:.1f} s)")
    size = (many / "book.html").stat().st_size / 1e6
    line(
        "Memory of their one-file bundle, as times its size",
        f"{memory / size:.2f} ({memory:.0f} to {size:.0f} MB)",
        "at most 2",
    )
