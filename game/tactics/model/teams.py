"""The teams: who is whose enemy, and in what order they go. Nothing else decides either."""

from typing import Literal, get_args

Team = Literal["blue", "red"]
TEAMS: tuple[Team, ...] = get_args(Team)


class Sides:
    """A scenario's teams. A turn is one go of each, in ``order``."""

    order = TEAMS

    def __init__(self) -> None:
        self._enemies = {team: tuple(each for each in TEAMS if each != team) for team in TEAMS}

    def enemies_of(self, team: Team) -> tuple[Team, ...]:
        return self._enemies[team]

    def are_enemies(self, team: Team, other: Team) -> bool:
        return other in self._enemies[team]

    def main_enemy(self, team: Team) -> Team:
        """The enemy team to show or to name, where there is room for only one."""
        return self._enemies[team][0]

    def after(self, team: Team) -> Team:
        return self.order[(self.order.index(team) + 1) % len(self.order)]

    def before(self, team: Team) -> Team:
        return self.order[self.order.index(team) - 1]

    def begins_turn(self, team: Team) -> bool:
        return team == self.order[0]
