"""Where the panel goes: beside the board, or under it if a wide map in a narrow window gains."""

from dataclasses import replace
from typing import NamedTuple

from game.tactics.model.scenario import Scenario
from game.ui.board.camera import Camera
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns

_LOW_HEIGHT = 194
_SMALL_CELL = 32  # layout units: with larger cells, the panel stays where players know it
_WORTHWHILE = 1.1  # times the size of a cell


class PanelAreas(NamedTuple):
    """The panel's parts: all one space beside the board, and three columns under it."""

    goal: Space
    cards: Space
    buttons: Space

    @property
    def is_low(self) -> bool:
        return self.goal is not self.cards


def goes_under(screen: Space, scenario: Scenario, camera: Camera) -> bool:
    def cell(width: int, height: int) -> float:
        return replace(camera, viewport=(0, 0, max(1, width), max(1, height))).fitted().size

    width, height = screen.rest.size
    beside, under = cell(width - theme.PANEL_WIDTH, height), cell(width, height - _LOW_HEIGHT)
    is_plain_battle = not (scenario.is_sandbox or scenario.tutorial)
    return is_plain_battle and beside < _SMALL_CELL and under >= beside * _WORTHWHILE


def under_the_board(canvas: Canvas, screen: Space) -> PanelAreas:
    rect = screen.bottom(_LOW_HEIGHT, 0)
    canvas.fill(rect, theme.PANEL)
    canvas.foot = rect.height
    return PanelAreas(*map(Space, columns(rect.inflate(-20, -16), 3, 10)))
