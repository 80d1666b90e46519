"""The map behind the menu. As in a sandbox, a unit shows its range and walks where it is sent."""

import math
from functools import partial

from pygame import Rect

from game.tactics.battle import Battle
from game.tactics.commands import Route
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, moves_of
from game.ui.board.camera import Camera
from game.ui.board.overlay import Overlay
from game.ui.board.unit_range import unit_overlays
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Hotspot, Pixel, put
from game.ui.toolkit.pen import between
from game.ui.toolkit.theme import Point

_CELLS_A_SECOND = 9
_HOP = 0.08  # of a cell


class Landscape:
    def __init__(self, scenario: Scenario) -> None:
        self.board = BoardView(scenario.field, "landscape")
        self.battle = Battle.start(scenario)
        self.moves: Moves | None = None  # of the chosen unit
        self.overlays: tuple[Overlay, ...] = ()
        self._route: Route = ()  # that it is walking
        self._walked = 0.0  # in cells

    def _choose(self, unit: Unit | None) -> None:
        self.moves, self._route = moves_of(self.battle, unit) if unit else None, ()
        self.overlays = unit_overlays(self.moves, is_next_turn=False) if self.moves else ()

    def _click_unit(self, unit: Unit) -> None:
        self._choose(None if self.moves and self.moves.unit == unit else unit)

    def _click_ground(self, pixel: Pixel) -> None:
        cell = self.board.camera.cell_at(pixel)
        if not (cell and self.moves and self.moves.can_stop(cell)):
            self._choose(None)
        elif not self._route:
            self._route, self._walked = self.moves.cheapest(cell), 0

    def _hover(self, pixel: Pixel) -> None:
        self.board.hovered = self.board.camera.cell_at(pixel)

    def update(self, seconds: float) -> bool:
        if not (self.moves and self._route):
            return self.board.is_busy
        self._walked += seconds * _CELLS_A_SECOND
        if self._walked >= len(self._route) - 1:
            arrived = self.moves.unit.changed(at=self._route[-1])
            self.battle = self.battle.with_unit(arrived)
            self._choose(arrived)
        return True

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        board, field, area = self.board, self.battle.field, canvas.pixels(rect)
        camera = Camera(field.shape, field.width, field.height, (*area.topleft, *area.size))
        board.look(camera.covering())
        with board.drawing(canvas, rect, self.overlays):
            canvas.add(Hotspot(board.name, rect, click=self._click_ground, hover=self._hover))
            if self.moves and not self._route:
                board.draw_cursor(canvas.surface, self.moves.unit.at, theme.GOLD)
                if board.hovered and self.moves.can_stop(board.hovered):
                    board.draw_cursor(canvas.surface, board.hovered)
            for unit in board.in_view(self.battle.units):
                self._draw_unit(canvas, unit)

    def _draw_unit(self, canvas: Canvas, unit: Unit) -> None:
        board, name = self.board, f"unit {unit.id}"
        is_chosen = self.moves is not None and self.moves.unit == unit
        if is_chosen and self._route:
            put(canvas.surface, board.sprite(unit), self._place_on_the_way())
            return
        x, y = board.camera.middle(unit.at)
        is_inviting = canvas.hovered == name and not is_chosen
        if is_inviting:
            board.draw_cursor(canvas.surface, unit.at)
        put(canvas.surface, board.sprite(unit), (x, y - board.size * _HOP * is_inviting))
        cell = Rect(x / canvas.scale, y / canvas.scale, 0, 0)
        cell.inflate_ip(board.size / canvas.scale, board.size / canvas.scale)
        tip = "" if self.moves else canvas.texts("menu.unit_tip")
        canvas.add(Hotspot(name, cell, partial(self._click_unit, unit), tip=tip))

    def _place_on_the_way(self) -> Point:
        index, share = int(self._walked), self._walked % 1
        start, end = map(self.board.camera.middle, self._route[index : index + 2])
        x, y = between(start, end, share)
        return x, y - self.board.size * _HOP * math.sin(share * math.pi)
