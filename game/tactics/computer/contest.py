"""A battle for most of the flags, which are counted when a certain turn ends.

A flag that is taken early can be taken back, so at first it is worth little beside a unit. Its
worth grows as the count comes near, and in the last turn nothing else matters.
"""

from collections.abc import Collection
from dataclasses import dataclass

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.battle import Battle
from game.tactics.model.goals import All, Seize
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit

_LAST_WORTH = 500  # of a flag in the last turn, in the scores of `scoring`


@dataclass(frozen=True)
class Contest:
    """How the flags stand for one team."""

    flags: tuple[Cell, ...]
    ours: frozenset[Cell]
    theirs: frozenset[Cell]
    turns_left: int  # after this one
    enemy_goes: int  # before the count
    fatal: int  # how many flags would win for the enemy, before the team's next go

    @property
    def worth(self) -> int:
        """The score of holding one flag."""
        return _LAST_WORTH // (1 + 2 * self.turns_left)

    def worth_of_standing_on(self, cell: Cell) -> int:
        """The score of ending a move there: a flag's worth to take one, and half to keep one."""
        return self.worth // (1 + (cell in self.ours)) if cell in self.flags else 0

    @property
    def is_last_chance(self) -> bool:
        """Whether the battle is lost unless the team takes a flag in this go."""
        return len(self.theirs) >= self.fatal

    @property
    def to_man(self) -> Collection[Cell]:
        """The flags that a unit must stay at: all before the enemy's last go, or else its last."""
        is_last = len(self.ours) == 1 and self.fatal <= len(self.flags)
        return self.ours if self.enemy_goes == 1 or (is_last and self.enemy_goes) else ()

    def contenders(self, battle: Battle) -> list[Unit]:
        """The enemies that are within a move of a flag. The rest are not worth a chase."""
        return [
            enemy
            for enemy in battle.enemies_of(battle.team)
            if any(distance(battle.field.shape, enemy.at, f) <= enemy.kind.move for f in self.flags)
        ]


def contest_of(battle: Battle, team: Team, turn: int) -> Contest | None:
    """The contest as ``team`` has it in its go of that turn; None if the battle is not one."""
    scenario = battle.scenario
    if not scenario.counting_turn:
        return None
    is_blues = scenario.sides.win_together(team, "blue")
    ways = [way for way in (scenario.lose if is_blues else scenario.goals) if isinstance(way, All)]
    flags = tuple(dict.fromkeys(part.flag for part in scenario.parts if part.flag))
    held = {part.flag: isinstance(part, Seize) == is_blues for part in battle.achieved if part.flag}
    needs = [need for way in ways for first, need in way.flags_by_turn.items() if first <= turn]
    turns_left = max(0, scenario.counting_turn - turn)
    return Contest(
        flags,
        ours=frozenset(flag for flag in held if held[flag]),
        theirs=frozenset(flag for flag in held if not held[flag]),
        turns_left=turns_left,
        enemy_goes=turns_left + is_blues,
        fatal=min(needs, default=len(flags) + 1),
    )
