"""Why a cell is, or is not, in a unit's range."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from game.pathfinding import Cell, DistanceMap, Path, distance_map, find_nearest, find_path
from game.pathfinding.geometry import around
from game.tactics.combat import can_act_on, reach_for
from game.tactics.commands import Route
from game.tactics.model.names import movement_name, terrain_name, unit_name
from game.tactics.model.targeting import cells_to_strike_from, in_the_way
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.next_blow import walks_first
from game.tactics.script.obey_orders import barred_cells
from game.text.phrases import Phrase, phrase

_MOST_TURNS, _MOST_CELLS = 20, 5_000  # how far to look for a way of fewer turns

Reason = Literal[
    "in_range",
    "orders",  # it could walk there, but may not
    "taken",  # by another unit
    "impassable",
    "no_way",  # over the ground
    "enemy",  # every way leads through one
    "too_dear",  # every way leads over a cell that costs more than all its points
    "zone",  # it has the points, but a zone of control ends the move
    "too_far",
    "unseen",  # a target is near enough, but ground blocks the shot
    "must_stand",  # it would have to move, and then it cannot strike
]


@dataclass(frozen=True)
class Why:
    reason: Reason
    route: Route = ()  # the cheapest way that it can walk; or else the way that is barred
    cost: int | None = None
    stops: tuple[Cell, ...] = ()  # where each turn's walk along it ends
    obstacle: Cell | None = None
    shortcut: int | None = None  # the cost of a cheaper way, over ground that is too dear
    fewest_turns: int | None = None  # if another way takes fewer
    quickest: Route = ()  # that way
    is_to_strike: bool = False  # the route ends within reach of the cell that was asked about
    blockers: tuple[Cell, ...] = ()  # of the shot from the route's end

    @property
    def turns(self) -> int | None:
        return len(self.stops) or None


def why(moves: Moves, cell: Cell, obeys_orders: bool = False, later: int | None = None) -> Why:
    """Why a cell is in a range or not, and how many turns away it is if no other unit moves.

    In each later turn the unit has ``later`` points, or else its own.
    """
    battle, unit, field = moves.battle, moves.unit, moves.battle.field
    later = unit.kind.move if later is None else later
    if not field.can_stand(cell, unit.kind.movement):
        return Why("impassable", obstacle=cell)
    if (there := battle.unit_at(cell)) and there.id != unit.id:
        return Why("taken", obstacle=cell)
    if cell in moves.reach:
        route, is_barred = moves.cheapest(cell), cell in barred_cells(moves, obeys_orders)
        return Why("orders" if is_barred else "in_range", route, moves.cost(route), (cell,))
    enemies = {enemy.at for enemy in battle.enemies_of(unit.team)}
    grid = field.grid(unit.kind.movement)
    if path := find_path(grid, unit.at, cell, blocked=enemies):
        return _along(moves, path, enemies, later)
    if enemies and (path := find_path(grid, unit.at, cell)):
        first = next(step for step in path.cells if step in enemies)
        return Why("enemy", tuple(path.cells), path.cost, obstacle=first)
    return Why("no_way")


def why_not_strike(moves: Moves, target: Unit) -> Why | None:
    """Why it cannot act on that unit this turn; or the way to the nearest cell to strike from."""
    battle, unit = moves.battle, moves.unit
    can_act, is_enemy = can_act_on(battle, unit, target), battle.are_enemies(unit, target)
    if can_act and (unseen := _unseen(moves.to_strike if is_enemy else moves, target)):
        return unseen
    if not is_enemy:
        return None
    cells = cells_to_strike_from(battle.field, unit.kind.reach, target.at)
    stands = [cell for cell in cells if cell == unit.at or battle.is_free_for(unit, cell)]
    if not (stands and unit.kind.attack):
        return None
    if not walks_first(unit) and unit.at not in stands:
        return Why("must_stand", is_to_strike=True)
    enemies = {enemy.at for enemy in battle.enemies_of(unit.team)}
    grid = battle.field.grid(unit.kind.movement, max(unit.kind.move, moves.points))
    path = find_nearest(grid, unit.at, stands, blocked=enemies)
    if not path or path.cells[-1] in moves.reach:
        return None
    return replace(_along(moves, path, enemies, unit.kind.move), is_to_strike=True)


def _unseen(moves: Moves, target: Unit) -> Why | None:
    """What blocks the shot, if the unit can get near enough but every such cell is out of sight."""
    battle, field = moves.battle, moves.battle.field
    if not field.blocks_shots:
        return None
    near = around(field.shape, target.at, *reach_for(battle, moves.unit, target))
    blocked = {cell: in_the_way(field, cell, target.at) for cell in filter(moves.can_stop, near)}
    if not (blocked and all(blocked.values())):
        return None
    stand = max(blocked, key=lambda cell: moves.reach[cell])
    walls, route = tuple(blocked[stand]), moves.cheapest(stand)
    return Why("unseen", route, obstacle=walls[0], is_to_strike=True, blockers=walls)


def _along(moves: Moves, path: Path, enemies: set[Cell], later: int) -> Why:
    field, unit, route = moves.battle.field, moves.unit, tuple(path.cells)
    zones = set(moves.battle.scenario.zones.around(enemies))
    # With points that it has been lent, it may cross ground now that it could not afford later.
    walked = route.index(next(_stops(moves, route, zones, later), unit.at))
    dear = [
        i for i, cell in enumerate(route) if (field[cell].cost(unit.kind.movement) or 0) > later
    ]
    if obstacle := next((route[index] for index in dear if index > walked), None):
        grid = field.grid(unit.kind.movement, later)
        can_enter = later and grid.cost(route[-1])
        fork = max((index for index in dear if index <= walked), default=0)
        rest = can_enter and find_path(grid, route[fork], route[-1], blocked=enemies)
        if not rest:
            return Why("too_dear", route, path.cost, obstacle=obstacle if can_enter else route[-1])
        cells = [*route[:fork], *rest.cells]
        way_round = Path(cells, moves.cost(cells))
        shortcut = path.cost if path.cost < way_round.cost else None
        return replace(_along(moves, way_round, enemies, later), shortcut=shortcut)
    stops = tuple(_stops(moves, route, zones, later))
    most = len(stops) - 1
    could_be_fewer = most > 1 and moves.points + (most - 1) * later >= path.cost
    walks = _quickest(moves, route[-1], enemies, zones, later, most) if could_be_fewer else []
    quickest = (unit.at, *(cell for walk in walks for cell in walk[1:])) if walks else ()
    reason: Reason = "zone" if path.cost <= moves.points else "too_far"
    return Why(reason, route, path.cost, stops, fewest_turns=len(walks) or None, quickest=quickest)


def _quickest(
    moves: Moves, goal: Cell, enemies: set[Cell], zones: set[Cell], later: int, most: int
) -> list[Route]:
    """The walks, one a turn, that reach the goal soonest; none if that takes over ``most``."""
    # Backwards: the cells one move from the goal, then those two moves from it, and so on.
    grid, near = moves.battle.field.grid(moves.unit.kind.movement), [goal]
    rings: list[DistanceMap] = []
    for _ in range(min(most, _MOST_TURNS) - 1):
        rings.append(distance_map(grid, near, blocked=enemies, stops=zones, max_cost=later))
        near = list(rings[-1])
        if first := next(filter(moves.can_stop, near), None):
            walks = [moves.cheapest(first)]
            for ring in reversed(rings):
                walks.append(tuple(ring.path_from(walks[-1][-1])))
            return walks
        if len(near) > _MOST_CELLS:
            break
    return []


def _stops(moves: Moves, route: Route, zones: set[Cell], later: int) -> Iterator[Cell]:
    """The cell on which each turn's walk ends. After this turn, allies will have stepped aside."""
    field, movement = moves.battle.field, moves.unit.kind.movement
    at, points, is_first = 0, moves.points, True
    while at < len(route) - 1:
        while at < len(route) - 1 and (cost := field[route[at + 1]].cost(movement) or 0) <= points:
            at, points = at + 1, points - cost
            if route[at] in zones:
                break
        while is_first and at and moves.battle.unit_at(route[at]):
            at -= 1
        yield route[at]
        points, is_first = later, False


def explained(moves: Moves, answer: Why) -> list[Phrase]:
    """The answer in sentences. They give no coordinates, as the board marks the cells."""
    battle, movement = moves.battle, moves.unit.kind.movement
    values: dict[str, object] = {"cost": answer.cost, "points": moves.points, "n": answer.turns}
    if answer.obstacle:
        terrain, there = battle.field[answer.obstacle], battle.unit_at(answer.obstacle)
        values |= {
            "terrain": terrain_name(terrain),
            "price": terrain.cost(movement),
            "movement": movement_name(battle.scenario, movement),
            "unit": there and unit_name(there),
            "team": there and phrase(f"team.{there.team}"),
        }
    sentences = [Phrase(f"why.{answer.reason}", values)]
    if answer.fewest_turns:
        sentences.append(phrase("why.quicker", n=answer.fewest_turns))
    if answer.shortcut:
        sentences.append(phrase("why.shortcut", cost=answer.shortcut))
    return sentences
