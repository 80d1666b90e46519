"""A field's terrain: which tile each cell gets, and the flat picture for a far view."""

import pygame
from pygame import Surface

from game.pathfinding import Cell, Shape
from game.tactics.model.scenario import Theme
from game.tactics.model.terrain import Field, Terrain
from game.ui.art.climates import CLIMATES
from game.ui.art.ground_signs import with_signs
from game.ui.art.props import style_of
from game.ui.art.terrain import tile, with_picture
from game.ui.toolkit.theme import Color

from .autotiling import Autotiler
from .pictures import Pictures

_NO_CELL = (1, 2, 3)  # in the overview, beside a shifted row of hexes


class Ground:
    def __init__(
        self, field: Field, font: str = "", pictures: Pictures | None = None, theme: Theme = "day"
    ) -> None:
        self.field, self.font, self.pictures = field, font, pictures or Pictures()
        self.theme, self.climate = theme, CLIMATES[theme]
        self._images = {symbol: each.image for symbol, each in field.legend.items() if each.image}
        self._styles = {s: style_of(each, font, self.climate) for s, each in field.legend.items()}
        self.autotiler = Autotiler(field, self._styles, self.climate)
        outline = field.shape, field.width, field.height, *self._images
        self._built_in = hash((outline, self.autotiler.usual_footing, *self._styles.values()))
        self._overview: tuple[int, Surface] | None = None

    def with_field(self, field: Field) -> "Ground":
        ground = Ground(field, self.font, self.pictures, self.theme)
        if ground._built_in == self._built_in:
            ground.autotiler.take_over(self.autotiler)
        return ground

    def sample(self, terrain: Terrain, shape: Shape = "square") -> "Ground":
        """A ground of one cell of ``terrain``, with this one's theme, font and pictures."""
        field = Field(shape, (terrain.symbol,), {terrain.symbol: terrain})
        return Ground(field, self.font, self.pictures, self.theme)

    @property
    def signature(self) -> int:
        """A hash of the looks and pictures: grounds that share it draw the same rows alike."""
        shown = {symbol: self.pictures.named(name) for symbol, name in self._images.items()}
        return hash((self._built_in, *((s, own.digest) for s, own in shown.items() if own)))

    def tile(self, cell: Cell, size: int) -> Surface:
        shape, (prop, surroundings) = self.field.shape, self.autotiler.at(*cell)
        drawn, style = (shape, size, prop, surroundings), prop.style
        if self._images and (own := self.pictures.named(self._images.get(style.symbol))):
            picture = own.recall(
                drawn, lambda: with_picture(tile(*drawn), own, shape, size, self.climate)
            )
        else:
            picture = tile(*drawn)
        has_signs = style.health or style.is_deadly or style.blocks_shots
        return with_signs(picture, size, style) if has_signs else picture

    @property
    def overview(self) -> Surface:
        """The map at a pixel to a cell; two on a hex grid, so that odd rows can shift by one."""
        if self._overview is None or self._overview[0] != self.signature:
            self._overview = self.signature, self._draw_overview()
        return self._overview[1]

    def _color_from_afar(self, symbol: str) -> Color:
        style, own = self._styles[symbol], self.pictures.named(self._images.get(symbol))
        color = own.color_over(style.color) if own else style.color
        return color if style.look == "lava" else self.climate.lit(color)

    def _draw_overview(self) -> Surface:
        by_symbol = {symbol: self._color_from_afar(symbol) for symbol in self._styles}
        colors = [_NO_CELL, *dict.fromkeys(by_symbol.values())][:256]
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
        picture.set_colorkey(0)
        return picture
