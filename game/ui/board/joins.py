"""Which neighbours a road, a bridge or a wall runs on to."""

from collections.abc import Mapping

from game.pathfinding.geometry import STEPS
from game.tactics.model.terrain import Field
from game.ui.art.cells import SIDE_DIRECTIONS
from game.ui.art.props import OPENINGS, Prop, TerrainStyle

DIAGONALS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
MASONRY = ("wall", *OPENINGS)
_VARIANTS = 6
_LONGEST_BRIDGE_WIDTH = 2
JOIN_REACH = 1 + _LONGEST_BRIDGE_WIDTH  # no cell further off changes a road

_JOINS: dict[str, tuple[str, ...]] = {
    "road": ("road", "bridge", "fort", "village", "floor", *OPENINGS),
    **dict.fromkeys(("village", "fort"), ("road", "bridge")),
    **dict.fromkeys(MASONRY, MASONRY),
}


class Joins:
    def __init__(self, field: Field, styles: Mapping[str, TerrainStyle]) -> None:
        self.field, self._styles = field, styles
        self._width, self._height = field.width, field.height
        self.sides = [  # the steps across each side, from an even row and from an odd one
            [steps[direction] for direction in SIDE_DIRECTIONS[field.shape]]
            for steps in STEPS[field.shape]
        ]

    def prop_at(self, x: int, y: int) -> Prop:
        style = self._styles[self.field.rows[y][x]]
        variant = (x * 7919 + y * 104729 + x * y * 31) % 1009 % _VARIANTS
        if style.look in OPENINGS:
            return self._built_into(x, y, Prop(style), "wall")
        if style.look in ("village", "fort"):
            return self._built_into(x, y, Prop(style, variant % 2), "road")
        if style.look == "wall":
            is_face = self.look_at(x, y + 1) not in MASONRY
            has_torch = is_face and (x + y) % 3 == 0 and style.climate.lamps > 0.3
            return Prop(style, 0, *self._joins(x, y, "wall"), has_torch)
        if style.look != "road":
            return Prop(style, variant)
        if self._spans_water(x, y):
            return Prop(style._replace(look="bridge"), sides=self._deck(x, y))
        return Prop(style, variant % 2, *self._joins(x, y, "road"))

    def _built_into(self, x: int, y: int, prop: Prop, line: str) -> Prop:
        """The prop, joined to the wall or the road that comes up to it, in that one's colour."""
        cells, style = [(x + dx, y + dy) for dx, dy in self.sides[y % 2]], prop.style
        near = [self.look_at(*cell) for cell in cells]
        linked = [look == line for look in near]
        if any(linked):
            beside = self._styles[self.field[cells[linked.index(True)]].symbol]
            style = style._replace(beside=beside.color)
        if sum(linked) < 2:  # half of a wide gate; between two walls, a next door is the way on
            linked = [look in _JOINS[style.look] for look in near]
        return Prop(style, prop.variant, _as_bits(linked))

    def look_at(self, x: int, y: int) -> str | None:
        if 0 <= x < self._width and 0 <= y < self._height:
            return self._styles[self.field.rows[y][x]].look
        return None

    def _look(self, x: int, y: int) -> str | None:
        look = self.look_at(x, y)
        return "bridge" if look == "road" and self._spans_water(x, y) else look

    def _spans_water(self, x: int, y: int) -> bool:
        """Whether a road has water on both sides, and so is a bridge."""
        count = len(self.sides[0])
        wet = [self._meets_water(x, y, index) for index in range(count)]
        # Opposite sides; on hexes, also sides with one between them.
        return any(wet[i] and (wet[i - 2] or wet[i - count // 2]) for i in range(count))

    def _meets_water(self, x: int, y: int, side: int) -> bool:
        for _ in range(_LONGEST_BRIDGE_WIDTH if self.field.shape == "square" else 1):
            dx, dy = self.sides[y % 2][side]
            x, y = x + dx, y + dy
            if (look := self.look_at(x, y)) != "road":
                return look == "water"
        return False

    def _joins(self, x: int, y: int, look: str) -> tuple[int, int]:
        """The joined sides and corners, as bits. A road that heads for the map's edge runs on."""
        near = [self._look(x + dx, y + dy) for dx, dy in self.sides[y % 2]]
        solid = linked = [found in _JOINS[look] for found in near]
        if look == "road" and sum(linked) == 1:
            ahead = linked.index(True) - len(near) // 2
            linked[ahead] = near[ahead] is None
        if look == "road" or self.field.shape == "square":  # or a corner would cut across a doorway
            solid = [found == look for found in near]
        corners = [solid[i] and solid[(i + 1) % len(near)] for i in range(len(near))]
        if self.field.shape == "square":
            friends = _JOINS[look] if look == "road" else (look,)
            for i, (dx, dy) in enumerate(DIAGONALS):
                corners[i] = corners[i] and self._look(x + dx, y + dy) in friends
        return _as_bits(linked), _as_bits(corners)

    def _deck(self, x: int, y: int) -> int:
        near = [self.look_at(x + dx, y + dy) for dx, dy in self.sides[y % 2]]
        ways = [look == "road" and not self._meets_water(x, y, i) for i, look in enumerate(near)]
        if sum(ways) < 2 and self.field.shape == "square":
            ways = [not self._meets_water(x, y, i) for i in range(len(near))]
        return _as_bits(ways if any(ways) else [look != "water" for look in near])


def _as_bits(flags: list[bool]) -> int:
    return sum(flag << index for index, flag in enumerate(flags))
