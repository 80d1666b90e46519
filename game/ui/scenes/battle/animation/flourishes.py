"""What each trait adds to an animation. ``FLOURISHES`` has them all, by the trait's key."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.tactics.model.units import Unit
from game.ui.art import effects, marks, palette
from game.ui.art.motions import MOTIONS, Missile
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import put
from game.ui.toolkit.pen import between
from game.ui.toolkit.theme import Point

from .actor import draw_rope, faint, share_of

Moment = Literal["blow", "push", "change"]  # of an event `Struck`, `Pushed` or `Altered`


class Shot(NamedTuple):
    """One frame of something that goes from a unit to a place."""

    surface: Surface
    size: int  # of a cell
    unit: Unit
    start: Point
    end: Point
    since: float  # seconds since it got there; below 0 while it is on its way

    def put(self, sprite: Surface, along: float = 1, scale: float = 1, opacity: float = 1) -> None:
        """Draw an upright sprite, at that share of the way."""
        sprite = pygame.transform.rotozoom(sprite, 0, scale)
        put(self.surface, faint(sprite, opacity), between(self.start, self.end, along))

    def pointing(self, sprite: Surface) -> Surface:
        """A sprite that points right, turned to point along the way."""
        heading = math.atan2(self.end[1] - self.start[1], self.end[0] - self.start[0])
        return pygame.transform.rotozoom(sprite, -math.degrees(heading), 1)

    def is_thrown_anyway(self, missile: Missile) -> bool:
        """Whether the unit's own blow shows this missile in flight, so that a trait need not."""
        return MOTIONS[self.unit.kind.look].missile == missile

    @property
    def flown(self) -> float:
        """How much of the way lies behind it, from 0 to 1."""
        return share_of(self.since + 0.2, 0.2)


class Flourish(NamedTuple):
    sound: str
    draw: Callable[[Shot], None]


def _run_through(shot: Shot) -> None:
    if 0 <= shot.since < 0.3:
        gone = shot.since / 0.3
        beyond = 0.6 * math.sqrt(gone) * shot.size / max(1, math.dist(shot.start, shot.end))
        shot.put(shot.pointing(effects.streak(shot.size)), 1 + beyond, opacity=1 - gone**2)


def _hook(shot: Shot) -> None:
    if shot.flown and (shot.since >= 0 or not shot.is_thrown_anyway("hook")):
        draw_rope(shot.surface, shot.size, shot.start, between(shot.start, shot.end, shot.flown))
        shot.put(shot.pointing(effects.missile(shot.size, "hook")), shot.flown)


def _burst(shot: Shot) -> None:
    if 0 <= shot.since < 0.35:
        gone, wave = shot.since / 0.35, effects.ring(shot.size * 2, palette.EMBER)
        shot.put(wave, scale=0.5 + math.sqrt(gone), opacity=1 - gone**2)


def _cast_net(shot: Shot) -> None:
    if shot.is_thrown_anyway("net"):
        shot.put(effects.net(shot.size), scale=1.5 - 0.5 * shot.flown)
    elif shot.flown:
        settled = share_of(shot.since, 0.25)
        shot.put(effects.net(shot.size), shot.flown, 0.5 + shot.flown - 0.5 * settled)


def _take_aim(shot: Shot) -> None:
    closed = share_of(shot.since + 0.3, 0.35)
    sights = marks.sights(shot.size, palette.TEAM[shot.unit.team])
    shot.put(sights, scale=1 + 1.2 * (1 - closed) ** 2, opacity=closed)


def _crash(shot: Shot) -> None:
    if 0 <= shot.since < 0.3:
        gone = shot.since / 0.3
        shot.put(effects.trail(shot.size, "smash"), scale=1.1 + gone, opacity=1 - gone**2)


def _hand_over(shot: Shot) -> None:
    if shot.since >= 0:
        gone = share_of(shot.since, 0.35)
        shot.put(effects.ring(shot.size, theme.GOLD), scale=0.6 + 0.7 * gone, opacity=1 - gone)
    for behind in () if shot.is_thrown_anyway("beat") else (0, 0.25, 0.5):
        if 0 < (along := (shot.since + 0.2) / 0.2 - behind) < 1:
            shot.put(marks.dot(shot.size // 5, theme.GOLD), along)


FLOURISHES: dict[tuple[str, Moment], Flourish] = {
    ("pierce", "blow"): Flourish("rend", _run_through),
    ("pull", "blow"): Flourish("clang", _hook),
    ("pull", "push"): Flourish("reel", _hook),
    ("splash", "blow"): Flourish("boom", _burst),
    ("snare", "change"): Flourish("net", _cast_net),
    ("wind_up", "change"): Flourish("creak", _take_aim),
    ("wind_up", "blow"): Flourish("thud", _crash),
    ("relay", "change"): Flourish("drum", _hand_over),
}
