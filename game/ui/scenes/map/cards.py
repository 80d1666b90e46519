"""The side panel's cards about a cell and a unit."""

from pygame import Rect

from game.files.texts import class_name, terrain_name, unit_name
from game.pathfinding import Cell
from game.tactics.terrain import MOVEMENTS, Movement
from game.tactics.units import Unit

from ... import theme, widgets
from ...art.figures import figure
from ...board.ground import Ground
from ...canvas import Canvas, Hotspot
from ...layout import columns
from ...theme import GOLD, MUTED, SMALL, TEXT

TERRAIN_HEIGHT = 106
UNIT_HEIGHT = 100


def terrain_card(
    canvas: Canvas, rect: Rect, ground: Ground, cell: Cell | None, movement: Movement | None
) -> None:
    """The costs for each kind of movement, with ``movement`` picked out."""
    space = widgets.card(canvas, rect)
    if cell is None:
        canvas.paragraph(
            canvas.texts("map.no_cell"), space.rest.move(0, 24), SMALL, MUTED, align=0.5
        )
        return
    terrain, texts = ground.field[cell], canvas.texts
    for kind, column in zip(MOVEMENTS, columns(space.bottom(38, 4), 3), strict=True):
        cost, color = terrain.cost(kind), GOLD if kind == movement else TEXT
        label, value = texts(f"movement.{kind}"), str(cost or texts("map.blocked"))
        canvas.text(label, (column.centerx, column.top + 10), SMALL, MUTED, align=0.5)
        canvas.text(value, (column.centerx, column.top + 29), color=color, bold=True, align=0.5)
    canvas.place(ground.tile(cell, canvas.px(21) * 2 + 2), space.left(44, 10).center)
    name = texts.say(terrain_name(terrain))
    canvas.text(name, space.top(24, 0).midleft, 17, bold=True, width=space.rest.width)
    row = space.top(20)
    canvas.text(texts("map.cell", x=cell[0], y=cell[1]), row.midleft, SMALL, MUTED)
    if terrain.defense:
        canvas.text(texts("map.cover", n=terrain.defense), row.midright, SMALL, theme.GOOD, align=1)


def unit_card(canvas: Canvas, rect: Rect, unit: Unit) -> None:
    space, texts, kind = widgets.card(canvas, rect), canvas.texts, unit.kind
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
    row = space.bottom(22, 4)
    widths = [20 + canvas.measure(str(value), 14, bold=True) for _, _, value in numbers]
    x = float(row.left)
    for (icon, name, value), width in zip(numbers, widths, strict=True):
        canvas.icon(icon, (x + 8, row.centery), MUTED, 15)
        canvas.text(str(value), (x + 19, row.centery), 14, bold=True)
        canvas.add(Hotspot(name, Rect(x, row.top, width, row.height), tip=texts(f"number.{name}")))
        x += width + (row.width - sum(widths)) / (len(widths) - 1)
    canvas.place(figure(kind.look, unit.team, canvas.px(54)), space.left(54, 8).center)
    width = space.rest.width
    space.top(4, 0)
    canvas.text(texts.say(unit_name(unit)), space.top(24, 0).midleft, 17, bold=True, width=width)
    parts = [texts(f"team.{unit.team}"), texts(f"movement.{kind.movement}")]
    if unit.name:
        parts.insert(1, texts.say(class_name(kind)))
    color = theme.lighter(theme.TEAM[unit.team], 0.5)
    canvas.text(" · ".join(parts), space.top(20).midleft, SMALL, color, width=width)
