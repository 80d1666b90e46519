"""Draws the units with their health, and whatever is happening to them."""

import math
from collections.abc import Collection, Mapping
from typing import assert_never

import pygame
from pygame import Rect, Surface

from game.pathfinding.geometry import distance
from game.tactics.commands import (
    Arrived,
    GroundActed,
    GroundChanged,
    Healed,
    Pushed,
    Said,
    Struck,
    TurnBegan,
    Walked,
)
from game.tactics.units import Unit
from game.ui.art.effects import burst, health_bar, missile
from game.ui.art.figures import emblem
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import put
from game.ui.toolkit.fonts import outlined
from game.ui.toolkit.theme import Point

from .playback import IMPACT, Playback

_BARS_FROM = 16  # pixels to a cell


def draw_units(
    surface: Surface,
    board: BoardView,
    playback: Playback,
    spent: Collection[int],
    changes: Mapping[int, int],
) -> None:
    """``changes`` are forecast changes of health, by unit."""
    event, battle = playback.event, playback.shown
    busy = {event.unit.id} if isinstance(event, Walked | Struck | Healed) else set()
    busy |= {event.unit.id} if isinstance(event, Pushed | GroundActed) else set()
    busy |= {event.target.id} if isinstance(event, Struck | Healed) else set()
    resting = [unit for unit in board.in_view(battle.units) if unit.id not in busy]
    for unit in resting:
        board.put(surface, board.sprite(unit, unit.id in spent), unit.at)
    for unit in resting if not battle.scenario.is_sandbox else ():
        _draw_health(surface, board, unit, board.camera.middle(unit.at), changes.get(unit.id, 0))
    match event:
        case Walked():
            put(
                surface, board.sprite(event.unit), walking_position(board, event, playback.progress)
            )
        case Struck() | Healed():
            before = battle.unit(event.target.id) or event.target
            _draw_blow(surface, board, event, before, playback.progress)
        case Pushed():
            start, end = board.camera.middle(event.start), board.camera.middle(event.unit.at)
            put(
                surface,
                board.sprite(event.unit),
                _between(start, end, math.sqrt(playback.progress)),
            )
        case GroundActed():
            _draw_ground_acting(surface, board, event, playback.progress)
        case Arrived():
            (x, y), sprite = board.camera.middle(event.unit.at), board.sprite(event.unit).copy()
            sprite.set_alpha(round(255 * min(1, 2 * playback.progress)))
            put(surface, sprite, (x, y - board.size * 0.7 * (1 - playback.progress) ** 2))
        case GroundChanged():
            dust = burst(max(4, round(board.size * (0.4 + playback.progress)) // 4 * 4), theme.GOLD)
            for cell in filter(board.camera.shows, event.symbols):
                board.put(surface, dust, cell)
        case TurnBegan() | Said() | None:
            pass
        case _:
            assert_never(event)


def walking_position(board: BoardView, event: Walked, progress: float) -> Point:
    along = progress * (len(event.route) - 1)
    index = min(int(along), len(event.route) - 2)
    start, end = (board.camera.middle(cell) for cell in event.route[index : index + 2])
    return _between(start, end, along - index, board.size * 0.09)


def _between(start: Point, end: Point, share: float, arch: float = 0) -> Point:
    lift = math.sin(share * math.pi) * arch
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share - lift


def _draw_health(
    surface: Surface, board: BoardView, unit: Unit, at: Point, change: int = 0
) -> None:
    if board.size >= _BARS_FROM:
        bar = health_bar(board.size, unit.health, unit.kind.health, change, board.ground.font)
        x, y = at[0], at[1] + board.size * 0.42
        put(surface, bar, (x, y))
        put(surface, emblem(unit.team, max(7, board.size // 4)), (x - board.size * 0.37, y))


def _draw_blow(
    surface: Surface, board: BoardView, event: Struck | Healed, before: Unit, progress: float
) -> None:
    size, is_blow = board.size, isinstance(event, Struck)
    start, end = board.camera.middle(event.unit.at), board.camera.middle(event.target.at)
    is_close = distance(board.camera.shape, event.unit.at, event.target.at) == 1
    after = max(0, (progress - IMPACT) / (1 - IMPACT))  # 0 until it lands, then on to 1

    victim = board.sprite(event.target)
    shake = math.sin(after * 28) * size * 0.07 * (1 - after) * is_blow
    if after:
        victim = victim.copy()
        victim.fill([round(200 * max(0, 1 - after * 3))] * 3, special_flags=pygame.BLEND_RGB_ADD)
        victim.set_alpha(255 if event.target.health else round(255 * (1 - after)))
    put(surface, victim, (end[0] + shake, end[1]))
    _draw_health(surface, board, event.target if after else before, end)

    lunge = max(0, 1 - abs(progress - IMPACT) / IMPACT) ** 2 * 0.5 * (is_blow and is_close)
    put(surface, board.sprite(event.unit), _between(start, end, lunge))
    _draw_health(surface, board, event.unit, start)
    if not after and not (is_blow and is_close):
        heading = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
        put(
            surface,
            missile(size, heading if is_blow else None),
            _between(start, end, progress / IMPACT, size * 0.3),
        )
    if 0 < after < 0.25:
        put(surface, burst(size, theme.GOLD if is_blow else theme.GOOD), end)
    if after:
        _draw_number(surface, board, end, -event.amount if is_blow else event.amount, after)


def _draw_ground_acting(
    surface: Surface, board: BoardView, event: GroundActed, progress: float
) -> None:
    at, sprite = board.camera.middle(event.unit.at), board.sprite(event.unit).copy()
    sprite.set_alpha(255 if event.unit.health else round(255 * (1 - progress)))
    put(surface, sprite, at)
    _draw_health(surface, board, event.unit, at)
    _draw_number(surface, board, at, event.change, progress)


def _draw_number(surface: Surface, board: BoardView, at: Point, change: int, risen: float) -> None:
    size, color = board.size, theme.GOOD if change > 0 else theme.WHITE
    number = outlined(
        f"{change:+}", max(18, round(size * 0.5)), color, theme.INK, board.ground.font
    )
    rect = number.get_rect(center=(at[0], at[1] - size * (0.3 + 0.5 * math.sqrt(risen))))
    surface.blit(number, rect.clamp(Rect(board.camera.viewport)))
