"""A quick guess at the blows of the next few goes, for the judge, who asks for hundreds a turn.

Each side kills what it can with the fewest blows, and its other units strike where that pays.
Units with nobody to strike stay put, and pushes and events are left out.

Ranges come from the usual search, but are kept as masks, with a bit for each cell. They and the
blows are remembered, as one draft differs from the next by a unit or two.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.model.orders import Hold
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.units import Unit
from game.tactics.strike import counter_of, strike
from game.tactics.traits import traits_of
from game.tactics.traits.trait import Hit

from .scoring import HEALTH, LIFE, VITAL
from .survey import Survey, likely_damage


@dataclass(slots=True)
class Piece:
    unit: Unit
    at: Cell
    health: int
    worth: int  # to the other side, of its fall
    has_acted: bool = False

    def as_unit(self) -> Unit:
        return self.unit.changed(at=self.at, wounds=self.unit.kind.health - self.health)


class _Stand(NamedTuple):
    counter: int
    bit: int
    cell: Cell


class _Attack(NamedTuple):
    damage: int
    stands: list[_Stand]  # the safest first


_Chance = tuple[int, Piece, int, list[_Stand]]  # damage, by whom, its range, and from where
_Strike = tuple[Piece, int, _Stand]  # by whom, damage, and from where


class Lookahead:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._field = survey, survey.battle.field
        self._zones = survey.battle.scenario.zones
        bits = (1 << place for place in count())
        self._bit: defaultdict[Cell, int] = defaultdict(lambda: next(bits))
        self._surroundings: dict[tuple[int, Cell], int] = {}
        self._ranges: dict[tuple[int, Cell, int], int] = {}
        self._rings: dict[tuple[Cell, tuple[int, int]], int] = {}
        self._attacks: dict[object, _Attack] = {}

    def pieces(self, units: list[Unit]) -> list[Piece]:
        return [Piece(unit, unit.at, unit.health, self._worth(unit)) for unit in units]

    def _worth(self, unit: Unit) -> int:
        objectives = self._survey.objectives
        if objectives.wins_by_fall(unit):
            return VITAL if objectives.is_vital(unit) else -VITAL
        return _life(unit)

    def play(self, side: list[Piece], foes: list[Piece]) -> bool:
        """Play one go of ``side`` on the pieces, and return whether it could take a flag."""
        side, foes = [p for p in side if p.health > 0], [p for p in foes if p.health > 0]
        taken = sum([self._bit[foe.at] for foe in foes])
        for piece in side:
            piece.has_acted = False
        hunted, everyone = self._hunted(side, foes), side + foes
        while kills := [kill for foe, chances in hunted if (kill := _kill(foe, chances, taken))]:
            _, foe, strikes = max(kills, key=lambda kill: kill[0])
            taken = (taken | self._carry_out(strikes, foe, everyone)) - self._bit[foe.at]
            foes = [each for each in foes if each is not foe and each.health > 0]
            hunted = self._hunted(side, foes)  # its fall may have opened a way to the others
        if self._survey.objectives.flags and self._could_seize(side, foes):
            return True
        for piece in side:
            if not piece.has_acted and (best := _best_wound(piece, hunted, taken)):
                taken |= self._carry_out([best[0]], best[1], everyone)
        for piece in side:
            if piece.unit.kind.heal and piece.unit.remedies and not piece.has_acted:
                self._heal(piece, side, foes, taken)
        return False

    def _hunted(self, side: list[Piece], foes: list[Piece]) -> list[tuple[Piece, list[_Chance]]]:
        """Each foe that can be struck, with the chances at it, the hardest first."""
        blocked = sum([self._bit[foe.at] for foe in foes])
        ready = [piece for piece in side if piece.unit.kind.attack and not piece.has_acted]
        ranges = [(p, self._range(p, foes, blocked), p.unit.kind.reach) for p in ready]
        reaches = {reach for _, _, reach in ranges}
        self._survey.budget.spend(5 + 4 * len(ready) + len(ready) * len(foes) // 2)
        hunted = []
        for foe in foes:
            chances, rings = [], {reach: self._ring(foe.at, reach) for reach in reaches}
            for piece, cells, reach in ranges:
                if cells & rings[reach]:
                    damage, stands = self._attack(piece, foe)
                    chances.append((damage, piece, cells, stands))
            if chances:
                chances.sort(key=lambda chance: -chance[0])
                hunted.append((foe, chances))
                self._survey.budget.spend(7 * len(chances))
        return hunted

    def _could_seize(self, side: list[Piece], foes: list[Piece]) -> bool:
        foes = [foe for foe in foes if foe.health > 0]
        blocked = sum([self._bit[foe.at] for foe in foes])
        return any(
            self._range(piece, foes, blocked) & self._bit[flag]
            for piece in side
            for flag in (() if piece.has_acted else self._survey.objectives.flags_for(piece.unit))
        )

    def _heal(self, healer: Piece, side: list[Piece], foes: list[Piece], taken: int) -> None:
        foes, kind = [foe for foe in foes if foe.health > 0], healer.unit.kind
        cells = self._range(healer, foes, sum([self._bit[foe.at] for foe in foes])) & ~taken
        near = [p for p in side if p is not healer and p.health > 0]
        near = [p for p in near if cells & self._ring(p.at, kind.reach)]
        if patient := max(near, key=lambda p: p.unit.kind.health - p.health, default=None):
            patient.health = min(patient.unit.kind.health, patient.health + kind.heal)

    def _range(self, piece: Piece, foes: list[Piece], blocked: int) -> int:
        """The mask of the cells that a piece can walk to."""
        # Only the foes in or beside its open range can change it, so only they are in the key.
        place = piece.unit.id, piece.at
        if place not in self._surroundings:
            cells = self._search(piece, ())
            self._surroundings[place] = self._mask(cells + self._zones.around(cells))
        blocked &= self._surroundings[place]
        key = *place, blocked
        if key not in self._ranges:
            near = tuple([foe.at for foe in foes if self._bit[foe.at] & blocked])
            self._ranges[key] = self._mask(self._search(piece, near))
        return self._ranges[key]

    def _search(self, piece: Piece, enemies: tuple[Cell, ...]) -> list[Cell]:
        kind = piece.unit.kind
        grid = self._field.grid(kind.movement)
        points = 0 if isinstance(piece.unit.orders, Hold) else kind.move
        return list(self._survey.budget.search(grid, piece.at, points, enemies, self._zones))

    def _mask(self, cells: list[Cell]) -> int:
        self._survey.budget.spend(10 + len(cells) // 3)
        return sum(map(self._bit.__getitem__, set(cells)))

    def _ring(self, at: Cell, reach: tuple[int, int]) -> int:
        if (at, reach) not in self._rings:
            self._rings[at, reach] = self._mask(cells_to_strike_from(self._field, reach, at))
        return self._rings[at, reach]

    def _attack(self, piece: Piece, foe: Piece) -> _Attack:
        unit, target, field = piece.unit, foe.unit, self._field
        key = unit.id, target.id, foe.at, target.spent, piece.at if unit.kind.traits else None
        if key not in self._attacks:
            unit, target = unit.changed(at=piece.at), target.changed(at=foe.at)
            cells = [c for c in cells_to_strike_from(field, unit.kind.reach, foe.at) if c in field]
            stands = [
                _Stand(self._counter(target, unit, cell), self._bit[cell], cell)
                for cell in sorted(cells, key=lambda cell: -field[cell].defense)
            ]
            self._survey.budget.spend(10 + 4 * len(cells))
            stands.sort(key=lambda stand: stand.counter)
            self._attacks[key] = _Attack(likely_damage(field, unit, target), stands)
        return self._attacks[key]

    def _counter(self, target: Unit, unit: Unit, cell: Cell) -> int:
        left = max(0, unit.kind.move - distance(self._field.shape, unit.at, cell))
        return counter_of(self._field, target, unit.standing_on(cell, left))

    def _carry_out(self, strikes: list[_Strike], foe: Piece, everyone: list[Piece]) -> int:
        """Land the blows until the foe falls. Returns the mask of the cells that they take up."""
        taken = 0
        for piece, damage, stand in strikes:
            if foe.health > 0 and piece.health > 0:
                piece.at, piece.has_acted, taken = stand.cell, True, taken | stand.bit
                if piece.unit.kind.traits and traits_of(piece.unit).is_unbounded:
                    self._hit_others(piece, foe, everyone)
                foe.health -= damage
                piece.health -= stand.counter if foe.health > 0 else 0
        return taken

    def _hit_others(self, piece: Piece, foe: Piece, everyone: list[Piece]) -> None:
        """Take from any piece what the effects of this blow would."""
        units = {p.unit.id: p.as_unit() for p in everyone if p.health > 0}
        board = replace(self._survey.battle, units=tuple(units.values()))
        effects = strike(board, units[piece.unit.id], units[foe.unit.id]).effects
        for hit in (effect for effect in effects if isinstance(effect, Hit)):
            next(p for p in everyone if p.unit.id == hit.unit.id).health -= hit.damage


def _life(unit: Unit) -> int:
    """A unit's worth besides its health: more if it shoots, and for each heal that it has left."""
    kind = unit.kind
    fighting = LIFE + LIFE // 2 * (kind.reach[1] > 1) if kind.attack else LIFE // 4
    return min(VITAL // 2, fighting + HEALTH * kind.heal * unit.remedies // 2)


def _kill(
    foe: Piece, chances: list[_Chance], taken: int
) -> tuple[int, Piece, list[_Strike]] | None:
    """The gain a blow, the foe, and the blows that would fell it; None if that does not pay."""
    health, strikes = foe.health, list[_Strike]()
    for damage, piece, cells, stands in chances if health > 0 and foe.worth > 0 else ():
        if not piece.has_acted and (stand := _free(stands, cells & ~taken)):
            strikes.append((piece, damage, stand))
            taken, health = taken | stand.bit, health - damage
            if health <= 0:
                strikes.sort(key=_price)  # the last blow draws no counter
                gain = foe.worth + HEALTH * foe.health - sum(map(_price, strikes[:-1]))
                return (gain // len(strikes), foe, strikes) if gain > 0 else None
    return None


def _price(blow: _Strike) -> int:
    piece, _, (counter, _, _) = blow
    return HEALTH * counter if counter < piece.health else HEALTH * piece.health + piece.worth


def _best_wound(
    piece: Piece, hunted: list[tuple[Piece, list[_Chance]]], taken: int
) -> tuple[_Strike, Piece] | None:
    """Its best blow and that blow's target, if one is nearly worth its counter."""
    best, most = None, -LIFE // 8
    for foe, chances in hunted:
        for damage, hunter, cells, stands in chances if foe.health > 0 and foe.worth > 0 else ():
            if hunter is piece and (stand := _free(stands, cells & ~taken)):
                blow = piece, damage, stand
                gain = HEALTH * damage * (2 if foe.worth == VITAL else 1) - _price(blow)
                if gain > most:
                    best, most = (blow, foe), gain
    return best


def _free(stands: list[_Stand], cells: int) -> _Stand | None:
    for stand in stands:
        if stand.bit & cells:
            return stand
    return None
