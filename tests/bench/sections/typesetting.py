"""The Mutant Epoch as a PDF against Chromium printing it, and the memory of a large book's."""

import time

from browser import chromium
from projects import book, built, cold
from report import against, line
from support import serving
from timing import megabytes, seconds


def printing(site):
    """From starting the browser to the file, for a site that is built already."""
    with serving(site) as address:
        started = time.perf_counter()
        with chromium() as page:
            page.goto(f"{address}mutant-epoch/on-one-page/")
            page.wait_for_selector("rb-book section", timeout=120_000)
            page.pdf(format="A4", tagged=True, outline=True)
            return time.perf_counter() - started


def run():
    arguments = "bundle", "-o", "../book.pdf"
    ours = seconds(book(0)[0], "rollbook", *arguments, "--book", "mutant-epoch", runs=1)
    theirs = printing(built(0))
    against("The Mutant Epoch as a PDF, against Chromium printing it", ours, theirs, "2x")
    against("The same, with the build that Chromium needs first", ours, theirs + cold(0))
    started = time.perf_counter()
    most = megabytes(book(3000)[0], "rollbook", *arguments)
    took = time.perf_counter() - started
    line("Memory for a PDF of 3000, MB", f"{most:.0f} ({took:.0f} s)", "at most 2000")
