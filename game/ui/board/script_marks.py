"""A map's script on the board: its flags, whom it names, and what is about to happen."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import Surface

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent
from game.tactics.analysis.upcoming import Upcoming, planned, upcoming
from game.tactics.battle import Battle
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.goals import All, Condition, Defeat, Falls, Meets, Seize, Seized
from game.tactics.model.names import (
    effects_in_words,
    in_words,
    is_of_flags,
    name_of,
    team_name,
    terrain_name,
    unit_name,
)
from game.tactics.model.orders import Guard, MakeFor
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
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
_BESIDE_A_FIGURE, _ABOVE_THAT, _ON_A_UNIT = (-0.33, -0.1), (-0.33, -0.35), 0.3
_FLAGS: tuple[Sign, ...] = "held", "lost", "free", "flag", "home"  # a cell shows its first


class _Mark(NamedTuple):
    cell: Cell
    sign: Sign
    note: Phrase
    what: Unit | Terrain | None = None
    holders: tuple[Team, ...] = ()  # of a flag


class ScriptMarks:
    def __init__(self) -> None:
        self._battle: Battle | None = None
        self._marks: list[_Mark] = []
        self._named: dict[Label, tuple[Sign, Phrase]] = {}
        self._in_events: list[tuple[Unit, ScriptedEvent]] = []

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
                _note(battle, each),
            )
            for each in (*scenario.goals, *scenario.lose, *scenario.parts)
            if isinstance(each, Defeat | Falls) and has_goals
        }
        self._in_events = list(_units_in_events(battle))

    def draw_under(self, surface: Surface, board: BoardView, unit: Unit | None = None) -> None:
        """Draw the marks that go under the units, and any cell that ``unit``'s orders name."""
        signs: defaultdict[Cell, dict[Sign, _Mark]] = defaultdict(dict)
        for mark in self._shown(board):
            _draw_on_ground(surface, board, mark)
            if not self._is_taken(mark.cell):
                signs[mark.cell][mark.sign] = mark
        for cell, kinds in signs.items():
            for kind, place in zip(kinds, _CORNERS, strict=False):
                if kind in _FLAGS:
                    board.draw_sign(surface, kind, cell, *FLAG_PLACE, kinds[kind].holders)
                elif kind == "arrival":
                    board.draw_sign(surface, kind, cell, _BESIDE_A_FIGURE, _ON_A_UNIT)
                else:
                    board.draw_sign(surface, kind, cell, place, _IN_A_CORNER)
        if unit and isinstance(unit.orders, Guard | MakeFor):
            board.put(surface, post(max(board.size, 24)), unit.orders.cell)

    def draw_over(self, surface: Surface, board: BoardView, units: Iterable[Unit]) -> None:
        """Draw a unit's own sign, or else its cell's first; and the event sign if it can meet."""
        of_cells = {mark.cell: mark for mark in reversed(self._marks)}
        meetings = ((u, e.when) for u, e in self._in_events if isinstance(e.when, Meets))
        can_meet = {unit.id for unit, when in meetings if when.is_for(unit)}
        for unit in board.in_view(units) if self._named or of_cells or can_meet else ():
            named = self._named.get(unit.name)
            mark = _Mark(unit.at, *named) if named else of_cells.get(unit.at)
            kind = mark.sign if mark else None
            if mark:
                board.draw_sign(
                    surface, mark.sign, unit.at, _BESIDE_A_FIGURE, _ON_A_UNIT, mark.holders
                )
            if unit.id in can_meet and kind != "event":
                place = _ABOVE_THAT if kind else _BESIDE_A_FIGURE
                board.draw_sign(surface, "event", unit.at, place, _ON_A_UNIT)

    def _is_taken(self, cell: Cell) -> bool:
        return bool(self._battle and self._battle.unit_at(cell))

    def notes_on(self, cell: Cell, mover: Unit | None = None) -> list[Phrase]:
        """What the script says of a cell and its unit, or of any meeting for ``mover`` there."""
        if not (battle := self._battle):
            return []
        unit, scenario = battle.unit_at(cell), battle.scenario
        notes = [self._named[unit.name][1]] if unit and unit.name in self._named else []
        beside = adjacent(battle.field.shape, cell) if mover and not unit else ()
        for each, event in self._in_events:
            is_theirs = mover and isinstance(event.when, Meets) and event.when.is_for(mover)
            if each is unit or (is_theirs and each != mover and each.at in beside):
                notes.append(_event_note(scenario, event))
        return notes + [mark.note for mark in self._marks if mark.cell == cell]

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
    elif mark.sign in ("flag", "free"):
        board.draw_outline(surface, cell, theme.GOLD)
    elif mark.sign in _FLAGS:
        board.draw_outline(surface, cell, palette.TEAM[mark.holders[0] if mark.holders else "blue"])


def _goal_marks(battle: Battle) -> Iterator[_Mark]:
    scenario = battle.scenario
    flags: defaultdict[Cell, list[Condition]] = defaultdict(list)
    for each in (*scenario.goals, *scenario.lose, *scenario.parts):
        if each.flag:
            flags[each.flag].append(each)
    for cell, conditions in flags.items():
        kind = min((_flag_sign(battle, each) for each in conditions), key=_FLAGS.index)
        notes = [_note(battle, each) for each in conditions]
        if kind in ("held", "lost", "free"):
            notes = [] if scenario.counting_turn else notes  # the top card says what they are for
            notes.append(phrase(f"script.flag_{kind}"))
        # The rules know only which side holds a flag, so blue's enemies share one.
        sides: dict[Sign, tuple[Team, ...]] = {
            "held": ("blue",),
            "lost": scenario.sides.enemies_of("blue"),
        }
        yield from (_Mark(cell, kind, note, holders=sides.get(kind, ())) for note in notes)
    for medal in scenario.medals:
        if medal.flag and medal not in battle.medals:
            yield _Mark(medal.flag, "medal", _note(battle, medal))


def _flag_sign(battle: Battle, condition: Condition) -> Sign:
    if condition in battle.achieved:
        return "held" if isinstance(condition, Seize) else "lost"
    claims = {type(part) for part in battle.scenario.parts if part.flag == condition.flag}
    if claims == {Seize, Seized}:
        return "free"
    return "flag" if isinstance(condition, Seize) else "home"


def _event_marks(battle: Battle, ahead: list[Upcoming]) -> Iterator[_Mark]:
    scenario = battle.scenario
    flags = {goal.flag for goal in (*scenario.goals, *scenario.parts)}
    for event in battle.pending:
        who = event.when.named
        if not event.when.places or (who and not _is_in_play(battle, who)):
            continue
        note = _event_note(scenario, event, "here")
        # Last words at the goal are no news, and their mark would hide the flag.
        for cell in event.when.places:
            if cell not in flags or event.changes_play:
                yield _Mark(cell, "event", note)
    for when, cell, what in ahead:
        cause = in_words(scenario, when, "when")
        if isinstance(what, Unit):
            name, team = unit_name(what), team_name(what.team)
            note = phrase("script.arrival", when=cause, team=team, name=name)
            yield _Mark(cell, "arrival", note, what)
        else:
            note = phrase("script.change", when=cause, name=terrain_name(what))
            yield _Mark(cell, "change", note, what)


def _is_in_play(battle: Battle, name: str) -> bool:
    """Whether the unit of that name is on the board, or may yet arrive."""
    coming = (unit for event in battle.pending for unit in event.arrive)
    return any(unit.is_called(name) for unit in (*battle.units, *coming))


def _units_in_events(battle: Battle) -> Iterator[tuple[Unit, ScriptedEvent]]:
    """Each unit that can set off an event or be changed by one, with that event."""
    for event in battle.pending if battle.outcome is None else ():
        is_meeting = isinstance(event.when, Meets)
        if not (event.changes_play or is_meeting):
            continue
        names = {*event.when.names, *(effect.unit for effect in event.unit_effects if effect.unit)}
        units = [unit for unit in battle.units if unit.name and any(map(unit.is_called, names))]
        if all(any(unit.is_called(name) for unit in units) for name in event.when.names):
            yield from ((unit, event) for unit in units)


def _event_note(scenario: Scenario, event: ScriptedEvent, section: str = "when") -> Phrase:
    when = in_words(scenario, event.when, section)
    return phrase("effect.note", when=when, what=effects_in_words(scenario, event))


def _note(battle: Battle, each: Condition) -> Phrase:
    """What a goal, a way to lose or a medal is for. A part of an ``all`` tells of the whole."""
    scenario = battle.scenario
    ways = (*scenario.goals, *scenario.lose)
    wholes = (way for way in ways if isinstance(way, All) and each in way.parts)
    whole = each if each in ways else next(wholes, each)
    key = "win" if whole in scenario.goals else "lose" if whole in scenario.lose else "medal"
    what = in_words(scenario, whole)
    if isinstance(whole, All) and whole.parts[1:] and not is_of_flags(whole):
        what = phrase("script.part", part=in_words(scenario, each), whole=what)
    return phrase(f"script.{key}_note", what=what)
