"""What a terrain puts on the ground of its cell: trees, a road, a wall. The rest is clear."""

import math
import re
from random import Random
from typing import NamedTuple

from pygame import Surface

from game.pathfinding import Shape
from game.tactics.model.terrain import Terrain
from game.ui.toolkit.pen import Pen
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import Color, Point, darker, mix, rgb

from . import buildings, doors, lights, plants, roads, scenery, walls
from .cells import cell_size, neighbours
from .climates import Climate
from .covers import COVERS

_PAINTERS: dict[str, scenery.Painter] = {
    "plain": plants.plain,
    "forest": plants.forest,
    "marsh": plants.marsh,
    "hill": scenery.hill,
    "mountain": scenery.mountain,
    "sand": scenery.dunes,
    "snow": scenery.drifts,
    "ice": scenery.ice,
    "water": scenery.ripples,
    "lava": scenery.lava,
    "floor": buildings.flagstones,
    "fort": buildings.fort,
    "village": buildings.village,
    "throne": buildings.throne,
    "chest": buildings.chest,
    "well": buildings.well,
}
OPENINGS = ("door", "gate")
TALL = ("forest", "hill", "mountain", "fort", "village", "chest", "well")  # they cast shadows
_WINDOWS = {"fort": buildings.fort_lights, "village": buildings.village_lights}
_TORCHES: dict[str, tuple[Point, ...]] = {
    "gate": ((-0.345, 0.12), (0.345, 0.12)),
    "door": ((-0.33, -0.08), (0.33, -0.08)),
    "throne": ((-0.34, -0.06), (0.34, -0.06)),
}
_CHEAP_GROUND, _DEAR_GROUND = rgb("#d9d6a0"), rgb("#7d5f4c")
# The words that give a look in map format 1 are frozen. These later ones change only the picture.
_WORDS = {
    "water": (
        "ocean",
        "lagoon",
        "reef",
        "shallow",
        "shoal",
        "whirlpool",
        "bay",
        "moat",
        "canal",
        "洋",
        "礁",
        "湾",
    ),
    "village": ("village", "town", "hamlet", "house", "hut", "cottage", "inn", "村", "镇", "屋"),
    "floor": ("floor", "flagstone", "paving", "hall", "courtyard", "地板", "石板", "大厅", "庭院"),
    "throne": ("throne", "王座", "宝座", "御座", "王位"),
    "door": ("door", "doorway", "门"),
    "gate": ("gate", "gateway", "gatehouse", "portcullis", "大门", "闸门", "寨门", "关门", "关口"),
    "chest": ("chest", "treasure", "coffer", "箱", "宝藏", "财宝"),
}


class TerrainStyle(NamedTuple):
    """What a terrain's picture depends on."""

    look: str
    color: Color
    cost: int | None
    symbol: str
    font: str
    climate: Climate
    beside: Color | None = None  # of the wall that a door is in, or the road into a village
    health: int = 0  # what it gives or takes each turn
    is_deadly: bool = False  # to some kind of movement
    blocks_shots: bool = False


class Prop(NamedTuple):
    """What stands on one cell.

    Bit i of ``sides`` joins it to the cell across side i; of ``corners``, round corner i + 1.
    """

    style: TerrainStyle
    variant: int = 0
    sides: int = 0
    corners: int = 0
    has_torch: bool = False

    @property
    def is_lit(self) -> bool:
        look = self.style.look
        return self.style.climate.lamps > 0 and (
            self.has_torch or look in _WINDOWS or look in _TORCHES
        )


def style_of(terrain: Terrain, font: str, climate: Climate) -> TerrainStyle:
    look, cost = drawn_look(terrain), terrain.cost("foot")
    if terrain.color:
        color = rgb(terrain.color)
    else:
        dearness = min(1, math.log(cost or 99, 9))
        color = climate.colors.get(look) or mix(_CHEAP_GROUND, _DEAR_GROUND, dearness)
    is_deadly = terrain.deadly and None in terrain.cost_by_movement.values()
    if (is_deadly or (terrain.blocks_shots and look == "forest")) and not terrain.color:
        color = darker(color, 0.24)
    style = TerrainStyle(look, color, cost, terrain.symbol, font, climate)
    return style._replace(
        health=terrain.health_change, is_deadly=is_deadly, blocks_shots=terrain.blocks_shots
    )


@cached
def prop_picture(shape: Shape, size: int, prop: Prop) -> Surface:
    """The prop on a clear background, which is wider than its cell if it has a long shadow."""
    look, climate = prop.style.look, prop.style.climate
    width, height = cell_size(shape, size)
    width += size // 2 * 2 * (climate.has_low_sun and look in TALL)
    edge = darker(prop.style.color, 0.5 * (look in TALL))
    pen = Pen(size, (width, height), edge=edge)
    _paint(pen, shape, prop)
    picture = pen.picture() if look == "lava" else climate.shine_on(pen.picture())
    if prop.is_lit:
        pen = Pen(size, (width, height), edge=lights.LAMPLIGHT)
        if look in _WINDOWS:
            _WINDOWS[look](pen, Random(prop.variant))
        for x, y in [(0, 0.33 if shape == "square" else 0.27)] * prop.has_torch or _TORCHES.get(
            look, ()
        ):
            lights.torch(pen, x, y)
        picture.blit(pen.picture(), (0, 0))
    return picture


def _paint(pen: Pen, shape: Shape, prop: Prop) -> None:
    style, dice, links = prop.style, Random(prop.variant), neighbours(shape, prop.sides)
    look, color, climate = style.look, style.color, style.climate
    if style.is_deadly and look in COVERS:
        return  # its whirl takes the place of ripples, reeds or stones
    if look == "ground":
        scenery.stones(pen, color, dice, min((style.cost or 9) - 1, 6))
    elif look == "road":
        roads.road(pen, shape, prop.sides, prop.corners, color, dice)
    elif look == "bridge":
        roads.bridge(pen, shape, prop.sides, climate)
    elif look == "wall":
        walls.wall(pen, shape, links, prop.corners, color, climate)
    elif look in OPENINGS:
        stone = style.beside or climate.colors["wall"]
        opening = doors.Opening(look == "gate", style.cost is None, color, stone, climate)
        buildings.flagstones(pen, climate.colors["floor"], dice, climate)
        doors.doorway(pen, shape, links, opening)
    elif look == "yard":
        roads.yard(pen, shape, prop.sides, color)
    elif look == "forest" and style.blocks_shots:
        plants.forest(pen, color, dice, climate)
        plants.brambles(pen, color, dice, climate)
    else:
        _PAINTERS[look](pen, color, dice, climate)


def drawn_look(terrain: Terrain) -> str:
    """The terrain's look. Bare ground goes by its name's last word: a "town gate" is a gate."""
    if terrain.look != "ground":
        return terrain.look
    text = " ".join(text[:100] for _, text in terrain.name.texts).casefold()
    found = [
        (match.end(), len(word), look)
        for look, words in _WORDS.items()
        for word in words
        if word in text and (match := re.search(f"(?<![a-z]){word}(?:e?s)?(?![a-z])", text))
    ]
    return max(found)[2] if found else terrain.look
