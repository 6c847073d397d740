"""One edit under `serve`."""

from projects import book, rivals
from report import against
from timing import edit_seconds, server

from rollbook.lang.names import slug


def run():
    (root, names), zensical = book(3000), rivals(3000)[1]
    path = f"generated/creature/{slug(names[0])}"
    source, markdown = root / "data/generated/part-00000.yml", zensical / f"docs/{path}.md"
    before = source.read_text().split("text: |\n")[1].strip()[:30]
    with server(zensical, "zensical") as address:
        theirs = edit_seconds(f"{address}{path}/", markdown, names[0], before)
    with server(root, "rollbook") as address:
        ours = edit_seconds(f"{address}{path}/", source, names[0], before)
    against("One edit at 3000 entries, against zensical serve", ours, theirs, "5x")
    # To Zensical, entries are chapters too.
    root, names = book(3000, "pages")
    source = root / "content/generated/page-0.md"
    with server(root, "rollbook") as address:
        before = source.read_text().splitlines()[2][:30]
        ours = edit_seconds(f"{address}generated/page-0/", source, names[0], before)
    against("One edit at 3000 chapters, against zensical serve", ours, theirs, "5x")
