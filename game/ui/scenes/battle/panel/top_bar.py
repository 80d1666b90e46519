"""What a battle puts in the top bar: Undo, the opponent's level, and its part of the More menu."""

from functools import partial

from game.tactics.model.names import joined
from game.text.phrases import phrase
from game.ui.scenes.battle.input.controls import Controls
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.more_menu import Option


def draw_undo(canvas: Canvas, bar: Space, controls: Controls) -> None:
    """Draw Undo at the right of the bar. Redo shows once it can be used, in a place kept for it."""
    history, redo_place = controls.match.history, bar.right()
    if history.can_redo:
        redo = partial(controls.step, 1)
        widgets.button(canvas, redo_place, "common.redo", redo, icon="redo", key="ctrl+y")
    undo = partial(controls.step, -1) if history.at else None
    widgets.button_at_right(canvas, bar, "common.undo", undo, icon="undo", key="ctrl+z")


def draw_opponent(canvas: Canvas, bar: Space, controls: Controls) -> None:
    if _has_opponent(controls):
        players, sides = controls.match.players, controls.battle.scenario.sides
        own = controls.match.viewer if "person" in players.values() else sides.order[0]
        enemies = [players[team] for team in sides.enemies_of(own)]
        levels = joined([phrase(f"player.is_{each}") for each in dict.fromkeys(enemies)])
        words = canvas.texts("battle.opponent", n=len(enemies), level=levels)
        room = bar.right(canvas.measure(words, theme.SMALL) + 6)
        canvas.text(words, room.midleft, theme.SMALL, theme.MUTED)


def play_options(controls: Controls) -> list[Option]:
    options = []
    if not controls.is_puzzle:  # whose panel has a button to start again
        restart = controls.restart if controls.match.history.at else None
        options.append(Option("battle.restart", restart, "retry", "r"))
    if _has_opponent(controls):
        name = "battle.teams" if controls.battle.scenario.sides.has_third_team else "battle.players"
        options.append(Option(name, controls.choose_players, "person"))
    is_fast, toggle = controls.is_fast, controls.toggle_fast
    return [*options, Option("battle.fast", toggle, "fast", "s", is_lit=is_fast, stays_open=True)]


def _has_opponent(controls: Controls) -> bool:
    return not (controls.battle.scenario.is_sandbox or controls.is_puzzle)
