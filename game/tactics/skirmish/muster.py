"""Everything that has been chosen for a skirmish so far: the land, and who stands on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.model.teams import TWO_TEAMS, Team
from game.tactics.model.units import UnitClass
from game.text.phrases import Phrase

from . import army
from .army import Army
from .land import Land, make_land
from .setup import Setup, Size


class Muster:
    """The choices for a skirmish. None loses another: a player's classes are kept for each size.

    They go along to the next map. Their places are kept for each map, for when it comes back.
    """

    def __init__(self, setup: Setup, on_sale: Sequence[UnitClass]) -> None:
        self.setup, self.on_sale = setup, tuple(on_sale)
        self._picked: dict[tuple[Team, Size], Counter[UnitClass]] = {}
        self._placed: dict[tuple[Team, tuple[str, ...]], Army] = {}

    @property
    def land(self) -> Land:
        return make_land(self.setup.seed, self.setup.size, self.setup.shape)

    @property
    def armies(self) -> dict[Team, Army]:
        return {team: self.army_of(team) for team in TWO_TEAMS}

    def choose(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)

    def is_persons(self, team: Team) -> bool:
        return team == "blue" or self.setup.opponent == "person"

    def army_of(self, team: Team) -> Army:
        setup, land = self.setup, self.land
        picked = self._picked.get((team, setup.size)) if self.is_persons(team) else None
        if picked is None:
            classes = army.suggested(self.on_sale, setup.seed, setup.budget, team)
            return army.drawn_up(land, team, classes)
        placed = self._placed.get((team, land.rows), {})
        is_same = Counter(placed.values()) == picked
        return placed if is_same else army.drawn_up(land, team, picked.elements())

    def set_army(self, team: Team, placed: Army) -> None:
        self._picked[team, self.setup.size] = Counter(placed.values())
        self._placed[team, self.land.rows] = placed

    def is_suggested(self, team: Team) -> bool:
        return (team, self.setup.size) not in self._picked

    def take_suggestion(self, team: Team) -> None:
        self._picked.pop((team, self.setup.size), None)

    def team_at(self, cell: Cell) -> Team | None:
        return next((team for team in TWO_TEAMS if cell in self.army_of(team)), None)

    def recruit(self, team: Team, kind: UnitClass) -> None:
        """Add a unit, even beyond the budget, so that a trade can be made in either order."""
        self.set_army(team, army.with_recruit(self.land, team, self.army_of(team), kind))

    def dismiss(self, team: Team, cell: Cell) -> None:
        self.set_army(team, army.without(self.army_of(team), cell))

    def move(self, team: Team, start: Cell, towards: Cell) -> None:
        self.set_army(team, army.with_move(self.army_of(team), start, self.in_camp(team, towards)))

    def in_camp(self, team: Team, cell: Cell) -> Cell:
        """That cell, or else the nearest where the team may start."""
        land = self.land
        return min(land.camps[team], key=lambda near: distance(land.shape, near, cell))

    def why_not_ready(self) -> Phrase | None:
        causes = (army.why_not_ready(t, self.army_of(t), self.setup.budget) for t in TWO_TEAMS)
        return next(filter(None, causes), None)
