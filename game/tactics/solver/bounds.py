"""Whether a turn could be won if all went well. Where it could not, the search need not look.

Each unit strikes once, so the blows must be shared out among the enemies that have to fall. The
sharing is tried on easy terms: every enemy that could be killed or shoved is already out of the
way, and every blow lands at its hardest. Each trait's ``bound`` says how hard that is. While a blow
without one could land, nothing is ruled out.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from game.pathfinding import Cell, Grid
from game.pathfinding.geometry import around, distance
from game.tactics.analysis.objectives import Objectives, objectives_of
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.model.goals import Enters, Falls, OnTurn
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, enemies_near, points_now
from game.tactics.strike import damage_of, most_damage, trait_defense
from game.tactics.traits import traits_of

from .deeds import Allows, Deed
from .sharing import Need, PossibleBlow, can_share

_NEVER = 1 << 30
_FEW_PUSHES = 8
_MOST_BLOCKERS = 6  # with more, trying each set of them costs more than it saves


@dataclass(frozen=True)
class Prospect:
    objectives: Objectives
    movable: Collection[int]  # the enemies that might be killed or shoved
    is_open_ended: bool = False  # an event or an unbounded trait may make any order count


def strikers(battle: Battle) -> list[Unit]:
    army = battle.army(battle.team)
    return [unit for unit in army if unit.kind.attack and not (unit.done or unit.has_struck)]


def shoves(unit: Unit) -> bool:
    return traits_of(unit).pushes


class Bounds:
    def __init__(self, battle: Battle, budget: WorkBudget, allows: Allows) -> None:
        self._budget, self._allows = budget, allows
        self._team, self._objectives = battle.team, objectives_of(battle)
        self._first_to_count = next(iter(battle.scenario.ways_to_win))
        self._known: dict[object, dict[Cell, int]] = {}

    def of(self, battle: Battle, minds_events: bool) -> Prospect | None:
        """What might still lead to a win, or None if the go cannot be won from here."""
        self._budget.spend(30 + 2 * len(battle.units))
        self._budget.check_work()
        enemies = battle.enemies_of(self._team)
        if self._has_unbounded_blow(battle) or (minds_events and self._is_eventful(battle)):
            return Prospect(
                self._objectives, {enemy.id for enemy in enemies}, is_open_ended=minds_events
            )
        if any(self._objectives.wins_by_fall(unit) == self._team for unit in strikers(battle)):
            return Prospect(self._objectives, {enemy.id for enemy in enemies})  # it need only die
        victims = [
            [enemy] for enemy in enemies if self._objectives.wins_by_fall(enemy) == self._team
        ]
        if enemies and not any(map(self._must_live, enemies)):
            victims.append(enemies)
        victims = [each for each in victims if self._are_near(battle, each)]
        runs = list(self._runs(battle))
        if not victims and not runs:
            return None
        needs = self._needs(battle)
        movable = [enemy for enemy in enemies if needs[enemy.id].could_move]
        is_possible = any(
            self._can_share([needs[enemy.id] for enemy in each]) for each in victims
        ) or any(self._could_seize(battle, unit, flag, movable, needs) for unit, flag in runs)
        return Prospect(self._objectives, {enemy.id for enemy in movable}) if is_possible else None

    def may_need_unusual(self, battle: Battle) -> bool:
        """Whether a win might take an event, an unbounded trait, or a longer way than need be."""
        if self._has_unbounded_blow(battle):
            return True
        army, enemies = strikers(battle), battle.enemies_of(self._team)
        walkers = [u for u in army if traits_of(u).goes_by_points and not u.moved]
        softest = battle.field.least_cover
        return self._is_eventful(battle) or any(
            any(map(shoves, army))
            or any(self._objectives.wins_by_fall(enemy) == enemy.team for enemy in enemies)
            or any(_may_die(unit, enemy, softest) for enemy in enemies)  # which frees a cell
            for unit in walkers
        )

    def _has_unbounded_blow(self, battle: Battle) -> bool:
        if not any(traits_of(unit).is_unbounded for unit in battle.units if unit.kind.traits):
            return False
        army, shape = strikers(battle), battle.field.shape
        pushes = sum(map(shoves, army))
        return any(
            distance(shape, unit.at, enemy.at) <= points_now(unit) + unit.kind.reach[1] + pushes
            for unit in army
            if traits_of(unit).is_unbounded
            for enemy in battle.enemies_of(self._team)
        )

    def _must_live(self, enemy: Unit) -> bool:
        """Whether its fall loses the battle, whatever else happens with it."""
        return self._objectives.wins_by_fall(enemy) == self._first_to_count != self._team

    def _is_eventful(self, battle: Battle) -> bool:
        sides = battle.scenario.sides
        ends_turn = sides.begins_turn(battle.next_team)
        for event in battle.pending:
            when = event.when
            if not (event.change or event.arrive):
                continue
            if isinstance(when, Enters):
                if self._team == "blue" and any(
                    u for at in when.cells for u in self._could_walk(battle, at)
                ):
                    return True
            elif isinstance(when, Falls):
                named = [unit for unit in battle.units if unit.is_called(when.who)]
                if any(u in strikers(battle) or self._are_near(battle, [u]) for u in named):
                    return True
            elif (
                ends_turn
                and isinstance(when, OnTurn)
                and when.turns == battle.turn + 1
                and event.change
            ):
                return True  # it may drown an enemy as this go ends
        return False

    def _could_walk(self, battle: Battle, cell: Cell) -> Iterator[Unit]:
        for unit in battle.army(self._team):
            if distance(battle.field.shape, unit.at, cell) <= _points_at_most(unit):
                yield unit

    def _runs(self, battle: Battle) -> Iterator[tuple[Unit, Cell]]:
        for team, flag, _ in self._objectives.flags:
            for unit in self._could_walk(battle, flag) if team == self._team else ():
                if flag in self._objectives.flags_for(unit) and self._allows(Deed(unit.id, None)):
                    yield unit, flag

    def _are_near(self, battle: Battle, victims: Sequence[Unit]) -> bool:
        """Whether enough blows are near enough to fell them all, judged with no search."""
        field, army = battle.field, strikers(battle)
        if len(victims) > len(army) and not field.acts_on_units:
            return False
        pushes = sum(map(shoves, army))
        places = 2 * pushes**2 if pushes > _FEW_PUSHES else 0  # that a victim might be on
        for victim in victims:
            self._budget.spend(10 + 3 * len(army) + places)
            self._budget.check_work()
            cover = min([field[place].defense for place in _places(battle, victim, pushes)])
            total = sum(
                most_damage(unit, victim, cover)
                for unit in army
                if distance(field.shape, unit.at, victim.at)
                <= points_now(unit) + unit.kind.reach[1] + pushes
            )
            if total < _health(battle, victim, pushes):
                return False
        return True

    def _needs(self, battle: Battle) -> dict[int, Need]:
        """What it would take to fell each enemy, by its id."""
        # Clearing one away may open the way to another, so this goes round until none is.
        army, enemies = strikers(battle), battle.enemies_of(self._team)
        taken = {unit.at for unit in battle.army(self._team) if unit.done}
        shovers: dict[int, set[int]] = {enemy.id: set() for enemy in enemies}
        gone: set[int] = set()
        while True:
            cleared = battle.without(gone)
            ranges = [self._budget.moves(cleared, unit) for unit in army]
            needs = {e.id: self._need(battle, e, ranges, shovers[e.id], taken) for e in enemies}
            now_gone = {enemy for enemy, need in needs.items() if need.could_move}
            now_shovers = {enemy: need.shovers for enemy, need in needs.items()}
            if (now_gone, now_shovers) == (gone, shovers):
                return needs
            gone, shovers = now_gone, now_shovers

    def _need(
        self, battle: Battle, enemy: Unit, ranges: list[Moves], shovers: set[int], taken: set[Cell]
    ) -> Need:
        self._budget.spend(5 + 4 * len(ranges))
        self._budget.check_work()
        field, blows = battle.field, []
        for moves in ranges:
            unit = moves.unit
            if not self._allows(Deed(unit.id, enemy.id)):
                continue
            stands = self._stands(moves, enemy, len(shovers - {unit.id}))
            if cells := stands.keys() - taken:
                traits, cover = traits_of(unit), min([field[cell].defense for cell in cells])
                stays = not (traits.may_run or _may_die(unit, enemy, cover))
                damage = max(map(stands.__getitem__, cells))
                blows.append(PossibleBlow(unit.id, damage, cells if stays else (), traits.pushes))
        health = _health(battle, enemy, len(shovers))
        return Need(_NEVER if self._must_live(enemy) else health, blows)

    def _stands(self, moves: Moves, enemy: Unit, pushes: int) -> dict[Cell, int]:
        """The most that it could take from each cell, after others have shoved so many times."""
        unit, field = moves.unit, moves.battle.field
        key = id(moves.reach), unit.id, unit.spent, enemy.id, enemy.at, pushes
        if key not in self._known:
            stands = self._known[key] = dict[Cell, int]()
            is_near = distance(field.shape, unit.at, enemy.at) <= (
                moves.points + unit.kind.reach[1] + pushes
            )
            for place in _places(moves.battle, enemy, pushes) if is_near else ():
                cells = cells_to_strike_from(field, unit.kind.reach, place)
                self._budget.spend(4 * len(cells))
                if cells := [cell for cell in cells if cell in moves.reach]:
                    blows = _hardest_blows(moves, cells, enemy.changed(at=place))
                    stands |= {at: most for at, most in blows.items() if most > stands.get(at, 0)}
        return self._known[key]

    def _could_seize(
        self, battle: Battle, unit: Unit, flag: Cell, movable: list[Unit], needs: dict[int, Need]
    ) -> bool:
        """Whether the unit could take the flag, if the others clear its way."""
        # After hit and run it sets out anew, past any zone.
        runs = traits_of(unit).may_run
        if (there := battle.unit_at(flag)) and there.done and there.id != unit.id:
            return False
        grid, points = battle.field.grid(unit.kind.movement), _points_at_most(unit)
        near = enemies_near(battle, unit, points + 1)
        zones = (
            battle.scenario.zones._replace(are_in_force=False) if runs else battle.scenario.zones
        )

        def is_open(without: Sequence[Unit]) -> bool:
            cleared = {enemy.at for enemy in without}
            left = tuple(cell for cell in near if cell not in cleared)
            return flag in self._budget.search(grid, unit.at, points, left, zones)

        blockers = [enemy for enemy in movable if enemy.at in near]
        return is_open(blockers) and (
            len(blockers) > _MOST_BLOCKERS
            or any(
                is_open(some)
                and self._can_share([needs[e.id].to_clear(None if runs else unit.id) for e in some])
                for count in range(len(blockers) + 1)
                for some in combinations(blockers, count)
            )
        )

    def _can_share(self, needs: Sequence[Need]) -> bool:
        def step() -> None:
            self._budget.spend(4)
            self._budget.check_work()

        return can_share(needs, step)


def _hardest_blows(moves: Moves, cells: Iterable[Cell], target: Unit) -> dict[Cell, int]:
    """The most that the unit could take from each of these cells, whoever else stands where."""
    unit, field, traits = moves.unit, moves.battle.field, traits_of(moves.unit)
    is_known = not traits_of(target).is_unbounded  # or its defence might change during the go
    if is_known and traits.most_terms(unit, target):
        return {at: damage_of(field, moves.unit_on(at), target) + traits.extra for at in cells}
    cover = field[target.at].defense + trait_defense(target) * is_known
    return dict.fromkeys(cells, most_damage(unit, target, cover))


def _may_die(unit: Unit, enemy: Unit, cover: int) -> bool:
    """Whether the enemy's counter could fell the unit, with so much cover."""
    return bool(enemy.kind.attack) and most_damage(enemy, unit, cover, True) >= unit.health


def _points_at_most(unit: Unit) -> int:
    if unit.done:
        return 0
    return unit.points_left if traits_of(unit).may_run else points_now(unit)


def _places(battle: Battle, enemy: Unit, pushes: int) -> list[Cell]:
    """The cells that it might be on after so many shoves."""
    if not pushes:
        return [enemy.at]
    return _open_cells_near(battle.field.grid(enemy.kind.movement), enemy.at, pushes)


@lru_cache(maxsize=256)
def _open_cells_near(grid: Grid, at: Cell, steps: int) -> list[Cell]:
    return [at, *filter(grid.cost, around(grid.shape, at, 1, steps))]


def _health(battle: Battle, enemy: Unit, pushes: int) -> int:
    """The health that blows must take, if the ground takes the rest as the go ends."""
    if not battle.field.acts_on_units:
        return enemy.health
    field = battle.field
    return enemy.health - max([field[at].harm for at in _places(battle, enemy, pushes)])
