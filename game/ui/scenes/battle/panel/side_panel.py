"""The side panel: the goal, the cards about what is selected or pointed at, and the orders."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.tactics.battle import Battle
from game.tactics.model.goals import After
from game.tactics.model.units import Unit
from game.text.label import Label
from game.text.phrases import Phrase, phrase
from game.ui.art import palette
from game.ui.board import cards
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.unit_range import points_ahead
from game.ui.board.view import BoardView
from game.ui.scenes.battle.input.controls import Controls
from game.ui.scenes.battle.input.hover_info import HoverInfo
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import Passage, Scroll

from . import buttons, coach_card
from .answer_cards import Card, forecast_card, risk_card, too_vast_card, why_card
from .briefing import allegiance, as_it_stands, explanations, objectives
from .layout import PanelAreas

_DRAW_WARNING = 5  # turns
_LEAST_WORDS = 40  # layout units: two lines
_LEAST_LOG = 70
_MOST_GOAL = 54  # three lines; a longer goal scrolls
_GAP = 6


class Panel:
    def __init__(self, controls: Controls, board: BoardView, script: ScriptMarks) -> None:
        self._controls, self._board, self._script = controls, board, script
        self._goal, self._briefing = Scroll("goal"), Scroll("briefing")
        self._explanations, self._trick = Scroll("explanations"), Scroll("trick")
        self._frames = 0  # drawn while the computer thinks

    def draw(
        self, canvas: Canvas, areas: PanelAreas, hover: HoverInfo, lesson: Card | None
    ) -> None:
        """Draw the goal and the buttons, then cards in the room that is left, and then words."""
        width, (unit, hovered) = areas.cards.rest.width, self._units_in_question()
        wanted = list(self._cards(canvas, width, hover, unit, hovered))
        if not self._shown.scenario.is_sandbox:
            self._draw_buttons(canvas, areas.buttons)
            risk = wanted[1] if hover.risk and wanted[1:] else None
            self._draw_goal(canvas, areas, risk)
        if self._controls.coach.tells_trick:
            coach_card.draw_trick(canvas, areas.cards, self._controls, self._trick)
        else:
            coach_card.draw_card(canvas, areas.cards, self._controls)
        # In a crowded panel the ground gives way to the risk, which is the second card.
        spare = areas.cards.rest.height - sum(card.height + _GAP for card in wanted[:2]) + _GAP
        if areas.is_low or not hover.risk or not 0 <= spare < cards.LOW + _GAP:
            self._draw_terrain(canvas, areas.buttons, unit)
        spaces = areas.cards, areas.goal
        for card in wanted:
            if space := next((each for each in spaces if each.rest.height >= card.height), None):
                card.draw(space.top(card.height, _GAP))
        lesson = lesson if lesson and lesson.height <= areas.cards.rest.height else None
        if lesson:
            lesson.draw(areas.cards.bottom(lesson.height, _GAP))
        space = max(spaces, key=lambda each: each.rest.height)
        if space.rest.height < _LEAST_WORDS:
            return
        cell = self._board.hovered
        notes: list[Phrase | Label] = [*self._script.notes_on(cell, unit)] if cell else []
        notes += allegiance(self._shown.scenario.sides, self._controls.match.viewer, hovered)
        if about := hovered or unit:
            is_chosen = about == unit and self._controls.selection is not None
            notes += explanations(self._shown.scenario, about, in_full=is_chosen)
        if unit or notes:
            passages = [Passage(canvas.texts.say(note), theme.SMALL) for note in notes]
            self._explanations.show_text(canvas, space.rest, passages)
        else:
            self._draw_briefing(canvas, space, with_zones=lesson is None)

    @property
    def _shown(self) -> Battle:
        """The battle as the board shows it, which all of the panel follows."""
        return self._controls.runner.playback.shown

    def _units_in_question(self) -> tuple[Unit | None, Unit | None]:
        """The unit that the first card is about, and the one under the mouse."""
        chosen, cell = self._controls.selection, self._board.hovered
        hovered = self._shown.unit_at(cell) if cell else None
        return self._shown.unit(chosen.unit.id) if chosen else hovered, hovered

    def _draw_buttons(self, canvas: Canvas, space: Space) -> None:
        buttons.draw(canvas, space, self._controls, self._board)

    def _draw_goal(self, canvas: Canvas, areas: PanelAreas, risk: Card | None) -> None:
        """Draw the turn, the goal and the state, unless a tall ``risk`` needs their column."""
        battle, texts, scenario = self._shown, canvas.texts, self._shown.scenario
        goal = as_it_stands(battle, scenario.goals[0])
        goal = phrase("goal.several", n=len(scenario.goals)) if len(scenario.goals) > 1 else goal
        goal = phrase("goal.blues", goal=goal) if battle.team != "blue" else goal
        (icon, state), space = self._state(), areas.goal
        goal_words, state_words, width = texts.say(goal), texts.say(state), space.rest.width - 42
        goal_height = min(canvas.height_of(goal_words, width, theme.SMALL), _MOST_GOAL)
        state_height = canvas.height_of(state_words, width, theme.SMALL)
        height = 36 + goal_height + state_height
        if areas.is_low and risk and height + _GAP + risk.height > space.rest.height:
            return
        rect = space.top(height, _GAP)
        canvas.fill(rect, theme.mix(theme.CARD, palette.DEEP[battle.team], 0.4), 10)
        if self._is_thinking:
            self._draw_thinking(canvas, rect)
        inside = Space(rect.inflate(-20, -8))
        self._draw_heading(canvas, inside.top(24, 0))
        icons = inside.left(16, 6)
        goal_room, state_room = inside.top(goal_height, 1), inside.top(state_height)
        for name, room in (("flag", goal_room), (icon, state_room)):
            canvas.icon(name, (icons.centerx, room.top + 9), theme.GOLD, 14)
        self._goal.show_text(canvas, goal_room, [Passage(goal_words, theme.SMALL)])
        canvas.paragraph(state_words, state_room, theme.SMALL)

    @property
    def _is_thinking(self) -> bool:
        """Whether the computer is seen to think. It begins while the last go is still shown."""
        runner = self._controls.runner
        return runner.is_thinking and self._shown.team == self._controls.battle.team

    def _draw_heading(self, canvas: Canvas, row: Rect) -> None:
        battle, texts, scenario = self._shown, canvas.texts, self._shown.scenario
        turn = texts("battle.banner", team=texts(f"team.{battle.team}"), n=battle.turn)
        left, note, color = battle.turns_to_draw, "", theme.GOLD
        if left <= _DRAW_WARNING and battle.quiet_turns and scenario.has_draw:
            note = texts("battle.draw_in", n=left)
        limits = (each.turns for each in scenario.lose if isinstance(each, After))
        if (last := min(limits, default=scenario.counting_turn)) >= battle.turn:
            color = theme.BAD if last - battle.turn < 3 else theme.MUTED
            note = texts("battle.last_turn", n=last)
        space, most = Space(row), row.width - canvas.measure(note, theme.SMALL) - 4
        room = space.left(min(canvas.measure(turn, 17, bold=True) + 1, most), 4)
        canvas.label(turn, room, 17, bold=True)
        canvas.text(note, space.rest.move(0, 1).midleft, theme.SMALL, color)

    def _draw_thinking(self, canvas: Canvas, card: Rect) -> None:
        """Draw a light that goes to and fro, as nobody knows how long the computer will take."""
        self._frames += 1
        along = (1 - math.cos(self._frames / 12)) / 2
        left = card.left + 10 + round(along * (card.width - 70))
        canvas.fill(Rect(left, card.bottom - 3, 50, 3), theme.GOLD, 1)

    def _state(self) -> tuple[str, Phrase]:
        """An icon's name, and the words for what the battle is waiting for."""
        controls, battle = self._controls, self._shown
        if battle.outcome:
            return "star", phrase("state.over")
        if self._is_thinking:
            return "hourglass", phrase("state.thinking")
        if controls.runner.is_paused:
            return "pause", phrase("state.paused")
        if controls.match.players[battle.team] != "person":
            return "play", phrase("state.moving")
        army = len(battle.army(battle.team))
        left = army - len(controls.spent)
        return "person", phrase("state.to_act" if left else "state.all_acted", n=left, army=army)

    def _draw_terrain(self, canvas: Canvas, space: Space, unit: Unit | None) -> None:
        """Draw the ground under the mouse. Its room is always kept, so that nothing else moves."""
        scenario, cell = self._shown.scenario, self._board.hovered
        rect = space.bottom(cards.HEIGHT if scenario.is_sandbox else cards.LOW, _GAP)
        ground, movement = self._board.ground, unit.kind.movement if unit else None
        if cell and scenario.is_sandbox:  # where costs are all that there is to see
            cards.terrain_card(canvas, rect, ground, cell, movement, scenario)
        elif cell:
            cards.terrain_line(canvas, rect, ground, cell, movement, scenario)

    def _cards(
        self, canvas: Canvas, width: int, hover: HoverInfo, unit: Unit | None, hovered: Unit | None
    ) -> Iterator[Card]:
        """Yield the cards, the most wanted first, as a small window has no room for them all."""
        chosen, pictures = self._controls.selection, self._board.pictures

        def unit_card(shown: Unit) -> Card:
            scenario, points = self._shown.scenario, points_ahead(self._shown, shown)
            draw = partial(
                cards.unit_card,
                canvas,
                unit=shown,
                scenario=scenario,
                pictures=pictures,
                points=points,
            )
            return Card(cards.unit_card_height(canvas, width, shown, scenario), draw)

        if chosen and hover.aim:
            yield forecast_card(canvas, width, chosen.moves, hover.aim, pictures)
        elif unit:
            yield unit_card(unit)
        if hover.risk:
            yield risk_card(canvas, width, hover.risk)
        elif hover.is_too_vast:
            yield too_vast_card(canvas, width)
        if hovered and hovered != unit:
            yield unit_card(hovered)
        if chosen and hover.why:
            yield why_card(canvas, width, chosen.moves, hover.why)

    def _draw_briefing(self, canvas: Canvas, space: Space, with_zones: bool) -> None:
        """Draw the briefing; or, once there are moves to list, tabs for it and the log."""
        log = self._controls.log
        if not log.is_empty and space.rest.height >= _LEAST_LOG:
            tabs = {True: canvas.texts("log.tab_log"), False: canvas.texts("log.tab_briefing")}
            choose = partial(setattr, log, "is_open")
            widgets.tabs(canvas, space.top(24, 4), "log.open", tabs, log.is_open, choose)
            if log.is_open:
                log.draw_list(canvas, space.rest, self._board)
                return
        passages = objectives(canvas.texts, self._shown, self._controls.match.viewer, with_zones)
        self._briefing.show_text(canvas, space.rest, passages)
