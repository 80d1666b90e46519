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
from game.ui.art.signs import Sign, sign
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import put

from .view import BoardView

_CORNERS = ((0, 0), (0.58, 0), (0.62, 0.4), (0, 0.42))  # in cells, from the top left one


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
        shape, size = board.camera.shape, max(board.size, 24)
        for cell, kind, _, what in self._shown(board):
            if isinstance(what, Unit):
                board.draw_ghost(surface, what, cell, alpha=130)
                board.draw_outline(surface, cell, palette.TEAM[what.team], thinness=16)
            elif what:
                tile = board.ground.sample(what, shape).tile((0, 0), size // 5 * 2)
                x, y = board.camera.middle(cell)
                put(surface, tile, (x - size * 0.2, y - size * 0.2))
                board.draw_outline(surface, cell, theme.WHITE, thinness=24)
            elif kind == "home":
                board.draw_outline(surface, cell, palette.TEAM["blue"])
            elif kind == "flag" and self._is_taken(cell):
                board.draw_outline(surface, cell, theme.GOLD)
            elif kind == "flag":
                board.draw_flag(surface, cell)
        if unit and isinstance(unit.orders, Guard | MakeFor):
            board.put(surface, sign("post", size), unit.orders.cell)

    def draw_over(self, surface: Surface, board: BoardView, units: Iterable[Unit]) -> None:
        """Draw the signs over the units. Those that share a cell take a corner each."""
        size = max(board.size, 24)
        signs: defaultdict[Cell, list[Sign]] = defaultdict(list)
        for mark in self._shown(board):
            if mark.sign != "flag" or self._is_taken(mark.cell):
                signs[mark.cell].append(mark.sign)
        for unit in units if self._named else ():
            if unit.name in self._named:
                signs[unit.at].append(self._named[unit.name][0])
        for cell, kinds in signs.items():
            x, y = board.camera.middle(cell)
            ordered = sorted(dict.fromkeys(kinds), key=lambda kind: kind not in ("flag", "home"))
            for kind, (dx, dy) in zip(ordered, _CORNERS, strict=False):
                put(surface, sign(kind, size), (x + dx * size, y + dy * size))

    def _is_taken(self, cell: Cell) -> bool:
        return bool(self._battle and self._battle.unit_at(cell))

    def notes_on(self, cell: Cell) -> list[Phrase]:
        unit = self._battle.unit_at(cell) if self._battle else None
        named = [self._named[unit.name][1]] if unit and unit.name in self._named else []
        return named + [mark.note for mark in self._marks if mark.cell == cell]

    def _shown(self, board: BoardView) -> Iterator[_Mark]:
        return (mark for mark in self._marks if board.camera.shows(mark.cell))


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
        if event.when.flag and (event.when.flag not in flags or event.change or event.arrive):
            yield _Mark(event.when.flag, "event", phrase("script.event"))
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
