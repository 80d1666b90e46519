"""The marks on ground that is deadly, blocks shots, heals or hurts: shapes, not just colours."""

from pygame import Surface

from game.ui.toolkit.pen import Pen, arc, scaled
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import INK, WHITE, Color, darker, faded, lighter

from .palette import LEAF, STEEL
from .poses import turned
from .props import TerrainStyle


@cached
def with_signs(tile: Surface, size: int, style: TerrainStyle) -> Surface:
    """The tile with a mark for each thing that its ground does."""
    marked = tile.copy()
    marked.blit(_signs(tile.get_size(), size, style), (0, 0))
    return marked


@cached
def _signs(extent: tuple[int, int], size: int, style: TerrainStyle) -> Surface:
    ground = style.climate.lit(style.color)
    pen = Pen(size, extent, ink=max(0.02, 0.8 / size), edge=darker(ground, 0.3))
    if style.is_deadly:
        _draw_whirl(pen, ground)
    if style.blocks_shots:
        # In a corner, clear of any unit; but on a wall, clear of the battlements.
        _draw_stopped_arrow(pen, *((0, -0.11) if style.look == "wall" else (0.27, -0.2)))
    if style.health:
        (_draw_cross if style.health > 0 else _draw_spikes)(pen, -0.29, 0.14)
    return pen.picture()


def _draw_whirl(pen: Pen, ground: Color) -> None:
    for radius, depth in ((0.33, 0.2), (0.22, 0.4), (0.11, 0.85)):
        pen.patch(faded(darker(ground, 0.6), depth), arc(0, 0, radius, radius * 0.72, 0, 360))
    for start in (0, 180):
        arm = [turned((0.06 + 0.019 * step, 0), start + 20 * step) for step in range(15)]
        pen.stroke(lighter(ground, 0.3), [(x, y * 0.72) for x, y in arm], 0.032)


def _draw_stopped_arrow(pen: Pen, x: float, y: float) -> None:
    pale = faded(STEEL, 0.85)
    pen.dot(faded(INK, 0.55), x, y, 0.135)
    pen.stroke(pale, [(x - 0.1, y), (x - 0.02, y)], 0.03)
    pen.patch(pale, [(x - 0.04, y - 0.055), (x + 0.03, y), (x - 0.04, y + 0.055)])
    pen.block(pale, x + 0.04, y - 0.08, x + 0.075, y + 0.08)


def _draw_cross(pen: Pen, x: float, y: float) -> None:
    pen.circle(WHITE, x, y, 0.11)
    for dx, dy in ((0.055, 0), (0, 0.055)):
        pen.stroke(LEAF, [(x - dx, y - dy), (x + dx, y + dy)], 0.05)


def _draw_spikes(pen: Pen, x: float, y: float) -> None:
    for dx, tall in ((-0.09, 0.14), (0.09, 0.14), (0, 0.23)):
        pen.polygon(WHITE, scaled([(-0.05, 0), (0, -tall), (0.05, 0)], 1, x + dx, y + 0.1))
