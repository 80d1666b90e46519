"""The whole replay as a bar to drag along: each side's turns in its colour, and who fell when."""

from itertools import pairwise

from pygame import Rect

from game.files.user.replays import Moments
from game.ui.art.palette import TEAM
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Hotspot, Pixel

from .timeline import Timeline

_NAME = "replay.scrubber"
_MARK = 14


def draw_scrubber(canvas: Canvas, rect: Rect, timeline: Timeline, falls: Moments) -> None:
    track = Rect(rect.left + 8, rect.bottom - 16, rect.width - 16, 10)

    def x_of(at: int) -> int:
        return track.left + track.width * at // max(1, timeline.length)

    canvas.fill(track.inflate(4, 4), theme.INK, 4)
    teams = timeline.teams.values()
    for team, (start, end) in zip(teams, pairwise(map(x_of, timeline.turn_starts)), strict=False):
        width = end - start - (end - start > 4)
        seen, color = min(width, x_of(timeline.at) - start), TEAM[team]
        for length, shade in ((width, theme.mix(color, theme.PANEL, 0.6)), (seen, color)):
            if length > 0:
                canvas.fill(Rect(start, track.top, length, track.height), shade)
    # Of a great slaughter, only as many marks as can be told apart.
    for (_, team), at in {(x_of(at) // 4, team): at for at, team in falls}.items():
        canvas.icon("close", (x_of(at), track.top - 11), theme.lighter(TEAM[team], 0.35), _MARK)
    knob = Rect(x_of(timeline.at) - 5, track.top - 5, 10, track.height + 10)
    canvas.fill(knob.inflate(4, 4), theme.INK, 6)
    canvas.fill(knob, theme.WHITE if _NAME in (canvas.hovered, canvas.pressed) else theme.GOLD, 4)
    span = canvas.pixels(track)

    def slide(_: Pixel, to: Pixel) -> None:
        timeline.jump(round((to[0] - span.left) / max(1, span.width) * timeline.length))

    canvas.add(
        Hotspot(
            _NAME, rect, stroke=slide, wheel=lambda _, by: timeline.jump(timeline.at - round(by))
        )
    )
