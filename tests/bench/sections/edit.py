"""One edit under `serve`."""

from projects import book, rivals
from report import against
from timing import edit_seconds, seconds, server

from rollbook.lang.names import slug


def run():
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
