"""A list pasted from a word processor, whose lines start with `•`."""

from rollbook.lang.code import outside_code
from rollbook.lang.lines import Numbered
from rollbook.problems import Place, Problems


def rewrite(page: Numbered, at: Place, problems: Problems) -> Numbered:
    bullets = outside_code(r"^(?P<indent>[ \t]*)•[ \t]+", page) if "•" in page.text else ()
    return page.edited((*found.span(), "  - " if found["indent"] else "- ") for found in bullets)
