"""Looks for a game that blue wins, with some medals, while the others play as in the window.

It does what a person with undo does: play, go back some turns, try something else, and keep the
better game. The computer does not play for medals, so blue plans on a variant of the battle in
which they are the way to win.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from game.pathfinding import Cell, find_path
from game.pathfinding.geometry import distance
from game.tactics.analysis.objectives import objectives_of
from game.tactics.battle import Battle
from game.tactics.commands import Command, EndTurn, IllegalCommandError
from game.tactics.computer import plan_turn
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.goals import (
    After,
    Enters,
    Falls,
    Medal,
    NoLosses,
    Rout,
    Seize,
    Visit,
    Within,
)
from game.tactics.model.orders import MakeFor
from game.tactics.model.scenario import Level
from game.tactics.model.teams import TEAMS
from game.tactics.model.units import Unit
from game.tactics.rules import perform
from game.tactics.session.match import Match, usual_players
from game.text.label import Label

from .wins import is_won, read_go

MASTERS_EFFORT = 6  # one of its goes, in those of `hard`


class Go(NamedTuple):
    before: Battle
    commands: Sequence[Command]
    after: Battle


class Manner(NamedTuple):
    """How blue plays one attempt."""

    level: Level
    seed: int
    hurries: bool  # as if the turn of a `within` were a deadline
    spares_all: bool  # as if any loss were the end
    runner: int  # which unit, from the nearest on, makes a visit; or none, if less than 0
    sets_off: int  # in which turn


def take(battle: Battle, commands: Sequence[Command]) -> Go:
    """As many of them as the battle allows: a variant's rules are not quite its own."""
    after, done = battle, []
    for command in commands:
        try:
            after, _ = perform(after, command)
        except IllegalCommandError:
            continue
        done.append(command)
    if EndTurn() not in done and not after.outcome:
        rest = take(after, plan_turn(after, "hard", 0))
        return Go(battle, [*done, *rest.commands], rest.after)
    return Go(battle, done, after)


def answers(battle: Battle) -> list[Go]:
    """The goes of the other teams, each at its level in the window, until blue is to move."""
    goes: list[Go] = []
    while not battle.outcome and (level := usual_players(battle.scenario)[battle.team]) != "person":
        goes.append(take(battle, plan_turn(battle, level, Match.seed)))
        battle = goes[-1].after
    return goes


def opened(battle: Battle, lines: Sequence[str]) -> list[Go]:
    """Blue's goes as written, and the others' answers. Raises ``IllegalCommandError``."""
    game: list[Go] = []
    for line in (line for line in lines if line.split()[0] not in TEAMS[1:]):
        if battle.outcome:
            break
        game.append(take(battle, read_go(battle, line)))
        game += answers(game[-1].after)
        battle = game[-1].after
    return game


class Search:
    def __init__(self, start: Battle, wanted: Sequence[Medal], seed: int) -> None:
        self._start, self._wanted, self._dice = start, wanted, Random(seed)
        self._aims = objectives_of(start)
        self._last_turn = min((m.turns for m in wanted if isinstance(m, Within)), default=None)
        self.effort = 0  # spent so far, in goes of `hard`

    def games(self, opening: Sequence[Go] = ()) -> Iterator[list[Go]]:
        """The best so far, after each attempt. The opening is never taken back."""
        best: list[Go] = list(opening)
        for attempt in count():
            blues = [at for at in range(len(opening), len(best)) if best[at].before.team == "blue"]
            back = 1 + int(self._dice.random() ** 1.5 * len(blues))
            kept = best[: blues[-back] if blues else len(opening)]
            game = self._play_on(kept, self._manner(attempt))
            if attempt == 0 or self._score(game) >= self._score(best):
                best = game
            self.effort += 1
            yield best

    def is_success(self, game: Sequence[Go]) -> bool:
        return is_won(game[-1].after) and not self._missing(game[-1].after)

    def _manner(self, attempt: int) -> Manner:
        luck = self._dice.random
        level: Level = "master" if attempt % 4 == 3 else "hard"
        runner, sets_off = int(luck() ** 2 * 4) - (luck() < 0.2), 1 + int(luck() ** 3 * 6)
        return Manner(level, int(luck() * 10**6), luck() < 0.6, luck() < 0.5, runner, sets_off)

    def _play_on(self, game: list[Go], manner: Manner) -> list[Go]:
        battle = game[-1].after if game else self._start
        while not battle.outcome and not self._is_spoilt(battle):
            plan = plan_turn(self._variant(battle, manner), manner.level, manner.seed)
            game.append(take(battle, plan))
            game += (others := answers(game[-1].after))
            levels = [manner.level, *[battle.scenario.opponent] * len(others)]
            self.effort += sum(MASTERS_EFFORT if level == "master" else 1 for level in levels)
            battle = game[-1].after
        return game

    def _missing(self, battle: Battle) -> list[Medal]:
        """The medals still to earn. A star counts only once its reward has been taken too."""
        return [
            medal
            for medal in self._wanted
            if medal not in battle.medals
            or (isinstance(medal, Visit) and _rewards_at(battle, medal.cell))
        ]

    def _is_spoilt(self, battle: Battle) -> bool:
        return any(not isinstance(medal, Visit) for medal in self._missing(battle))

    def _variant(self, battle: Battle, manner: Manner) -> Battle:
        scenario, units = battle.scenario, battle.units
        lose, goal = list(scenario.lose), scenario.goal
        if self._last_turn and manner.hurries and self._aims.patient != "blue":
            lose.append(After(self._last_turn))
        if NoLosses() in self._wanted and manner.spares_all:
            units = tuple(_named(unit) for unit in units)
            blue = [unit for unit in units if unit.team == "blue"]
            lose += [Falls(unit.name.get("en")) for unit in blue]
            scenario = replace(scenario, units=(*scenario.units, *blue))
        if visits := [medal.cell for medal in self._missing(battle) if isinstance(medal, Visit)]:
            taker = _taker(battle, visits[0])
            goal = Seize(visits[0], taker) if manner.runner < 0 else Rout()  # no winning before it
            if manner.runner >= 0 and battle.turn >= manner.sets_off:
                nearest = _nearest(battle, visits[0])
                able = (
                    [u for u in nearest if u.is_called(taker)]
                    if taker
                    else nearest[manner.runner :]
                )
                sent = {unit.id for unit in able[:1]}
                errand = MakeFor(visits[0])
                units = tuple(u.changed(orders=errand) if u.id in sent else u for u in units)
        scenario = replace(scenario, goal=goal, lose=tuple(lose))
        return replace(battle, scenario=scenario, units=units, go_began=None)

    def _score(self, game: Sequence[Go]) -> float:
        """How near it came: by its medals, the harm done and taken, and the way to the goal."""
        end = game[-1].after
        score = 10**6 * self.is_success(game) - 200 * len(self._missing(end))
        score += sum(unit.health + 10 for unit in end.army("blue")) / 2
        foes, aims = end.scenario.sides.enemies_of("blue"), objectives_of(end.updated(team="blue"))
        for unit in (*end.units, *(u for event in end.pending for u in event.arrive)):
            if unit.team in foes:
                score -= (3 if aims.wins_by_fall(unit) else 1) * (unit.health + 10)
        ways = [
            distance(end.field.shape, unit.at, flag.cell)
            for unit in end.friends_of("blue")
            for flag in (*aims.flags, *aims.stakes)
            if flag.is_for(unit)
        ]
        lasted = 30 * end.turn * (self._aims.patient == "blue")
        return score - 8 * min(ways, default=0) + lasted - 100 * (not end.army("blue"))


def _named(unit: Unit) -> Unit:
    """A way to lose knows a unit by its name."""
    return unit if unit.name or unit.team != "blue" else unit.changed(name=Label.of(f"#{unit.id}"))


def _rewards_at(battle: Battle, cell: Cell) -> list[ScriptedEvent]:
    """The events still to happen that grant something for ending a move on that cell."""
    return [event for event in battle.pending if event.grant and cell in event.when.places]


def _taker(battle: Battle, cell: Cell) -> str:
    """The name of the one unit that can take the reward on that cell; empty if anybody can."""
    causes = (event.when for event in _rewards_at(battle, cell))
    return next((cause.by for cause in causes if isinstance(cause, Enters)), "")


def _nearest(battle: Battle, cell: Cell) -> list[Unit]:
    """Blue's units that can move, by the turns that they need to get there."""

    def turns(unit: Unit) -> float:
        path = find_path(battle.field.grid(unit.kind.movement, unit.kind.move), unit.at, cell)
        return (path.cost if path else distance(battle.field.shape, unit.at, cell)) / unit.kind.move

    return sorted((unit for unit in battle.army("blue") if unit.kind.move), key=turns)
