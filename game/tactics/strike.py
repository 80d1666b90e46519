"""The sum behind a forecast, term by term."""

from dataclasses import dataclass
from typing import Literal

from game.pathfinding import Cell
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit

from .combat import NO_ROOM, aimed, bonus, braced, charged, forecast_for, shoved_to
from .commands import Route
from .movement import Moves

Term = Literal[
    "attack", "bonus", "aim", "charge", "defense", "cover", "exposed", "brace", "least", "no_room"
]


@dataclass(frozen=True)
class Sum:
    """Terms of 0 are left out. The total is not capped at the health that there is to take."""

    terms: tuple[tuple[Term, int], ...]

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.terms)


def sums_for(moves: Moves, route: Route, target: Unit) -> tuple[Sum, Sum | None]:
    """Of the blow from the end of ``route``, and of the counter-blow if there is one."""
    unit, field, standing = moves.unit, moves.battle.field, route[-1]
    result, left = forecast_for(moves, standing, target, route), moves.left_on(standing, route)
    fresh = unit.changed(began_at=None) if moves.points == unit.kind.move else unit
    gains: dict[Term, int] = {"aim": aimed(unit, left), "charge": charged(field, fresh, standing)}
    is_cornered = "shove" in unit.kind.traits and not shoved_to(
        field, unit, standing, target, moves.battle
    )
    blow = _sum(field, unit, target, target.at, target.points_left, gains, NO_ROOM * is_cornered)
    return blow, _sum(field, target, unit, standing, left, {}, 0) if result.counter else None


def _sum(
    field: Field, unit: Unit, target: Unit, at: Cell, left: int, gains: dict[Term, int], extra: int
) -> Sum:
    terms: dict[Term, int] = {
        "attack": unit.kind.attack,
        "bonus": bonus(unit, target),
        **gains,
        "defense": -target.kind.defense,
        "cover" if field[at].defense > 0 else "exposed": -field[at].defense,
        "brace": -braced(target, left),
    }
    terms |= {"least": max(0, 1 - sum(terms.values())), "no_room": extra}
    return Sum(tuple((term, amount) for term, amount in terms.items() if amount))
