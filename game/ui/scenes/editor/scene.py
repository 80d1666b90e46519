"""The editor's screen: the mouse goes to the workbench, and the draft is drawn as a battle is."""

import math
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.files.draft import Draft
from game.files.texts import Phrase, phrase
from game.tactics.editing import renumbered
from game.tactics.scenario import Scenario, Seize

from ... import theme, widgets
from ...art.marks import badge
from ...board.view import BoardView
from ...canvas import Action, Canvas, Pixel
from ...layout import Space
from ...problem_list import ProblemList
from ...scene import Scene
from ...scroll import Scroll
from .keeper import Keeper
from .panel import draw_panel
from .survey import Survey
from .workbench import Workbench

if TYPE_CHECKING:
    from ...app import App

_MOST_CELLS_LIVE = 100_000


class EditorScene(Scene):
    topic = "editor"

    def __init__(self, app: "App", draft: Draft) -> None:
        super().__init__(app)
        self.bench = Workbench(draft, app.notices.show)
        self.keeper = Keeper(app, self.bench)
        self.survey = Survey()
        self.board = BoardView(draft.now.field)
        self.scrolls = {tab: Scroll(f"{tab} palette") for tab in ("terrain", "units")}
        self._errors = ProblemList()
        self._first_path = draft.path
        self._surveyed = draft.now

    @property
    def surveyed(self) -> Scenario:
        """On a huge map, range and warnings wait for the end of a stroke, or it would stutter."""
        field = self.bench.scenario.field
        if not (self.bench.is_pressed and field.width * field.height > _MOST_CELLS_LIVE):
            self._surveyed = self.bench.scenario
        return self._surveyed

    def close(self) -> None:
        if self.bench.draft.path != self._first_path:
            self.app.go.follow_copy(self.bench.draft.path)

    def before_leaving(self, leave: Action) -> None:
        self.keeper.before_leaving(leave)

    def rescue(self) -> None:
        if self.bench.draft.has_edits:
            self.bench.draft.save_copy()

    def update(self, seconds: float) -> bool:
        changed = self.keeper.update(seconds)
        return self.survey.update(self.surveyed) or changed or self.board.is_busy

    def _stroke(self, start: Pixel, end: Pixel) -> None:
        """Over every cell on the way, however fast the mouse moves."""
        camera = self.board.camera
        steps = 1 + int(math.dist(start, end) / max(1, camera.size / 3))
        way = [
            (
                round(start[0] + (end[0] - start[0]) * step / steps),
                round(start[1] + (end[1] - start[1]) * step / steps),
            )
            for step in range(steps + 1)
        ]
        if cells := [camera.nearest(at) for at in way if Rect(camera.viewport).collidepoint(at)]:
            self.bench.stroke(cells)

    def _pick(self) -> None:
        cell, field = self.board.hovered, self.bench.scenario.field
        if cell and cell in field:
            self.bench.take_symbol(field[cell].symbol)

    def draw(self, canvas: Canvas) -> None:
        screen, bench = Space(canvas.area), self.bench
        self.board.show(bench.scenario.field)
        self._draw_bar(canvas, self.top_bar(canvas, screen))
        panel = self.side_panel(canvas, screen)
        strip = screen.bottom(widgets.STRIP_HEIGHT, 0)
        self._draw_board(canvas, screen.rest)
        spot = self.board.hotspot(screen.rest, bench.click, cancel=self._pick)
        if bench.tool not in ("pan", "map"):
            spot = replace(spot, stroke=self._stroke, release=bench.release)
        canvas.add(spot)
        advice, icon = self._advice()
        widgets.strip(canvas, strip, canvas.texts.say(advice), icon)
        if self.keeper.errors:
            self._errors.draw_over(canvas, screen.rest, "problem.last_good", self.keeper.errors)
        draw_panel(canvas, panel, self)

    def _draw_bar(self, canvas: Canvas, bar: Space) -> None:
        draft = self.bench.draft

        def play() -> None:
            self.app.go.trial(draft.path, renumbered(draft.now))

        for name, icon, key, action, is_lit in (
            ("editor.play", "play", "p", play, False),
            ("editor.save", "save", "ctrl+s", self.keeper.save, draft.has_edits),
        ):
            rect = bar.right(widgets.button_width(canvas, name) - 8)
            widgets.button(canvas, rect, name, action, icon=icon, key=key, primary=is_lit)
        for name, key, way in (("redo", "ctrl+y", 1), ("undo", "ctrl+z", -1)):
            step = partial(draft.step, way) if draft.can_step(way) else None
            widgets.button(canvas, bar.right(), f"common.{name}", step, icon=name, key=key)
        self.board.zoom_buttons(canvas, bar)
        self.title(canvas, bar, "• " * draft.has_edits + canvas.texts.say(draft.now.name))

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        board, scenario, chosen = self.board, self.bench.scenario, self.bench.chosen
        with board.drawing(canvas, rect, self.survey.overlays(self.surveyed, chosen)):
            board.draw_cursor(canvas.surface, board.hovered)
            board.draw_cursor(canvas.surface, chosen.at if chosen else None, theme.GOLD)
            if isinstance(scenario.goal, Seize):
                board.draw_flag(canvas.surface, scenario.goal.cell)
            for unit in board.in_view(scenario.units):
                board.put(canvas.surface, board.sprite(unit), unit.at)
            for _, cell, _ in self.survey.doubts:
                if cell:
                    board.put(canvas.surface, badge("warning", max(board.size, 36)), cell)

    def _advice(self) -> tuple[Phrase, str]:
        """The warning about the cell under the mouse; or else the first; or else a hint."""
        doubts, hovered = self.survey.doubts, self.board.hovered
        if not doubts:
            return phrase(f"editor.hint_{self.bench.tool}"), "bulb"
        cause = next((cause for _, cell, cause in doubts if cell and cell == hovered), doubts[0][2])
        key = "editor.warnings" if len(doubts) > 1 else "problem.warning"
        return phrase(key, cause=cause, n=len(doubts)), "warning"
