"""Looks in finished bytes for text and files that only secrets hold."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from rollbook.bundle.unpacking import text_in, unpacked
from rollbook.problems import Refusal
from rollbook.site.innocent import Innocent
from rollbook.site.phrases import Finder, Phrase, phrases_of
from rollbook.site.secret_material import SecretMaterial

# For a path in the site, the HTML that Rollbook made for it from public sources with no one's help.
Own = Callable[[str], Iterable[str]]
_MOST_NAMED = 10
_FEW = 50


class LeakCheck:
    """A find is no leak if `innocent` gives the same words or bytes: they have another source."""

    def __init__(self, material: SecretMaterial, innocent: Innocent) -> None:
        self._material, self._innocent = material, innocent
        self._sources: dict[Phrase, str] = {}
        for name, texts in material.texts.items():
            self._sources |= dict.fromkeys(phrases_of("\n".join(texts)), name)
        self._finder = Finder(self._sources)
        self._by_size: dict[int, set[Path]] = defaultdict(set)
        for file in material.files:
            self._by_size[file.stat().st_size].add(file)
        self._by_size.pop(0, None)

    def check(self, files: Iterable[tuple[str, bytes]], advice: str, own: Own) -> None:
        """Each is a path in the site, with its content."""
        phrases: dict[Phrase, list[str]] = defaultdict(list)
        leaks: dict[str, str] = {}
        for path, part in _parts(files):
            for file in self._by_size.get(len(part), ()):
                if file.read_bytes() == part and not self._has_twin(part):
                    leaks[path] = f"holds {self._material.name(file)}"
            for phrase in self._finder.found_in(_without(text_in(part), own(path))):
                phrases[phrase].append(path)
        for phrase in sorted(self._unexplained(phrases)):
            for path in phrases[phrase]:
                leaks.setdefault(path, f"has words from {self._sources[phrase]}")
        if leaks:
            named = [f"{path} {leaks[path]}" for path in sorted(leaks)[:_MOST_NAMED]]
            more = [f"and {len(leaks) - len(named)} more"] * (len(leaks) > len(named))
            said = "error: game-master-only material was found in the player edition:"
            raise Refusal("\n  ".join([said, *named, *more]) + f"\n{advice}")

    def _unexplained(self, paths: Mapping[Phrase, list[str]]) -> set[Phrase]:
        phrases, finder = set(paths), Finder(paths)
        texts = self._innocent.texts(lambda: {path for each in phrases for path in paths[each]})
        while phrases and (text := next(texts, None)) is not None:
            if len(phrases) < _FEW and not any(_may_hold(text, phrase) for phrase in phrases):
                continue
            found = finder.found_in(text)
            phrases -= found
            finder.forget(found)
            self._finder.forget(found)
        return phrases

    def _has_twin(self, content: bytes) -> bool:
        sized = (file for file in self._innocent.files if file.stat().st_size == len(content))
        return any(file.read_bytes() == content for file in sized)


def _parts(files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    """The names come last, since a page is searched soonest directly after another."""
    paths = []
    for path, content in files:
        paths.append(path)
        yield from ((path, part) for part in unpacked(content))
    yield from ((path, path.encode(errors="replace")) for path in paths)


def _without(text: str, own: Iterable[str]) -> str:
    lines = {line for html in own for line in html.split("\n")}
    return "\n".join([line for line in text.split("\n") if line not in lines]) if lines else text


def _may_hold(text: str, phrase: Phrase) -> bool:
    """Far quicker than splitting it into words. Letters outside ASCII may be escaped."""
    return all(word in text for word in phrase if word.isascii())
