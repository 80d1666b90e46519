"""What the computer works out once a turn, and every draft of that turn shares."""

from functools import cached_property, partial
from heapq import nsmallest
from math import isqrt

from game.pathfinding import Cell, CellSet
from game.pathfinding.geometry import adjacent, distance
from game.tactics.analysis.danger import Threats
from game.tactics.analysis.objectives import objectives_of
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.combat import forecast_for
from game.tactics.model.orders import Await, Hold, MakeFor
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, points_now
from game.tactics.strike import Forecast, damage_of, landing, trait_defense
from game.tactics.traits import lenders_among, traits_of

from .contest import contest_of
from .distances import FAR, Cells, Distances, Way
from .errands import errands_of
from .headings import Headings
from .marks import Marks
from .options import Options
from .posts import Post, holders_posts, keepers_posts, racers_post, watchers_posts
from .ways import Ways

_RANGE_CELLS = 600_000  # in all the ranges of an army
_MOST_THREATS = 8  # to one unit
_PATIENCE = 3  # quiet turns that it will wait for the enemy to come to it
_SMALL = 9_000  # see `is_small`


class Survey:
    def __init__(self, battle: Battle, budget: WorkBudget) -> None:
        self.battle, self.budget, self.team = battle, budget, battle.team
        self.objectives = objectives_of(battle)
        self.contest = contest_of(battle, battle.team, battle.turn)
        self.army, self.enemies = battle.army(battle.team), battle.enemies_of(battle.team)
        self._distances = Distances(budget)
        self._headings: dict[object, Headings] = {}  # see `_way_to`
        self._threats: dict[int, CellSet] = {}
        self._forecasts: dict[object, Forecast] = {}
        self._foes: dict[int, list[Unit]] = {}
        self._blows: dict[tuple[int, Cell, int], list[tuple[int, int]]] = {}

    @cached_property
    def is_small(self) -> bool:
        """Whether there is time to look ahead: for some sixty ordinary units a side, or fewer."""
        area = self.battle.field.width * self.battle.field.height
        spans = (unit.kind.move + unit.kind.reach[1] + 2 for unit in self.battle.units)
        return sum(min(span * span, area + 20) for span in spans) <= _SMALL

    @cached_property
    def is_in_contact(self) -> bool:
        """Whether any unit could walk into an enemy's reach."""
        return any(map(self._foes_of, self.army))

    @cached_property
    def is_holding_out(self) -> bool:
        """Whether it wins if nothing happens."""
        return self.objectives.patient == self.team

    @cached_property
    def impatience(self) -> int:
        """How pressed it is: at 0 it may wait, at 1 it must advance, and above that fight."""
        if self.is_holding_out or self.contest:
            return 0
        draw_after = self.battle.scenario.draw_after
        patience = (
            draw_after // 2 if self._has_only_a_flag_to_keep else min(_PATIENCE, draw_after // 4)
        )
        quiet = max(0, self.battle.quiet_turns - self._may_wait_longer)
        return max(quiet // max(1, patience), self.objectives.patient is not None)

    @cached_property
    def _may_wait_longer(self) -> bool:
        """Whether it is the weaker side of a standoff in which each has a flag to take.

        Whoever breaks a standoff walks into the first blows, and it would otherwise always be blue,
        which goes first.
        """
        ours, theirs = (sum(unit.health for unit in side) for side in (self.army, self.enemies))
        return len(self._flags_are_ours) > 1 and ours < theirs

    @cached_property
    def defends(self) -> bool:
        return self._has_only_a_flag_to_keep and not (self.impatience or self.contest)

    @cached_property
    def has_goal(self) -> bool:
        """Whether it has some way to win besides defeating every enemy."""
        objectives = self.objectives
        takers = (flag.team for flag in objectives.flags)
        winners = (*takers, *objectives.vital.values(), *objectives.quarry.values())
        return self.team in winners or bool(self.errands)

    @cached_property
    def errands(self) -> dict[int, Cells]:
        return errands_of(self.battle, self.objectives, Ways(self.battle, self._distances))

    @cached_property
    def _nearest_to_a_flag(self) -> int | None:
        shape, flags_for = self.battle.field.shape, self.objectives.flags_for
        gaps = [(distance(shape, u.at, flag), u.id) for u in self.army for flag in flags_for(u)]
        return min(gaps)[1] if gaps else None

    @cached_property
    def has_leader(self) -> bool:
        """Whether its side has a unit whose fall would lose the battle."""
        return any(map(self.objectives.is_vital, self.battle.friends_of(self.team)))

    @cached_property
    def _has_only_a_flag_to_keep(self) -> bool:
        return self._flags_are_ours == {False}

    @cached_property
    def _flags_are_ours(self) -> set[bool]:
        """For the flags that end the battle: whether they are for its side to take."""
        return {
            self.objectives.sides.win_together(self.team, f.team) for f in self.objectives.flags
        }

    def shunned(self, unit: Unit, marks: Marks) -> list[Cell | None]:
        """The cells to keep off: its own side's marks, and flags that only allies can take."""
        objectives = self.objectives
        if not unit.kind.move or isinstance(unit.orders, Hold | MakeFor | Await):
            return []
        cells = [each.marked for each in marks.strikers if not self.battle.are_enemies(unit, each)]
        if flags := self.allies_flags:
            own = (f.cell for f in (*objectives.flags, *objectives.stakes) if f.is_for(unit))
            cells += flags - {*own, *objectives.flags_against(self.team)}
        return cells

    @cached_property
    def allies_flags(self) -> set[Cell]:
        flags = (*self.objectives.flags, *self.objectives.stakes)
        hostile = self.objectives.sides.enemies_of(self.team)
        return {flag.cell for flag in flags if flag.team not in (self.team, *hostile)}

    def headings(self, battle: Battle, for_goal: bool) -> Headings:
        self.budget.spend(30 + 3 * len(battle.units))
        return Headings(
            battle, self.objectives, self._distances, for_goal, self._defenders, self.errands
        )

    def options(self, battle: Battle, unit: Unit) -> Options:
        points = min(points_now(unit), self._most_points)
        moves = self.budget.moves(battle, unit, points)
        return Options(moves, self._posts.get(unit.id), partial(self._way_to, battle, unit))

    def _way_to(self, battle: Battle, unit: Unit, cell: Cell) -> Way:
        """The unit's way to a cell. Ways are found anew only after a fall or an event."""
        key = battle.happened, *(unit.id for unit in battle.fallen[len(self.battle.fallen) :])
        if key not in self._headings:
            self._headings[key] = self.headings(battle, for_goal=True)
        return self._headings[key].to_cells(unit, [cell])

    @cached_property
    def woken_units(self) -> set[int]:
        """The ids of the units that waited and have woken, and so are expected to come."""
        scenario = self.battle.scenario
        waited = {unit.id: isinstance(unit.orders, Await) for unit in scenario.units}
        # An arrival has no id in the map, so it is known by what it is.
        arrivals = (unit for event in scenario.events for unit in event.arrive)
        late = {(u.team, u.kind, u.group) for u in arrivals if isinstance(u.orders, Await)}
        free = (unit for unit in self.army if not unit.orders)
        return {u.id for u in free if waited.get(u.id, (u.team, u.kind, u.group) in late)}

    @cached_property
    def _defenders(self) -> set[int]:
        return {unit.id for unit in self.army} - self.woken_units if self.defends else set()

    @cached_property
    def _posts(self) -> dict[int, Post]:
        if self.contest:
            return holders_posts(self.battle, self.objectives, self.contest.to_man)
        racer = racers_post(self.battle, self.objectives, partial(self._way_to, self.battle))
        posts = racer | keepers_posts(self.battle, self.objectives)
        if self.objectives.stakes and self.impatience < 2:
            posts |= watchers_posts(self.battle, self.objectives, {*posts, *self.errands})
        return posts

    def is_racing(self, unit: Unit) -> bool:
        """Whether the unit has an errand, or is the nearest to winning by a flag."""
        return unit.id in self.errands or unit.id == self._nearest_to_a_flag

    def has_post(self, unit: Unit) -> bool:
        return unit.id in self._posts

    @cached_property
    def _most_points(self) -> int:
        """The most points that a unit plans with: fewer than it has, in a huge, fast army."""
        field, share = self.battle.field, _RANGE_CELLS // max(1, len(self.army))
        if field.width * field.height <= share:
            return FAR
        costs = (c for t in field.legend.values() for c in t.cost_by_movement.values())
        return max(isqrt(share // 2), *filter(None, costs), 0)

    def forecast(self, moves: Moves, cell: Cell, target: Unit) -> Forecast:
        """A remembered forecast. Without traits, only distance and cover tell cells apart."""
        unit, field = moves.unit, moves.battle.field
        if unit.kind.traits:
            self.budget.spend(12)
            return forecast_for(moves, cell, target)
        place = (
            distance(field.shape, cell, target.at),
            field[cell].defense,
            field[target.at].defense,
        )
        script = moves.battle.happened  # which may have changed either unit
        key = unit.id, unit.wounds, target.id, target.wounds, target.spent, place, script
        if key not in self._forecasts:
            self._forecasts[key] = forecast_for(moves, cell, target)
        return self._forecasts[key]

    def blows_on(self, moves: Moves, cell: Cell) -> list[tuple[int, int]]:
        """Each enemy that could strike the unit there next turn, by id, and how hard."""
        unit = moves.unit
        key = unit.id, cell, trait_defense(moves.unit_on(cell)) if unit.kind.traits else 0
        if key not in self._blows:
            foes = self._foes_of(unit)
            self.budget.spend(2 * len(foes))
            foes = [foe for foe in foes if self._threatens(foe, cell)]
            there = moves.unit_on(cell) if foes else unit
            self._blows[key] = [(foe.id, self._blow(foe, there)) for foe in foes]
        return self._blows[key]

    def _blow(self, foe: Unit, unit: Unit) -> int:
        """What the foe's next blow should take from the unit: all, if it is on a deadly edge."""
        field = self.battle.field
        if traits_of(foe).pushes and is_on_an_edge(field, unit, unit.at):
            reach = self.budget.moves(self._cleared, foe, foe.points_next).to_strike.reach
            cells = cells_to_strike_from(field, foe.kind.reach, unit.at)
            strikers = [foe.standing_on(cell, reach[cell]) for cell in cells if cell in reach]
            self.budget.spend(12 * len(strikers))
            if any(landing(self._cleared, each, unit).fells(unit) for each in strikers):
                return unit.kind.health
        return likely_damage(field, foe, unit)

    def _foes_of(self, unit: Unit) -> list[Unit]:
        if unit.id not in self._foes:
            shape, (x, y) = self.battle.field.shape, unit.at
            points = max(unit.points, unit.kind.move) + self._most_lent
            furthest = points + self._longest_arm
            gaps = [
                (distance(shape, unit.at, foe.at) - foe.kind.move - foe.kind.reach[1], foe.id, foe)
                for foe in self.enemies
                if abs(foe.at[0] - x) <= furthest and abs(foe.at[1] - y) <= furthest
                if foe.kind.attack
            ]
            near = nsmallest(_MOST_THREATS, gaps)
            self._foes[unit.id] = [foe for gap, _, foe in near if gap <= points]
        return self._foes[unit.id]

    @cached_property
    def _longest_arm(self) -> int:
        return max((foe.kind.move + foe.kind.reach[1] for foe in self.enemies), default=0)

    @cached_property
    def _most_lent(self) -> int:
        return sum(foe.kind.move for foe in lenders_among(self.enemies))

    def _threatens(self, foe: Unit, cell: Cell) -> bool:
        if foe.kind.move > self._most_points:
            steps = distance(self.battle.field.shape, foe.at, cell)
            return steps <= foe.kind.move + foe.kind.reach[1]
        if foe.id not in self._threats:
            self._threats[foe.id] = threat = Threats().of(self._cleared, foe)
            self.budget.spend(150 + len(threat) // 3)
        return cell in self._threats[foe.id]

    @cached_property
    def _cleared(self) -> Battle:
        """The battle without our units that may move, and so may not bar the enemy's way.

        With a leader to lose, it counts on none: one that cannot move may still be felled.
        """
        return self.battle.without({u.id for u in self.army if self.has_leader or points_now(u)})


def is_on_an_edge(field: Field, unit: Unit, cell: Cell) -> bool:
    """Whether the cell is beside ground that would be deadly to the unit."""
    near = adjacent(field.shape, cell) if field.has_deadly_ground else ()
    return any(field.is_deadly(each, unit.kind.movement) for each in near)


def likely_damage(field: Field, unit: Unit, target: Unit) -> int:
    """What its next blow at the target should deal, were there open ground between them."""
    if unit.kind.traits:
        steps = max(0, distance(field.shape, unit.at, target.at) - unit.kind.reach[1])
        unit = unit.changed(began_at=None).standing_on(target.at, max(0, unit.kind.move - steps))
    return damage_of(field, unit, target)
