"""Search, beside Pagefind."""

import search
from comparison import peer
from projects import book, built, rivals
from report import line


def run():
    material = rivals(3000)[0]
    peer(material, "mkdocs")
    for what, value in search.measure(built(3000), material / "site", book(3000)[1]).items():
        line(f"Search at 3000: {what}", f"{value:.4g}")
