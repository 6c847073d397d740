"""kramdown's `*[HP]: Hit Protection`, which only gave a word a tooltip."""

from rollbook.lang.code import outside_code
from rollbook.lang.lines import Numbered
from rollbook.problems import Place, Problems


def rewrite(page: Numbered, at: Place, problems: Problems) -> Numbered:
    lines = outside_code(r"^\*\[[^\[\]\n]+\]:.*\n?", page) if "*[" in page.text else ()
    return page.edited((*line.span(), "") for line in lines)
