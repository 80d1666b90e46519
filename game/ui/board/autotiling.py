"""How a cell is drawn depends on those round it: what it stands on, and is lit and shaded by."""

from collections import Counter
from collections.abc import Hashable, Mapping
from itertools import compress, count, product
from operator import ne
from typing import Any, NamedTuple

from pygame import Rect

from game.pathfinding import Cell
from game.tactics.model.terrain import Field
from game.ui.art.climates import Climate
from game.ui.art.covers import COVERS, Cover
from game.ui.art.props import TALL, Prop, TerrainStyle
from game.ui.art.terrain import Surroundings
from game.ui.toolkit.theme import Color

from .joins import DIAGONALS, JOIN_REACH, MASONRY, Joins

_FOOTING_REACH = 2  # how far a wood or a wall looks for ground to stand on
_FOOTINGS = ("plain", "sand", "snow", "floor")
_PAVED = ("throne", "chest")
_SUNWARD = {"square": (4,), "hex": (5, 6)}  # as numbered in AROUND
_REACH = max(JOIN_REACH, _FOOTING_REACH + 1)  # no cell further off changes a tile
_REMEMBERED = 40_000  # cells
_FEW_EDITS = 24


class _Spot(NamedTuple):
    """What a cell's neighbours need to know of it."""

    prop: Prop
    cover: Cover
    is_masonry: bool
    is_lit: bool


class Autotiler:
    def __init__(self, field: Field, styles: Mapping[str, TerrainStyle], climate: Climate) -> None:
        self.field, self._styles, self._climate = field, styles, climate
        self._width, self._height = field.width, field.height
        self._joins = Joins(field, styles)
        diagonals = DIAGONALS if field.shape == "square" else ()
        self._around = [[(0, 0), *sides, *diagonals] for sides in self._joins.sides]
        self._sunward = _SUNWARD[field.shape] if climate.has_low_sun else ()
        self._roads = {symbol for symbol, style in styles.items() if style.look == "road"}
        self._covers = {
            s: _cover(style.look, style.color, bool(field.legend[s].image))
            for s, style in styles.items()
            if style.look in COVERS
        }
        self._footings = {
            s: self._covers[s]
            for s in styles
            if styles[s].look in _FOOTINGS and not field.legend[s].image
        }
        self._has_one_footing = len(set(self._footings.values())) < 2
        self.usual_footing = self._commonest_footing()
        self._forget()

    def _forget(self) -> None:
        self._spots: dict[Cell, _Spot] = {}
        self._surroundings: dict[Cell, tuple[Prop, Surroundings]] = {}
        # Most cells are alike. With an object each, collecting garbage would hold up a frame.
        self._alike: dict[Hashable, Any] = {}

    def take_over(self, old: "Autotiler") -> None:
        """Keep what is still true of a field that differs from this one only in some cells."""
        pairs = enumerate(zip(old.field.rows, self.field.rows, strict=True))
        rows = [(y, *pair) for y, pair in pairs if pair[0] != pair[1]]
        if len(rows) > _FEW_EDITS:
            return
        edits = [(x, y) for y, a, b in rows for x in compress(count(), map(ne, a, b))]
        if len(edits) <= _FEW_EDITS:
            self._spots, self._surroundings, self._alike = old._spots, old._surroundings, old._alike
            old._forget()
            span = range(-_REACH, _REACH + 1)
            for (x, y), dx, dy in product(edits, span, span):
                self._spots.pop((x + dx, y + dy), None)
                self._surroundings.pop((x + dx, y + dy), None)

    def at(self, x: int, y: int) -> tuple[Prop, Surroundings]:
        if found := self._surroundings.get((x, y)):
            return found
        if len(self._spots) + len(self._alike) > _REMEMBERED:
            self._forget()
        known, cells = self._spots, [(x + dx, y + dy) for dx, dy in self._around[y % 2]]
        spots = [known.get(cell) or self._spot(*cell) for cell in cells]
        props, covers, walls, lamps = zip(*spots, strict=True)
        surroundings = Surroundings(
            covers[:1] if covers.count(covers[0]) == len(covers) else covers,
            self.field.shape == "square" and (x + y) % 2 == 1,
            walls if any(walls) else (),
            lamps if any(lamps) else (),
            tuple([(i, props[i]) for i in self._sunward if props[i].style.look in TALL]),
        )
        found = props[0], surroundings
        self._surroundings[x, y] = self._alike.setdefault(found, found)
        return found

    def content_of(self, cells: Rect) -> int:
        """A hash of all that those cells' tiles depend on."""
        # A wall's torch, and so the light beside it, depends on the cell in front.
        margin = 1 + (self._climate.lamps > 0) if self._has_one_footing else 1 + _FOOTING_REACH
        near = self._symbols_round(cells, margin)
        if not self._roads.isdisjoint(near):  # whether one is a bridge is settled further off
            near = self._symbols_round(cells, _REACH)
        return hash(near)

    def _symbols_round(self, cells: Rect, margin: int) -> str:
        left, rows = max(0, cells.left - margin), self.field.rows
        shown = rows[max(0, cells.top - margin) : cells.bottom + margin]
        return "".join([row[left : cells.right + margin] for row in shown])

    def _spot(self, x: int, y: int) -> _Spot:
        if 0 <= x < self._width and 0 <= y < self._height:
            prop = self._joins.prop_at(x, y)
            look = prop.style.look
            cover = self._covers.get(prop.style.symbol) or self._cover_under(x, y, look)
            spot = _Spot(prop, cover, look in MASONRY, prop.is_lit)
        else:  # past the edge of the map the ground runs on, with nothing on it
            inside = min(max(x, 0), self._width - 1), min(max(y, 0), self._height - 1)
            edge = self._spots.get(inside) or self._spot(*inside)
            spot = _Spot(Prop(edge.prop.style._replace(look="plain")), edge.cover, False, False)
        self._spots[x, y] = self._alike.setdefault(spot, spot)
        return spot

    def _cover_under(self, x: int, y: int, look: str) -> Cover:
        """The cover that a cell stands on: snow for a wood among snow, water for a bridge."""
        if look in _PAVED:
            floors = (cover for cover in self._footings.values() if COVERS[cover.height] == "floor")
            return next(floors, _cover("floor", self._climate.colors["floor"]))
        if self._has_one_footing and look != "bridge":
            return self.usual_footing
        choices = self._footings
        if look in MASONRY:  # the floor of a room runs on under all of its walls
            near = [(x + dx, y + dy) for dx, dy in self._around[y % 2]]
            if floor := next(
                (cell for cell in near if self._joins.look_at(*cell) == "floor"), None
            ):
                return self._covers[self.field[floor].symbol]
        if look == "bridge":
            choices = {s: c for s, c in self._covers.items() if COVERS[c.height] == "water"}
        span = range(-_FOOTING_REACH, _FOOTING_REACH + 1)
        nearest = (self._around if look == "road" else self._joins.sides)[y % 2]
        for steps in (nearest, product(span, span)):
            cells = [(x + dx, y + dy) for dx, dy in steps]
            symbols = [self.field.rows[y][x] for x, y in cells if (x, y) in self.field]
            if votes := Counter(choices[symbol] for symbol in symbols if symbol in choices):
                # In a tie a road keeps to the lower cover, or a sliver of snow would cross it.
                ranked = sorted(votes, reverse=look not in ("road", "bridge"))
                return max(ranked, key=votes.__getitem__)
        return self.usual_footing

    def _commonest_footing(self) -> Cover:
        plain = _cover("plain", self._climate.colors["plain"])
        if self._has_one_footing:
            return next(iter(self._footings.values()), plain)
        sample = "".join(self.field.rows[:: 1 + self._height // 32])
        symbol = max(self._footings, key=sample.count)
        return self._footings[symbol] if symbol in sample else plain


def _cover(look: str, color: Color, has_image: bool = False) -> Cover:
    return Cover(COVERS.index(look), color, has_image)
