"""A battle with its history and its players: who may act, and whether a win counts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from game.tactics.battle import Battle
from game.tactics.combat import is_spent
from game.tactics.commands import Command, EndTurn, Event
from game.tactics.computer import plan_turn
from game.tactics.model.scenario import LEVELS, Player, Scenario
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit

from .history import History


def usual_players(scenario: Scenario) -> dict[Team, Player]:
    """Who plays each team at first: a person blue, and the computer all the others."""
    sides = scenario.sides
    players: dict[Team, Player] = dict.fromkeys(sides.order, "hard")
    players |= dict.fromkeys(sides.enemies_of("blue"), scenario.opponent)
    return players | {"blue": "person"}


@dataclass(frozen=True)
class Match:
    history: History
    players: Mapping[Team, Player]
    seed: int = 0
    is_fair: bool = True  # blue has been a person, and its enemies the map's opponent or better
    is_helped: bool = False  # by the coach, in some order of its history
    is_advised: bool = False  # by the coach, about the order to come

    @property
    def battle(self) -> Battle:
        return self.history.now

    @property
    def player(self) -> Player:
        """The player whose move it is. A sandbox, or a battle that is over, is the person's."""
        battle = self.battle
        is_played = not (battle.scenario.is_sandbox or battle.outcome)
        return self.players[battle.team] if is_played else "person"

    @property
    def is_persons_turn(self) -> bool:
        return self.player == "person" and self.battle.outcome is None

    @property
    def is_under_way(self) -> bool:
        battle = self.battle
        return bool(self.history.commands) and not (battle.outcome or battle.scenario.is_sandbox)

    @property
    def viewer(self) -> Team:
        """The team of whoever holds the mouse: the next person to move, or else the one moving."""
        team, order = self.battle.team, self.battle.scenario.sides.order
        at = order.index(team)
        return next((t for t in order[at:] + order[:at] if self.players[t] == "person"), team)

    @property
    def is_fair_win(self) -> bool:
        return self.is_fair and self.battle.winner == "blue"

    @property
    def goes_on_helped(self) -> bool:
        """Whether a win from here counts as helped. To start again is to start afresh."""
        return self.is_advised or (self.is_helped and self.history.at > 0)

    def obeys_orders(self, team: Team) -> bool:
        return self.players[team] != "person"

    def enemies_obey_orders(self, team: Team) -> bool:
        return all(map(self.obeys_orders, self.battle.scenario.sides.enemies_of(team)))

    def plan(self, battle: Battle) -> list[Command] | None:
        """The orders that the team to move in that battle will give; None if a person plays it."""
        player = self.players[battle.team]
        return None if player == "person" else plan_turn(battle, player, self.seed)

    def takes_orders(self, unit: Unit) -> bool:
        """Whether the person at the mouse may command it now."""
        battle = self.battle
        is_its_turn = self.is_persons_turn and unit.team == battle.team
        return battle.scenario.is_sandbox or (is_its_turn and not is_spent(battle, unit))

    def then(self, command: Command) -> tuple[Self, list[Event]]:
        battle = self.battle
        worthy = LEVELS[LEVELS.index(battle.scenario.opponent) :]
        is_ally = not battle.scenario.sides.are_enemies("blue", battle.team)
        is_fair = (
            self.player == "person" if battle.team == "blue" else is_ally or self.player in worthy
        )
        is_fair &= self.is_fair or self.history.at == 0
        history, events = self.history.then(command)
        match = replace(self, history=history, is_fair=is_fair, is_helped=self.goes_on_helped)
        return replace(match, is_advised=False), events

    def turned_to(self, at: int) -> Self:
        return replace(self, history=self.history.turned_to(at))

    def stepped(self, way: int) -> Self:
        """The match after an undo (-1) or a redo (1), carried on to where a person can act."""
        match, commands = self.turned_to(self.history.at + way), self.history.commands
        if "person" not in self.players.values():
            return match
        ends = [index for index, command in enumerate(commands) if isinstance(command, EndTurn)]
        at = match.history.at
        if way < 0:
            stops = [*(end for end in reversed(ends) if end < at), 0]
        else:
            stops = [*(end + 1 for end in ends if end >= at), len(commands)]
        for stop in stops:
            if match.player == "person":
                break
            match = self.turned_to(stop)
        return match

    def with_player(self, team: Team, player: Player) -> Self:
        return replace(self, players={**self.players, team: player})

    def with_opponent(self, player: Player) -> Self:
        """This match with that player for every enemy of blue."""
        enemies = self.battle.scenario.sides.enemies_of("blue")
        return replace(self, players={**self.players, **dict.fromkeys(enemies, player)})

    def begun_anew(self, scenario: Scenario) -> Self:
        """A new match with the players that were chosen, and the map's own for the other teams."""
        before = usual_players(self.battle.scenario)
        chosen = {team: player for team, player in self.players.items() if player != before[team]}
        players = {team: chosen.get(team, own) for team, own in usual_players(scenario).items()}
        fresh = replace(self, history=History.start(scenario), players=players, is_fair=True)
        return replace(fresh, is_helped=False, is_advised=False)
