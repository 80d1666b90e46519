"""The terrain and the classes to choose from, as rows of pictures."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.files.maps.built_in import built_in
from game.tactics.model.names import class_name, terrain_name
from game.tactics.model.scenario import Theme
from game.tactics.model.terrain import MOVEMENTS, Field, Terrain
from game.tactics.model.units import Unit
from game.text.texts import Texts
from game.ui.board.ground import Ground
from game.ui.board.pictures import Pictures
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.fonts import outlined
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.scroll import BAR, Scroll

from .tools import Tools


class Swatch(NamedTuple):
    name: str
    tip: str
    picture: Callable[[int], Surface]  # given its size in pixels
    is_chosen: bool
    choose: Action
    mark: str = ""


def sample_tile(terrain: Terrain, like: Ground, size: int) -> Surface:
    if terrain.image:  # whose file may change
        return like.sample(terrain).tile((0, 0), size)
    return built_in_tile(terrain, like.font, like.theme, size)


@cached
def built_in_tile(terrain: Terrain, font: str, chosen: Theme, size: int) -> Surface:
    field = Field("square", (terrain.symbol,), {terrain.symbol: terrain})
    return Ground(field, font, theme=chosen).tile((0, 0), size)


def terrain_on_offer(tools: Tools) -> list[Terrain]:
    """Each terrain, the numbered ground last. ``#``, a second wall, only if it is used."""
    field, usual = tools.scenario.field, built_in().terrain
    uses_hash = any("#" in row for row in tools.edited.opened.content.field.rows)
    kinds = [
        t for s, t in field.legend.items() if s != "#" or uses_hash or _is_changed(t, usual[s])
    ]
    return sorted(kinds, key=lambda terrain: terrain.symbol.isdigit() and terrain.symbol in usual)


def terrain_swatches(canvas: Canvas, tools: Tools, ground: Ground) -> list[Swatch]:
    return [
        Swatch(
            f"terrain {terrain.symbol}",
            canvas.texts.say(terrain_name(terrain)),
            partial(sample_tile, terrain, ground),
            terrain.symbol == tools.symbol,
            partial(tools.take_symbol, terrain.symbol),
            terrain.symbol,
        )
        for terrain in terrain_on_offer(tools)
    ]


def _is_changed(terrain: Terrain, usual: Terrain) -> bool:
    """Whether a terrain differs from the usual by more than costs for the map's own movements."""
    rest = replace(terrain, cost_by_movement=usual.cost_by_movement)
    return rest != usual or any(terrain.cost(each) != usual.cost(each) for each in MOVEMENTS)


def class_swatches(texts: Texts, tools: Tools, pictures: Pictures) -> list[Swatch]:
    unit = tools.chosen if tools.tool == "select" else None
    key, team = (unit.kind.key, unit.team) if unit else (tools.new_class, tools.new_team)
    return [
        Swatch(
            f"class {kind.key}",
            texts.say(class_name(kind)),
            partial(pictures.figure, Unit(0, team, kind, (0, 0))),
            kind.key == key,
            partial(tools.set_class, kind),
        )
        for kind in tools.scenario.classes
    ]


def draw_palette(
    canvas: Canvas, window: Rect, scroll: Scroll, swatches: Sequence[Swatch], across: int
) -> None:
    rows = math.ceil(len(swatches) / across)
    if rows * ((window.width + 4) // across + 3) > window.height + 4:
        window = Rect(window.topleft, (window.width - BAR, window.height))
    step = (window.width + 4) // across + 3
    with scroll.showing(canvas, window, rows * step - 4) as content:
        for y in range(rows):
            row = Rect(content.left, content.top + y * step, content.width, step - 4)
            if row.colliderect(window):
                shown = swatches[y * across : (y + 1) * across]
                for swatch, rect in zip(shown, columns(row, across, 4), strict=False):
                    draw_swatch(canvas, rect, swatch)


def draw_swatch(canvas: Canvas, rect: Rect, swatch: Swatch, caption: str = "") -> None:
    top = widgets.face(canvas, rect, swatch.name, theme.GOLD if swatch.is_chosen else theme.BUTTON)
    if caption:
        inside, color = Space(top), theme.INK if swatch.is_chosen else theme.TEXT
        below, top = inside.bottom(24, 0).inflate(-6, 0), inside.rest
        canvas.shortened(caption, below, theme.SMALL, color, bold=True, align=0.5)
    middle = (top.left + top.width / 2, top.top + top.height / 2)
    side = top.height if caption else top.width
    canvas.place(swatch.picture(max(4, canvas.px(side / 2 - 4.5) * 2)), middle)
    if swatch.mark:
        mark = outlined(swatch.mark, canvas.px(theme.SMALL), theme.WHITE, theme.INK, canvas.font)
        canvas.place(mark, (top.right - 11, top.bottom - 12))
    canvas.add(Hotspot(swatch.name, rect, swatch.choose, tip=swatch.tip))
