"""The two rows of buttons at the foot of the panel."""

from functools import partial

from pygame import Rect

from game.tactics.commands import Wait
from game.ui.board.view import BoardView
from game.ui.scenes.battle.input.controls import Controls
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space


def draw(canvas: Canvas, space: Space, controls: Controls, board: BoardView) -> None:
    _draw_main_row(canvas, space.bottom(42, 6), controls, board)
    row = Space(space.bottom(34, 6))
    draw_hint(canvas, row.left(90, 14), controls, controls.match.is_persons_turn)
    is_on, short = controls.danger.shows_all, canvas.texts("battle.danger")
    widgets.switch(canvas, row.rest, "battle.danger", is_on, controls.toggle_danger, "d", short)


def draw_hint(canvas: Canvas, rect: Rect, controls: Controls, may_ask: bool) -> None:
    name, action = "coach.hint", controls.ask_for_hint
    if controls.coach.offers_trick(controls.match):
        name, action = "coach.trick", controls.toggle_trick
    is_enabled = may_ask and not controls.coach.is_thinking
    widgets.button(canvas, rect, name, action if is_enabled else None, icon="bulb", key="h")


def _draw_main_row(canvas: Canvas, rect: Rect, controls: Controls, board: BoardView) -> None:
    """Draw what moves the battle on, as far as it has been shown: the rules are a step ahead."""
    runner, shown = controls.runner, controls.runner.playback.shown
    if shown.outcome:
        widgets.button(
            canvas, rect, "battle.result", controls.show_ending, icon="flag", primary=True
        )
    elif runner.is_paused:
        widgets.button(
            canvas, rect, "battle.play_on", runner.play_on, icon="play", key="space", primary=True
        )
    elif runner.is_computers_turn or controls.match.players[shown.team] != "person":
        widgets.button(canvas, rect, "battle.skip", runner.hurry, icon="step", key="space")
    else:
        _draw_orders(canvas, Space(rect), controls, board)


def _draw_orders(canvas: Canvas, row: Space, controls: Controls, board: BoardView) -> None:
    match, chosen, shown = controls.match, controls.selection, controls.runner.playback.shown
    all_spent = len(controls.spent) == len(shown.army(shown.team))
    select_next = end = None
    if match.is_persons_turn:  # and not while the last blow of the battle is being shown
        select_next = partial(controls.select_next, board.bring_into_view)
        end = partial(controls.end_turn, board.bring_into_view)
        canvas.shortcut("tab", select_next)
    widgets.button(
        canvas, row.left(62, 5), "battle.next", None if all_spent else select_next, key="n"
    )
    wait = partial(controls.order, Wait(chosen.unit.id)) if chosen and chosen.takes_orders else None
    widgets.button(canvas, row.left(68, 5), "battle.wait", wait, key="w")
    widgets.button(canvas, row.rest, "battle.end_turn", end, key="e", primary=all_spent)
