"""Text as the words that search compares. `generator/web/search/tokens.ts` does the same."""

import unicodedata
from functools import lru_cache

_RESPELT = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"}


class _Letters(dict[int, str | None]):
    """A table for `str.translate` that fills itself."""

    def __missing__(self, code: int) -> str | None:
        char = chr(code)
        category = unicodedata.category(char)[0]
        if category == "M" or char in "'’":
            self[code] = None
        elif category not in "LN":
            self[code] = " "
        elif 0x3040 <= code <= 0x9FFF or code >= 0x20000:
            # Chinese and Japanese have no spaces, so each character is a word.
            self[code] = f" {char} "
        else:
            self[code] = _RESPELT.get(char, char)
        return self[code]


_LETTERS = _Letters()
_ASCII = bytes(ord(c.lower() if c.isalnum() else " ") for c in map(chr, range(128)))
_ASCII += bytes(range(128, 256))


def tokens(text: str) -> list[str]:
    """In lower case, without accents or punctuation."""
    # Bytes translate many times faster than characters, and most words need no more.
    rough = text.encode().translate(_ASCII, b"'").decode()
    if rough.isascii():
        return rough.split()
    return [token for word in rough.split() for token in _folded(word)]


@lru_cache(maxsize=1 << 16)
def _folded(word: str) -> list[str]:
    return unicodedata.normalize("NFKD", word).lower().translate(_LETTERS).split()


def unhyphenated(text: str) -> list[str]:
    """`bio-morphic` as `biomorphic`."""
    if "-" not in text:
        return []
    return tokens(" ".join([word for word in text.split() if "-" in word]).replace("-", ""))
