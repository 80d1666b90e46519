"""The answers that the board shows. Each is worked out once, on a thread."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice, product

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
from game.tactics.movement import Moves, moves_of
from game.tactics.next_blow import strikes_at_once
from game.tactics.puzzles import is_puzzle
from game.tactics.rules import perform
from game.tactics.session.match import Match
from game.ui.board.background_result import BackgroundResult
from game.ui.board.camera import DETAIL, Camera
from game.ui.board.layers import RangeRisks
from game.ui.system.background import in_background

from .selection import AimPreview, Selection

# Effort is counted in the cells that a search may visit.
_AT_ALL = 30_000_000
_UNASKED = 500_000  # on what nobody has asked for
_A_CELL = 25  # for the risk on one cell from one enemy
_SEVERAL_TEAMS = 4  # times the effort, as each enemy may first meet a third team
_WHOLE_RANGE = 2_500  # cells; of a larger range, only the part in view is marked
_BLOCK = 16  # cells; the part in view is rounded out to these, so that panning seldom changes it
_MOST_AHEAD = 16  # units whose risks are counted before any is selected

Window = tuple[range, range]  # columns and rows


@dataclass(frozen=True)
class HoverInfo:
    """What is known about one cell, for the selected unit or else for the one that stands there."""

    cell: Cell | None = None
    aim: AimPreview | None = None
    route: Route = ()  # that a click would walk
    command: Move | Act | None = None  # that a click would give
    risk: Risk | None = None
    why: Why | None = None
    is_too_vast: bool = False  # to count the risk
    after: Battle | None = None  # what a click would lead to, where blows can be wound up

    @property
    def stand(self) -> Cell | None:
        return self.route[-1] if self.route else self.cell


class HoverCache:
    def __init__(self) -> None:
        self._glance: tuple[object, HoverInfo] = None, HoverInfo()
        self._why = BackgroundResult[Why | None](None)
        self._risk = BackgroundResult[Risk | None](None)
        self._risks = BackgroundResult[tuple[object, RangeRisks]]((None, RangeRisks()))
        self._match: Match | None = None  # whose risks `_count` remembers
        self._count: Callable[[Unit, Window | None], RangeRisks]
        self._ahead: Future[None] | None = None
        self._doomed = BackgroundResult[frozenset[int]](frozenset())
        self._settled: Match | None = None  # as it was when nothing last moved

    @property
    def is_busy(self) -> bool:
        return any(each.is_busy for each in (self._why, self._risk, self._risks, self._doomed))

    @property
    def has_news(self) -> bool:
        return any(each.has_news for each in (self._why, self._risk, self._risks, self._doomed))

    def info_at(self, match: Match, chosen: Selection | None, cell: Cell | None) -> HoverInfo:
        """What is known about a cell. Until a slow answer comes, only what a click would do."""
        if (chosen, cell) != self._glance[0]:
            self._glance = (chosen, cell), _at_a_glance(chosen, cell)
        info, battle = self._glance[1], match.battle
        why_not = partial(_why, match, chosen.moves, cell) if chosen and cell else None
        reason = self._why.get((chosen and chosen.moves, cell), None if info.route else why_not)
        unit = chosen.unit if chosen else battle.unit_at(cell) if cell else None
        count = None
        if unit and (info.command or cell == unit.at) and _runs_risks(match, unit):
            count = partial(_risk_to, match, unit, info.command)
        # It does not go by the selection, so a click on the unit under the mouse asks nothing new.
        risk = self._risk.get((battle, match.players, unit, info.command), count)
        if count and not self._risk.is_busy:
            info = replace(info, risk=risk, is_too_vast=risk is None)
        return info if self._why.is_busy else replace(info, why=reason)

    def risks(self, match: Match, unit: Unit | None, camera: Camera) -> RangeRisks | None:
        """The risks across a unit's range, as far as they have been counted.

        None if it runs none that a player need know of: it is an enemy, or red never moves.
        """
        self._count_ahead(match)
        has_risks, work, window = unit and _runs_risks(match, unit), None, None
        subject = match.battle, match.players, unit
        if unit and has_risks and match.takes_orders(unit):
            window = _window(match.battle, unit, camera)
            work = partial(_about, subject, partial(self._count, unit, window))
        answered, risks = self._risks.get((subject, window), work)
        if not has_risks:
            return None
        return risks if answered == subject else RangeRisks()

    def _count_ahead(self, match: Match) -> None:
        """Begin on the risks of a person's units, so that a click shows its range complete."""
        if match is not self._match:
            if self._ahead:
                self._ahead.cancel()
            self._match, self._count = match, lru_cache(_MOST_AHEAD)(partial(_range_risks, match))
            count_all = partial(_count_army, match, self._count)
            self._ahead = in_background(count_all) if _can_be_struck(match) else None

    def doomed(self, match: Match, is_playing: bool) -> frozenset[int]:
        """The ids of the person's units that could fall where they stand.

        While a command is playing, the answer from before it stands.
        """
        if not (is_playing and _can_be_struck(match)):
            self._settled = match if _can_be_struck(match) else None
        settled = self._settled
        question = settled and (settled.battle, settled.players)
        return self._doomed.get(question, partial(_doomed, settled) if settled else None)


def _about(subject: object, count: Callable[[], RangeRisks]) -> tuple[object, RangeRisks]:
    return subject, count()


def _count_army(match: Match, count: Callable[[Unit, None], object]) -> None:
    battle = match.battle
    for unit in islice(filter(match.takes_orders, battle.army(battle.team)), _MOST_AHEAD):
        checkpoint()
        cells = _most_cells(battle, unit)
        if cells <= _WHOLE_RANGE and _effort(battle, unit, unit.points_left, cells) <= _UNASKED:
            count(unit, None)


def _runs_risks(match: Match, unit: Unit) -> bool:
    return unit.team == match.battle.team and _can_be_struck(match)


def _can_be_struck(match: Match) -> bool:
    """Whether a person is to move, and an enemy after them. In a sandbox or a puzzle none does."""
    scenario = match.battle.scenario
    return match.is_persons_turn and not (scenario.is_sandbox or is_puzzle(scenario))


def _at_a_glance(chosen: Selection | None, cell: Cell | None) -> HoverInfo:
    if not (chosen and cell):
        return HoverInfo(cell)
    command = chosen.command(cell)
    after = _after(chosen, command) if command else None
    if aim := chosen.aim(cell):
        return HoverInfo(cell, aim, aim.route, command, after=after)
    route = chosen.steered(cell).route
    can_stop = route[-1] == cell and chosen.moves.can_stop(cell)
    return HoverInfo(cell, None, route if can_stop else (), command, after=after)


def _after(chosen: Selection, command: Move | Act) -> Battle | None:
    """The battle after a command, where that could change a blow that is to come."""
    battle, unit = chosen.moves.battle, chosen.unit
    may_matter = winding_up(battle) or (unit.kind.attack and not strikes_at_once(unit))
    return perform(battle, command)[0] if may_matter else None


def _why(match: Match, moves: Moves, cell: Cell) -> Why:
    there = match.battle.unit_at(cell)
    answer = why_not_strike(moves, there) if there else None
    return answer or why(moves, cell, match.obeys_orders(moves.unit.team))


def _risk_to(match: Match, unit: Unit, command: Move | Act | None) -> Risk | None:
    """The risk to a unit after the command, or else where it stands. None if that is too vast."""
    battle, obeys_orders = match.battle, match.enemies_obey_orders(unit.team)
    if _effort(battle, unit, len(command.route) if command else 0, 1) > _AT_ALL:
        return None
    if command:
        return risk_after(battle, command, obeys_orders)
    return risk_of(battle, unit, obeys_orders)


def _range_risks(match: Match, unit: Unit, window: Window | None) -> RangeRisks:
    """The risks across a unit's range; or, of a large one, across the part in ``window``."""
    battle = match.battle
    if _effort(battle, unit, unit.points_left, 1) > _AT_ALL:
        return RangeRisks()
    moves = moves_of(battle, unit)
    cells = moves.stopping_cells
    if window is not None and len(cells) > _WHOLE_RANGE:
        cells &= product(*window)
    risks = risks_across(moves, match.enemies_obey_orders(unit.team), cells, in_full=False)
    lethal = CellSet(cell for cell, risk in risks.items() if risk.is_lethal)
    return RangeRisks(cells - risks, CellSet(risks) - lethal, lethal)


def _doomed(match: Match) -> frozenset[int]:
    """The ids of the doomed units of the side to move; or none, if the armies are too vast.

    An ally that the computer moves first is judged where that will leave it.
    """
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


def _window(battle: Battle, unit: Unit, camera: Camera) -> Window | None:
    """The cells in view, if the unit's range could be large. From afar there are none to count."""
    if _most_cells(battle, unit) <= _WHOLE_RANGE:
        return None
    if camera.size < DETAIL:
        return range(0), range(0)
    view = Rect(camera.viewport)
    left, top = (max(0, (at - 1) // _BLOCK * _BLOCK) for at in camera.nearest(view.topleft))
    right, low = ((at // _BLOCK + 1) * _BLOCK for at in camera.nearest(view.bottomright))
    return range(left, right), range(top, low)
