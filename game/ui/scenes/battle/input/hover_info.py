"""The answers about what the mouse points at. Each is worked out once, and on a thread if slow."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from pygame import Rect

from game.pathfinding import Cell, CellSet
from game.tactics.analysis.risk import Risk, may_strike, risk_after, risk_of, risks_across
from game.tactics.analysis.why import Why, why, why_not_strike
from game.tactics.battle import Battle
from game.tactics.commands import Act, Move, Route
from game.tactics.model.units import Unit
from game.tactics.puzzles import is_puzzle
from game.tactics.session.match import Match
from game.ui.art.marks import THREAT
from game.ui.board.background_result import BackgroundResult
from game.ui.board.camera import DETAIL, Camera
from game.ui.board.overlay import Overlay

from .selection import AimPreview, Selection

# Effort is counted in the cells that a search may visit.
_AT_ONCE, _AT_ALL = 5_000, 30_000_000
_WITH_A_RANGE = 1_000  # the frame that shows a new range has little time to spare
_A_CELL = 25  # for a way over one cell, or for the risk on it from one enemy
_WHOLE_RANGE = 2_500  # cells; of a larger range, only the part in view is marked
_BLOCK = 16  # cells; the part in view is rounded out to these, so that panning seldom changes it


@dataclass(frozen=True)
class HoverInfo:
    """What is known about one cell, for the selected unit or else for the one that stands there."""

    cell: Cell | None = None
    aim: AimPreview | None = None
    route: Route = ()  # that a click would walk
    risk: Risk | None = None
    why: Why | None = None
    is_too_vast: bool = False  # to count the risk

    @property
    def stand(self) -> Cell | None:
        return self.route[-1] if self.route else self.cell


class HoverCache:
    def __init__(self) -> None:
        self._asked: tuple[object, HoverInfo] = None, HoverInfo()
        self._info = BackgroundResult[tuple[object, HoverInfo]](self._asked, patience=4)
        self._lethal = BackgroundResult[tuple[object, Overlay | None]]((None, None))

    @property
    def is_busy(self) -> bool:
        return self._info.is_busy or self._lethal.is_busy

    def info_at(self, match: Match, chosen: Selection | None, cell: Cell | None) -> HoverInfo:
        """What is known about a cell. Until a slow answer comes, only what a click would do."""
        battle = match.battle
        question = battle, match.players, chosen, cell
        if question != self._asked[0]:
            self._asked = question, _at_a_glance(chosen, cell)
        glance = self._asked[1]

        def is_slow() -> bool:
            if cell and chosen and not glance.route and cell not in chosen.reach.cells:
                return _A_CELL * battle.field.width * battle.field.height > 2 * _AT_ONCE
            unit = chosen.unit if chosen else cell and battle.unit_at(cell)
            return bool(cell and unit and _effort(battle, unit, len(glance.route), 1) > _AT_ONCE)

        answered, answer = self._info.get(
            question, lambda: (question, _in_full(match, chosen, glance)), is_slow
        )
        return answer if answered == question else glance

    def lethal(self, match: Match, chosen: Selection | None, camera: Camera) -> Overlay | None:
        """The cells of the selected unit's range on which it could fall."""
        is_wanted = chosen and chosen.takes_orders and not is_puzzle(match.battle.scenario)
        chosen = chosen if is_wanted else None
        window = None
        if chosen and len(chosen.reach.cells) > _WHOLE_RANGE:
            chosen, window = chosen if camera.size >= DETAIL else None, _in_view(camera)
        reach = chosen and chosen.reach
        work = partial(_lethal_cells, match, chosen, window)

        def is_slow() -> bool:
            if chosen is None:
                return False
            cells = len(chosen.reach.cells)
            effort = _effort(match.battle, chosen.unit, chosen.moves.points, cells)
            return cells > _WHOLE_RANGE or effort > _WITH_A_RANGE

        answered, overlay = self._lethal.get(
            (reach, window, match.players), lambda: (reach, work()), is_slow
        )
        return overlay if answered is reach else None


def _at_a_glance(chosen: Selection | None, cell: Cell | None) -> HoverInfo:
    if not (chosen and cell):
        return HoverInfo(cell)
    if aim := chosen.aim(cell):
        return HoverInfo(cell, aim, aim.route)
    route = chosen.steered(cell).route
    can_stop = route[-1] == cell and chosen.moves.can_stop(cell)
    return HoverInfo(cell, route=route if can_stop else ())


def _in_full(match: Match, chosen: Selection | None, glance: HoverInfo) -> HoverInfo:
    battle, cell = match.battle, glance.cell
    if cell is None:
        return glance
    if chosen and not glance.route:
        there, team = battle.unit_at(cell), chosen.unit.team
        is_enemy = there and battle.are_enemies(chosen.unit, there)
        answer = why_not_strike(chosen.moves, there) if there and is_enemy else None
        return replace(glance, why=answer or why(chosen.moves, cell, match.obeys_orders(team)))
    unit = chosen.unit if chosen else battle.unit_at(cell)
    if not unit or unit.team != battle.team or not match.is_persons_turn:
        return glance
    if battle.scenario.is_sandbox or is_puzzle(battle.scenario):  # red never moves in either
        return glance
    if _effort(battle, unit, len(glance.route), 1) > _AT_ALL:
        return replace(glance, is_too_vast=True)
    obeys_orders = match.enemies_obey_orders(unit.team)
    if cell == unit.at:
        return replace(glance, risk=risk_of(battle, unit, obeys_orders))
    if chosen and isinstance(command := chosen.command(cell), Move | Act):
        return replace(glance, risk=risk_after(battle, command, obeys_orders))
    return glance


def _lethal_cells(match: Match, chosen: Selection | None, window: Rect | None) -> Overlay | None:
    if not chosen or _effort(match.battle, chosen.unit, chosen.moves.points, 1) > _AT_ALL:
        return None
    among = None
    if window:
        among = CellSet(product(range(window.left, window.right), range(window.top, window.bottom)))
    obeys_orders = match.enemies_obey_orders(chosen.unit.team)
    risks = risks_across(chosen.moves, obeys_orders, among, in_full=False)
    cells = CellSet(cell for cell, risk in risks.items() if risk.is_lethal)
    return Overlay(chosen.reach.shape, cells, THREAT, "lethal") if cells else None


def _effort(battle: Battle, unit: Unit, steps: int, cells: int) -> int:
    """The rough cost of counting the risk on so many cells within so many steps."""
    area = battle.field.width * battle.field.height
    return sum(
        min(area, 2 * enemy.kind.move**2)
        + len(battle.units)
        + _A_CELL * cells * enemy.kind.reach[1]
        for enemy in may_strike(battle, unit, steps)
    )


def _in_view(camera: Camera) -> Rect:
    view = Rect(camera.viewport)
    left, top = ((at - 1) // _BLOCK * _BLOCK for at in camera.nearest(view.topleft))
    right, low = ((at // _BLOCK + 1) * _BLOCK for at in camera.nearest(view.bottomright))
    return Rect(left, top, right - left, low - top).clip(0, 0, camera.columns, camera.rows)
