"""Ids made from names."""

import re
import unicodedata
from functools import lru_cache

from rollbook.lang.languages import base_of, plural_in

_PLAIN = re.compile(r"[a-z0-9]+")
_UNCOUNTED = re.compile(r"\b(equipment|gear|ammunition|ammo|loot|armou?r)$", re.I)
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@lru_cache(maxsize=1 << 17)
def slug(name: str) -> str:
    """`Pipe Rifle` as `pipe-rifle`. Latin letters lose their accents; other scripts stay whole."""
    name = name.casefold().replace("'", "").replace("’", "")
    if name.isascii():
        return "-".join(_PLAIN.findall(name))
    kept = [" "]
    for char in unicodedata.normalize("NFKD", name):
        category = unicodedata.category(char)[0]
        if category != "M":
            kept.append(char.lower() if category in "LN" else " ")
        elif not kept[-1].isascii():
            kept.append(char)
    return unicodedata.normalize("NFC", "-".join("".join(kept).split()))


def folded(path: str) -> str:
    """Windows and macOS take paths that are equal in this form for one file."""
    return unicodedata.normalize("NFC", path).casefold()


def label(key: str) -> str:
    """`skill-rolls` as `Skill rolls`. A key typed with capitals or spaces is its own label."""
    if key != key.lower() or " " in key:
        return key[:1].upper() + key[1:]
    return key.replace("-", " ").replace("_", " ").capitalize()


def plural(name: str, language: str = "en") -> str:
    if base_of(language) != "en":
        return plural_in(language, name)
    if _UNCOUNTED.search(name):
        return name
    if re.search(r"[^aeiou]y$", name):
        return name[:-1] + "ies"
    return name + ("es" if re.search(r"(s|x|ch|sh)$", name) else "s")


def singular(word: str) -> str:
    if word.endswith(("ss", "us", "is", "species", "series")):
        return word
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|(?<=..)s$", "", re.sub(r"ies$", "y", word))


def is_device(name: str) -> bool:
    """Windows cannot make a file or folder of such a name."""
    return bool(_DEVICE.fullmatch(name))
