"""A blow from start to finish: the wind-up, the strike, the recoil, and perhaps a fall.

Each frame is worked out from the time alone, so any part can be skipped.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.commands import GroundActed, Healed, Struck
from game.tactics.model.units import Unit
from game.ui.art.effects import burst, missile, mote, ring, trail
from game.ui.art.motions import MOTIONS, Missile, Motion, Trail
from game.ui.art.palette import FOAM
from game.ui.art.poses import REST, Pose
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import put
from game.ui.toolkit.fonts import outlined
from game.ui.toolkit.theme import Point

from .actor import Actor, draw_health, draw_rope, faint, share_of
from .playback import AFTERMATH, FALL, IMPACT, RELEASE

# Seconds, and the stage of the pose by then. It holds still before the blow, and as it lands.
_CLOSE = ((0, 0), (0.2, 1), (IMPACT - 0.09, 1), (IMPACT, 2), (IMPACT + 0.1, 2), (IMPACT + 0.3, 3))
_FAR = ((0, 0), (0.14, 1), (RELEASE - 0.03, 1), (RELEASE + 0.03, 2), (IMPACT, 2), (IMPACT + 0.2, 3))
_POSES_A_STAGE = 4  # each is drawn once and kept
# How high a missile flies, as a share of the way. Those not named fly as an arrow does.
_ARCHES: dict[Missile, float] = {"boulder": 0.35, "bolt": 0, "hook": 0, "beat": 0}
_DRAIN = 0.3  # seconds


def draw_blow(
    surface: Surface,
    board: BoardView,
    unit: Unit,
    cell: Cell,
    victims: Sequence[Struck | Healed],
    seconds: float,
) -> None:
    """Draw one blow or heal at a cell, which all of its victims feel at once. It may have none."""
    start, end = board.camera.middle(unit.at), board.camera.middle(cell)
    striker, motion = Actor.of(surface, board, unit, end), MOTIONS[unit.kind.look]
    is_blow = not any(isinstance(each, Healed) for each in victims)
    swung = motion.trail if is_blow and distance(board.camera.shape, unit.at, cell) == 1 else None
    heading, since = math.atan2(end[1] - start[1], end[0] - start[0]), seconds - IMPACT
    way = math.cos(heading), math.sin(heading)
    changes = [
        (Actor.of(surface, board, each.target, start), -each.amount if is_blow else each.amount)
        for each in sorted(victims, key=lambda each: each.target.at[1])
    ]

    striker.draw_base()
    draw_health(surface, board, unit)
    for victim, change in changes:
        _draw_victim(victim, change, since, way)
    stage = _stage(_CLOSE if swung else _FAR, seconds)
    if is_blow or motion.missile == "spark":
        _draw_striker(striker, motion, stage, way, is_shot=not swung)
    else:  # nobody heals at the point of a spear
        _draw_striker(striker, MOTIONS["healer"], stage, way, is_shot=True, is_armed=False)
    if swung:
        _draw_trail(striker, end, swung, heading, since)
    elif RELEASE <= seconds < IMPACT:
        share = (seconds - RELEASE) / (IMPACT - RELEASE)
        _draw_missile(striker, motion.missile if is_blow else "spark", end, share)
    for victim, change in changes:
        _draw_result(victim, change, since)


def draw_ground_acting(
    surface: Surface, board: BoardView, event: GroundActed, seconds: float
) -> None:
    victim = Actor.of(surface, board, event.unit)
    _draw_victim(victim, event.change, seconds, (0, 0))
    _draw_result(victim, event.change, seconds)


def draw_sinking(surface: Surface, board: BoardView, unit: Unit, seconds: float) -> None:
    """Draw a unit that goes under in deadly ground, amid spreading rings."""
    actor, size = Actor.of(surface, board, unit), board.size
    (x, y), whole = actor.at, surface.get_clip()
    waterline, sunk = y + 0.25 * size, share_of(seconds, AFTERMATH + FALL - 0.2)
    for delay in (0, 0.2, 0.4):
        if 0 < (spread := share_of(seconds - delay, 0.5)) < 1:
            across = size * (0.5 + 0.7 * spread)
            wave = pygame.transform.smoothscale(ring(size, FOAM), (across, across * 0.45))
            put(surface, faint(wave, 1 - spread), (x, waterline))
    surface.set_clip(whole.clip(whole.left, y - 2 * size, whole.width, 2.25 * size))
    actor.draw_body((0, 0.95 * sunk**1.5), 12 * math.sin(seconds * 18))
    surface.set_clip(whole)


def _stage(keys: tuple[tuple[float, int], ...], seconds: float) -> float:
    for (begins, first), (ends, last) in pairwise(keys):
        if seconds < ends:
            share = share_of(seconds - begins, ends - begins)
            # A strike speeds up all the way; all else comes gently to a stop.
            return first + (last - first) * (share**2 if last == 2 else 1 - (1 - share) ** 2)
    return 0


def _draw_striker(
    actor: Actor, motion: Motion, stage: float, way: Point, is_shot: bool, is_armed: bool = True
) -> None:
    now = Pose(stage)
    advance = now.pick(0, *motion.advance)
    advance = min(advance, 0.12) if is_shot else advance
    shift = (way[0] * advance, way[1] * advance - now.pick(0, *motion.rise))
    aim = round(math.degrees(math.asin(way[1])) / 15) * 15
    drawn = round(stage * _POSES_A_STAGE) / _POSES_A_STAGE % 3
    pose = Pose(drawn, max(-75, min(75, aim))) if drawn and is_armed else REST
    actor.draw_body(shift, now.pick(0, *motion.lean), pose)


def _draw_victim(actor: Actor, change: int, since: float, way: Point) -> None:
    """Draw the unit that is hit or healed. ``since`` is the time from then, below 0 before it."""
    if since < 0 or change >= 0:
        actor.draw_base()
        joy = math.sin(math.pi * share_of(since, AFTERMATH * 0.7)) * (change > 0)
        actor.draw_body((0, -0.08 * joy), flash=0.35 * joy)
        return
    flash = 1 - share_of(since, 0.14)
    if not actor.unit.health:
        _draw_fall(actor, since, way, flash)
        return
    # The more of its health a blow takes, the farther it reels.
    force = 0.5 + min(1, -2 * change / actor.unit.kind.health)
    reel = force * share_of(since + 0.02, 0.07) * (1 - share_of(since - 0.1, 0.25)) ** 2
    actor.draw_base()
    actor.draw_body((way[0] * 0.15 * reel, way[1] * 0.15 * reel), -15 * reel, flash=flash)


def _draw_fall(actor: Actor, since: float, way: Point, flash: float) -> None:
    """Draw a falling unit: it is thrown back, topples, lies in its dust, and fades."""
    size, landed = actor.board.size, 0.4
    thrown, fading = (
        share_of(since, landed),
        share_of(since - landed - 0.25, AFTERMATH + FALL - 0.65),
    )
    back = 0.14 * math.sqrt(thrown)
    # It turns about its feet, which slide forwards so that it ends up within its own cell.
    x = way[0] * back + actor.facing * 0.24 * thrown**2
    y = way[1] * back - 0.16 * math.sin(math.pi * thrown) - 0.1 * thrown
    actor.draw_base(1 - thrown)
    actor.draw_body((x, y), -18 - 72 * thrown**2, flash=flash, opacity=1 - fading)
    if 0 < (dust := share_of(since - landed, 0.4)) < 1:
        puff = faint(mote(max(4, size // 3), False), 0.9 * (1 - dust))
        for side in (-1, -0.4, 0.4, 1):
            across, down = side * (0.3 + 0.25 * math.sqrt(dust)), 0.32 - 0.14 * dust * abs(side)
            put(actor.surface, puff, (actor.at[0] + across * size, actor.at[1] + down * size))


def _draw_trail(striker: Actor, end: Point, kind: Trail, heading: float, since: float) -> None:
    if -0.03 < since < 0.16:
        size, gone = striker.board.size, share_of(since, 0.16)
        picture = pygame.transform.flip(trail(size, kind), False, math.cos(heading) < -0.01)
        picture = pygame.transform.rotozoom(picture, -math.degrees(heading), 1 + 0.3 * gone)
        (x, y), short = end, 0.15 * size
        at = (x - math.cos(heading) * short, y - math.sin(heading) * short)
        put(striker.surface, faint(picture, 1 - gone**2), at)


def _draw_missile(striker: Actor, kind: Missile, end: Point, share: float) -> None:
    (x, y), size = striker.at, striker.board.size
    across, down = end[0] - x, end[1] - y
    arch = _ARCHES.get(kind, 0.12) * abs(across)
    share += (1 - share) * 0.4 * size / max(size, math.hypot(across, down))  # from the weapon on
    slope = math.atan2(down - arch * math.pi * math.cos(share * math.pi), across)
    picture = pygame.transform.rotozoom(missile(size, kind), -math.degrees(slope), 1)
    at = (x + across * share, y + down * share - arch * math.sin(share * math.pi))
    if kind == "hook":
        draw_rope(striker.surface, size, striker.at, at)
    put(striker.surface, picture, at)


def _draw_result(victim: Actor, change: int, since: float) -> None:
    """Draw the victim's health running to its new value, and the amount rising over its head."""
    surface, board, unit = victim.surface, victim.board, victim.unit
    (x, y), size = victim.at, board.size
    to_come = round(change * (1 - share_of(since - 0.05, _DRAIN)))
    opacity = 1 if unit.health else 1 - share_of(since - AFTERMATH, 0.15)
    shown = unit.changed(wounds=unit.wounds + to_come)
    draw_health(surface, board, shown, to_come if since >= 0 else 0, opacity)
    if since < 0:
        return
    risen = share_of(since, AFTERMATH)
    if change < 0 and since < 0.07:
        put(surface, burst(max(4, size // 2), theme.GOLD), (x, y - size * 0.05))
    for across, down in ((-0.3, 0.15), (0.28, 0.25), (0.05, 0.38)) if change > 0 else ():
        cross = faint(mote(max(4, size // 4), True), 1 - risen**2)
        put(surface, cross, (x + across * size, y + (down - 0.5 * risen) * size))
    color = theme.GOOD if change > 0 else theme.WHITE
    text = f"{change:+}" if change else "0"
    number = outlined(text, max(18, round(size * 0.45)), color, theme.INK, board.ground.font)
    rect = number.get_rect(center=(x, y - size * (0.8 - 0.35 * (1 - risen) ** 3)))
    fading = share_of(since - AFTERMATH, 0.2)
    surface.blit(faint(number, 1 - fading), rect.clamp(Rect(board.camera.viewport)))
