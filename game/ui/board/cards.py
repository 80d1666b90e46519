"""The side panel's cards about a cell and a unit."""

from pygame import Rect

from game.pathfinding import Cell
from game.tactics.names import class_name, terrain_name, unit_name
from game.tactics.terrain import MOVEMENTS, Movement
from game.tactics.units import Unit
from game.ui.art import palette
from game.ui.art.figures import figure
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import columns
from game.ui.toolkit.theme import GOLD, MUTED, SMALL, TEXT

from .ground import Ground

HEIGHT = 98


def terrain_card(
    canvas: Canvas,
    rect: Rect,
    ground: Ground,
    cell: Cell | None,
    movement: Movement | None,
    where: str = "",
) -> None:
    """The costs for each kind of movement, with ``movement`` picked out."""
    space = widgets.card(canvas, rect, 8)
    if cell is None:
        canvas.paragraph(
            canvas.texts("map.no_cell"), space.rest.move(0, 24), SMALL, MUTED, align=0.5
        )
        return
    terrain, texts = ground.field[cell], canvas.texts
    for kind, column in zip(MOVEMENTS, columns(space.bottom(37, 3), len(MOVEMENTS)), strict=True):
        cost, color = terrain.cost(kind), GOLD if kind == movement else TEXT
        label = texts("map.cost_of", movement=texts(f"movement.{kind}"))
        value = str(cost or texts("map.blocked"))
        canvas.text(label, (column.centerx, column.top + 10), SMALL, MUTED, align=0.5)
        canvas.text(value, (column.centerx, column.top + 29), color=color, bold=True, align=0.5)
    canvas.place(ground.tile(cell, canvas.px(19) * 2), space.left(42, 8).center)
    name = texts.say(terrain_name(terrain))
    canvas.text(name, space.top(22, 0).midleft, 17, bold=True, width=space.rest.width)
    row = space.top(20)
    canvas.text(where or texts("map.cell", x=cell[0], y=cell[1]), row.midleft, SMALL, MUTED)
    if terrain.defense:
        canvas.text(texts("map.cover", n=terrain.defense), row.midright, SMALL, theme.GOOD, align=1)


def unit_card(canvas: Canvas, rect: Rect, unit: Unit) -> None:
    space, texts, kind = widgets.card(canvas, rect, 8), canvas.texts, unit.kind
    least, most = kind.reach
    numbers = [
        ("heart", "health", f"{unit.health}"),
        ("plus", "heal", kind.heal)
        if kind.heal and not kind.attack
        else ("sword", "attack", kind.attack),
        ("shield", "defense", kind.defense),
        ("boot", "move", kind.move),
        ("target", "reach", most if least == most else f"{least}–{most}"),
    ]
    row = space.bottom(22, 4).inflate(-6, 0)
    widths = [20 + canvas.measure(str(value), 14, bold=True) for _, _, value in numbers]
    x = float(row.left)
    for (icon, name, value), width in zip(numbers, widths, strict=True):
        canvas.icon(icon, (x + 8, row.centery), MUTED, 15)
        canvas.text(str(value), (x + 19, row.centery), 14, bold=True)
        canvas.add(Hotspot(name, Rect(x, row.top, width, row.height), tip=texts(f"number.{name}")))
        x += width + (row.width - sum(widths)) / (len(widths) - 1)
    canvas.place(figure(kind.look, unit.team, canvas.px(54)), space.left(54, 8).center)
    width = space.rest.width
    canvas.text(texts.say(unit_name(unit)), space.top(20, 0).midleft, 17, bold=True, width=width)
    parts = [texts.say(class_name(kind)) if unit.name else texts(f"team.{unit.team}")]
    parts.append(texts(f"movement.{kind.movement}"))
    color = theme.lighter(palette.TEAM[unit.team], 0.5)
    canvas.text(" · ".join(parts), space.top(18, 0).midleft, SMALL, color, width=width)
    bonuses = [
        texts("map.bonus", n=bonus, movement=texts(f"movement.{against}"))
        for against, bonus in kind.bonuses.items()
    ]
    if kind.heal:
        bonuses.insert(0, texts("map.remedies", n=unit.remedies))
    canvas.text(" · ".join(bonuses), space.top(16).midleft, SMALL, GOLD, width=width)
