"""A map's script on the board: its flags, whom it names, and what is about to happen."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import Surface

from game.pathfinding import Cell
from game.tactics.analysis.upcoming import Upcoming, planned, upcoming
from game.tactics.battle import Battle
from game.tactics.model.goals import Defeat, Falls, Goal, Loss, Medal
from game.tactics.model.names import in_words, name_of, terrain_name, unit_name
from game.tactics.model.orders import Guard, MakeFor
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Terrain
from game.tactics.model.units import Unit
from game.text.label import Label
from game.text.phrases import Phrase, phrase
from game.ui.art import palette
from game.ui.art.signs import Sign, post
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import put

from .view import FLAG_PLACE, BoardView

# Places are in cells from the middle of a cell, and widths in cells.
_CORNERS, _IN_A_CORNER = ((-0.19, -0.19), (0.19, -0.19), (0.19, 0.19), (-0.19, 0.19)), 0.42
_BESIDE_A_FIGURE, _ON_A_UNIT = (-0.33, -0.1), 0.3


class _Mark(NamedTuple):
    cell: Cell
    sign: Sign
    note: Phrase
    what: Unit | Terrain | None = None


class ScriptMarks:
    def __init__(self) -> None:
        self._battle: Battle | None = None
        self._marks: list[_Mark] = []
        self._named: dict[Label, tuple[Sign, Phrase]] = {}

    def follow(self, battle: Battle) -> None:
        if battle is not self._battle:
            self._show(battle, upcoming(battle), has_goals=not battle.scenario.is_sandbox)

    def follow_plan(self, scenario: Scenario) -> None:
        """Mark, for the editor, all that any event would bring, and even a lone team's goals."""
        if not self._battle or self._battle.scenario is not scenario:
            self._show(Battle(scenario, scenario.units), planned(scenario), has_goals=True)

    def _show(self, battle: Battle, ahead: list[Upcoming], has_goals: bool) -> None:
        self._battle, scenario = battle, battle.scenario
        self._marks = [*(_goal_marks(battle) if has_goals else ()), *_event_marks(battle, ahead)]
        self._named = {
            name_of(scenario, each.who): (
                "to_defeat" if isinstance(each, Defeat) else "to_protect",
                _note(scenario, each),
            )
            for each in (*scenario.goals, *scenario.lose)
            if isinstance(each, Defeat | Falls) and has_goals
        }

    def draw_under(self, surface: Surface, board: BoardView, unit: Unit | None = None) -> None:
        """Draw the marks that go under the units, and any cell that ``unit``'s orders name."""
        signs: defaultdict[Cell, list[Sign]] = defaultdict(list)
        for mark in self._shown(board):
            _draw_on_ground(surface, board, mark)
            if not self._is_taken(mark.cell) and mark.sign not in signs[mark.cell]:
                signs[mark.cell].append(mark.sign)
        for cell, kinds in signs.items():
            for kind, place in zip(kinds, _CORNERS, strict=False):
                if kind in ("flag", "home"):
                    board.draw_sign(surface, kind, cell, *FLAG_PLACE)
                elif kind == "arrival":
                    board.draw_sign(surface, kind, cell, _BESIDE_A_FIGURE, _ON_A_UNIT)
                else:
                    board.draw_sign(surface, kind, cell, place, _IN_A_CORNER)
        if unit and isinstance(unit.orders, Guard | MakeFor):
            board.put(surface, post(max(board.size, 24)), unit.orders.cell)

    def draw_over(self, surface: Surface, board: BoardView, units: Iterable[Unit]) -> None:
        """Draw one sign beside each unit that has any: its own, or else the first of its cell's."""
        of_cells = {mark.cell: mark.sign for mark in reversed(self._marks)}
        for unit in board.in_view(units) if self._named or of_cells else ():
            kind = self._named[unit.name][0] if unit.name in self._named else of_cells.get(unit.at)
            if kind:
                board.draw_sign(surface, kind, unit.at, _BESIDE_A_FIGURE, _ON_A_UNIT)

    def _is_taken(self, cell: Cell) -> bool:
        return bool(self._battle and self._battle.unit_at(cell))

    def notes_on(self, cell: Cell) -> list[Phrase]:
        unit = self._battle.unit_at(cell) if self._battle else None
        named = [self._named[unit.name][1]] if unit and unit.name in self._named else []
        return named + [mark.note for mark in self._marks if mark.cell == cell]

    def _shown(self, board: BoardView) -> Iterator[_Mark]:
        return (mark for mark in self._marks if board.camera.shows(mark.cell))


def _draw_on_ground(surface: Surface, board: BoardView, mark: _Mark) -> None:
    """Draw what goes with a sign: the unit or the ground to come, or a flag's frame."""
    cell, what, size = mark.cell, mark.what, max(board.size, 24)
    if isinstance(what, Unit):
        board.draw_ghost(surface, what, cell, alpha=130)
        board.draw_outline(surface, cell, palette.TEAM[what.team], thinness=24)
    elif what:
        tile = board.ground.sample(what, board.camera.shape).tile((0, 0), size // 5 * 2)
        x, y = board.camera.middle(cell)
        put(surface, tile, (x - size * 0.19, y - size * 0.19))
        board.draw_outline(surface, cell, theme.WHITE, thinness=24)
    elif mark.sign in ("flag", "home"):
        board.draw_outline(
            surface, cell, theme.GOLD if mark.sign == "flag" else palette.TEAM["blue"]
        )


def _goal_marks(battle: Battle) -> Iterator[_Mark]:
    scenario = battle.scenario
    visits = [medal for medal in scenario.medals if medal not in battle.medals]
    groups: dict[Sign, Sequence[Goal | Loss | Medal]] = {
        "flag": scenario.goals,
        "home": scenario.lose,
        "medal": visits,
    }
    for kind, group in groups.items():
        yield from (_Mark(each.flag, kind, _note(scenario, each)) for each in group if each.flag)


def _event_marks(battle: Battle, ahead: list[Upcoming]) -> Iterator[_Mark]:
    scenario = battle.scenario
    flags = {goal.flag for goal in scenario.goals}
    for event in battle.pending:
        # Last words at the goal are no news, and their mark would hide the flag.
        for cell in event.when.places:
            if cell not in flags or event.changes_play:
                yield _Mark(cell, "event", phrase("script.event"))
    for when, cell, what in ahead:
        cause = in_words(scenario, when, "when")
        if isinstance(what, Unit):
            name, team = unit_name(what), phrase(f"team.{what.team}")
            note = phrase("script.arrival", when=cause, team=team, name=name)
            yield _Mark(cell, "arrival", note, what)
        else:
            note = phrase("script.change", when=cause, name=terrain_name(what))
            yield _Mark(cell, "change", note, what)


def _note(scenario: Scenario, each: Goal | Loss | Medal) -> Phrase:
    key = "win" if each in scenario.goals else "lose" if each in scenario.lose else "medal"
    return phrase(f"script.{key}_note", what=in_words(scenario, each))
