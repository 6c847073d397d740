"""Data that pages load on demand, split by key into scripts, which also work from `file://`."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from rollbook.program.encode import to_json

# Each file's text is made only when it is asked for.
Files = dict[str, Callable[[], str | bytes]]


def script(json: str) -> str:
    """Hands a value to whoever loaded it: see `load` in `generator/web/site/files.ts`."""
    return f"document.currentScript.rollbook={json}"


@lru_cache(maxsize=1 << 16)
def shard(key: str, count: int) -> int:
    """The same sum as in `generator/web/site/files.ts`."""
    total = 0
    for char in key:
        total = (total * 31 + ord(char)) % 1_000_003
    return total % count


class Shards(NamedTuple):
    """The files of one folder."""

    name: str
    # How many files it has.
    size: int
    keys: Callable[[], Iterable[str]]
    # A key's value, as JSON.
    value: Callable[[str], str | None]

    def files(self) -> Files:
        @cache
        def keys_by_file() -> list[list[str]]:
            found: list[list[str]] = [[] for _ in range(self.size)]
            for key in self.keys():
                found[shard(key, self.size)].append(key)
            return found

        def text(number: int) -> str:
            pairs = (f"[{to_json(key)},{self.value(key)}]" for key in keys_by_file()[number])
            return script(f"[{','.join(pairs)}]")

        return {f"{self.name}/{number}.js": partial(text, number) for number in range(self.size)}
