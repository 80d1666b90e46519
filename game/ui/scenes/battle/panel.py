"""The side panel: the goal, the cards about what is selected or hovered, and the orders."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.tactics.battle import Battle
from game.tactics.commands import EndTurn, Wait
from game.tactics.names import in_words, unit_name
from game.tactics.script.goals import After
from game.tactics.units import Unit
from game.text.phrases import phrase
from game.ui.art import palette
from game.ui.board import cards
from game.ui.board.pictures import Pictures
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.view import BoardView
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Scroll

from .briefing import explanations, objectives
from .controls import Controls
from .selection import Aim

_DRAW_WARNING = 5  # turns
_LEAST_BRIEFING = 40  # layout units: two lines


def draw_panel(
    canvas: Canvas,
    space: Space,
    controls: Controls,
    board: BoardView,
    briefing: Scroll,
    script: ScriptMarks,
) -> None:
    if not controls.battle.scenario.is_sandbox:
        _draw_goal(canvas, space.top(58), controls.runner.playback.shown)
        _draw_orders(canvas, space.bottom(42), controls)
    _draw_history(canvas, space.bottom(34, 4), controls)
    if not controls.battle.scenario.is_sandbox:
        danger = controls.danger
        widgets.switch(
            canvas, space.bottom(30, 4), "battle.danger", danger.shows_all, danger.toggle, "d"
        )
    unit = _draw_cards(canvas, space, controls, board)
    if space.rest.height >= _LEAST_BRIEFING:  # the cards of units come first
        notes = script.notes_on(board.hovered) if board.hovered else []
        passages = [
            *explanations(canvas.texts, unit, notes),
            *objectives(canvas.texts, controls.runner.playback.shown),
        ]
        briefing.show_text(canvas, space.rest, passages)


def _draw_goal(canvas: Canvas, rect: Rect, battle: Battle) -> None:
    texts, scenario = canvas.texts, battle.scenario
    canvas.fill(rect, theme.mix(theme.CARD, palette.TEAM[battle.team], 0.4), 10)
    space = Space(rect.inflate(-20, -10))
    row = space.top(25, 0)
    turn = texts("battle.banner", team=texts(f"team.{battle.team}"), n=battle.turn)
    canvas.text(turn, row.midleft, 17, bold=True)
    left = battle.turns_to_draw
    if left <= _DRAW_WARNING and battle.quiet_turns and scenario.has_draw:
        canvas.text(texts("battle.draw_in", n=left), row.midright, theme.SMALL, theme.GOLD, align=1)
    if last := min((each.turns for each in scenario.lose if isinstance(each, After)), default=0):
        color = theme.BAD if last - battle.turn < 3 else theme.MUTED
        canvas.text(texts("battle.last_turn", n=last), row.midright, theme.SMALL, color, align=1)
    canvas.icon("flag", space.left(16, 6).center, theme.GOLD, 15)
    goal = in_words(scenario, scenario.goals[0])
    goal = phrase("goal.several", n=len(scenario.goals)) if len(scenario.goals) > 1 else goal
    goal = phrase("goal.blues", goal=goal) if battle.team == "red" else goal
    canvas.text(texts.say(goal), space.rest.midleft, theme.SMALL, width=space.rest.width)


def _draw_orders(canvas: Canvas, rect: Rect, controls: Controls) -> None:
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
        row = Space(rect)
        if chosen and chosen.unit.team == match.enemy:
            name = "battle.unpin" if chosen.unit.id in controls.danger.pinned else "battle.pin"
            widgets.button(canvas, row.left(100), name, partial(controls.pin, chosen.unit), key="p")
        else:
            wait = (
                partial(controls.order, Wait(chosen.unit.id))
                if chosen and chosen.takes_orders
                else None
            )
            widgets.button(canvas, row.left(100), "battle.wait", wait, key="w")
        all_spent = len(controls.spent) == len(match.battle.army(match.battle.team))
        end = partial(controls.order, EndTurn())
        widgets.button(canvas, row.rest, "battle.end_turn", end, key="e", primary=all_spent)


def _draw_history(canvas: Canvas, rect: Rect, controls: Controls) -> None:
    match = controls.match
    has_past = match.history.at > 0
    buttons = [
        ("common.undo", "undo", "ctrl+z", partial(controls.step, -1) if has_past else None),
        (
            "common.redo",
            "redo",
            "ctrl+y",
            partial(controls.step, 1) if match.history.can_redo else None,
        ),
        ("battle.restart", "retry", "r", controls.restart if has_past else None),
        (
            "battle.players",
            "person",
            "",
            None if match.battle.scenario.is_sandbox else controls.choose_players,
        ),
        ("battle.fast", "fast", "s", controls.toggle_fast),
    ]
    for (name, icon, key, action), cell in zip(
        buttons, columns(rect, len(buttons), 5), strict=True
    ):
        is_lit = icon == "fast" and controls.is_fast
        widgets.button(canvas, cell, name, action, icon=icon, key=key, primary=is_lit)


def _draw_cards(canvas: Canvas, space: Space, controls: Controls, board: BoardView) -> Unit | None:
    """Returns the unit that is being looked at."""
    scenario, chosen, cell = controls.battle.scenario, controls.selection, board.hovered
    hovered = controls.runner.playback.shown.unit_at(cell) if cell else None
    unit = chosen.unit if chosen else hovered
    movement = unit.kind.movement if unit else None
    cards.terrain_card(canvas, space.top(cards.HEIGHT), board.ground, cell, movement, "", scenario)

    def unit_card(shown: Unit) -> tuple[int, Callable[[Rect], None]]:
        return cards.unit_card_height(shown), partial(
            cards.unit_card, canvas, unit=shown, scenario=scenario, pictures=board.pictures
        )

    extras = [unit_card(unit)] if unit else []
    if chosen and (aim := chosen.aim(cell)):
        extras.append(
            (
                cards.HEIGHT,
                partial(_forecast_card, canvas, unit=chosen.unit, aim=aim, pictures=board.pictures),
            )
        )
    if hovered and hovered != unit:
        extras.append(unit_card(hovered))
    for height, draw in extras:
        if space.rest.height >= height:
            draw(space.top(height))
    return hovered or unit


def _forecast_card(canvas: Canvas, rect: Rect, unit: Unit, aim: Aim, pictures: Pictures) -> None:
    """Each side's health, before and after."""
    space, texts, result = widgets.card(canvas, rect, 8), canvas.texts, aim.forecast
    sides = [(aim.target, result.healing - result.damage), (unit, -result.counter)]
    for (who, change), row in zip(sides, [space.top(40, 2), space.top(40, 2)], strict=True):
        line = Space(row)
        canvas.place(pictures.figure(who, canvas.px(36)), line.left(42).center)
        after = who.health + change
        color = theme.GOOD if change > 0 else theme.BAD if change else theme.MUTED
        health = line.right(30 + canvas.measure(f"{who.health}{after}", 17, bold=True), 4)
        x = canvas.text(str(who.health), health.midleft, 17, bold=True)
        canvas.icon("play", (x + 13, health.centery), theme.MUTED, 10)
        canvas.text(str(after), (x + 25, health.centery), 17, color, bold=True)
        if who is unit:
            key = "healer" if result.healing else "counter" if change else "no_counter"
        else:
            key = "healed" if change > 0 else "hit"
        words = texts("forecast.falls") if not after else texts(f"forecast.{key}", n=abs(change))
        width = line.rest.width
        canvas.text(texts.say(unit_name(who)), line.top(21, 0).midleft, bold=True, width=width)
        canvas.text(words, line.top(16).midleft, theme.SMALL, color, width=width)
