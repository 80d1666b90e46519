"""How a cell is drawn depends on those round it: what it joins, stands on, and is lit by."""

from collections import Counter
from collections.abc import Mapping
from itertools import product

from pygame import Rect

from game.pathfinding.geometry import STEPS
from game.tactics.terrain import Field
from game.ui.art.cells import SIDE_DIRECTIONS
from game.ui.art.climates import Climate
from game.ui.art.covers import COVERS, Cover
from game.ui.art.props import OPENINGS, TALL, Prop, Style
from game.ui.art.terrain import Setting
from game.ui.toolkit.theme import Color

_VARIANTS = 6
_DIAGONALS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
_LONGEST_BRIDGE_WIDTH = 2
_FOOTING_REACH = 2  # how far a wood or a wall looks for ground to stand on
_FOOTINGS = ("plain", "sand", "snow", "floor")
_PAVED = ("throne", "chest")
_MASONRY = ("wall", *OPENINGS)
_SUNWARD = {"square": (4,), "hex": (5, 6)}  # as numbered in AROUND
_REMEMBERED = 40_000  # cells

# Which neighbours each look reaches out to.
_JOINS: dict[str, tuple[str, ...]] = {
    "road": ("road", "bridge", "fort", "village", "floor", *OPENINGS),
    **dict.fromkeys(("village", "fort"), ("road", "bridge")),
    **dict.fromkeys(_MASONRY, _MASONRY),
}


class Survey:
    def __init__(self, field: Field, styles: Mapping[str, Style], climate: Climate) -> None:
        self.field, self._styles, self._climate = field, styles, climate
        self._width, self._height = field.width, field.height
        self._sides = [
            [steps[direction] for direction in SIDE_DIRECTIONS[field.shape]]
            for steps in STEPS[field.shape]
        ]
        diagonals = _DIAGONALS if field.shape == "square" else ()
        self._around = [[(0, 0), *sides, *diagonals] for sides in self._sides]
        self._roads = {symbol for symbol, style in styles.items() if style.look == "road"}
        self._covers = {
            s: _cover(style.look, style.color)
            for s, style in styles.items()
            if style.look in COVERS
        }
        self._footings = {s: self._covers[s] for s in styles if styles[s].look in _FOOTINGS}
        self._has_one_footing = len(set(self._footings.values())) < 2
        self.usual_footing = self._commonest_footing()
        self._cells: dict[tuple[int, int], tuple[Prop, Cover]] = {}
        self._settings: dict[tuple[int, int], tuple[Prop, Setting]] = {}

    def at(self, x: int, y: int) -> tuple[Prop, Setting]:
        if found := self._settings.get((x, y)):
            return found
        if len(self._cells) > _REMEMBERED:
            self._cells, self._settings = {}, {}
        known, climate = self._cells, self._climate
        cells = [(x + dx, y + dy) for dx, dy in self._around[y % 2]]
        props, covers = zip(*[known.get(cell) or self._cell(*cell) for cell in cells], strict=True)
        looks = [prop.style.look for prop in props]
        walls = tuple(look in _MASONRY for look in looks)
        sunward = _SUNWARD[self.field.shape] if climate.has_low_sun else ()
        setting = Setting(
            covers[:1] if covers.count(covers[0]) == len(covers) else covers,
            self.field.shape == "square" and (x + y) % 2 == 1,
            walls if any(walls) else (),
            tuple(i for i, prop in enumerate(props) if prop.is_lit) if climate.lamps else (),
            tuple((i, props[i]) for i in sunward if looks[i] in TALL),
        )
        found = self._settings[x, y] = props[0], setting
        return found

    def content_of(self, cells: Rect) -> int:
        """A hash of all that those cells' tiles depend on."""
        # A wall's torch, and so the light beside it, depends on the cell in front.
        margin = 1 + (self._climate.lamps > 0) if self._has_one_footing else 1 + _FOOTING_REACH
        near = self._symbols_round(cells, margin)
        if not self._roads.isdisjoint(near):  # whether one is a bridge is settled further off
            near = self._symbols_round(cells, 1 + _LONGEST_BRIDGE_WIDTH + 1)
        return hash(near)

    def _symbols_round(self, cells: Rect, margin: int) -> str:
        left, rows = max(0, cells.left - margin), self.field.rows
        shown = rows[max(0, cells.top - margin) : cells.bottom + margin]
        return "".join([row[left : cells.right + margin] for row in shown])

    def _cell(self, x: int, y: int) -> tuple[Prop, Cover]:
        """Past the edge of the map the ground runs on, with nothing on it."""
        inside = min(max(x, 0), self._width - 1), min(max(y, 0), self._height - 1)
        if inside != (x, y):
            prop, cover = self._cells.get(inside) or self._cell(*inside)
            prop = Prop(prop.style._replace(look="plain"))
        else:
            prop = self._prop(x, y)
            cover = self._covers.get(prop.style.symbol) or self._cover_under(x, y, prop.style.look)
        self._cells[x, y] = prop, cover
        return prop, cover

    def _cover_under(self, x: int, y: int, look: str) -> Cover:
        """A wood among snow stands on snow, and a bridge over the water beside it."""
        if look in _PAVED:
            floors = (cover for cover in self._footings.values() if COVERS[cover.height] == "floor")
            return next(floors, _cover("floor", self._climate.colors["floor"]))
        if self._has_one_footing and look != "bridge":
            return self.usual_footing
        choices = self._footings
        if look in _MASONRY:  # the floor of a room runs on under all of its walls
            near = [(x + dx, y + dy) for dx, dy in self._around[y % 2]]
            if floor := next((cell for cell in near if self._plain_look(*cell) == "floor"), None):
                return self._covers[self.field[floor].symbol]
        if look == "bridge":
            choices = {s: c for s, c in self._covers.items() if COVERS[c.height] == "water"}
        span = range(-_FOOTING_REACH, _FOOTING_REACH + 1)
        nearest = (self._around if look == "road" else self._sides)[y % 2]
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

    def _prop(self, x: int, y: int) -> Prop:
        style = self._styles[self.field.rows[y][x]]
        variant = (x * 7919 + y * 104729 + x * y * 31) % 1009 % _VARIANTS
        if style.look in OPENINGS:
            return self._built_into(x, y, Prop(style), "wall")
        if style.look in ("village", "fort"):
            return self._built_into(x, y, Prop(style, variant % 2), "road")
        if style.look == "wall":
            is_face = self._plain_look(x, y + 1) not in _MASONRY
            has_torch = is_face and (x + y) % 3 == 0 and self._climate.lamps > 0.3
            return Prop(style, 0, *self._joins(x, y, "wall"), has_torch)
        if style.look != "road":
            return Prop(style, variant)
        if self._spans_water(x, y):
            return Prop(style._replace(look="bridge"), sides=self._deck(x, y))
        return Prop(style, variant % 2, *self._joins(x, y, "road"))

    def _built_into(self, x: int, y: int, prop: Prop, line: str) -> Prop:
        """It carries on the wall or the road that comes up to it, in that one's colour."""
        cells, style = [(x + dx, y + dy) for dx, dy in self._sides[y % 2]], prop.style
        near = [self._plain_look(*cell) for cell in cells]
        linked = [look == line for look in near]
        if any(linked):
            beside = self._styles[self.field[cells[linked.index(True)]].symbol]
            style = style._replace(beside=beside.color)
        if sum(linked) < 2:  # half of a wide gate; between two walls, a next door is the way on
            linked = [look in _JOINS[style.look] for look in near]
        return Prop(style, prop.variant, _as_bits(linked))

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

    def _joins(self, x: int, y: int, look: str) -> tuple[int, int]:
        """The sides and corners. A road that heads straight for the edge of the map runs on."""
        near = [self._look(x + dx, y + dy) for dx, dy in self._sides[y % 2]]
        solid = linked = [found in _JOINS[look] for found in near]
        if look == "road" and sum(linked) == 1:
            ahead = linked.index(True) - len(near) // 2
            linked[ahead] = near[ahead] is None
        if look == "road" or self.field.shape == "square":  # or a corner would cut across a doorway
            solid = [found == look for found in near]
        corners = [solid[i] and solid[(i + 1) % len(near)] for i in range(len(near))]
        if self.field.shape == "square":
            friends = _JOINS[look] if look == "road" else (look,)
            for i, (dx, dy) in enumerate(_DIAGONALS):
                corners[i] = corners[i] and self._look(x + dx, y + dy) in friends
        return _as_bits(linked), _as_bits(corners)

    def _deck(self, x: int, y: int) -> int:
        near = [self._plain_look(x + dx, y + dy) for dx, dy in self._sides[y % 2]]
        ways = [look == "road" and not self._meets_water(x, y, i) for i, look in enumerate(near)]
        if sum(ways) < 2 and self.field.shape == "square":
            ways = [not self._meets_water(x, y, i) for i in range(len(near))]
        return _as_bits(ways if any(ways) else [look != "water" for look in near])


def _cover(look: str, color: Color) -> Cover:
    return Cover(COVERS.index(look), color)


def _as_bits(flags: list[bool]) -> int:
    return sum(flag << index for index, flag in enumerate(flags))
