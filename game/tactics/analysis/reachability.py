"""Where a map's units could ever get, and whether they could before the battle is drawn.

It errs on the hopeful side: every change of ground and every event is taken at its best, and units
pass through each other and waste no points.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import product

from game.pathfinding import Cell, distance_map
from game.pathfinding.geometry import adjacent, distance
from game.tactics.model.events import Grant, Join, Leave, NewOrders, UnitEffect
from game.tactics.model.goals import All, Condition, Falls, Trigger
from game.tactics.model.regions import Region
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
from game.tactics.model.terrain import Field, Movement
from game.tactics.model.units import Unit, plain_name, plain_names
from game.tactics.traits import lenders_among

_MOST_POINTS = 400  # a search that went further would hold up loading
_ANYONE = ""


def names_for(when: Trigger, effect: UnitEffect) -> tuple[str, ...]:
    """The names of the units that an effect may be for; none if it is not kept to any by name."""
    return (effect.unit,) if effect.unit else () if isinstance(when, Falls) else when.names


def last_turn(scenario: Scenario) -> int | None:
    """The turn by which a goal or a way to lose is sure to have ended the battle, if one is."""

    def turn_of(end: Condition) -> int:
        if isinstance(end, All):
            return sorted(turn_of(part) for part in end.parts if part.ends_in_time)[end.needed - 1]
        return end.turn

    ends = (*scenario.goals, *scenario.lose)
    return min((turn_of(end) for end in ends if end.ends_in_time), default=None)


class Prospects:
    """What events could make of each unit."""

    def __init__(self, scenario: Scenario) -> None:
        self._teams: dict[str, set[Team]] = defaultdict(set)
        self._gains: dict[str, Counter[str]] = defaultdict(Counter)
        self._kinds: dict[str, set[type]] = defaultdict(set)
        for when, effect in ((e.when, each) for e in scenario.events for each in e.unit_effects):
            for name in map(plain_name, names_for(when, effect) or [_ANYONE]):
                self._kinds[name].add(type(effect))
                self._teams[name].update([effect.team] if isinstance(effect, Join) else [])
                self._gains[name].update(effect.numbers if isinstance(effect, Grant) else {})

    def teams_of(self, unit: Unit) -> set[Team]:
        return {unit.team}.union(*(self._teams[name] for name in self._names(unit)))

    def may_leave(self, unit: Unit) -> bool:
        return any(Leave in self._kinds[name] for name in self._names(unit))

    def at_best(self, unit: Unit) -> Unit:
        """The unit with every number that it could be granted, and free if its orders may end."""
        for name in self._names(unit):
            raised = {key: getattr(unit.kind, key) + n for key, n in self._gains[name].items()}
            orders = None if self._kinds[name] & {Join, NewOrders} else unit.orders
            unit = unit.changed(kind=replace(unit.kind, **raised), orders=orders)
        return unit

    def _names(self, unit: Unit) -> set[str]:
        return self._kinds.keys() & {_ANYONE, *plain_names(unit.name)} if self._kinds else set()


class Reachability:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.prospects = scenario, Prospects(scenario)
        # Each unit at its best, once for every team that it could be in.
        self.cast = [
            self.prospects.at_best(unit).changed(team=team)
            for unit in scenario.cast
            for team in sorted(self.prospects.teams_of(unit))
        ]
        lenders = self.cast if scenario.grants_traits else lenders_among(self.cast)
        self.lent = sum(unit.kind.move for unit in lenders)  # the most points that can be relayed
        # With two teams, no event and no deadline, nothing but their blows puts off the draw.
        is_timed = scenario.events or scenario.last_timed_change or not scenario.has_draw
        self.is_timeless = len(scenario.teams) == 2 and not (is_timed or self.lent)
        self.field_for = cache(self._field_for)
        self._region = cache(self._joined)
        self._fastest: dict[tuple[Team, Movement], int] = defaultdict(int)
        for unit in self.cast:
            kind = unit.team, unit.kind.movement
            self._fastest[kind] = max(self._fastest[kind], unit.kind.move + self.lent)

    def army(self, teams: Collection[Team]) -> list[Unit]:
        return [unit for unit in self.cast if unit.team in teams]

    def entered_by(self, units: Sequence[Unit]) -> Callable[[Cell], bool]:
        """A test of whether any of these units could get to a cell."""
        starts = defaultdict(list)
        for unit in units:
            starts[unit.team, unit.kind.movement].append(unit.at)
        kinds = [(kind[1], self._fastest[kind], tuple(cells)) for kind, cells in starts.items()]
        regions = cache(lambda index: self._region(*kinds[index]))
        return lambda cell: any(cell in regions(index) for index in range(len(kinds)))

    def can_come(self, unit: Unit, cells: tuple[Cell, ...]) -> bool:
        """Whether the unit could get to any of these cells, or beside one."""
        movement = unit.kind.movement
        return unit.at in self._region(movement, self._fastest[unit.team, movement], cells)

    @cached_property
    def clearest_field(self) -> Field:
        """The field after every change that lets shots through."""
        field, events = self.scenario.field, self.scenario.events
        changes = (change for event in events for change in event.change if field.blocks_shots)
        clear = {each.at: each.to for each in changes if not field.legend[each.to].blocks_shots}
        return field.with_cells(clear) if clear else field

    def _field_for(self, movement: Movement) -> Field:
        field, best = self.scenario.field, dict[Cell, str]()
        for change in (change for event in self.scenario.events for change in event.change):
            now = field.legend[best[change.at]] if change.at in best else field[change.at]
            if (field.legend[change.to].cost(movement) or math.inf) < (
                now.cost(movement) or math.inf
            ):
                best[change.at] = change.to
        return field.with_cells(best) if best else field

    def _joined(self, movement: Movement, points: int, starts: tuple[Cell, ...]) -> Region:
        field = self.field_for(movement)
        costs = {symbol: terrain.cost(movement) for symbol, terrain in field.legend.items()}
        symbols = {symbol for symbol, cost in costs.items() if cost and cost <= points}
        seeds = [cell for at in starts for cell in (at, *adjacent(field.shape, at))]
        return Region(field, [cell for cell in seeds if cell in field], symbols)


def is_flag_too_far(scenario: Scenario, flag: Cell) -> bool:
    """Whether the draw comes before blue could get there. A fight on the way puts the draw off."""
    blue, red = _armies(scenario)
    from_start = _reaches_in_time(scenario, blue, [unit.at for unit in blue])
    if from_start(flag):
        return False
    met = [unit.at for unit in red if from_start(unit.at)]
    return not (met and _reaches_in_time(scenario, blue, met)(flag))


def are_armies_too_far(scenario: Scenario) -> bool:
    """Whether the draw comes before a first blow, even if each marches straight at the other."""
    blue, red = _armies(scenario)
    shape, reach = scenario.field.shape, max(unit.kind.reach[1] for unit in scenario.units)
    both = sum(_points_before_draw(scenario, army) for army in (blue, red))
    near = product(_near_army(blue, red, both + reach), _near_army(red, blue, both + reach))
    return all(distance(shape, a.at, b.at) > both + reach for a, b in near)


def _near_army(units: Iterable[Unit], army: Iterable[Unit], steps: int) -> list[Unit]:
    """Those of the units that are within so many rows and columns of the box round the army."""
    xs, ys = zip(*(unit.at for unit in army), strict=True)
    across, down = (range(min(each) - steps, max(each) + steps + 1) for each in (xs, ys))
    return [unit for unit in units if unit.at[0] in across and unit.at[1] in down]


def _armies(scenario: Scenario) -> list[list[Unit]]:
    """Blue's units and its enemy's, in a battle of two teams."""
    teams = "blue", scenario.sides.main_enemy("blue")
    return [[unit for unit in scenario.units if unit.team == team] for team in teams]


def _points_before_draw(scenario: Scenario, units: Sequence[Unit]) -> int:
    return scenario.draw_after * max(unit.kind.move for unit in units)


def _reaches_in_time(
    scenario: Scenario, units: Sequence[Unit], starts: Sequence[Cell]
) -> Callable[[Cell], bool]:
    """Whether the fastest of the units could walk to a cell from any of ``starts``."""
    field, points = scenario.field, _points_before_draw(scenario, units)
    if points > _MOST_POINTS:
        return lambda cell: any(distance(field.shape, at, cell) <= points for at in starts)
    maps = []
    for grid in {field.grid(unit.kind.movement) for unit in units}:
        # A distance map leads back to a start, so it pays for that cell and not for the last.
        dearest = max(grid.cost(at) or 1 for at in starts)
        maps.append(distance_map(grid, starts, max_cost=points + dearest - 1))
    return lambda cell: any(cell in each for each in maps)
