"""Draws the units with their health, and whatever is happening to them."""

import math
from collections.abc import Collection, Iterable, Mapping

from pygame import Surface

from game.tactics.commands import (
    Arrived,
    GroundActed,
    GroundChanged,
    Healed,
    Pushed,
    Struck,
    Walked,
)
from game.tactics.model.units import Unit
from game.ui.art.effects import burst
from game.ui.art.marks import skull
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import put
from game.ui.toolkit.pen import between

from .actor import Actor, draw_health, facing, faint
from .blows import draw_blow, draw_ground_acting
from .playback import Playback

SPENT_OPACITY = 0.55
_SKULL_PLACE, _SKULL_WIDTH = (0.31, 0.03), 0.38  # in cells: beside the figure, over its health bar


def draw_units(
    surface: Surface,
    board: BoardView,
    playback: Playback,
    spent: Collection[int],
    changes: Mapping[int, int],
) -> None:
    """Draw the units and the current event. ``changes`` are forecasts of health, by unit id."""
    event, battle = playback.event, playback.shown
    busy = {event.unit.id} if isinstance(event, Walked | Struck | Healed) else set()
    busy |= {event.unit.id} if isinstance(event, Pushed | GroundActed) else set()
    busy |= {event.target.id} if isinstance(event, Struck | Healed) else set()
    resting = [unit for unit in board.in_view(battle.units) if unit.id not in busy]
    for unit in resting:
        board.put(surface, board.sprite(unit, unit.id in spent), unit.at)
    for unit in resting if not battle.scenario.is_sandbox else ():
        # Grey alone is not enough for every eye, so a spent unit's health is dimmed too.
        opacity = SPENT_OPACITY if unit.id in spent and unit.id not in changes else 1
        draw_health(surface, board, unit, changes.get(unit.id, 0), opacity)
    match event:
        case Walked():
            _draw_walk(surface, board, event, playback.progress)
        case Struck() | Healed():
            draw_blow(surface, board, event, playback.seconds)
        case Pushed():
            _draw_push(surface, board, event, playback.progress)
        case GroundActed():
            draw_ground_acting(surface, board, event, playback.seconds)
        case Arrived():
            x, y = board.camera.middle(event.unit.at)
            sprite = faint(board.sprite(event.unit), 2 * playback.progress)
            put(surface, sprite, (x, y - board.size * 0.7 * (1 - playback.progress) ** 2))
        case GroundChanged():
            dust = burst(max(4, round(board.size * (0.4 + playback.progress)) // 4 * 4), theme.GOLD)
            # It may not have begun: it waits while any lines before it are read.
            for cell in filter(board.camera.shows, event.symbols) if playback.progress else ():
                board.put(surface, dust, cell)


def draw_skulls(surface: Surface, board: BoardView, doomed: Iterable[Unit]) -> None:
    size = max(board.size, 24)
    for unit in board.in_view(doomed):
        (x, y), (dx, dy) = board.camera.middle(unit.at), _SKULL_PLACE
        put(surface, skull(round(size * _SKULL_WIDTH)), (x + dx * size, y + dy * size))


def _draw_walk(surface: Surface, board: BoardView, event: Walked, progress: float) -> None:
    along = progress * (len(event.route) - 1)
    index = min(int(along), len(event.route) - 2)
    start, end = (board.camera.middle(cell) for cell in event.route[index : index + 2])
    # On a step straight up or down, it looks towards where the whole walk leads.
    across = end[0] - start[0] or (event.route[-1][0] - event.route[0][0]) * board.size
    at = between(start, end, along - index)
    actor = Actor(surface, board, event.unit, at, facing(event.unit, across))
    actor.draw_base()
    actor.draw_body((0, -0.09 * math.sin((along - index) * math.pi)), lean=6)


def _draw_push(surface: Surface, board: BoardView, event: Pushed, progress: float) -> None:
    start, end = board.camera.middle(event.start), board.camera.middle(event.unit.at)
    at = between(start, end, math.sqrt(progress))
    actor = Actor(surface, board, event.unit, at, facing(event.unit, start[0] - end[0]))
    actor.draw_base()
    actor.draw_body(lean=-22 * math.sin(progress * math.pi))
