"""Seconds for every command, small and large, and for a build of each shape."""

from books import SHAPES
from projects import COLD, book, copy_of
from report import line
from timing import seconds


def run():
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
            # A first run: `embed` would otherwise find what `odds` kept.
            folder = copy_of(root) if arguments[0] == "embed" else root
            time = seconds(folder, "rollbook", *arguments, runs=1)
            line(f"{entries or 'Five books'}: rollbook {' '.join(arguments)}", f"{time:.2f} s")
    for shape in SHAPES:
        root = book(3000, shape)[0]
        line(
            f"Cold build of 3000, shape {shape}",
            f"{seconds(root, 'rollbook', 'build', **COLD, runs=1):.2f} s",
        )
