"""A field's terrain: which tile each cell gets, and the flat picture for a far view."""

import pygame
from pygame import Rect, Surface

from game.pathfinding import Cell
from game.pathfinding.geometry import STEPS
from game.tactics.terrain import Field
from game.ui.art.cells import SIDE_DIRECTIONS
from game.ui.art.signs import with_effect
from game.ui.art.terrain import JOINS, OPENINGS, Joins, Style, style_of, tile, with_picture
from game.ui.toolkit.theme import BACKDROP, Color

from .pictures import Pictures

_VARIANTS = 6
_SQUARE_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
_LONGEST_BRIDGE_WIDTH = 2


class Ground:
    def __init__(self, field: Field, font: str = "", pictures: Pictures | None = None) -> None:
        self.field, self.font, self.pictures = field, font, pictures or Pictures()
        self._images = {symbol: each.image for symbol, each in field.legend.items() if each.image}
        self._styles = {symbol: style_of(terrain, font) for symbol, terrain in field.legend.items()}
        self._roads = {symbol for symbol, style in self._styles.items() if style.look == "road"}
        self._width, self._height = field.width, field.height
        self._sides = [
            [steps[direction] for direction in SIDE_DIRECTIONS[field.shape]]
            for steps in STEPS[field.shape]
        ]
        self._built_in = hash((field.shape, self._width, self._height, *self._styles.values()))
        self._overview: tuple[int, Surface] | None = None

    @property
    def signature(self) -> int:
        """Two grounds with the same signature draw the same rows alike. It follows the pictures."""
        shown = {symbol: self.pictures.named(name) for symbol, name in self._images.items()}
        return hash((self._built_in, *((s, own.digest) for s, own in shown.items() if own)))

    def tile(self, cell: Cell, size: int) -> Surface:
        x, y = cell
        shape, symbol = self.field.shape, self.field.rows[y][x]
        variant = (x * 7919 + y * 104729 + x * y * 31) % 1009 % _VARIANTS if size >= 16 else 0
        style, joins, shaded = self._styles[symbol], Joins(), False
        if style.look in JOINS:
            (style, joins), variant = self._joined(x, y, style), variant % 2
        else:
            shaded = shape == "square" and (x + y) % 2 == 1
        drawn = (shape, size, style, joins, variant, shaded)
        if self._images and (own := self.pictures.named(self._images.get(symbol))):
            picture = own.recall(drawn, lambda: with_picture(tile(*drawn), own, shape, size))
        else:
            picture = tile(*drawn)
        return with_effect(picture, size, style.health > 0) if style.health else picture

    def _joined(self, x: int, y: int, style: Style) -> tuple[Style, Joins]:
        if style.look in OPENINGS:
            return self._built_into(x, y, style, "wall")
        if style.look == "village":
            return self._built_into(x, y, style, "road")
        look = self._look(x, y) or style.look
        joins = self._joins(x, y, look)
        if look == "bridge":
            return style._replace(look=look), joins._replace(deck=self._deck(x, y))
        return style, joins

    def _built_into(self, x: int, y: int, style: Style, line: str) -> tuple[Style, Joins]:
        """It carries on the wall or the road that comes up to it, in that one's colour."""
        cells = [(x + dx, y + dy) for dx, dy in self._sides[y % 2]]
        near = [self._plain_look(*cell) for cell in cells]
        linked = [look == line for look in near]
        if any(linked):
            beside = self._styles[self.field[cells[linked.index(True)]].symbol]
            style = style._replace(beside=beside.color)
        if sum(linked) < 2:  # half of a wide gate; between two walls, a next door is the way on
            linked = [look in JOINS[style.look] for look in near]
        return style, Joins(_as_bits(linked))

    def content_of(self, cells: Rect) -> int:
        """A hash of all that those cells' tiles depend on."""
        near = self._symbols_round(cells, 1)
        if not self._roads.isdisjoint(near):  # whether one is a bridge is settled further off
            near = self._symbols_round(cells, 1 + _LONGEST_BRIDGE_WIDTH)
        return hash(near)

    def _symbols_round(self, cells: Rect, margin: int) -> str:
        left, rows = max(0, cells.left - margin), self.field.rows
        shown = rows[max(0, cells.top - margin) : cells.bottom + margin]
        return "".join([row[left : cells.right + margin] for row in shown])

    def _plain_look(self, x: int, y: int) -> str | None:
        if 0 <= x < self._width and 0 <= y < self._height:
            return self._styles[self.field.rows[y][x]].look
        return None

    def _look(self, x: int, y: int) -> str | None:
        look = self._plain_look(x, y)
        return "bridge" if look == "road" and self._spans_water(x, y) else look

    def _spans_water(self, x: int, y: int) -> bool:
        """A road is a bridge where it has water on both hands."""
        count = len(self._sides[0])
        wet = [self._meets_water(x, y, index) for index in range(count)]
        # Opposite sides; on hexes, also sides with one between them.
        return any(wet[i] and (wet[i - 2] or wet[i - count // 2]) for i in range(count))

    def _meets_water(self, x: int, y: int, side: int) -> bool:
        for _ in range(_LONGEST_BRIDGE_WIDTH if self.field.shape == "square" else 1):
            dx, dy = self._sides[y % 2][side]
            x, y = x + dx, y + dy
            if (look := self._plain_look(x, y)) != "road":
                return look == "water"
        return False

    def _joins(self, x: int, y: int, look: str) -> Joins:
        """Water runs on past the edge of the map; so does a road that heads straight for it."""
        friends = JOINS[look]
        near = [self._look(x + dx, y + dy) for dx, dy in self._sides[y % 2]]
        if look == "road":
            linked = [found in friends for found in near]
            if sum(linked) == 1:
                ahead = linked.index(True) - len(near) // 2
                linked[ahead] = near[ahead] is None
            solid = [found == "road" for found in near]
        elif look == "wall":
            solid = linked = [found in friends for found in near]
            if self.field.shape == "square":  # where filling a corner would cut across a doorway
                solid, friends = [found == "wall" for found in near], ("wall",)
        else:
            solid = linked = [found in friends or found is None for found in near]
        corners = [solid[i] and solid[(i + 1) % len(near)] for i in range(len(near))]
        if self.field.shape == "square":
            for i, (dx, dy) in enumerate(_SQUARE_CORNERS):
                corners[i] = corners[i] and self._look(x + dx, y + dy) in (*friends, None)
        return Joins(_as_bits(linked), _as_bits(corners))

    def _deck(self, x: int, y: int) -> int:
        near = [self._plain_look(x + dx, y + dy) for dx, dy in self._sides[y % 2]]
        ways = [look == "road" and not self._meets_water(x, y, i) for i, look in enumerate(near)]
        if sum(ways) < 2 and self.field.shape == "square":
            ways = [not self._meets_water(x, y, i) for i in range(len(near))]
        return _as_bits(ways if any(ways) else [look != "water" for look in near])

    @property
    def overview(self) -> Surface:
        """A pixel to a cell; two on a hex grid, so that odd rows can shift by one."""
        if self._overview is None or self._overview[0] != self.signature:
            self._overview = self.signature, self._draw_overview()
        return self._overview[1]

    def _color_from_afar(self, symbol: str) -> Color:
        color, own = self._styles[symbol].color, self.pictures.named(self._images.get(symbol))
        return own.color_over(color) if own else color

    def _draw_overview(self) -> Surface:
        by_symbol = {symbol: self._color_from_afar(symbol) for symbol in self._styles}
        colors = [BACKDROP, *dict.fromkeys(by_symbol.values())][:256]
        index = {color: number for number, color in enumerate(colors)}
        table = {ord(symbol): index.get(color, 255) for symbol, color in by_symbol.items()}
        rows = [row.translate(table).encode("latin-1") for row in self.field.rows]
        if self.field.shape == "hex":
            for y, row in enumerate(rows):
                wide = bytearray(2 * len(row))
                wide[::2] = wide[1::2] = row
                rows[y] = b"\0" + wide if y % 2 else bytes(wide) + b"\0"
        picture = pygame.image.frombytes(b"".join(rows), (len(rows[0]), len(rows)), "P")
        picture.set_palette(colors)
        return picture


def _as_bits(flags: list[bool]) -> int:
    return sum(flag << index for index, flag in enumerate(flags))
