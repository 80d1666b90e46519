"""The side panel: the goal, the cards about what is selected or hovered, and the orders."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.tactics.battle import Battle
from game.tactics.commands import EndTurn, Wait
from game.tactics.scenario import Scenario, Seize, Survive
from game.text.texts import Phrase, phrase
from game.ui.board import cards
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns

if TYPE_CHECKING:
    from .scene import BattleScene

_DRAW_WARNING = 5  # turns


def goal_phrase(scenario: Scenario) -> Phrase:
    goal = scenario.goal
    if isinstance(goal, Seize):
        return phrase("goal.seize", x=goal.cell[0], y=goal.cell[1])
    return (
        phrase("goal.survive", n=goal.turns) if isinstance(goal, Survive) else phrase("goal.rout")
    )


def draw_panel(canvas: Canvas, space: Space, scene: "BattleScene") -> None:
    if not scene.battle.scenario.is_sandbox:
        _draw_goal(canvas, space.top(58), scene.match.playback.shown)
        _draw_orders(canvas, space.bottom(42), scene)
    _draw_history(canvas, space.bottom(34, 4), scene)
    if not scene.battle.scenario.is_sandbox:
        danger = scene.danger
        widgets.switch(
            canvas, space.bottom(30, 4), "battle.danger", danger.shows_all, danger.toggle, "d"
        )
    _draw_cards(canvas, space, scene)


def _draw_goal(canvas: Canvas, rect: Rect, battle: Battle) -> None:
    texts, scenario = canvas.texts, battle.scenario
    canvas.fill(rect, theme.mix(theme.CARD, theme.TEAM[battle.team], 0.4), 10)
    space = Space(rect.inflate(-20, -10))
    row = space.top(25, 0)
    turn = texts("battle.banner", team=texts(f"team.{battle.team}"), n=battle.turn)
    canvas.text(turn, row.midleft, 17, bold=True)
    left = scenario.draw_after - battle.quiet_turns
    if left <= _DRAW_WARNING and battle.quiet_turns and not isinstance(scenario.goal, Survive):
        canvas.text(texts("battle.draw_in", n=left), row.midright, theme.SMALL, theme.GOLD, align=1)
    canvas.icon("flag", space.left(16, 6).center, theme.GOLD, 15)
    goal = goal_phrase(scenario)
    goal = phrase("goal.blues", goal=goal) if battle.team == "red" else goal
    canvas.text(texts.say(goal), space.rest.midleft, theme.SMALL, width=space.rest.width)


def _draw_orders(canvas: Canvas, rect: Rect, scene: "BattleScene") -> None:
    match, chosen = scene.match, scene.selection
    if match.battle.outcome:
        widgets.button(canvas, rect, "battle.result", scene.show_ending, icon="flag", primary=True)
    elif match.is_computers_turn:
        widgets.button(canvas, rect, "battle.skip", match.hurry, icon="step", key="space")
    elif match.is_paused:
        widgets.button(
            canvas, rect, "battle.play_on", match.play_on, icon="play", key="space", primary=True
        )
    else:
        row = Space(rect)
        if chosen and chosen.unit.team == scene.enemy:
            name = "battle.unpin" if chosen.unit.id in scene.danger.pinned else "battle.pin"
            widgets.button(canvas, row.left(100), name, partial(scene.pin, chosen.unit), key="p")
        else:
            wait = (
                partial(scene.order, Wait(chosen.unit.id))
                if chosen and chosen.takes_orders
                else None
            )
            widgets.button(canvas, row.left(100), "battle.wait", wait, key="w")
        all_spent = len(scene.spent) == len(match.battle.army(match.battle.team))
        end = partial(scene.order, EndTurn())
        widgets.button(canvas, row.rest, "battle.end_turn", end, key="e", primary=all_spent)


def _draw_history(canvas: Canvas, rect: Rect, scene: "BattleScene") -> None:
    match = scene.match
    has_past = match.history.at > 0
    buttons = [
        ("common.undo", "undo", "ctrl+z", partial(scene.step, -1) if has_past else None),
        ("common.redo", "redo", "ctrl+y", partial(scene.step, 1) if match.can_redo else None),
        ("battle.restart", "retry", "r", scene.restart if has_past else None),
        (
            "battle.players",
            "person",
            "",
            None if match.battle.scenario.is_sandbox else scene.choose_players,
        ),
        ("battle.fast", "fast", "s", scene.toggle_fast),
    ]
    for (name, icon, key, action), cell in zip(
        buttons, columns(rect, len(buttons), 5), strict=True
    ):
        is_lit = icon == "fast" and scene.is_fast
        widgets.button(canvas, cell, name, action, icon=icon, key=key, primary=is_lit)


def _draw_cards(canvas: Canvas, space: Space, scene: "BattleScene") -> None:
    chosen, cell = scene.selection, scene.board.hovered
    hovered = scene.match.playback.shown.unit_at(cell) if cell else None
    unit = chosen.unit if chosen else hovered
    movement = unit.kind.movement if unit else None
    cards.terrain_card(canvas, space.top(cards.HEIGHT), scene.board.ground, cell, movement)
    extras: list[Callable[[Rect], None]] = []
    if unit:
        extras.append(partial(cards.unit_card, canvas, unit=unit))
    if chosen and (aim := chosen.aim(cell)):
        extras.append(partial(cards.forecast_card, canvas, unit=chosen.unit, aim=aim))
    if hovered and hovered != unit:
        extras.append(partial(cards.unit_card, canvas, unit=hovered))
    for draw in extras:
        if space.rest.height >= cards.HEIGHT:
            draw(space.top(cards.HEIGHT))
    description = canvas.texts.say(scene.battle.scenario.description)
    if scene.battle.scenario.zone_of_control:
        rule = canvas.texts("battle.zones")
        if canvas.height_of(rule, space.rest.width, theme.SMALL) <= space.rest.height:
            widgets.note(canvas, space, rule, color=theme.GOLD)
    if not extras or canvas.height_of(description, space.rest.width, 14) <= space.rest.height:
        widgets.note(canvas, space, description, 14)
