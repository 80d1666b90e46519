"""The orders worth trying in a position. If any order leads to a win, one of these does.

**Alike cells.** Where a unit does the same from several cells, it matters only that it keeps out
of the others' way. If they may yet take three cells, then one of any four is sure to do.

**Moves on demand.** A move with no blow can be put off until something hangs on it: an ally needs
the cell that it leaves, or a shove needs it somewhere, or would get in its way.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from enum import IntEnum

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, around, distance
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.combat import (
    can_act_from,
    can_act_on,
    can_help,
    cells_to_act_from,
    forecast_for,
    winding_up,
)
from game.tactics.commands import Act, Command, EndTurn, Move, Route
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.next_blow import strikes_at_once
from game.tactics.script.obey_orders import barred_cells, breaks_wait
from game.tactics.strike import effects_of, strength_of, trait_defense
from game.tactics.traits import traits_of
from game.tactics.traits.trait import EmptyField, Push

from .bounds import Prospect
from .deeds import Allows, Deed
from .estimate import shoves, strikers


class Breadth(IntEnum):
    PLAIN = 0  # blows, heals, and the run to a flag
    MAKING_WAY = 1  # and moves on demand
    UNUSUAL = 2  # and longer ways than need be; and, where it is open-ended, every order there is


class Choices:
    def __init__(
        self,
        battle: Battle,
        prospect: Prospect,
        breadth: Breadth,
        budget: WorkBudget,
        allows: Allows,
    ) -> None:
        self._battle, self._prospect, self._breadth = battle, prospect, breadth
        self._budget, self._allows = budget, allows
        self._enemies = battle.enemies_of(battle.team)
        self._ready = {
            u.id: budget.moves(battle, u) for u in battle.army(battle.team) if not u.done
        }
        self._strikers = strikers(battle)
        self._pushes = sum(map(shoves, self._strikers))
        may_be_hurt = battle.friends_of(battle.team) if prospect.is_open_ended else self._strikers
        self._patients = [unit for unit in may_be_hurt if self._should_live(unit)]
        self._in_the_way: dict[int, None] = {}  # the units that should try moving, in order
        self._needed: dict[int, list[Cell]] = defaultdict(list)  # where a shove needs each

    def all(self, obeys_orders: bool) -> Iterator[Command]:
        for command in self._all():
            if isinstance(command, Move | Act):
                moves = self._ready[command.unit]
                if obeys_orders and moves.unit.orders and not self._is_allowed(moves, command):
                    continue
            yield command

    def _is_allowed(self, moves: Moves, command: Move | Act) -> bool:
        cell = command.route[-1]
        target = self._battle.unit(command.target) if isinstance(command, Act) else None
        is_inside = cell not in barred_cells(moves)
        return is_inside and not breaks_wait(self._battle, moves.unit, cell, target)

    def _all(self) -> Iterator[Command]:
        battle, objectives = self._battle, self._prospect.objectives
        for moves in self._ready.values():
            flags = (
                f.cell for f in (*objectives.flags, *objectives.stakes) if f.is_for(moves.unit)
            )
            for flag in filter(moves.reach.__contains__, flags):
                yield from self._walks(moves, self._some(moves, [flag]))
        acts = [act for moves in self._ready.values() for act in self._acts(moves)]
        for _, moves, cell, target in sorted(acts, key=lambda act: act[0]):
            for way in self._routes(moves, cell):
                if not self._has_detours(moves) or can_act_from(moves, cell, target, way):
                    yield Act(moves.unit.id, way, target.id)
        may_win_later = battle.field.acts_on_units or winding_up(battle)
        if may_win_later or objectives.flags or self._prospect.is_open_ended:
            yield EndTurn()
        if self._breadth > Breadth.PLAIN:
            yield from self._moves_on_demand()

    def _should_live(self, unit: Unit) -> bool:
        """Whether healing it, so that it lives through a counter, could matter to the win."""
        is_needed = self._prospect.objectives.wins_by_fall(unit) or traits_of(unit).may_run
        return bool(unit.wounds and (is_needed or self._pushes or self._prospect.is_open_ended))

    def _acts(self, moves: Moves) -> Iterator[tuple[tuple[int, ...], Moves, Cell, Unit]]:
        """The unit's attacks and heals, ranked by whether the target must fall, then damage."""
        battle, unit, traits = self._battle, moves.unit, traits_of(moves.unit)
        shape, runs = battle.field.shape, traits.may_run
        friends = [each.unit for each in self._ready.values()] if can_help(unit) else self._patients
        is_too_late = not (strikes_at_once(unit) or self._prospect.is_open_ended)
        for target in (*(() if is_too_late else self._enemies), *friends):
            is_near = distance(shape, unit.at, target.at) <= moves.points + unit.kind.reach[1]
            if not (
                is_near
                and can_act_on(battle, unit, target)
                and self._allows(Deed(unit.id, target.id))
            ):
                continue
            cells = cells_to_act_from(moves, target)
            self._budget.spend(8 * len(around(shape, target.at, *unit.kind.reach)))
            self._budget.check_work()
            results = {c: forecast_for(moves, c, target) for c in cells}
            is_enemy = battle.are_enemies(unit, target)
            if is_enemy and not (runs or target.id in self._prospect.movable):
                # It can only be a way to leave the board, which a weaker brace may also be.
                is_unusual = self._breadth == Breadth.UNUSUAL and trait_defense(unit) > 0
                results = {
                    c: r for c, r in results.items() if r.counter == unit.health or is_unusual
                }
            if traits.pushes and is_enemy and self._breadth > Breadth.PLAIN:
                self._prepare_shoves(moves, target, results)
            is_particular = runs or traits.pushes or self._has_detours(moves)
            is_vital = self._prospect.objectives.wins_by_fall(target) == unit.team
            for cell in self._some(moves, results, None if is_particular else results.get):
                yield (
                    (not is_vital, -results[cell].damage, results[cell].counter),
                    moves,
                    cell,
                    target,
                )

    def _some(
        self, moves: Moves, cells: Iterable[Cell], kind: Callable[[Cell], Hashable] | None = None
    ) -> list[Cell]:
        """Enough free cells of each ``kind``. Where too few are, it notes who is in the way."""
        alike = defaultdict(list)
        if not self._allows(Deed(moves.unit.id, None)):  # to stop on a flag is to take it
            flags = self._prospect.objectives.flags_for(moves.unit)
            cells = [cell for cell in cells if cell not in flags]
        for cell in cells:
            is_own_kind = (
                kind is None or self._prospect.is_open_ended or self._could_stop_a_shove(cell)
            )
            alike[cell if is_own_kind or kind is None else (kind(cell),)].append(cell)
        others = [each.unit for each in self._ready.values() if each is not moves]
        enough = 1 + sum(1 + shoves(u) + traits_of(u).may_run for u in others)
        chosen = []
        for group in alike.values():
            free = sorted(filter(moves.can_stop, group), key=lambda cell: -moves.reach[cell])
            chosen += free[: len(group) if moves.unit.orders else enough]
            for ally in map(self._battle.unit_at, group) if len(free) < enough else ():
                if ally and ally.id != moves.unit.id and ally.id in self._ready:
                    self._in_the_way[ally.id] = None
        return chosen

    def _could_stop_a_shove(self, cell: Cell) -> bool:
        shape, enemies = self._battle.field.shape, self._enemies if self._pushes else ()
        return any(distance(shape, cell, enemy.at) <= self._pushes for enemy in enemies)

    def _prepare_shoves(self, shover: Moves, target: Unit, stands: Iterable[Cell]) -> None:
        """Note who could make room behind the target, or fill it, or should get past first."""
        battle, unit = self._battle, shover.unit
        alone = EmptyField(battle.field)
        effects = (e for at in stands for e in effects_of(alone, shover.unit_on(at), target))
        for cell in dict.fromkeys(effect.to for effect in effects if isinstance(effect, Push)):
            there = battle.unit_at(cell)
            if there and there.id in self._ready:
                self._in_the_way[there.id] = None
            elif there:
                continue
            shoved = battle.with_unit(target.changed(at=cell))
            for moves in self._ready.values():
                if moves.unit.id != unit.id and moves.points:
                    later = self._budget.moves(shoved, moves.unit).reach
                    self._budget.spend(len(moves.reach))
                    self._budget.check_work()
                    minds_points = bool(moves.unit.kind.traits)
                    self._needed[moves.unit.id] += [
                        at
                        for at, left in moves.reach.items()
                        if at not in later
                        or (minds_points and later[at] < left)
                        or self._has_detours(moves)
                    ]

    def _moves_on_demand(self) -> Iterator[Command]:
        if self._prospect.is_open_ended:
            self._in_the_way |= dict.fromkeys(self._ready)
        if any(moves.unit.remedies for moves in self._ready.values()):
            self._in_the_way |= dict.fromkeys(u.id for u in self._patients if u.id in self._ready)
        for unit_id, cells in self._needed.items():
            moves = self._ready[unit_id]
            yield from self._walks(moves, self._places(moves, dict.fromkeys(cells)))
        tried: set[int] = set()
        while waiting := [unit_id for unit_id in self._in_the_way if unit_id not in tried]:
            tried.add(waiting[0])  # choosing its cells may show that another is in its way
            moves = self._ready[waiting[0]]
            yield from self._walks(moves, self._places(moves, moves.reach))

    def _places(self, moves: Moves, cells: Iterable[Cell]) -> list[Cell]:
        """The cells worth moving to: a few of each set from which it could later do the same."""
        unit, field = moves.unit, self._battle.field
        self._budget.spend(len(moves.reach) * (3 + len(self._enemies)))
        self._budget.check_work()

        def kind(cell: Cell) -> Hashable:
            if unit.remedies and self._patients:
                return cell
            steps = [distance(field.shape, cell, enemy.at) for enemy in self._enemies]
            most = unit.kind.reach[1] + self._pushes
            if unit not in self._strikers or min(steps, default=most + 1) > most:
                return None
            if self._pushes or unit.kind.traits or field.blocks_shots:
                return cell
            return field[cell].defense, *(min(each, most + 1) for each in steps)

        return self._some(moves, (cell for cell in cells if cell != unit.at), kind)

    def _walks(self, moves: Moves, cells: Iterable[Cell]) -> Iterator[Move]:
        for cell in cells:
            if cell != moves.unit.at:
                yield from (Move(moves.unit.id, route) for route in self._routes(moves, cell))

    def _has_detours(self, moves: Moves) -> bool:
        matters = self._prospect.is_open_ended or not moves.unit.has_struck
        return self._breadth == Breadth.UNUSUAL and matters and traits_of(moves.unit).goes_by_points

    def _routes(self, moves: Moves, cell: Cell) -> Iterator[Route]:
        yield self._budget.route(moves, cell)
        if self._has_detours(moves):
            yield from _detours(moves, cell, self._budget)


def _detours(moves: Moves, cell: Cell, budget: WorkBudget) -> Iterator[Route]:
    """A longer way to the cell for each other strength that the unit could arrive with.

    It can pay: an enemy that survives can be shoved, and a unit that falls leaves its cell free.
    """
    unit, field = moves.unit, moves.battle.field

    def strength(left: int) -> Hashable:
        return strength_of(field, unit.standing_on(cell, left))

    *weaker, usual = map(strength, range(moves.reach[cell] + 1))
    wanted = {left: each for left, each in enumerate(weaker) if each != usual}
    routes: list[Route] = [(unit.at,)] if cell != unit.at else []
    while routes and wanted:
        route = routes.pop()
        budget.spend(8 * len(route))
        budget.check_work()
        left = moves.points - moves.cost(route) if moves.allows(route) else -2
        if route[-1] == cell:
            if left in wanted:
                wanted = {each: other for each, other in wanted.items() if other != wanted[left]}
                yield route
        elif left - distance(field.shape, route[-1], cell) >= min(wanted):
            steps = adjacent(field.shape, route[-1])
            routes += [(*route, near) for near in steps if near in moves.reach]
