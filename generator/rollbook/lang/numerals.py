"""Numbers as a language writes them: `1.000,5` in German is `1,000.5` to every other stage."""

import re

from msgspec import Struct

from rollbook.lang.languages import marks_of
from rollbook.problems import Mistake

# Not inside a word, a list of faces or a longer run of figures, such as a date.
_STARTS, _ENDS = r"(?<![^\W\dxX])(?<![\d.,\[])", r"(?![.,]?\d)"
_SPACES = " \xa0\u2009\u202f"
_TWO_WAYS = re.compile(rf"{_STARTS}[1-9]\d{{0,2}}[.,]\d{{3}}{_ENDS}")


def _figures(groups: str, point: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?P<group>[{groups}])\d{{3}}(?:(?P=group)\d{{3}})*"
    return re.compile(rf"{_STARTS}(?:{whole}(?:[{point}]\d+)?|\d+[{point}]\d+){_ENDS}")


_PLAIN = _figures(",", ".")
# By the decimal mark, and whether a space can stand between thousands.
_WRITTEN = {
    (point, spaced): _figures(other + "'’" + _SPACES * spaced, point)
    for point, other in (".,", ",.")
    for spaced in (False, True)
}


class Numerals(Struct, frozen=True):
    # The language of the book's data, or none for format 1's spelling, and that of the site.
    written: str = ""
    shown: str = "en"

    @property
    def has_comma(self) -> bool:
        """Whether the book writes a half as `0,5`."""
        return marks_of(self.written)[0] == ","

    def plain(self, text: str, spaced: bool = False) -> str:
        """With a decimal point, and commas between thousands. Each character keeps its place.

        In a sentence, `2 100` may be two numbers, so only a value by itself is `spaced`.
        """
        if not self.written:
            return text

        def respelled(found: re.Match[str]) -> str:
            return found[0].translate({ord(","): "."} | {ord(found["group"] or "_"): ","})

        return _WRITTEN["," if self.has_comma else ".", spaced].sub(respelled, text)

    def for_readers(self, amount: str) -> str:
        """The book's figures with the site's marks. One that is in `doubt` stays as it is."""
        if marks_of(self.written) == marks_of(self.shown) or self.doubt(amount):
            return amount
        return localised(self.plain(amount, spaced=True), self.shown)

    def doubt(self, amount: str) -> Mistake | None:
        """If the book names no language, and `1.000` may not be what format 1 takes it for."""
        found = None if self.written else _TWO_WAYS.search(amount)
        # Where the point is the decimal mark, only a needless zero gives it away.
        if not found or (marks_of(self.shown)[0] == "." and not re.search(r"\.\d\d0", found[0])):
            return None
        whole, decimal = re.sub("[.,]", "", found[0]), f"{float(found[0].replace(',', '.')):g}"
        taken, other = (decimal, whole) if "." in found[0] else (whole, decimal)
        hint = "say how the book writes numbers with `language: en` or `language: de` in book.yml"
        return Mistake("unclear-number", f"{found[0]} is read as {taken}, not as {other}", hint)


def unmistakable(number: str, language: str) -> str:
    """A program's `1.125`, for a book in which that would be more than a thousand."""
    return localised(number, language) if _TWO_WAYS.search(number) else number


def localised(plain: str, language: str) -> str:
    """Each number in it with the marks of the language."""
    point, group = marks_of(language)
    if (point, group) == (".", ","):
        return plain
    return _PLAIN.sub(lambda found: found[0].translate({ord("."): point, ord(","): group}), plain)
