"""Lessons: on a tutorial map a line of what to do next, and a card about a rule that is new."""

from functools import partial

from pygame import Rect

from game.ui.scenes.battle.input.controls import Controls
from game.ui.scenes.battle.input.hover_info import HoverInfo
from game.ui.shell.preferences import Preferences
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space

from .answer_cards import Card


def draw_lesson(
    canvas: Canvas, screen: Space, controls: Controls, hover: HoverInfo, is_silent: bool
) -> None:
    """Draw a tutorial's line. A silent one keeps its room, so that the board stays put."""
    scenario = controls.battle.scenario
    if scenario.tutorial and not scenario.is_sandbox:
        rect = screen.bottom(widgets.STRIP_HEIGHT, 0)
        canvas.fill(rect, theme.PANEL)
        if not is_silent:
            widgets.strip(canvas, rect, canvas.texts(f"lesson.{lesson(controls, hover)}"))


def zones_card(
    canvas: Canvas, width: int, controls: Controls, preferences: Preferences
) -> Card | None:
    """The panel's card about zones of control, until the player has said that they know them."""
    scenario = controls.battle.scenario
    if not scenario.zone_of_control or scenario.is_sandbox or preferences.settings.knows_zones:
        return None
    text = canvas.texts("lesson.zones")
    height = canvas.height_of(text, width - 16, theme.SMALL)

    def draw(rect: Rect) -> None:
        canvas.fill(rect, theme.TEXT, 10)
        space, learnt = Space(rect, 8), partial(preferences.change, knows_zones=True)
        canvas.paragraph(text, space.top(height, 4), theme.SMALL, theme.INK)
        widgets.button(canvas, space.right(96), "lesson.got_it", learnt, primary=True)

    return Card(height + 50, draw)


def lesson(controls: Controls, hover: HoverInfo) -> str:
    battle, chosen = controls.runner.playback.shown, controls.selection
    if battle.outcome:
        return "over"
    if controls.match.player != "person" or controls.match.players[battle.team] != "person":
        return "watch"
    if chosen:
        if battle.scenario.sides.are_enemies(battle.team, chosen.unit.team):
            return "enemy"
        if not chosen.takes_orders:
            return "spent"
        if hover.risk and hover.risk.is_lethal:
            return "lethal"
        if hover.aim:
            return "forecast"
        if hover.risk and hover.risk.strikes and len(hover.route) > 1:
            return "risk"
        if hover.why and hover.why.reason == "too_far":
            return "too_far"
        return "attack" if chosen.targets else "move"
    if len(controls.spent) == len(battle.army(battle.team)):
        return "end_turn"
    if controls.spent and not (controls.danger.shows_all or battle.last_damage):
        return "danger"
    if controls.spent:
        return "next"
    return "undo" if battle.turn > 2 else "select" if controls.log.is_empty else "log"
