"""Finds the fonts that the book needs, and the characters that none of them has."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

import typst
from fontTools.ttLib import TTFont, TTLibError

from rollbook.bundle.pdf.code import string
from rollbook.bundle.pdf.look import Face, Look

# These come with Typst, so they are the same on every machine.
_BUILT_IN = ["Libertinus Serif", "New Computer Modern Math", "DejaVu Sans Mono"]
# Each machine has its own idea of these.
_GENERIC = re.compile(r"(sans-)?serif|monospace|cursive|fantasy|(system-)?ui(-.*)?|-apple-.*", re.I)
_FAMILY, _OTHER_FAMILIES = 1, (16, 17, 21, 22)
_NAMED = re.compile(r'the text `"(.*)"` could not be displayed', re.S)


class Fonts:
    """The machine's own fonts are used only for a family or a character that no other gives."""

    def __init__(
        self, look: Look, folder: Path, chars: set[str], warn: Callable[[str], None]
    ) -> None:
        """`folder` holds the project's fonts, and gets those of the site."""
        self._warn = warn
        for number, face in enumerate(look.faces):
            try:
                _convert(face, folder / f"site-{number}.ttf")
            except (TTLibError, KeyError, AssertionError):
                warn(f"{face.file.name} is no font that can be read")
        self.found = typst.Fonts(False, True, [str(folder)])
        stacks = {role: _named(stack) for role, stack in look.fonts.items()}
        wanted = {stack[0].casefold() for stack in stacks.values() if stack}
        missing = self._missing(chars)
        self.from_machine = bool(missing or wanted - self._families())
        if self.from_machine:
            self.found = typst.Fonts(True, True, [str(folder)])
            missing = self._missing(missing)
        families = self._families()
        for stack in stacks.values():
            if stack and stack[0].casefold() not in families:
                warn(f'the font "{stack[0]}" is neither in the project nor installed')
        own = {
            role: [f for f in stack if f.casefold() in families] for role, stack in stacks.items()
        }
        text = own["text"] + _BUILT_IN
        self.stacks = {"text": text, "heading": own["heading"] + text}
        self.stacks["title"] = own["title"] + self.stacks["heading"]
        faces = [f for f in self.found.fonts() if f.family.casefold() == text[0].casefold()]
        # Unlike a browser, Typst makes up no style that a family lacks.
        self.has_italic = any(face.style != "normal" for face in faces)
        self.has_bold = any(face.weight >= 600 for face in faces)
        self._unprintable = re.compile(f"[{re.escape(''.join(missing))}]") if missing else None

    def printable(self, words: str, where: str) -> str:
        """With its number in the place of each character that no font has."""

        def spelled(found: re.Match[str]) -> str:
            number = f"U+{ord(found[0]):04X}"
            self._warn(f"{where}: no font has {found[0]} ({number}), so its number is printed")
            return f"[{number}]"

        return self._unprintable.sub(spelled, words) if self._unprintable else words

    def _families(self) -> set[str]:
        return {family.casefold() for family in self.found.families()}

    def _missing(self, chars: Iterable[str]) -> set[str]:
        """Typst is silent about them, unless it is asked for PDF/A. Then it names the first."""
        left = sorted(char for char in chars if not char.isascii() and not char.isspace())
        compiler, missing = typst.Compiler(font_paths=self.found), set()
        waiting = [left]
        while waiting:
            some = waiting.pop()
            source = "\n\n".join(f"#{string(char)}" for char in some)
            try:
                compiler.compile(source.encode(), pdf_standards=["a-2b"], pdf_tags=False)
            except typst.TypstError as error:
                if len(some) > 1:
                    waiting += some[::2], some[1::2]
                elif _NAMED.search(error.message):
                    missing.update(some)
        return missing


def _named(stack: list[str]) -> list[str]:
    """Up to the first family that a browser always has."""
    end = next((n for n, name in enumerate(stack) if _GENERIC.fullmatch(name)), len(stack))
    return stack[:end]


def _convert(face: Face, file: Path) -> None:
    """Typst reads no WOFF, and knows a font by what the file says, not the stylesheet."""
    font = TTFont(face.file, recalcTimestamp=False, recalcBBoxes=False, fontNumber=0)
    font.flavor, names = None, font["name"]
    for id in (_FAMILY, *_OTHER_FAMILIES):
        names.removeNames(nameID=id)
    names.setName(face.family, _FAMILY, 3, 1, 0x409)
    if "fvar" not in font:
        font["OS/2"].usWeightClass = face.weight
    font["OS/2"].fsSelection |= face.italic
    font.save(file)
