"""What the coach says, in the panel, and the order that it points out on the board."""

from functools import partial

from pygame import Surface

from game.tactics.coach.hints import Hint
from game.tactics.commands import Act, Move
from game.ui.art import marks
from game.ui.board.arrow import draw_arrow
from game.ui.board.view import BoardView
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space

from .controls import Controls

_MARGIN, _HEAD, _GAP = 8, 26, 6
_COLOR = theme.GOOD  # not the gold of the player's own arrow


def draw_card(canvas: Canvas, space: Space, controls: Controls) -> None:
    coach, texts = controls.coach, canvas.texts
    if coach.hint:
        title = "coach.proven" if coach.hint.is_proven else "coach.judged"
    elif coach.is_thinking or coach.remark:
        title = "coach.thinking" if coach.is_thinking else "coach.title"
    elif coach.has_win and controls.runner.playback.event is None:
        title = "coach.had_win" if controls.battle.go_began else "coach.has_win"
    else:
        return
    words = "\n".join(texts.say(each) for each in (coach.remark, coach.reason) if each)
    height = canvas.height_of(words, space.rest.width - 2 * _MARGIN, theme.SMALL) if words else 0
    rect = space.top(_HEAD + height + _MARGIN * (2 if words else 1), _GAP)
    canvas.fill(rect, theme.mix(theme.CARD, _COLOR, 0.2), 10)
    inside = Space(rect.inflate(-2 * _MARGIN, -_MARGIN))
    head = Space(inside.top(_HEAD, 3))
    if coach.hint:
        obey = partial(controls.order, coach.hint.command)
        widgets.button(
            canvas, head.right(62, 4), "coach.obey", obey, size=theme.SMALL, key="return"
        )
    canvas.icon("hourglass" if coach.is_thinking else "bulb", head.left(16, 5).center, _COLOR, 15)
    at, width = head.rest.midleft, head.rest.width
    canvas.text(texts(title), at, theme.SMALL, _COLOR, bold=True, width=width)
    canvas.paragraph(words, inside.rest, theme.SMALL)


def draw_way(surface: Surface, board: BoardView, hint: Hint | None) -> None:
    """Under the units."""
    if hint and isinstance(hint.command, Move | Act):
        route = hint.command.route
        draw_arrow(surface, board.camera, route, _COLOR)
        for cell in (route[0], route[-1]):
            board.draw_cursor(surface, cell, _COLOR)


def draw_target(surface: Surface, board: BoardView, hint: Hint | None) -> None:
    """Over them."""
    if hint and isinstance(hint.command, Act) and (unit := hint.battle.unit(hint.command.target)):
        is_ally = unit.team == hint.battle.team
        board.put(surface, marks.badge("heal" if is_ally else "attack", board.size), unit.at)
