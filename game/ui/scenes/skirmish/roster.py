"""The side panel's list of classes: what each costs and can do, and how many an army has."""

from functools import partial

from pygame import Rect

from game.tactics.model.names import class_name
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import TWO_TEAMS
from game.tactics.model.units import UnitClass
from game.tactics.skirmish.army import PRICES, price_of
from game.ui.art.figures import figure
from game.ui.art.palette import TEAM
from game.ui.board.cards import reach_in_words
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space, centred, columns
from game.ui.toolkit.theme import GOLD, MUTED, SMALL

from .placing import ArmyPlacing

_ROW, _TALLEST_ROW, _ROW_GAP = 46, 62, 3


def draw_roster(canvas: Canvas, space: Space, placing: ArmyPlacing, scenario: Scenario) -> None:
    muster, team = placing.muster, placing.team
    tabs = {each: canvas.texts(f"skirmish.army_{each}") for each in TWO_TEAMS}
    widgets.tabs(canvas, space.top(26, 6), "skirmish.army", tabs, team, placing.show)
    _draw_budget(canvas, space.top(28, 6), placing)
    foot = space.rest.height - len(PRICES) * (_TALLEST_ROW + _ROW_GAP) - 33
    space.bottom(max(0, foot), 0)
    buttons = space.bottom(30, 3)
    height = (space.rest.height + _ROW_GAP) // len(PRICES) - _ROW_GAP
    for kind in scenario.classes:
        _draw_class(canvas, space.top(height, _ROW_GAP), placing, kind)
    if muster.is_persons(team):
        left, right = columns(buttons.move(0, 2), 2, 4)
        suggest = None if muster.is_suggested(team) else placing.take_suggestion
        widgets.button(canvas, left, "skirmish.suggest", suggest, icon="bulb", size=14)
        clear = placing.clear if muster.army_of(team) else None
        widgets.button(canvas, right, "skirmish.clear", clear, icon="bin", size=14)
    else:
        text = canvas.texts("skirmish.computers")
        canvas.label(text, buttons, SMALL, MUTED, align=0.5)


def _draw_budget(canvas: Canvas, rect: Rect, placing: ArmyPlacing) -> None:
    budget = placing.muster.setup.budget
    spent = price_of(placing.muster.army_of(placing.team).values())
    is_over, space = spent > budget, Space(rect)
    bar, color = space.bottom(6, 2), theme.BAD if is_over else GOLD
    canvas.fill(bar, theme.darker(theme.PANEL, 0.6), 3)
    if spent:
        canvas.fill(Rect(bar.topleft, (bar.width * min(spent, budget) // budget, 6)), color, 3)
    text = canvas.texts("skirmish.spent", n=spent, budget=budget)
    canvas.text(text, space.rest.midleft, SMALL, MUTED)
    text = canvas.texts("skirmish.over" if is_over else "skirmish.left", n=abs(budget - spent))
    canvas.text(text, space.rest.midright, 14, color, bold=True, align=1)


def _draw_class(canvas: Canvas, rect: Rect, placing: ArmyPlacing, kind: UnitClass) -> None:
    muster, team = placing.muster, placing.team
    army, name = muster.army_of(team), f"skirmish.class_{kind.key}"
    count = sum(each == kind.key for each in army.values())
    is_held = placing.held is not None and army[placing.held] == kind.key
    plate = theme.mix(theme.CARD, TEAM[team], 0.22) if count else theme.CARD
    canvas.fill(rect, GOLD if is_held else plate, 8)
    canvas.fill(rect.inflate(-4, -4), plate, 6)
    canvas.add(Hotspot(name, rect, tip=canvas.texts(f"skirmish.use_{kind.key}")))
    space = Space(centred(rect, rect.width - 6, _ROW))
    canvas.place(figure(kind.look, team, canvas.px(40)), space.left(40, 4).center)
    _draw_numbers(canvas, space.bottom(20, 0), kind)
    row = Space(space.rest.move(0, 1))
    more, middle, fewer = row.right(28, 0), row.right(24, 0), row.right(28, 4)
    if muster.is_persons(team):
        has_room = len(army) < len(muster.land.camps[team])
        add = partial(muster.recruit, team, kind.key) if has_room else None
        widgets.button(canvas, more, f"{name}+", add, icon="plus", label="", size=11)
        remove = partial(placing.dismiss_one, kind.key) if count else None
        widgets.button(canvas, fewer, f"{name}-", remove, icon="minus", label="", size=11)
    color = theme.TEXT if count else MUTED
    canvas.text(str(count), middle.move(0, -1).center, 16, color, bold=True, align=0.5)
    price = Space(row.right(38, 0))
    _draw_coin(canvas, price.left(12, 3))
    canvas.text(str(PRICES[kind.key]), price.rest.midleft, 14, GOLD, bold=True)
    canvas.label(canvas.texts.say(class_name(kind)), row.rest, bold=True)


def _draw_coin(canvas: Canvas, rect: Rect) -> None:
    for side, color in ((12, GOLD), (8, theme.darker(GOLD, 0.25)), (6, GOLD)):
        canvas.fill(centred(rect, side, side), color, side / 2)


def _draw_numbers(canvas: Canvas, rect: Rect, kind: UnitClass) -> None:
    numbers = [
        ("heart", "health", kind.health),
        ("sword", "attack", kind.attack) if kind.attack else ("plus", "heal", kind.heal),
        ("shield", "defense", kind.defense),
        ("boot", "move", kind.move),
        ("target", "reach", reach_in_words(kind)),
    ]
    space = Space(rect)
    for (icon, name, value), width in zip(numbers, (41, 41, 34, 34, 42), strict=True):
        place = space.left(width, 0)
        canvas.icon(icon, (place.left + 6, place.centery), MUTED, 12)
        canvas.text(str(value), (place.left + 15, place.centery), SMALL)
        canvas.add(Hotspot(f"{kind.key} {name}", place, tip=canvas.texts(f"number.{name}")))
