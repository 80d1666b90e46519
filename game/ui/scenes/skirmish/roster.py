"""The side panel's classes: a tile for each, and a card for the one that was last pointed at."""

from functools import partial

from pygame import Rect

from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import TWO_TEAMS
from game.tactics.model.units import Unit, UnitClass
from game.tactics.skirmish.army import PRICES, Army, price_of
from game.ui.art.figures import figure
from game.ui.art.palette import TEAM
from game.ui.board import cards
from game.ui.board.pictures import Pictures
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space, centred, columns
from game.ui.toolkit.theme import GOLD, MUTED, SMALL

from .placing import ArmyPlacing

_ROWS, _COLUMNS, _GAP = 3, 5, 3
_LOW_TILE, _TALL_TILE = 50, 70
_ROOM_FOR_TALL_TILES = 420


def draw_roster(
    canvas: Canvas, space: Space, placing: ArmyPlacing, scenario: Scenario, pictures: Pictures
) -> None:
    muster, team = placing.muster, placing.team
    tabs = {each: canvas.texts(f"skirmish.army_{each}") for each in TWO_TEAMS}
    widgets.tabs(canvas, space.top(26, 4), "skirmish.army", tabs, team, placing.show)
    _draw_budget(canvas, space.top(26, 5), placing)
    is_tall = space.rest.height >= _ROOM_FOR_TALL_TILES
    rows = [space.top(_TALL_TILE if is_tall else _LOW_TILE, _GAP) for _ in range(_ROWS)]
    tiles = [tile for row in rows for tile in columns(row, _COLUMNS, _GAP)]
    army = muster.army_of(team)
    for kind, tile in zip(muster.on_sale, tiles, strict=False):
        _draw_tile(canvas, tile, placing, army, kind)
    spare = Space(tiles[-1])  # where the buttons go, as icons, if the window is low
    places = columns(space.top(30, 6), 2, 4) if is_tall else [spare.top(24, 2), spare.rest]
    if muster.is_persons(team):
        _draw_buttons(canvas, places, placing)
    unit = Unit(0, team, placing.pointed_at, (0, 0))
    card = space.top(cards.unit_card_height(canvas, space.rest.width, unit, scenario), 3)
    cards.unit_card(canvas, card, unit, scenario, pictures)
    canvas.paragraph(canvas.texts.say(unit.kind.description), space.rest, SMALL)


def _draw_buttons(canvas: Canvas, places: list[Rect], placing: ArmyPlacing) -> None:
    muster, team = placing.muster, placing.team
    suggest = None if muster.is_suggested(team) else placing.take_suggestion
    widgets.button(canvas, places[0], "skirmish.suggest", suggest, icon="bulb", size=14)
    clear = placing.clear if muster.army_of(team) else None
    widgets.button(canvas, places[1], "skirmish.clear", clear, icon="bin", size=14)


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


def _draw_tile(
    canvas: Canvas, rect: Rect, placing: ArmyPlacing, army: Army, kind: UnitClass
) -> None:
    """Draw a class's figure and price, which a click buys; and how many the army has, if any."""
    muster, team = placing.muster, placing.team
    name = f"skirmish.class_{kind.key}"
    count, is_persons = list(army.values()).count(kind), muster.is_persons(team)
    plate = theme.mix(theme.CARD, TEAM[team], 0.3) if count else theme.CARD
    canvas.fill(rect, GOLD if kind == placing.pointed_at else plate, 8)
    canvas.fill(rect.inflate(-4, -4), plate, 6)
    space = Space(rect, 2)
    price = space.bottom(15, 0)
    side = min(space.rest.size)
    canvas.place(figure(kind.look, team, canvas.px(side)), Space(space.rest).bottom(side).center)
    _draw_coin(canvas, Space(price.move(7, 0)).left(10))
    canvas.text(str(PRICES[kind.key]), (price.left + 19, price.centery), SMALL, GOLD, bold=True)
    has_room = len(army) < len(muster.land.camps[team])
    add = partial(muster.recruit, team, kind) if is_persons and has_room else None
    remove = partial(placing.dismiss_one, kind) if is_persons and count else None
    spot = Hotspot(f"{name}+", rect, add, right_click=remove)
    canvas.add(spot._replace(hover=lambda _: placing.point_at(kind)))
    corners = Space(space.top(16))
    if count:
        canvas.text(str(count), corners.left(12).center, 14, bold=True, align=0.5)
    if remove:
        minus = corners.right(16)
        canvas.icon("minus", widgets.face(canvas, minus, f"{name}-", theme.PANEL).center, size=10)
        canvas.add(Hotspot(f"{name}-", minus, remove, right_click=remove))


def _draw_coin(canvas: Canvas, rect: Rect) -> None:
    for side, color in ((10, GOLD), (6, theme.darker(GOLD, 0.25)), (4, GOLD)):
        canvas.fill(centred(rect, side, side), color, side / 2)
