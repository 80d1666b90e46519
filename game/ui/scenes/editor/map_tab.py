"""The side panel's Map tab, and its page for the edges, which has the map in view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from game.files.maps import limits
from game.files.maps.keys import SHAPES
from game.pathfinding import Shape
from game.tactics.editing.frame import Axis, reshaped
from game.ui.shell.services import Services
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space

from . import prompts
from .edits import Edge
from .forms.card import open_details, open_events, open_goals
from .forms.more import MoreForm
from .saving import Saving
from .tools import Tools

_SIDES = range(1, limits.SIDE + 1)


def draw_map_tab(
    canvas: Canvas, space: Space, services: Services, tools: Tools, saving: Saving
) -> None:
    scenario, field = tools.scenario, tools.scenario.field
    rename = partial(prompts.rename_map, services, tools.edited)
    widgets.button(canvas, space.top(34), "editor.rename_map", rename, icon="pencil")

    def reshape(shape: Shape) -> None:
        tools.change(reshaped(scenario, shape))

    widgets.choice(canvas, space.top(32), "editor.grid", SHAPES, field.shape, reshape)
    widen = partial(tools.resize, height=field.height)
    widgets.stepper(canvas, space.top(32, 4), "editor.width", field.width, _SIDES, widen)
    heighten = partial(tools.resize, field.width)
    widgets.stepper(canvas, space.top(32, 4), "editor.height", field.height, _SIDES, heighten)
    resize = partial(prompts.type_size, services, tools)
    widgets.button(canvas, space.top(32), "editor.type_size", resize, size=14)
    flip = partial(tools.change, replace(scenario, zone_of_control=not scenario.zone_of_control))
    widgets.switch(canvas, space.top(30), "editor.zones", scenario.zone_of_control, flip)
    for name, icon, show in (
        ("editor.goals", "flag", open_goals),
        ("editor.events", "hourglass", open_events),
        ("editor.details", "gear", open_details),
    ):
        widgets.button(canvas, space.top(34, 4), name, partial(show, services, tools), icon=icon)
    more = MoreForm(services, tools, saving)
    widgets.button(canvas, space.top(34, 4), "editor.more", more.open, icon="more")


def draw_edges(canvas: Canvas, space: Space, tools: Tools) -> None:
    field, back = tools.scenario.field, partial(tools.use, "map")
    widgets.button(canvas, space.bottom(34), "editor.done", back, primary=True)
    size = canvas.texts("editor.size_is", width=field.width, height=field.height)
    widgets.note(canvas, space, size, 14)
    for edge in get_args(Edge):
        row, name = Space(space.top(32, 4)), f"editor.edge_{edge}"
        for sign, icon, way in (("+", "plus", 1), ("-", "minus", -1)):
            move = tools.edge_move(edge, way)
            widgets.button(canvas, row.right(40, 4), name + sign, move, icon=icon, label="")
        canvas.label(canvas.texts(name), row.rest)
    space.top(6, 0)
    draw_mirrors(canvas, space, tools.mirror)


def draw_mirrors(canvas: Canvas, space: Space, mirror: Callable[[Axis], object]) -> None:
    for axis in get_args(Axis):
        widgets.button(canvas, space.top(34, 4), f"editor.mirror_{axis}", partial(mirror, axis))
