"""The words of some inline Markdown.

Parsing every cell would cost more than the rest of a build, and the cells keep their Markdown for
all that is shown, so the marks are only struck out.
"""

import html
import re
from functools import lru_cache

_MARKED = re.compile(r"[\\`*_\[<&~{]")
_UNSEEN = re.compile(r"</?[a-z]+(?: [^<>]*)?/?>|<!--.*?-->|\{:[^{}]*\}")
_LINK = re.compile(r"(?:!\[|\[)([^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)")
_PAIRING = re.compile("[*~`_]")
_PAIRED = re.compile(
    r"(?=[*~`_])(?:(?<!\\)(\*{1,3}|~~|`+)(?=\S)(.{1,2000}?)(?<=[^\s\\])\1"
    r"|(?<![\w\\])(_{1,3})(?=\S)(.{1,2000}?)(?<=[^\s\\])\3(?!\w))"
)
_ESCAPED = re.compile(r"\\([^\w\s]|_)")
_ENTITY = re.compile(r"&#?\w+;")


@lru_cache(maxsize=1 << 10)
def plain_words(markdown: str) -> str:
    """On one line."""
    words = " ".join(markdown.split())
    if not _MARKED.search(words):
        return words
    if words.startswith("**") and words.endswith("**") and words[2:-2].isalnum():
        return words[2:-2]
    words = _LINK.sub(r"\1", _UNSEEN.sub(" ", words))
    for _ in ("outer", "inner"):
        if _PAIRING.search(words):
            words = _PAIRED.sub(lambda pair: pair[2] or pair[4], words)
    words = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _ESCAPED.sub(r"\1", words))
    return " ".join(words.split())
