"""The side panel's buttons: three rows at its foot, and at first the choice of a level."""

from functools import partial

from pygame import Rect

from game.tactics.commands import Wait
from game.tactics.model.scenario import LEVELS
from game.tactics.session.match import Player
from game.ui.board.view import BoardView
from game.ui.scenes.battle.input.controls import Controls
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns


def draw(canvas: Canvas, space: Space, controls: Controls, board: BoardView) -> None:
    is_battle = not controls.battle.scenario.is_sandbox
    if is_battle:
        _draw_orders(canvas, space.bottom(42, 6), controls, board)
    _draw_small_buttons(canvas, Space(space.bottom(32, 6)), controls)
    if is_battle:
        _draw_opponent_and_danger(canvas, Space(space.bottom(30, 6)), controls)


def _draw_orders(canvas: Canvas, rect: Rect, controls: Controls, board: BoardView) -> None:
    match, runner, chosen = controls.match, controls.runner, controls.selection
    if match.battle.outcome:
        widgets.button(
            canvas, rect, "battle.result", controls.show_ending, icon="flag", primary=True
        )
    elif runner.is_computers_turn:
        widgets.button(canvas, rect, "battle.skip", runner.hurry, icon="step", key="space")
    elif runner.is_paused:
        widgets.button(
            canvas, rect, "battle.play_on", runner.play_on, icon="play", key="space", primary=True
        )
    else:
        select_next = partial(controls.select_next, board.bring_into_view)
        row = Space(rect)
        all_spent = len(controls.spent) == len(match.battle.army(match.battle.team))
        widgets.button(
            canvas, row.left(62, 5), "battle.next", None if all_spent else select_next, key="n"
        )
        canvas.shortcut("tab", select_next)
        is_ready = chosen and chosen.takes_orders
        wait = partial(controls.order, Wait(chosen.unit.id)) if chosen and is_ready else None
        widgets.button(canvas, row.left(68, 5), "battle.wait", wait, key="w")
        end = partial(controls.end_turn, board.bring_into_view)
        widgets.button(canvas, row.rest, "battle.end_turn", end, key="e", primary=all_spent)


def draw_levels(canvas: Canvas, space: Space, controls: Controls) -> None:
    """Draw the choice of the computer's level, until the first order. A campaign has its own."""
    match, choose = controls.match, partial(controls.runner.set_player, "red")
    if (
        not (match.history.at or match.battle.scenario.is_sandbox or controls.campaign_battle)
        and match.players["red"] in LEVELS
    ):
        levels: tuple[Player, ...] = LEVELS
        options = widgets.named(canvas, "player.is", levels)
        widgets.choice(canvas, space.top(30, 6), "level.of", options, match.players["red"], choose)


def _draw_small_buttons(canvas: Canvas, row: Space, controls: Controls) -> None:
    match, history = controls.match, controls.match.history
    if not match.battle.scenario.is_sandbox:
        can_ask = match.is_persons_turn and not controls.coach.is_thinking
        hint = controls.ask_for_hint if can_ask else None
        widgets.button(canvas, row.right(84, 5), "coach.hint", hint, icon="bulb", key="h")
    undo, redo = partial(controls.step, -1), partial(controls.step, 1)
    buttons = [
        ("common.undo", "undo", "ctrl+z", undo if history.at else None),
        ("common.redo", "redo", "ctrl+y", redo if history.can_redo else None),
        ("battle.restart", "retry", "r", controls.restart if history.at else None),
        ("battle.fast", "fast", "s", controls.toggle_fast),
    ]
    for (name, icon, key, action), cell in zip(
        buttons, columns(row.rest, len(buttons), 5), strict=True
    ):
        is_lit = icon == "fast" and controls.is_fast
        widgets.button(canvas, cell, name, action, icon=icon, key=key, primary=is_lit, is_bare=True)


def _draw_opponent_and_danger(canvas: Canvas, row: Space, controls: Controls) -> None:
    players, texts = controls.match.players, canvas.texts
    opponent = players["blue"] if players["red"] == "person" else players["red"]
    label = texts("battle.opponent", level=texts(f"player.is_{opponent}"))
    campaign = controls.campaign_battle
    if campaign and players["blue"] == "person" and opponent == campaign.opponent:
        # In the words that the player chose it by.
        label = texts("difficulty.chosen", level=texts(f"difficulty.is_{campaign.difficulty}"))
    choose = controls.choose_players
    widgets.button(
        canvas, row.left(143, 5), "battle.players", choose, label=label, size=theme.SMALL
    )
    is_on, short = controls.danger.shows_all, texts("battle.danger_short")
    widgets.switch(canvas, row.rest, "battle.danger", is_on, controls.toggle_danger, "d", short)
