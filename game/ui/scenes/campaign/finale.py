"""A campaign that is complete: a banner with what is left to win, and confetti."""

import math
from collections.abc import Sequence
from random import Random

from pygame import Rect

from game.files.campaigns.journey import Hero, Journey
from game.ui.art.awards import medal, rays
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, centred

from .heroes import draw_hero

BANNER_HEIGHT = 108
_WIDTH = 760
_FALL, _SCRAPS = 4.0, 140  # seconds, and pieces
_COLORS = theme.GOLD, theme.WHITE, theme.BAD, theme.GOLD, theme.SELECTED


def draw_banner(canvas: Canvas, rect: Rect, journey: Journey, party: Sequence[Hero]) -> None:
    texts, medals = canvas.texts, journey.all_medals
    canvas.fill(rect, theme.CARD)
    for top in (rect.top, rect.bottom - 3):
        canvas.fill(Rect(rect.left, top, rect.width, 3), theme.GOLD)
    space = Space(centred(rect, min(_WIDTH, rect.width - 24), rect.height - 20))
    middle = space.left(96, 14).center
    canvas.place(rays(canvas.px(100), theme.GOLD), middle)
    if party:
        draw_hero(canvas, party[0], middle, 72)
    else:
        canvas.icon("flag", middle, theme.INK, 36)
    if medals:
        tally = Space(space.right(70, 10))
        canvas.place(medal(canvas.px(52), any(medals)), tally.top(58, 0).center)
        score = f"{sum(medals)} / {len(medals)}"
        canvas.label(score, tally.rest, color=theme.GOLD, bold=True, align=0.5)
    canvas.label(texts("journey.end"), space.top(40, 2), 26, theme.GOLD, bold=True)
    if all(medals):
        words = texts("journey.end_all" if medals else "journey.end_plain")
    else:
        words = texts("journey.end_medals", n=medals.count(False))
    canvas.paragraph(words, space.rest)


class Confetti:
    def __init__(self) -> None:
        self._fallen = 1.0  # a share of its time

    def throw(self) -> None:
        self._fallen = 0

    def update(self, seconds: float) -> bool:
        was_falling = self._fallen < 1
        self._fallen = min(1, self._fallen + seconds / _FALL)
        return was_falling

    def draw(self, canvas: Canvas, room: Rect) -> None:
        luck = Random(0).random  # the same scraps in every frame
        with canvas.clipped(room):
            for scrap in range(_SCRAPS if self._fallen < 1 else 0):
                across, late, spin = luck(), luck(), 20 * luck() + 25 * self._fallen
                x = room.left + room.width * across + 14 * math.sin(spin / 2)
                y = room.top + room.height * (2.1 * self._fallen - late)
                size = 2 + 8 * abs(math.cos(spin)), 7
                canvas.fill(Rect((x, y), size), _COLORS[scrap % len(_COLORS)])
