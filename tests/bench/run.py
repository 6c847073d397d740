"""Runs Rollbook beside its peers and prints the ratios: `make bench`, or name some sections."""

import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

import browser
import peers
import questions
import search
from books import SHAPES, write_book
from support import ROOT
from timing import edit_seconds, megabytes, seconds, server, tool

from rollbook.lang.names import slug

WORK = tempfile.TemporaryDirectory(prefix="rollbook-bench-")
COLD = {"fresh": ("site", "public", ".cache")}


def line(what, value, target=""):
    print(f"{what:<62} {value:<34} {target}".rstrip(), flush=True)


def against(what, ours, theirs, target="", unit="s"):
    line(what, f"{theirs / ours:.1f}x ({ours:.3g} to {theirs:.3g} {unit})", target)


@cache
def book(entries, shape="entries"):
    """Its folder and names. With no entries, a copy of the five books."""
    root = Path(WORK.name, f"{shape}-{entries}", "rollbook")
    if entries:
        return root, write_book(root, entries, shape)
    for folder in ("data", "content", "overrides"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "mkdocs.yml", root)
    return root, []


@cache
def rivals(entries):
    return peers.prepare(book(entries)[0], book(entries)[0].parent)


@cache
def cold(entries):
    return seconds(book(entries)[0], "rollbook", "build", **COLD, runs=1 if entries > 5000 else 3)


def built(entries):
    cold(entries)
    return book(entries)[0] / "site"


def build():
    for entries, target in ((0, "over 1x"), (300, ""), (3000, "2x, aim for 3x")):
        material, zensical, hugo = rivals(entries)
        name = f"Cold build of {entries or 'the five books'}, against"
        against(
            f"{name} Material", cold(entries), seconds(material, "mkdocs", "build", **COLD), target
        )
        against(
            f"{name} Zensical",
            cold(entries),
            seconds(zensical, "zensical", "build", **COLD),
            target,
        )
        if tool("hugo"):
            against(f"{name} bare Hugo", cold(entries), seconds(hugo, "hugo", **COLD))


def edit():
    (root, names), zensical = book(3000), rivals(3000)[1]
    path = f"generated/creature/{slug(names[0])}"
    source, markdown = root / "data/generated/part-00000.yml", zensical / f"docs/{path}.md"
    before = source.read_text().split("text: |\n")[1].strip()[:30]
    with server(root, "rollbook") as address:
        ours = edit_seconds(f"{address}{path}/", source, names[0], before)
    seconds(zensical, "zensical", "build", runs=1)
    markdown.write_text(markdown.read_text() + "\nMore.\n")
    against(
        "One edit at 3000, against a warm zensical build",
        ours,
        seconds(zensical, "zensical", "build", runs=1),
        "5x",
    )
    with server(zensical, "zensical") as address:
        theirs = edit_seconds(f"{address}{path}/", markdown, names[0], before)
    against("One edit at 3000, against zensical serve", ours, theirs, "2x")


def growth():
    ratio = cold(30000) / cold(3000)
    line(
        "Cold build of 30000, as times that of 3000",
        f"{ratio:.1f} ({cold(30000):.1f} s)",
        "at most 12",
    )
    for entries, target in ((3000, ""), (30000, "at most 1000")):
        line(
            f"Memory at {entries}, MB",
            f"{megabytes(book(entries)[0], 'rollbook', 'build'):.0f}",
            target,
        )


def finding():
    material = rivals(3000)[0]
    seconds(material, "mkdocs", "build", runs=1)
    for what, value in search.measure(built(3000), material / "site", book(3000)[1]).items():
        line(f"Search at 3000: {what}", f"{value:.4g}")


def asking():
    for edition in ("player", "gm"):
        for name, (ours, theirs) in questions.measure(book(0)[0], edition).items():
            shares = f"{ours:.0%} (Pagefind {theirs:.0%})"
            line(f"Questions, {edition} edition: {name}", shares, "85%")


def reading():
    leaf = f"generated/table/{slug(book(3000)[1][-1])}/"
    pages = [
        (0, ""),
        (0, "mutant-epoch/table/treasure-table/"),
        (3000, leaf),
        (3000, "generated/creature/"),
    ]
    for entries, path in pages:
        fonts, rest = browser.page_weight(built(entries), path)
        line(
            f"First load of /{path}, kB gzipped",
            f"{rest:.0f}, and {fonts:.0f} of fonts",
            "116, and 60",
        )
    answers = browser.list_milliseconds(built(3000), "generated/creature/")
    for what, (middle, worst) in zip(("Sorting", "Filtering"), answers, strict=True):
        line(
            f"{what} 2400 rows, ms to the next frame",
            f"{middle:.0f}, at worst {worst:.0f}",
            "17, and 50",
        )


def rolling():
    rates, character = browser.rolls_a_second()
    for dice, (ours, theirs) in rates.items():
        line(
            f"Rolls a second of {dice}, against rpg-dice-roller",
            f"{ours / theirs[0]:.1f}x, or {ours / theirs[1]:.1f}x parsed once ({ours:,.0f})",
            "2x",
        )
    line("A character in Chromium, ms", f"{character:.2f}", "under 20")
    base = seconds(book(0)[0], "mkdocs", "--version", runs=7)
    for name in ("TME-HUB-1", "procedure/character", "3d6"):
        ours = seconds(book(0)[0], "rollbook", "roll", name, runs=7)
        line(
            f"rollbook roll {name}, as times mkdocs --version",
            f"{ours / base:.1f} ({ours:.2f} s)",
            "at most 4",
        )


def commands():
    """Seconds for every command, small and large, and for a build of each shape."""
    for entries in (0, 3000):
        root, names = book(entries)
        table = names[-1] if names else "TME-HUB-1"
        sheet = root.parent / "sheet.csv"
        sheet.write_text(
            "Roll,Result\n" + "".join(f"{n},Find {n}\n" for n in range(1, (entries or 100) + 1))
        )
        formats = ("json", "markdown", "foundry", "roll20", "obsidian", "datasworn", "csv")
        for arguments in (
            ["check"],
            ["schema"],
            *([name, table] for name in ("roll", "odds", "embed")),
            *(["bundle", "-o", f"../book.{kind}"] for kind in ("zip", "html")),
            *(["export", name, "-o", f"../export-{name}"] for name in formats),
            ["import", "../sheet.csv", "--book", "new", "--dry-run"],
        ):
            time = seconds(root, "rollbook", *arguments, runs=1)
            line(f"{entries or 'Five books'}: rollbook {' '.join(arguments)}", f"{time:.2f} s")
    for shape in SHAPES:
        root = book(3000, shape)[0]
        line(
            f"Cold build of 3000, shape {shape}",
            f"{seconds(root, 'rollbook', 'build', **COLD, runs=1):.2f} s",
        )


if __name__ == "__main__":
    every = (build, edit, growth, finding, asking, reading, rolling, commands)
    sections = {section.__name__: section for section in every}
    line("Measure", "Result", "Target")
    for name in sys.argv[1:] or sections:
        sections[name]()
