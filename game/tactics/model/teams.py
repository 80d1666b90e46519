"""The teams: who is whose enemy, and in what order they go. Nothing else decides either."""

from collections.abc import Collection
from typing import Literal, get_args

Team = Literal["blue", "green", "red", "yellow"]
TEAMS: tuple[Team, ...] = get_args(Team)
TWO_TEAMS: tuple[Team, ...] = ("blue", "red")  # as in a skirmish
Alliances = tuple[tuple[Team, ...], ...]  # no team is in two
USUAL_ALLIES: Alliances = (("blue", "green"),)


class Sides:
    """A scenario's teams. A turn is one go of each, in ``order``."""

    def __init__(
        self, teams: Collection[Team] = TWO_TEAMS, allies: Alliances = USUAL_ALLIES
    ) -> None:
        self.order = tuple(team for team in TEAMS if team in teams)
        self.has_third_team = len(self.order) > 2
        friends = {team: group for group in allies for team in group}
        self._enemies = {
            team: tuple(each for each in self.order if each not in friends.get(team, (team,)))
            for team in TEAMS
        }

    def enemies_of(self, team: Team) -> tuple[Team, ...]:
        return self._enemies[team]

    def are_enemies(self, team: Team, other: Team) -> bool:
        return other in self._enemies[team]

    def win_together(self, team: Team, other: Team) -> bool:
        """Whether a win for one is a win for the other.

        The goals are blue's, so its allies win with it, and all of its enemies win when it loses.
        """
        return self.are_enemies("blue", team) == self.are_enemies("blue", other)

    def main_enemy(self, team: Team) -> Team:
        """The enemy team to show or to name, where there is room for only one."""
        return next(iter(self._enemies[team]), "blue" if team == "red" else "red")

    def between(self, team: Team, later: Team) -> tuple[Team, ...]:
        """The teams that go after ``team``, and before ``later``; none, if these two are one."""
        twice, now = self.order * 2, self.order.index(team)
        return twice[now + 1 : twice.index(later, now)]

    def before_last_enemy(self, team: Team) -> tuple[Team, ...]:
        """The teams that go after ``team``, and before the last of its enemies."""
        spans = (self.between(team, enemy) for enemy in self._enemies[team])
        return max(spans, key=len, default=())

    def begins_turn(self, team: Team) -> bool:
        return team == self.order[0]
