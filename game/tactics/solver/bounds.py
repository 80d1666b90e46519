"""Whether a turn could be won if all went well. Where it could not, the search need not look.

Each unit strikes once, so the blows must be shared out among the enemies that have to fall. The
sharing is tried on easy terms: every enemy that could be killed or shoved is already out of the
way, and every blow lands at its hardest. Each trait's ``bound`` says how hard that is. Where a win
could come in other ways, only ``estimate`` and ``head_starts`` rule anything out.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.analysis.objectives import Objectives, objectives_of
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.model.goals import Condition, Rout
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, enemies_near
from game.tactics.strike import damage_of, most_damage, trait_defense
from game.tactics.traits import traits_of

from .deeds import Allows, Deed
from .estimate import Estimate, health_to_take, places, shoves, strikers
from .head_starts import head_starts
from .sharing import Need, PossibleBlow, can_share

_NEVER = 1 << 30
_MOST_BLOCKERS = 6  # with more, trying each set of them costs more than it saves


@dataclass(frozen=True)
class Prospect:
    objectives: Objectives
    movable: Collection[int]  # the enemies that might be killed or shoved
    is_open_ended: bool = False  # any order may count


class Bounds:
    def __init__(self, battle: Battle, budget: WorkBudget, allows: Allows) -> None:
        self._budget, self._allows = budget, allows
        self._team, self._objectives = battle.team, objectives_of(battle)
        scenario = battle.scenario
        self._first_to_count = next(iter(scenario.ways_to_win))
        self._is_with_blue = scenario.sides.win_together(self._team, "blue")
        self._ways: tuple[Condition, ...] = scenario.goals if self._is_with_blue else scenario.lose
        self._known: dict[object, dict[Cell, int]] = {}

    def of(self, battle: Battle, minds_events: bool) -> Prospect | None:
        """What might still lead to a win, or None if the go cannot be won from here."""
        self._budget.spend(30 + 2 * len(battle.units))
        self._budget.check_work()
        if battle.scenario.parts:
            self._objectives = objectives_of(battle)
        enemies, estimate = battle.enemies_of(self._team), Estimate(battle, self._budget)
        if self._is_open_ended(battle, estimate) or (minds_events and estimate.is_eventful):
            return Prospect(self._objectives, {enemy.id for enemy in enemies}, minds_events)
        if estimate.is_tangled:
            return None
        if any(self._objectives.wins_by_fall(unit) == self._team for unit in estimate.strikers):
            return Prospect(self._objectives, {enemy.id for enemy in enemies})  # it need only die
        victims = [
            [enemy] for enemy in enemies if self._objectives.wins_by_fall(enemy) == self._team
        ]
        if (routed := self._to_rout(battle)) and not any(map(self._must_live, routed)):
            victims.append(routed)
        victims = [each for each in victims if estimate.could_fall(each)]
        runs = list(self._runs(estimate))
        if not victims and not runs:
            return None
        needs = self._needs(battle)
        movable = [enemy for enemy in enemies if needs[enemy.id].could_move]
        is_possible = any(
            self._can_share([needs[enemy.id] for enemy in each]) for each in victims
        ) or any(self._could_seize(battle, *run, movable, needs) for run in runs)
        return Prospect(self._objectives, {enemy.id for enemy in movable}) if is_possible else None

    def may_need_unusual(self, battle: Battle) -> bool:
        """Whether a win might take an event, any order at all, or a longer way than need be."""
        estimate = Estimate(battle, self._budget)
        if self._is_open_ended(battle, estimate):
            return True
        army, enemies = estimate.strikers, battle.enemies_of(self._team)
        walkers = [u for u in army if traits_of(u).goes_by_points and not u.moved]
        softest = battle.field.least_cover
        return estimate.is_eventful or any(
            any(map(shoves, army))
            or any(self._objectives.wins_by_fall(e) not in (None, self._team) for e in enemies)
            or any(_may_die(unit, enemy, softest) for enemy in enemies)  # which frees a cell
            for unit in walkers
        )

    def _is_open_ended(self, battle: Battle, estimate: Estimate) -> bool:
        """Whether there might be a win of a kind that only the first cut knows."""
        if estimate.has_unbounded_blow:
            return True
        if not (estimate.is_tangled or battle.scenario.parts):
            ways = self._ways if battle.scenario.sides.has_third_team else ()
            ways = tuple(way for way in ways if self._goes_by_a_third_team(battle, way))
            return any(map(estimate.could_meet, ways))
        routs = bool(routed := self._to_rout(battle)) and estimate.could_fall(routed)
        if routs and estimate.is_tangled:
            starts = head_starts(battle, self._budget, self._allows)
            routs = starts is None or any(map(self._could_rout, starts))
        return routs or any(estimate.could_meet(w) for w in self._ways if not isinstance(w, Rout))

    def _could_rout(self, battle: Battle) -> bool:
        """Whether there are blows enough for a rout, with no splash or relay to help them."""
        needs = self._needs(battle)
        return self._can_share([needs[enemy.id] for enemy in self._to_rout(battle)])

    def _goes_by_a_third_team(self, battle: Battle, way: Condition) -> bool:
        """Whether that way could be met as the go ends, by time or by an ally's unit."""
        sides = battle.scenario.sides
        if isinstance(way, Rout):
            return False
        others = (unit for unit in battle.units if unit.team != self._team)
        if flag := way.flag:
            steps, shape = sum(map(shoves, strikers(battle))), battle.field.shape
            near = (unit for unit in others if distance(shape, unit.at, flag) <= steps)
            return any(sides.win_together(unit.team, self._team) for unit in near)
        allies = (unit for unit in others if not sides.are_enemies(unit.team, self._team))
        return way.ends_in_time or any(unit.is_called(way.named) for unit in allies)

    def _to_rout(self, battle: Battle) -> list[Unit]:
        """The units whose fall, all together, would win; none if it would not."""
        if not self._is_with_blue:
            return battle.army("blue")
        is_enough = battle.scenario.rout_wins or Rout() in self._ways
        return battle.enemies_of("blue") if is_enough else []

    def _must_live(self, enemy: Unit) -> bool:
        """Whether its fall loses the battle, whatever else happens with it."""
        return self._objectives.wins_by_fall(enemy) == self._first_to_count != self._team

    def _runs(self, estimate: Estimate) -> Iterator[tuple[Unit, Cell, int]]:
        """Each unit that is near a flag that it could win on, with that flag and its points."""
        for flag in self._objectives.flags:
            for unit in estimate.could_walk(flag.cell) if flag.team == self._team else ():
                if flag.is_for(unit) and self._allows(Deed(unit.id, None)):
                    yield unit, flag.cell, estimate.points_of(unit)

    def _needs(self, battle: Battle) -> dict[int, Need]:
        """What it would take to fell each enemy, by its id."""
        # Clearing one away may open the way to another, so this goes round until none is.
        army, enemies = strikers(battle), battle.enemies_of(self._team)
        taken = {unit.at for unit in battle.army(self._team) if unit.done}
        shovers: dict[int, set[int]] = {enemy.id: set() for enemy in enemies}
        gone: set[int] = set()
        while True:
            cleared = battle.without(gone)
            ranges = [self._budget.moves(cleared, unit).to_strike for unit in army]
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
        health = health_to_take(battle, enemy, len(shovers))
        return Need(_NEVER if self._must_live(enemy) else health, blows)

    def _stands(self, moves: Moves, enemy: Unit, pushes: int) -> dict[Cell, int]:
        """The most that it could take from each cell, after others have shoved so many times."""
        unit, field = moves.unit, moves.battle.field
        script = moves.battle.happened, moves.battle.rewards
        key = id(moves.reach), unit.id, unit.points, unit.spent, enemy.id, enemy.at, pushes, script
        if key not in self._known:
            stands = self._known[key] = dict[Cell, int]()
            is_near = distance(field.shape, unit.at, enemy.at) <= (
                moves.points + unit.kind.reach[1] + pushes
            )
            for place in places(moves.battle, enemy, pushes) if is_near else ():
                cells = cells_to_strike_from(field, unit.kind.reach, place)
                self._budget.spend(4 * len(cells))
                if cells := [cell for cell in cells if cell in moves.reach]:
                    blows = _hardest_blows(moves, cells, enemy.changed(at=place))
                    stands |= {at: most for at, most in blows.items() if most > stands.get(at, 0)}
        return self._known[key]

    def _could_seize(
        self,
        battle: Battle,
        unit: Unit,
        flag: Cell,
        points: int,
        movable: list[Unit],
        needs: dict[int, Need],
    ) -> bool:
        """Whether the unit could take the flag, if the others clear its way."""
        # After hit and run it sets out anew, past any zone.
        runs = traits_of(unit).may_run
        if (there := battle.unit_at(flag)) and there.done and there.id != unit.id:
            return False
        grid = battle.field.grid(unit.kind.movement)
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
        # One that must stand to strike has no range, but keeps its points.
        stands = (moves.unit_on(at) if moves.points else unit for at in cells)
        return {each.at: damage_of(field, each, target) + traits.extra for each in stands}
    cover = field[target.at].defense + trait_defense(target) * is_known
    return dict.fromkeys(cells, most_damage(unit, target, cover))


def _may_die(unit: Unit, enemy: Unit, cover: int) -> bool:
    """Whether the enemy's counter could fell the unit, with so much cover."""
    return bool(enemy.kind.attack) and most_damage(enemy, unit, cover, True) >= unit.health
