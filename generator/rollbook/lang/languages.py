"""What differs between human languages: the letter for dice, the marks in numbers, yes and no."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

# What stands for "die" in a language, besides the d that all of them know.
_LETTERS = {
    **dict.fromkeys(("ru", "uk"), "кд"),
    **dict.fromkeys(("cs", "hu", "pl", "sk"), "k"),
    **dict.fromkeys(("da", "nb", "nn", "sv"), "T"),
    "de": "W",
    "fi": "n",
}
_YES_AND_NO = {
    "cs": ("ano", "ne"),
    "da": ("ja", "nej"),
    "de": ("ja wahr", "nein falsch"),
    "es": ("sí si verdadero", "falso"),
    "fi": ("kyllä", "ei"),
    "fr": ("oui vrai", "non faux"),
    "hu": ("igen", "nem"),
    "it": ("sì si vero", "falso"),
    "ja": ("はい", "いいえ"),
    "ko": ("예", "아니요"),
    "nb": ("ja", "nei"),
    "nl": ("ja waar", "nee onwaar"),
    "nn": ("ja", "nei"),
    "pl": ("tak", "nie"),
    "pt": ("sim verdadeiro", "não nao falso"),
    "ru": ("да", "нет"),
    "sk": ("áno", "nie"),
    "sv": ("ja", "nej"),
    "tr": ("evet", "hayır"),
    "uk": ("так", "ні"),
    "zh": ("是", "否"),
}
# The regular plurals of nouns: the first ending that fits, and what takes its place.
_PLURALS = {
    "de": {"e": "en", "ung": "ungen", "eit": "eiten", "ion": "ionen"},
    "es": {"s": "s", "z": "ces", "ón": "ones", **{v: f"{v}s" for v in "aeiouéó"}, "": "es"},
    "fr": {"s": "s", "x": "x", "z": "z", "au": "aux", "eu": "eux", "al": "aux", "": "s"},
    "pt": {"s": "s", "ão": "ões", "m": "ns", "al": "ais", "r": "res", "z": "zes", "": "s"},
}
_ENGLISH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def base_of(language: str) -> str:
    """`pt` for `pt-BR`."""
    return re.split("[-_]", language.lower())[0]


def tag_of(language: str) -> str:
    """As a browser takes it. Material also has the language `custom`, for a theme's own words."""
    return language.replace("_", "-") if is_language(language) else "en"


def letters_of(language: str) -> str:
    return _LETTERS.get(base_of(language), "").lower()


def die_of(language: str) -> str:
    """The letter that dice are shown with."""
    return _LETTERS.get(base_of(language), "d")[0]


@cache
def answers_of(language: str = "") -> dict[str, bool]:
    """The words for yes and no, in lower case. Those of English count in every language."""
    yes, no = _YES_AND_NO.get(base_of(language), ("", ""))
    return _ENGLISH | dict.fromkeys(yes.split(), True) | dict.fromkeys(no.split(), False)


@cache
def every_answer() -> dict[str, bool]:
    return {word: yes for language in _YES_AND_NO for word, yes in answers_of(language).items()}


def plural_in(language: str, name: str) -> str:
    """`objets magiques`, `armes de jet`. Where no rule is known, the name stays as it is."""
    endings = _PLURALS.get(base_of(language), {})

    def many(word: re.Match[str]) -> str:
        ending = next((each for each in endings if word[0].endswith(each)), "")
        return word[0].removesuffix(ending) + endings.get(ending, "")

    head, *rest = re.split(r"( (?:d[eouai]?l?s?|à|a|en|em)\b.*)", name, maxsplit=1)
    return re.sub(r"[^\W\d]{3,}", many, head) + "".join(rest)


def is_language(language: str) -> bool:
    return language == "en" or _locale(language) is not None


@cache
def marks_of(language: str) -> tuple[str, str]:
    """The decimal mark, and the one between thousands."""
    if language in ("", "en") or not (locale := _locale(language)):
        return ".", ","
    symbols = locale.number_symbols["latn"]
    return symbols["decimal"], symbols["group"]


def percent_of(language: str) -> str:
    """What follows the figures of a percentage: French and German set a space before the sign."""
    locale = None if language == "en" else _locale(language)
    return (locale and locale.percent_formats[None].suffix[0]) or "%"


def plural_place(count: int, language: str) -> int:
    """0 for the form that goes with one, 1 for that of a few, as in Russian, and else 2."""
    locale = None if language == "en" else _locale(language)
    form = locale.plural_form(count) if locale else "one" if count == 1 else "other"
    return {"one": 0, "few": 1}.get(form, 2)


@cache
def _locale(language: str) -> "Locale | None":
    # An English project never pays for this import.
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return None
