"""Searches long text with an intricate pattern, by trying it only where a match can start.

`re` skips ahead quickly only if every branch of a pattern starts with one plain character.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Skimming(NamedTuple):
    # Each of its matches ends with a character at which the pattern may start.
    starts: re.Pattern[str]
    pattern: re.Pattern[str]

    def search(self, text: str, position: int = 0) -> re.Match[str] | None:
        """It also tries `position` itself, whose line break `starts` would not see."""
        match, skip = self.pattern.match, self.starts.search
        found = match(text, position)
        while not found and (start := skip(text, position)):
            position = start.end()
            found = match(text, position - 1)
        return found

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        """Its matches must not be empty."""
        position = 0
        while found := self.search(text, position):
            yield found
            position = found.end()
