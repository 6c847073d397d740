"""Which rolls lead to which, and whether they end: all that a check needs to know of the odds."""

from rollbook import limits
from rollbook.analyse.odds.endings import surely_ends
from rollbook.analyse.odds.planner import Planner
from rollbook.analyse.odds.plans import Plan, Roll, sub_rolls
from rollbook.lang.distribution import Inexact
from rollbook.resolve.graph import components, reachable

_MOST_ROLLS = 20 * limits.INPUT_CHOICES


class Survey:
    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.plans: dict[Roll, Plan] = {}
        self.below: dict[Roll, list[Roll]] = {}
        # Groups of tables whose rolling may never end, as far as they have been met.
        self.endless: list[list[str]] = []
        self._planned: dict[Roll, bool] = {}

    def is_planned(self, start: Roll) -> bool:
        """Whether it and all that it leads to have plans, which surely end."""
        if start not in self._planned:
            # Inputs that change with each call can make endlessly many different rolls.
            if any(n > _MOST_ROLLS for n, _ in enumerate(reachable([start], self._unseen))):
                self._planned[start] = False
            else:
                for group in components([start], self._unseen):
                    self._planned |= dict.fromkeys(group, self._is_sound(group))
        return self._planned[start]

    def loops(self, group: list[Roll]) -> bool:
        return len(group) > 1 or group[0] in self.below[group[0]]

    def _unseen(self, roll: Roll) -> list[Roll]:
        if roll not in self.below:
            try:
                self.plans[roll] = self.planner.roll(roll)
                self.below[roll] = [*dict.fromkeys(sub_rolls(self.plans[roll]))]
            except Inexact:
                self.below[roll] = []
        return [other for other in self.below[roll] if other not in self._planned]

    def plans_of(self, group: list[Roll]) -> dict[Roll, Plan]:
        """Those that are called come before their callers, as far as a circle allows."""
        return {roll: self.plans[roll] for roll in reversed(group)}

    def _is_sound(self, group: list[Roll]) -> bool:
        if self.loops(group) and not surely_ends(self.plans_of(group)):
            self.endless.append([*dict.fromkeys(roll.key for roll in group)])
            return False
        below = (other for roll in group for other in self.below[roll])
        return group[0] in self.plans and all(self._planned.get(other, True) for other in below)
