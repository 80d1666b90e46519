"""How good a finished turn is: what stands after the enemy's answer, and after ours to that."""

import os
from functools import cached_property

from ..battle import Battle
from ..combat import ground_change
from ..units import Unit, other
from .distances import FAR, Way
from .exchange import Exchange, Piece
from .survey import Survey
from .weighing import HEALTH, LIFE, VITAL

WIN = 1_000_000
P = dict(
    w1=5,
    w2=5,
    w3=0,
    trap=1,
    adv=2,
    threat=0,
    pat=6,
    press=3,
    cover=1,
    life=160,
    effort=60,
    st=0,
    blow=60,
)
P.update({k: int(v) for k, v in (x.split("=") for x in os.environ.get("P", "").split())})


class Judge:
    """``urge`` runs from 0, content to wait, to 10, which would rather fight badly than not."""

    def __init__(self, survey: Survey, urge: int) -> None:
        self._survey, self._urge, self._exchange = survey, urge, Exchange(survey)
        self._known: dict[object, int] = {}

    def value(self, battle: Battle) -> int:
        """Of the battle as the enemy's go begins."""
        if battle.outcome and battle.outcome.winner:
            return WIN if battle.outcome.winner == self._survey.team else -WIN
        key = battle.happened, *[(u.id, u.at, u.wounds, u.spent) for u in battle.units]
        if key not in self._known:
            self._known[key] = self._fight(battle) + self._position(battle)
        return self._known[key]

    def _fight(self, battle: Battle) -> int:
        team, exchange, urge = self._survey.team, self._exchange, self._urge
        ours, theirs = exchange.pieces(battle, team), exchange.pieces(battle, other(team))
        self._survey.thought.spend(20 + 5 * len(battle.units))
        now = _balance(ours, theirs)
        if battle.outcome:
            return min(now, 0) - LIFE
        if exchange.play(theirs, ours):
            return now - 2 * VITAL
        first = _balance(ours, theirs)
        has_fought = any(p.has_acted for p in theirs)
        second = first
        if has_fought or self._survey.aims.flags:
            second = VITAL // 2 * exchange.play(ours, theirs) + _balance(ours, theirs)
        third = second
        if P["w3"] and has_fought:
            third = -VITAL // 2 * exchange.play(theirs, ours) + _balance(ours, theirs)
        swing = (P["w1"] * first + P["w2"] * second + P["w3"] * third) // 10 - now
        # The enemy need not walk into a trap.
        value = now + (swing * P["trap"] // 10 if swing > 0 else swing * (12 - urge) // 12)
        if urge or P["threat"]:
            ours, theirs = exchange.pieces(battle, team), exchange.pieces(battle, other(team))
            exchange.play(ours, theirs)
            value += (_balance(ours, theirs) - now) * (urge * P["press"] + P["threat"] * 10) // 100
        return value + P["blow"] * urge // 2 * (battle.last_damage == self._survey.battle.turn)

    def _position(self, battle: Battle) -> int:
        score, field, pull = 0, battle.field, P["adv"] + self._urge + 6 * self._survey.defends
        nearest = FAR
        for unit in battle.army(self._survey.team):
            terrain, to_go = field[unit.at], self.way(unit)(unit.at)
            score += P["cover"] * terrain.defense - pull * min(to_go, 2_000)
            if terrain.heal or terrain.damage:
                change = ground_change(terrain, unit)
                score += HEALTH * change - LIFE * (change == -unit.health)
        return score

    def way(self, unit: Unit) -> Way:
        return self._ways.get(unit.id, lambda _: 0)

    @cached_property
    def _ways(self) -> dict[int, Way]:
        survey = self._survey
        headings = survey.headings(survey.battle, survey.has_goal)
        return {unit.id: headings.of(unit) for unit in survey.army}


def _balance(ours: list[Piece], theirs: list[Piece]) -> int:
    return _strength(ours) - _strength(theirs)


def _strength(pieces: list[Piece]) -> int:
    """The health of a unit whose fall ends the battle counts twice."""
    return sum(
        [
            (P["life"] if p.worth == LIFE else p.worth)
            + HEALTH * p.health * (1 + (p.worth == VITAL))
            for p in pieces
            if p.health > 0
        ]
    )
