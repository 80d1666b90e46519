"""Draws the units, the one that is walking, and the arrow with its cost."""

import math

from pygame import Rect

from game.tactics.commands import Walked
from game.tactics.movement import Route
from game.tactics.units import Unit

from ... import theme
from ...board.view import BoardView
from ...canvas import Canvas, put
from ...theme import Point
from .selection import Selection


def walking_position(board: BoardView, event: Walked, progress: float) -> Point:
    along = progress * (len(event.route) - 1)
    index = min(int(along), len(event.route) - 2)
    share = along - index
    (x, y), (x2, y2) = (board.camera.middle(cell) for cell in event.route[index : index + 2])
    bob = math.sin(share * math.pi) * board.size * 0.09
    return x + (x2 - x) * share, y + (y2 - y) * share - bob


def draw_unit(canvas: Canvas, board: BoardView, unit: Unit, at: Point) -> None:
    put(canvas.surface, board.sprite(unit), at)


def draw_cost(canvas: Canvas, board: BoardView, selection: Selection, route: Route) -> None:
    """A tag above the arrow's head."""
    cost, points = selection.moves.cost(route), selection.moves.reach.points
    text = canvas.texts("map.cost_tag", cost=cost, points=points)
    x, y = board.camera.middle(route[-1])
    comes_from_above = len(route) > 1 and route[-2][1] < route[-1][1]
    away = (board.size * 0.5 / canvas.scale + 13) * (1 if comes_from_above else -1)
    tag = Rect(0, 0, canvas.measure(text, theme.SMALL, bold=True) + 16, 22)
    tag.center = (round(x / canvas.scale), round(y / canvas.scale + away))
    tag.clamp_ip(Rect([round(side / canvas.scale) for side in board.camera.viewport]))
    canvas.fill(tag, theme.faded(theme.INK, 0.9), 11)
    canvas.text(text, tag.center, theme.SMALL, theme.GOLD, bold=True, align=0.5)
