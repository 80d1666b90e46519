"""The editor's screen: the mouse goes to the tools, and the map is drawn as a battle is."""

import math
from functools import partial

import pygame
from pygame import Rect

from game.files.maps.editing.edited_map import EditedMap
from game.files.maps.live_file import LiveFile
from game.files.maps.load import MapFile
from game.pathfinding import Cell
from game.tactics.editing.units import renumbered
from game.text.phrases import Phrase, phrase
from game.ui.art.marks import badge
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.view import BoardView
from game.ui.shell.requests import PlayMap
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Pixel
from game.ui.toolkit.layout import Space

from .base import BaseEditorScene
from .feedback import Feedback
from .palettes import sample_tile
from .panel import Panel
from .piece_views import draw_places, draw_posts
from .tools import Tools

_MOST_CELLS_SHOWN = 400  # of a larger clip, only the frame follows the mouse


class EditorScene(BaseEditorScene):
    topic = "editor"

    def __init__(self, services: Services, edited: EditedMap) -> None:
        self.tools = Tools(edited, partial(services.notices.show, seconds=5))
        super().__init__(services, self.tools)
        self.feedback = Feedback()
        self.board = BoardView(edited.now.field)
        self._panel = Panel(services, self.tools, self.saving, self.feedback.danger, self.board)
        self._was_pressed = False
        self._script = ScriptMarks()
        self.board.use_pictures(edited.path, edited.now)

    def update(self, seconds: float) -> bool:
        if changed := not self.tools.is_pressed and self.saving.update(seconds):
            self.board.use_pictures(self.tools.edited.path, self.tools.scenario)
        # The frame in which a stroke ends has drawing enough, without a thread beside it.
        is_painting = self._was_pressed or self.tools.is_pressed
        self._was_pressed = self.tools.is_pressed
        changed |= is_painting and not self.tools.is_pressed
        changed |= self._panel.balance.update()
        return (
            self.feedback.update(self.tools.scenario, is_painting) or changed or self.board.is_busy
        )

    def close(self) -> None:
        self._panel.balance.stop()
        super().close()

    def rescue(self) -> None:
        self._panel.balance.stop()
        super().rescue()

    def _stroke(self, start: Pixel, end: Pixel) -> None:
        """Use the tool on every cell between two pixels, however fast the mouse moves."""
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
            self.tools.stroke(cells)

    def _pick(self) -> None:
        cell, field = self.board.hovered, self.tools.scenario.field
        if cell and cell in field:
            self.tools.take_symbol(field[cell].symbol)

    def draw(self, canvas: Canvas) -> None:
        screen, tools = Space(canvas.area), self.tools
        self.board.show(tools.scenario.field)
        self.board.use_theme(tools.scenario.theme)
        cancel = partial(tools.answer, None) if tools.cell_wanted else None
        self._draw_bar(canvas, self.top_bar(canvas, screen, cancel))
        panel = self.side_panel(canvas, screen)
        strip = screen.bottom(widgets.STRIP_HEIGHT, 0)
        self._draw_board(canvas, screen.rest)
        spot = self.board.hotspot(screen.rest, tools.click, cancel=cancel or self._pick)
        if not tools.drag_pans:
            spot = spot._replace(stroke=self._stroke, release=tools.release)
        canvas.add(spot)
        advice, icon = self._advice()
        widgets.strip(canvas, strip, canvas.texts.say(advice), icon)
        self._problems.draw(canvas, screen.rest, self.saving.problems)
        self._panel.draw(canvas, panel)

    def _draw_bar(self, canvas: Canvas, bar: Space) -> None:
        edited = self.tools.edited

        def play() -> None:
            file = MapFile(edited.path, renumbered(edited.now), ())
            self.services.go(PlayMap(LiveFile(file, None)))

        self.draw_buttons(canvas, bar, play, self.tools.step)
        self.board.zoom_buttons(canvas, bar)
        self.title(canvas, bar, "• " * edited.has_edits + canvas.texts.say(edited.now.name))

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        board, scenario, chosen = self.board, self.tools.scenario, self.tools.chosen
        selected = self.tools.selected
        with board.drawing(canvas, rect, self.feedback.overlays(scenario, chosen)):
            board.draw_cursor(canvas.surface, board.hovered)
            self._script.follow_plan(scenario)
            self._script.draw_under(canvas.surface, board, chosen)
            draw_posts(canvas, board, self.tools)
            if selected and selected.kind != "unit":  # the gold cursor is lost in a mark's frame
                board.draw_outline(canvas.surface, selected.cell, theme.WHITE, thinness=8)
            board.draw_cursor(canvas.surface, selected.cell if selected else None, theme.GOLD)
            for unit in board.in_view(scenario.units):
                board.put(canvas.surface, board.sprite(unit), unit.at)
            self._script.draw_over(canvas.surface, board, scenario.units)
            for _, cell, _ in self.feedback.doubts:
                if cell:
                    board.put(canvas.surface, badge("warning", max(board.size, 36)), cell)
            draw_places(canvas, board, self.tools)
            _draw_tool_marks(canvas, board, self.tools)

    def _advice(self) -> tuple[Phrase, str]:
        """The strip's text and icon: the warning under the mouse, or the first one, or a hint."""
        tools, doubts, hovered = self.tools, self.feedback.doubts, self.board.hovered
        if wanted := self.tools.cell_wanted:
            return wanted.hint, "flag"
        selected = tools.selected if tools.tool == "select" else None
        there = tools.selection.on_cell(tools.scenario, selected.cell) if selected else []
        if there[1:] and there[0].cell == hovered:
            return phrase("pieces.stacked", n=len(there)), "bulb"
        if tools.scenario.places and tools.tool in ("brush", "select") and not doubts:
            return phrase(f"pieces.hint_places_{tools.tool}"), "flag"
        if hovered and (notes := self._script.notes_on(hovered)) and not doubts:
            return notes[0], "flag"
        if not doubts:
            return phrase(f"editor.hint_{self.tools.tool}"), "bulb"
        cause = next((cause for _, cell, cause in doubts if cell and cell == hovered), doubts[0][2])
        key = "editor.warnings" if len(doubts) > 1 else "problem.warning"
        return phrase(key, cause=cause, n=len(doubts)), "warning"


def _draw_tool_marks(canvas: Canvas, board: BoardView, tools: Tools) -> None:
    """Draw a rectangle being dragged, ground about to be pasted, or the cell of a unit's orders."""
    if tools.box:
        _draw_frame(canvas, board, *tools.box)
    elif tools.tool == "paste" and tools.clip and board.hovered:
        field = tools.scenario.field
        runs = list(tools.clip.runs(field.shape, board.hovered))
        if len(runs) * len(runs[0][1]) <= _MOST_CELLS_SHOWN and board.camera.size >= 12:
            size = min(board.size // 3 * 2, 48)  # small, so that the ground under it still shows
            for (left, y), symbols in runs:
                for x, symbol in enumerate(symbols, left):
                    if (x, y) in field:
                        tile = sample_tile(field.legend[symbol], board.ground, size)
                        board.put(canvas.surface, tile, (x, y))
        (x, y), symbols = runs[-1]
        _draw_frame(canvas, board, runs[0][0], (x + len(symbols) - 1, y))
    elif tools.tool == "select" and tools.chosen:
        board.draw_cursor(canvas.surface, getattr(tools.chosen.orders, "cell", None), theme.BAD)


def _draw_frame(canvas: Canvas, board: BoardView, corner: Cell, opposite: Cell) -> None:
    (left, right), (top, low) = map(sorted, zip(corner, opposite, strict=True))
    # On hexes the second row sticks out on one side.
    edge = [(x, y) for x in (left, right) for y in (top, min(top + 1, low), low)]
    first, *rest = (Rect(board.camera.middle(cell), (1, 1)) for cell in edge)
    frame = first.unionall(rest).inflate(board.camera.size, board.camera.size)
    frame = frame.clip(Rect(board.camera.viewport).inflate(40, 40))
    pygame.draw.rect(canvas.surface, theme.INK, frame.inflate(4, 4), canvas.px(3) + 4)
    pygame.draw.rect(canvas.surface, theme.GOLD, frame, canvas.px(3))
