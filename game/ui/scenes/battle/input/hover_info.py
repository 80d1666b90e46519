"""The answers that the board shows. Each is worked out once, and on a thread if it is slow."""

from dataclasses import dataclass, replace
from itertools import product

from pygame import Rect

from game.checkpoints import checkpoint
from game.pathfinding import Cell, CellSet
from game.tactics.analysis.risk import Risk, doomed, may_strike, risk_after, risk_of, risks_across
from game.tactics.analysis.why import Why, why, why_not_strike
from game.tactics.battle import Battle
from game.tactics.coach.allies import after_allies, as_one_team
from game.tactics.combat import winding_up
from game.tactics.commands import Act, Move, Route
from game.tactics.model.units import Unit
from game.tactics.movement import moves_of
from game.tactics.next_blow import strikes_at_once
from game.tactics.puzzles import is_puzzle
from game.tactics.rules import perform
from game.tactics.session.match import Match
from game.ui.board.background_result import BackgroundResult
from game.ui.board.camera import DETAIL, Camera
from game.ui.board.layers import RangeRisks

from .selection import AimPreview, Selection

# Effort is counted in the cells that a search may visit.
_AT_ONCE, _AT_ALL = 5_000, 30_000_000
_UNASKED = 500_000  # on what nobody has asked for
_WITH_A_CLICK = 1_000  # the frame that shows a new range has little time to spare
_A_CELL = 25  # for a way over one cell, or for the risk on it from one enemy
_SEVERAL_TEAMS = 4  # times the effort, as each enemy may first meet a third team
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
    after: Battle | None = None  # what a click would lead to, where blows can be wound up

    @property
    def stand(self) -> Cell | None:
        return self.route[-1] if self.route else self.cell


class HoverCache:
    def __init__(self) -> None:
        self._asked: tuple[object, HoverInfo] = None, HoverInfo()
        self._info = BackgroundResult[tuple[object, HoverInfo]](self._asked, patience=2)
        self._risks = BackgroundResult[tuple[object, RangeRisks]]((None, RangeRisks()))
        self._doomed = BackgroundResult[frozenset[int]](frozenset())
        self._settled: Match | None = None  # as it was when nothing last moved

    @property
    def is_busy(self) -> bool:
        return self._info.is_busy or self._risks.is_busy or self._doomed.is_busy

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
            if not (cell and unit):
                return False
            # It may hang on any friend, whose own risk is then counted too, or on any event.
            cases = len(battle.army(unit.team)) + len(battle.pending) // 4
            return cases * _effort(battle, unit, len(glance.route), 1) > _AT_ONCE // 2

        answered, answer = self._info.get(
            question, lambda: (question, _in_full(match, chosen, glance)), is_slow
        )
        return answer if answered == question else glance

    def risks(self, match: Match, unit: Unit | None, camera: Camera) -> RangeRisks | None:
        """The risks across a unit's range, as far as they have been counted.

        None if it runs none that a player need know of: it is an enemy, or red never moves.
        """
        battle = match.battle
        has_risks = unit and unit.team == battle.team and _can_be_struck(match)
        unit = unit if unit and has_risks and match.takes_orders(unit) else None
        cells = _most_cells(battle, unit) if unit else 0
        window = _in_view(camera) if cells > _WHOLE_RANGE else None
        subject = unit and (battle, match.players, unit)

        def work() -> tuple[object, RangeRisks]:
            return subject, _range_risks(match, unit, window) if unit else RangeRisks()

        def is_slow() -> bool:
            if unit is None:
                return False
            return (
                cells > _WHOLE_RANGE
                or _effort(battle, unit, unit.points_left, cells) > _WITH_A_CLICK
            )

        answered, risks = self._risks.get((subject, window), work, is_slow)
        if not has_risks:
            return None
        return risks if answered == subject else RangeRisks()

    def doomed(self, match: Match, is_playing: bool) -> frozenset[int]:
        """The ids of the person's units that could fall where they stand.

        While a command is playing, the answer from before it stands.
        """
        if not (is_playing and _can_be_struck(match)):
            self._settled = match if _can_be_struck(match) else None
        settled = self._settled
        question = settled and (settled.battle, settled.players)
        return self._doomed.get(question, lambda: _doomed(settled), lambda: settled is not None)


def _can_be_struck(match: Match) -> bool:
    """Whether a person is to move, and an enemy after them. In a sandbox or a puzzle none does."""
    scenario = match.battle.scenario
    return match.is_persons_turn and not (scenario.is_sandbox or is_puzzle(scenario))


def _at_a_glance(chosen: Selection | None, cell: Cell | None) -> HoverInfo:
    if not (chosen and cell):
        return HoverInfo(cell)
    if aim := chosen.aim(cell):
        return HoverInfo(cell, aim, aim.route, after=_after(chosen, cell))
    route = chosen.steered(cell).route
    can_stop = route[-1] == cell and chosen.moves.can_stop(cell)
    return HoverInfo(cell, route=route if can_stop else (), after=_after(chosen, cell))


def _after(chosen: Selection, cell: Cell) -> Battle | None:
    """The battle after a click on the cell, where that could change a blow that is to come."""
    battle, unit = chosen.moves.battle, chosen.unit
    may_matter = winding_up(battle) or (unit.kind.attack and not strikes_at_once(unit))
    command = chosen.command(cell) if may_matter else None
    return perform(battle, command)[0] if command else None


def _in_full(match: Match, chosen: Selection | None, glance: HoverInfo) -> HoverInfo:
    battle, cell = match.battle, glance.cell
    if cell is None:
        return glance
    if chosen and not glance.route:
        there, team = battle.unit_at(cell), chosen.unit.team
        answer = why_not_strike(chosen.moves, there) if there else None
        return replace(glance, why=answer or why(chosen.moves, cell, match.obeys_orders(team)))
    unit = chosen.unit if chosen else battle.unit_at(cell)
    if not (unit and unit.team == battle.team and _can_be_struck(match)):
        return glance
    if _effort(battle, unit, len(glance.route), 1) > _AT_ALL:
        return replace(glance, is_too_vast=True)
    obeys_orders = match.enemies_obey_orders(unit.team)
    if cell == unit.at:
        return replace(glance, risk=risk_of(battle, unit, obeys_orders))
    if chosen and isinstance(command := chosen.command(cell), Move | Act):
        return replace(glance, risk=risk_after(battle, command, obeys_orders))
    return glance


def _range_risks(match: Match, unit: Unit, window: Rect | None) -> RangeRisks:
    """The risks across a unit's range; or, of a large one, across the part in ``window``."""
    battle = match.battle
    if _effort(battle, unit, unit.points_left, 1) > _AT_ALL:
        return RangeRisks()
    moves = moves_of(battle, unit)
    cells = moves.reach.within(0, 0) - [each.at for each in battle.units if each.id != unit.id]
    if window is not None and len(cells) > _WHOLE_RANGE:
        cells &= product(range(window.left, window.right), range(window.top, window.bottom))
    risks = risks_across(moves, match.enemies_obey_orders(unit.team), cells, in_full=False)
    lethal = CellSet(cell for cell, risk in risks.items() if risk.is_lethal)
    return RangeRisks(cells - risks, CellSet(risks) - lethal, lethal)


def _doomed(match: Match | None) -> frozenset[int]:
    """The ids of the doomed units of the side to move; or none, if the armies are too vast.

    An ally that the computer moves first is judged where that will leave it.
    """
    if match is None:
        return frozenset()
    battle, effort = match.battle, 0
    for unit in battle.army(battle.team):
        checkpoint()
        effort += len(battle.units) + _effort(battle, unit, 0, 1)
        if effort > _UNASKED:
            return frozenset()
    obeys_orders = match.enemies_obey_orders(battle.team)
    ids = {unit.id for unit in doomed(battle, battle.team, obeys_orders)}
    if allies := {u.id for u in battle.friends_of(battle.team) if u.team != battle.team}:
        later = as_one_team(after_allies(battle, match.plan) or battle, battle.team)
        ids |= allies & {unit.id for unit in doomed(later, later.team, obeys_orders)}
    return frozenset(ids)


def _most_cells(battle: Battle, unit: Unit) -> int:
    """About as many cells as a unit's range could have, on the cheapest ground."""
    return min(battle.field.width * battle.field.height, 3 * unit.points_left**2 + 1)


def _effort(battle: Battle, unit: Unit, steps: int, cells: int) -> int:
    """The rough cost of counting the risk on so many cells within so many steps."""
    area = battle.field.width * battle.field.height
    weight = _SEVERAL_TEAMS if battle.scenario.sides.has_third_team else 1
    return weight * sum(
        min(area, 2 * enemy.points_next**2)
        + len(battle.units)
        + _A_CELL * cells * enemy.kind.reach[1]
        for enemy in may_strike(battle, unit, steps)
    )


def _in_view(camera: Camera) -> Rect:
    """The cells in view; or none, from so far away that they are too many to count."""
    if camera.size < DETAIL:
        return Rect(0, 0, 0, 0)
    view = Rect(camera.viewport)
    left, top = ((at - 1) // _BLOCK * _BLOCK for at in camera.nearest(view.topleft))
    right, low = ((at // _BLOCK + 1) * _BLOCK for at in camera.nearest(view.bottomright))
    return Rect(left, top, right - left, low - top).clip(0, 0, camera.columns, camera.rows)
