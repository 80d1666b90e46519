"""A quick guess at the blows of the next few goes, for the judge, who asks for hundreds a turn.

Each side kills what it can with the fewest blows, and its other units strike where that pays.
Units with nobody to strike stay put. A push counts for its damage, its counter and the ground that
it ends on, but moves nobody. Events, lent points and wound-up blows are left out.

Ranges come from the usual search, but are kept as masks, with a bit for each cell. They and the
blows are remembered, as one draft differs from the next by a unit or two.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from game.pathfinding import Cell, Reach
from game.tactics.analysis.objectives import Objectives
from game.tactics.battle import Battle
from game.tactics.model.orders import Hold
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.tactics.next_blow import strikes_at_once, walks_first
from game.tactics.strike import all_terms, counter_of, damage_of, effects_of, strike
from game.tactics.traits import traits_of
from game.tactics.traits.trait import DEADLY, Hit, Push

from .scoring import HEALTH, LIFE, VITAL, worth
from .survey import Survey

_USUAL_ARM, _LONGEST_ARM = 6, 10  # a unit's points and reach together


@dataclass(slots=True)
class Piece:
    unit: Unit
    at: Cell
    health: int
    worth: int  # to the other side, of its fall
    points: int  # in its next go
    number: int  # the same for two pieces only if they are one unit, which moves and strikes alike
    has_acted: bool = False

    def as_unit(self) -> Unit:
        return self.unit.changed(at=self.at, wounds=self.unit.kind.health - self.health)


class _Stand(NamedTuple):
    """A cell to strike one foe from, and what comes of that."""

    damage: int
    price: int  # the counter, and the harm of the ground there
    bit: int
    cell: Cell


class _Chance(NamedTuple):
    piece: Piece
    stands: list[_Stand]  # those in its range, the best first


class _Board(NamedTuple):
    """What a blow can see: the ground, and the foes that could be in the way of a push."""

    field: Field
    foes: list[Piece]

    def unit_at(self, cell: Cell) -> Unit | None:
        return next((foe.unit for foe in self.foes if foe.at == cell), None)


_Strike = tuple[Piece, _Stand]
_Hunted = list[tuple[Piece, list[_Chance]]]  # each foe that can be struck, with the chances at it


class Lookahead:
    def __init__(self, survey: Survey, life: int) -> None:
        """``life`` multiplies the worth of every unit."""
        self._survey, self._field, self._life = survey, survey.battle.field, life
        self._zones = survey.battle.scenario.zones
        bits = (1 << place for place in count())
        self._bit: defaultdict[Cell, int] = defaultdict(lambda: next(bits))
        self._surroundings: dict[tuple[int, Cell], int] = {}
        self._ranges: dict[tuple[int, Cell, int], int] = {}
        self._rings: dict[tuple[Cell, tuple[int, int]], int] = {}
        self._stands: dict[object, list[_Stand]] = {}
        self._known: dict[object, tuple[int, int]] = {}  # see `piece`

    def piece(self, battle: Battle, unit: Unit) -> Piece:
        """The unit as a piece. One of ours has lost what the ground will take as its go begins."""
        harm = self._field[unit.at].harm if unit.team == self._survey.team else 0
        points = unit.points if unit.team == battle.team else unit.points_next
        points *= not isinstance(unit.orders, Hold)
        key = unit.id, unit.team, points, unit.remedies_used, bool(battle.rewards) and unit.kind
        if key not in self._known:
            self._known[key] = self._worth(unit), len(self._known)
        life, number = self._known[key]
        return Piece(unit, unit.at, unit.health - harm, life, points, number)

    def _worth(self, unit: Unit) -> int:
        objectives, team = self._survey.objectives, self._survey.team
        prize = worth(objectives, team, unit)
        prize = prize if objectives.sides.are_enemies(team, unit.team) else -prize
        if objectives.wins_by_fall(unit):
            return prize
        heals = HEALTH * unit.kind.heal * unit.remedies // 2
        return min(VITAL // 2, self._life * _life(unit) + heals + prize - LIFE)

    def room(self, unit: Unit) -> int:
        """How many cells the unit could walk to, were nobody in its way."""
        grid, search = self._field.grid(unit.kind.movement), self._survey.budget.search
        return len(search(grid, unit.at, unit.points_next, (), self._zones))

    def play(self, side: list[Piece], foes: list[Piece], objectives: Objectives) -> bool:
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
        if objectives.flags and self._could_seize(side, foes, objectives):
            return True
        for piece in side:
            if not piece.has_acted and (best := _best_wound(piece, hunted, taken)):
                taken |= self._carry_out([best[0]], best[1], everyone)
        for piece in side:
            if piece.unit.kind.heal and piece.unit.remedies and not piece.has_acted:
                self._heal(piece, side, foes, taken)
        return False

    def _hunted(self, side: list[Piece], foes: list[Piece]) -> _Hunted:
        """Each foe that can be struck, with the chances at it, the hardest first."""
        blocked = sum([self._bit[foe.at] for foe in foes])
        ready = [piece for piece in side if piece.unit.kind.attack and not piece.has_acted]
        ranges = [(p, self._range_to_strike(p, foes, blocked), p.unit.kind.reach) for p in ready]
        reaches = {reach for _, _, reach in ranges}
        self._survey.budget.spend(5 + 4 * len(ready) + len(ready) * len(foes) // 2)
        hunted = []
        for foe in foes:
            chances, rings = [], {reach: self._ring(foe.at, reach) for reach in reaches}
            for piece, cells, reach in ranges:
                if cells & rings[reach]:
                    stands = self._stands_of(piece, foe, foes, blocked)
                    chances.append(_Chance(piece, [each for each in stands if each.bit & cells]))
            if chances:
                chances.sort(key=lambda chance: -chance.stands[0].damage)
                hunted.append((foe, chances))
                self._survey.budget.spend(7 * len(chances))
        return hunted

    def _could_seize(self, side: list[Piece], foes: list[Piece], objectives: Objectives) -> bool:
        foes = [foe for foe in foes if foe.health > 0]
        return any(
            self.could_reach(piece, foes, flag)
            for piece in side
            for flag in (() if piece.has_acted else objectives.flags_for(piece.unit))
        )

    def could_reach(self, piece: Piece, foes: list[Piece], cell: Cell) -> bool:
        blocked = sum([self._bit[foe.at] for foe in foes])
        return bool(self._range(piece, foes, blocked) & self._bit[cell])

    def _heal(self, healer: Piece, side: list[Piece], foes: list[Piece], taken: int) -> None:
        foes, kind = [foe for foe in foes if foe.health > 0], healer.unit.kind
        cells = self._range(healer, foes, sum([self._bit[foe.at] for foe in foes])) & ~taken
        near = [p for p in side if p is not healer and p.health > 0]
        near = [p for p in near if cells & self._ring(p.at, kind.reach)]
        if patient := max(near, key=lambda p: p.unit.kind.health - p.health, default=None):
            patient.health = min(patient.unit.kind.health, patient.health + kind.heal)

    def _range_to_strike(self, piece: Piece, foes: list[Piece], blocked: int) -> int:
        """The mask of the cells from which a piece could land a blow in this go."""
        if not strikes_at_once(piece.unit):
            return 0
        if not walks_first(piece.unit):
            return self._bit[piece.at]
        return self._range(piece, foes, blocked)

    def _range(self, piece: Piece, foes: list[Piece], blocked: int) -> int:
        """The mask of the cells that a piece can walk to."""
        # Only the foes in or beside its open range can change it, so only they are in the key.
        place = piece.number, piece.at
        if place not in self._surroundings:
            cells = list(self._search(piece, ()))
            self._surroundings[place] = self._mask(cells + self._zones.around(cells))
        blocked &= self._surroundings[place]
        key = *place, blocked
        if key not in self._ranges:
            near = tuple([foe.at for foe in foes if self._bit[foe.at] & blocked])
            self._ranges[key] = self._mask(list(self._search(piece, near)))
        return self._ranges[key]

    def _search(self, piece: Piece, enemies: tuple[Cell, ...]) -> Reach:
        grid = self._field.grid(piece.unit.kind.movement)
        return self._survey.budget.search(grid, piece.at, piece.points, enemies, self._zones)

    def _mask(self, cells: list[Cell]) -> int:
        self._survey.budget.spend(10 + len(cells) // 3)
        return sum(map(self._bit.__getitem__, set(cells)))

    def _ring(self, at: Cell, reach: tuple[int, int]) -> int:
        if (at, reach) not in self._rings:
            self._rings[at, reach] = self._mask(cells_to_strike_from(self._field, reach, at))
        return self._rings[at, reach]

    def _stands_of(self, piece: Piece, foe: Piece, foes: list[Piece], blocked: int) -> list[_Stand]:
        """The cells to strike a foe from: first the hardest blow, and then the least price."""
        unit, target, field = piece.unit, foe.unit, self._field
        key: object = piece.number, foe.number, foe.at, target.points_left
        if unit.kind.traits:  # which may go by the way that it comes, and by who is beside the foe
            key = key, piece.at, traits_of(unit).pushes and blocked & self._ring(foe.at, (1, 1))
        if key not in self._stands:
            target = target.changed(at=foe.at)
            cells = cells_to_strike_from(field, unit.kind.reach, foe.at)
            if unit.kind.traits:
                unit, reach = unit.changed(at=piece.at, began_at=None), self._search(piece, ())
                strikers = [unit.standing_on(cell, reach[cell]) for cell in cells if cell in reach]
            else:
                strikers = [unit.changed(at=cell) for cell in cells if cell in field]
            stands = [self._stand(striker, target, foes) for striker in strikers]
            stands.sort(key=lambda stand: (-stand.damage, stand.price, -field[stand.cell].defense))
            self._survey.budget.spend(10 + (12 if unit.kind.traits else 4) * len(stands))
            self._stands[key] = stands
        return self._stands[key]

    def _stand(self, unit: Unit, target: Unit, foes: list[Piece]) -> _Stand:
        field = self._field
        if unit.kind.traits:
            board = _Board(field, foes)
            damage = sum(all_terms(board, unit, target).values())
            for effect in effects_of(board, unit, target):
                if isinstance(effect, Push) and effect.unit is target:
                    damage += max(0, field[effect.to].harm - field[target.at].harm)
                    target = target.changed(at=effect.to)
                elif isinstance(effect, Hit) and effect.unit.id == target.id:
                    damage += target.kind.health if effect.cause == DEADLY else effect.damage
        else:
            damage = damage_of(field, unit, target)
        price = counter_of(field, target, unit) + field[unit.at].harm
        return _Stand(damage, price, self._bit[unit.at], unit.at)

    def _carry_out(self, strikes: list[_Strike], foe: Piece, everyone: list[Piece]) -> int:
        """Land the blows until the foe falls. Returns the mask of the cells that they take up."""
        taken = 0
        for piece, stand in strikes:
            if foe.health > 0 and piece.health > 0:
                piece.at, piece.has_acted = stand.cell, True
                if piece.unit.kind.traits and traits_of(piece.unit).hits_others:
                    self._hit_others(piece, foe, everyone)
                foe.health -= stand.damage
                piece.health -= stand.price if foe.health > 0 else 0
                taken |= stand.bit
        return taken

    def _hit_others(self, piece: Piece, foe: Piece, everyone: list[Piece]) -> None:
        """Take from any other piece what the effects of this blow would."""
        units = {p.unit.id: p.as_unit() for p in everyone if p.health > 0}
        board = replace(self._survey.battle, units=tuple(units.values()))
        effects = strike(board, units[piece.unit.id], units[foe.unit.id]).effects
        for hit in (e for e in effects if isinstance(e, Hit) and e.unit.id != foe.unit.id):
            next(p for p in everyone if p.unit.id == hit.unit.id).health -= hit.damage


def _life(unit: Unit) -> int:
    """A unit's worth besides its health and its heals.

    It is more for each cell further that the unit can strike, for shooting, and for having a trait.
    The weights follow a fit to who won games of self-play.
    """
    kind, life = unit.kind, LIFE // 4
    if kind.attack:
        arm = min(kind.move + kind.reach[1], _LONGEST_ARM)
        life = 3 * LIFE // 4 + LIFE // 8 * (arm - _USUAL_ARM)
        life += LIFE // 4 * (kind.reach[1] > 1) + LIFE // 3 * bool(kind.traits)
    return life


def _kill(
    foe: Piece, chances: list[_Chance], taken: int
) -> tuple[int, Piece, list[_Strike]] | None:
    """The gain a blow, the foe, and the blows that would fell it; None if that does not pay."""
    if foe.worth <= 0 or sum([stands[0].damage for _, stands in chances]) < foe.health:
        return None
    placed: list[tuple[_Chance, _Stand]] = []
    waiting, health = list(chances), foe.health
    while waiting:
        # The weakest blow that would finish it saves the harder ones for another foe.
        enough = sum([stands[0].damage >= health for _, stands in waiting])
        placed = _with_one_more(placed, waiting.pop(max(0, enough - 1)), taken)
        if (health := foe.health - sum([stand.damage for _, stand in placed])) <= 0:
            strikes = [(each.piece, stand) for each, stand in placed]
            strikes.sort(key=_price)  # the last blow draws no counter
            gain = foe.worth + HEALTH * foe.health - sum(map(_price, strikes[:-1]))
            return (gain // len(strikes), foe, strikes) if gain > 0 else None
    return None


def _with_one_more(
    placed: list[tuple[_Chance, _Stand]], chance: _Chance, taken: int
) -> list[tuple[_Chance, _Stand]]:
    """The attackers with their cells, and one more if a cell is free or another can give one up."""
    taken |= sum([stand.bit for _, stand in placed])
    if stand := _free(chance.stands, taken):
        return [*placed, (chance, stand)]
    for place, (other, held) in enumerate(placed):
        stand = _free(chance.stands, taken - held.bit)
        if stand and (instead := _free(other.stands, taken)):
            return [*placed[:place], (other, instead), *placed[place + 1 :], (chance, stand)]
    return placed


def _price(blow: _Strike) -> int:
    piece, stand = blow
    is_fatal = stand.price >= piece.health
    return HEALTH * piece.health + piece.worth if is_fatal else HEALTH * stand.price


def _best_wound(piece: Piece, hunted: _Hunted, taken: int) -> tuple[_Strike, Piece] | None:
    """Its best blow and that blow's target, if one is nearly worth its price."""
    best, most = None, -LIFE // 8
    for foe, chances in hunted:
        for hunter, stands in chances if foe.health > 0 and foe.worth > 0 else ():
            if hunter is piece and (stand := _free(stands, taken)):
                blow = piece, stand
                gain = HEALTH * stand.damage * (2 if foe.worth == VITAL else 1) - _price(blow)
                if gain > most:
                    best, most = (blow, foe), gain
    return best


def _free(stands: list[_Stand], taken: int) -> _Stand | None:
    for stand in stands:
        if not stand.bit & taken:
            return stand
    return None
