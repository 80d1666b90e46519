"""What the coach says, in the panel, and the order that it points out on the board."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from pygame import Surface

from game.tactics.coach.hints import Hint
from game.tactics.coach.threats import Threat
from game.tactics.commands import Act, Move
from game.text.phrases import Phrase, phrase
from game.ui.art import marks
from game.ui.board.arrow import draw_arrow
from game.ui.board.lines import draw_dart
from game.ui.board.view import BoardView
from game.ui.scenes.battle.input.controls import Controls
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, put
from game.ui.toolkit.layout import Space, centred
from game.ui.toolkit.scroll import Passage, Scroll

_MARGIN, _HEAD, _GAP = 8, 26, 6
_ICON, _OBEY = 16, 62  # widths
_COLOR = theme.GOOD  # not the gold of the player's own arrow
_THREAT = theme.BAD
_MOST_STEPS = 5  # in words; the board shows them all


def draw_card(canvas: Canvas, space: Space, controls: Controls) -> None:
    coach, texts = controls.coach, canvas.texts
    said, color = [coach.remark, coach.reason], _COLOR
    if coach.threat:
        title, said, color = "threat.how", [*_lines(coach.threat)], _THREAT
    elif coach.hint:
        title = "coach.proven" if coach.hint.is_proven else "coach.judged"
        is_first = not (controls.match.is_helped or coach.remark)
        if is_first and controls.campaign_battle:
            said.append(phrase("coach.costs"))
    elif coach.is_thinking or coach.remark:
        title = "coach.thinking" if coach.is_thinking else "coach.title"
    elif coach.has_win and controls.runner.playback.event is None:
        title = "coach.had_win" if controls.battle.go_began else "coach.has_win"
    else:
        return
    words = "\n".join(texts.say(each) for each in said if each)
    width = space.rest.width - 2 * _MARGIN
    title_width = width - _ICON - 5 - (_OBEY + 4 if coach.hint else 0)
    # The title steps down one size before it wraps.
    title_height = canvas.height_of(texts(title), title_width, theme.SMALL - 1, bold=True)
    head_height = max(_HEAD, title_height + 2)
    height = canvas.height_of(words, width, theme.SMALL)
    rect = space.top(head_height + height + _MARGIN * (2 if words else 1), _GAP)
    canvas.fill(rect, theme.mix(theme.CARD, marks.THREAT if coach.threat else color, 0.2), 10)
    inside = Space(rect.inflate(-2 * _MARGIN, -_MARGIN))
    head = Space(inside.top(head_height, 3))
    if coach.hint:
        obey = partial(controls.order, coach.hint.command)
        place = centred(head.right(_OBEY, 4), _OBEY, _HEAD)
        widgets.button(canvas, place, "coach.obey", obey, size=theme.SMALL, key="return")
    icon = "hourglass" if coach.is_thinking else "warning" if coach.threat else "bulb"
    canvas.icon(icon, head.left(_ICON, 5).center, color, 15)
    canvas.label(texts(title), head.rest, theme.SMALL, color, bold=True)
    canvas.paragraph(words, inside.rest, theme.SMALL)


def draw_trick(canvas: Canvas, space: Space, controls: Controls, scroll: Scroll) -> None:
    """Draw the map's own hint, over a button that asks for an order and says what that costs."""
    texts, width = canvas.texts, space.rest.width - 2 * _MARGIN
    passages = [Passage(texts.say(controls.battle.scenario.hint), 14)]
    if not controls.match.goes_on_helped:
        cost = "coach.free_in_campaign" if controls.campaign_battle else "coach.free"
        passages.append(Passage(texts(cost), theme.SMALL, _COLOR))
    words = sum(canvas.height_of(text, width, size) + theme.GAP for text, size, _ in passages)
    rect = space.top(min(words + _HEAD + 2 * _MARGIN, space.rest.height), _GAP)
    canvas.fill(rect, theme.mix(theme.CARD, _COLOR, 0.2), 10)
    inside = Space(rect, _MARGIN)
    button = inside.bottom(_HEAD, theme.GAP)
    widgets.button(canvas, button, "coach.suggest", controls.ask_for_hint, size=theme.SMALL)
    scroll.show_text(canvas, inside.rest, passages)


def _lines(threat: Threat) -> Iterator[Phrase]:
    """The enemy's last orders, numbered, and what they lead to."""
    steps = list(enumerate(threat.steps, 1))
    yield from (phrase("threat.step", n=n, step=step.words) for n, step in steps[-_MOST_STEPS:])
    yield phrase("threat.result", cause=threat.cause.in_words("threat"))


def draw_threat(surface: Surface, board: BoardView, threat: Threat | None) -> None:
    """Draw the enemy's way to win: each walk, and a dart for each blow. It goes under the units."""
    for step in threat.steps if threat else ():
        draw_arrow(surface, board.camera, step.route, _THREAT)
        if step.target:
            draw_dart(surface, board.camera, step.route[-1], step.target, _THREAT)


def number_threat(surface: Surface, board: BoardView, threat: Threat | None) -> None:
    """Number the enemy's orders as the card does, where each ends. It goes over the units."""
    size, font = max(board.size, 30), board.ground.font
    numbers = defaultdict(list)  # one that falls or runs leaves its cell to the next
    for number, step in enumerate(threat.steps if threat else (), 1):
        numbers[step.route[-1]].append(str(number))
    for cell, some in numbers.items():
        x, y = board.camera.middle(cell)
        bead = marks.bead(",".join(some), size, marks.THREAT, theme.WHITE, font)
        put(surface, bead, (x, y - board.size * 0.25))


def draw_way(surface: Surface, board: BoardView, hint: Hint | None) -> None:
    """Draw the hint's route. It goes under the units."""
    if hint and isinstance(hint.command, Move | Act):
        route = hint.command.route
        draw_arrow(surface, board.camera, route, _COLOR)
        for cell in (route[0], route[-1]):
            board.draw_cursor(surface, cell, _COLOR)


def draw_target(surface: Surface, board: BoardView, hint: Hint | None) -> None:
    """Mark the hint's target. It goes over the units."""
    if hint and isinstance(hint.command, Act) and (unit := hint.battle.unit(hint.command.target)):
        is_ally = not hint.battle.scenario.sides.are_enemies(hint.battle.team, unit.team)
        board.put(surface, marks.badge("heal" if is_ally else "attack", board.size), unit.at)
