"""Text as the words that search compares. `generator/web/search/tokens.ts` does the same."""

import re
import unicodedata
from itertools import pairwise

_RESPELT = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_KATAKANA, _TO_HIRAGANA = range(0x30A1, 0x30F7), -0x60
# Chinese and Japanese have no spaces, so each character is a word.
_UNSPACED = re.compile("[\u3040-\u9fff\U00020000-\U0010ffff]+")
_ELIDED = re.compile(r"\b([cdjlmnst]|\w*qu|un|(?:a|da|de|ne|su)ll)['’](?=\w\w)")


class _Letters(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        if char in "'’":
            self[code] = ""
        elif unicodedata.category(char)[0] not in "LNM":
            self[code] = " "
        else:
            self[code] = f" {char} " if _UNSPACED.match(char) else char
        return self[code]


_LETTERS = _Letters()
_ASCII = bytes(ord(c.lower() if c.isalnum() or c in "'-" else " ") for c in map(chr, range(128)))
_ASCII += bytes(range(128, 256))


def runs(text: str) -> list[str]:
    """A rough cut, at spaces and plain punctuation. Bytes translate far faster than characters."""
    return text.encode().translate(_ASCII).decode().split()


def spellings(text: str) -> list[str]:
    """Its words in lower case, with their accents."""
    if text.isascii() and text.isalnum():
        return [text.lower()]
    text = unicodedata.normalize("NFKC", text).lower()
    return _ELIDED.sub(r"\1 ", text).translate(_LETTERS).split()


def folded(word: str) -> str:
    """Without accents, and with one kind of kana."""
    if word.isascii():
        return word
    return "".join(
        chr(ord(char) + _TO_HIRAGANA) if ord(char) in _KATAKANA else _RESPELT.get(char, char)
        for char in unicodedata.normalize("NFKD", word)
        if unicodedata.category(char)[0] != "M"
    )


def as_typed(word: str) -> set[str]:
    """`über` as `uber` and as `ueber`."""
    return {word} if word.isascii() else {folded(word), folded(word.translate(_UMLAUTS))}


def tokens(text: str) -> list[str]:
    return list(filter(None, map(folded, spellings(text))))


def pairs(text: str) -> list[str]:
    """Each two Chinese or Japanese characters that stand together, as most of their words do."""
    if text.isascii():
        return []
    found = _UNSPACED.findall(unicodedata.normalize("NFKC", text))
    return [first + second for run in found for first, second in pairwise(tokens(run))]
