"""Exact odds where one roll goes to a deck several times.

Those draws are not independent, but together they are one draw of so many rows. So the ways that
a roll can go are kept apart by how many rows they take from each deck, and dealt at the end.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import reduce

from msgspec.structs import replace

from rollbook.analyse.odds.endings import Visits, deck_visits
from rollbook.analyse.odds.plans import All, Draw, OneOf, Plan, Roll, Spent, Times
from rollbook.analyse.odds.yields import Hits, any_of, hits, mixed
from rollbook.lang.distribution import Inexact
from rollbook.lang.exact import ONE

# Decks by their numbers, each with the rows taken from it.
Taken = frozenset[tuple[int, int]]
# The chance of taking just those, and the hits of all else in that event.
Ways = dict[Taken, tuple[Fraction, Hits]]
_MOST_PAIRS = 1_000


class Decks:
    """Raises `Inexact` if a deck is drawn in different ways, or its rows lead to a deck."""

    def __init__(self, known: Mapping[Roll, Hits], visits: Mapping[Roll, Visits]) -> None:
        self.known, self.visits = known, visits
        self._decks: list[tuple[str, Draw]] = []
        self._dealt: dict[tuple[int, int], Hits] = {}
        self._ways: dict[Roll, Ways] = {}
        self._pairs = 0

    def note(self, roll: Roll, plan: Plan) -> None:
        """A roll that goes to a deck, after those that it leads to."""
        self._pairs = 0
        self._ways[roll] = self._of(plan)

    def hits(self, roll: Roll) -> Hits:
        if roll not in self._ways:
            raise Inexact
        return mixed(
            (chance, any_of([rest, *map(self._deal, sorted(taken))]))
            for taken, (chance, rest) in self._ways[roll].items()
        )

    def _deal(self, draws: tuple[int, int]) -> Hits:
        if draws not in self._dealt:
            self._dealt[draws] = hits(replace(self._decks[draws[0]][1], count=draws[1]), self.known)
        return self._dealt[draws]

    def _of(self, plan: Plan) -> Ways:
        match plan:
            case _ if not deck_visits(plan, self.visits).decks:
                return {frozenset(): (ONE, hits(plan, self.known))}
            case Roll() if plan in self._ways:
                return self._ways[plan]
            case All(parts):
                return reduce(self._both, map(self._of, parts))
            case Times(count, each):
                return reduce(self._both, [self._of(each)] * count)
            case OneOf(options):
                rest = (frozenset[tuple[int, int]](), ONE - sum(p for p, _ in options), Hits())
                ways = ((t, p * q, h) for p, o in options for t, (q, h) in self._of(o).items())
                return _merged([rest, *ways])
            case Draw():
                return {frozenset([(self._number(plan), plan.count)]): (ONE, {})}
        raise Inexact

    def _number(self, draw: Draw) -> int:
        keys = {row.key for row in draw.rows if isinstance(row, Spent)}
        inside = (row.plan if isinstance(row, Spent) else row for row in draw.rows)
        if not keys or any(deck_visits(row, self.visits).decks for row in inside):
            raise Inexact
        if (deck := (keys.pop(), replace(draw, count=1))) not in self._decks:
            self._decks.append(deck)
        return self._decks.index(deck)

    def _both(self, first: Ways, second: Ways) -> Ways:
        self._pairs += len(first) * len(second)
        if self._pairs > _MOST_PAIRS:
            raise Inexact
        return _merged(
            (self._added(one, other), p * q, any_of([some, more]))
            for one, (p, some) in first.items()
            for other, (q, more) in second.items()
        )

    def _added(self, one: Taken, other: Taken) -> Taken:
        rows = Counter(dict(one)) + Counter(dict(other))
        if len({self._decks[number][0] for number in rows}) < len(rows):
            raise Inexact
        return frozenset(rows.items())


def _merged(ways: Iterable[tuple[Taken, Fraction, Hits]]) -> Ways:
    alike: dict[Taken, list[tuple[Fraction, Hits]]] = defaultdict(list)
    for taken, chance, found in ways:
        if chance:
            alike[taken].append((chance, found))
    totals = {taken: sum((p for p, _ in each), Fraction(0)) for taken, each in alike.items()}
    return {
        taken: (total, mixed((p / total, found) for p, found in alike[taken]))
        for taken, total in totals.items()
    }
