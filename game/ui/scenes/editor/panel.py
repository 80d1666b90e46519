"""The editor's side panel: a tab each for terrain, units and the map as a whole."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.files.maps import limits
from game.files.maps.load import SHAPES
from game.tactics import editing
from game.tactics.scenario import Goal, Rout, Seize, Survive
from game.tactics.terrain import MOVEMENTS
from game.tactics.units import TEAMS, Unit
from game.ui.board import cards
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns

from . import palettes, prompts
from .tools import TABS, Tool, Tools

if TYPE_CHECKING:
    from .scene import EditorScene

_ICONS_AND_KEYS: dict[Tool, tuple[str, str]] = {
    "brush": ("pencil", "b"),
    "fill": ("bucket", "g"),
    "pick": ("picker", "i"),
    "pan": ("hand", "m"),
    "place": ("plus", "u"),
    "select": ("hand", "v"),
}
_SIDES = range(1, limits.SIDE + 1)
_FIRST_TURNS = 8


def draw_panel(canvas: Canvas, space: Space, scene: "EditorScene") -> None:
    tools, danger = scene.tools, scene.feedback.danger
    for tool, (_, key) in _ICONS_AND_KEYS.items():
        canvas.shortcut(key, partial(tools.use, tool))
    tabs = widgets.named(canvas, "editor.tab", tuple(TABS))
    widgets.choice(
        canvas, space.top(34, 10), "editor.tab", tabs, tools.tab, lambda t: tools.use(TABS[t][0])
    )
    widgets.switch(
        canvas, space.bottom(28, 0), "battle.danger", danger.shows_all, danger.toggle, "d"
    )
    show = partial(tools.choose, None if tools.chosen else next(iter(tools.scenario.units), None))
    widgets.switch(canvas, space.bottom(28, 6), "editor.range", tools.chosen is not None, show, "r")
    if tools.tab == "map":
        _draw_map_tab(canvas, space, scene)
        return
    in_tab = TABS[tools.tab]
    for tool, rect in zip(in_tab, columns(space.top(), len(in_tab), 4), strict=True):
        icon, key = _ICONS_AND_KEYS[tool]
        use, is_lit = partial(tools.use, tool), tool == tools.tool
        label = "" if tools.tab == "terrain" else None
        widgets.button(
            canvas, rect, f"editor.{tool}", use, icon=icon, key=key, label=label, primary=is_lit
        )
    (_draw_terrain_tab if tools.tab == "terrain" else _draw_units_tab)(canvas, space, scene)


def _draw_terrain_tab(canvas: Canvas, space: Space, scene: "EditorScene") -> None:
    tools, cell, rect = scene.tools, scene.board.hovered, space.bottom(cards.HEIGHT)
    movement = tools.chosen.kind.movement if tools.chosen else None
    if cell:
        cards.terrain_card(canvas, rect, scene.board.ground, cell, movement)
    else:
        sample = palettes.sample_of(tools.scenario.field.legend[tools.symbol])
        cards.terrain_card(canvas, rect, sample, (0, 0), movement, canvas.texts("editor.on_brush"))
    swatches = palettes.terrain_swatches(canvas.texts, tools)
    palettes.draw_palette(canvas, space.rest, scene.scrolls["terrain"], swatches, 5)


def _draw_units_tab(canvas: Canvas, space: Space, scene: "EditorScene") -> None:
    tools, unit = scene.tools, scene.tools.chosen
    if tools.tool == "place":
        kind = next(kind for kind in tools.scenario.classes if kind.key == tools.new_class)
        unit = Unit(0, tools.new_team, kind, (0, 0))
    if unit is None:
        widgets.note(canvas, space, canvas.texts("editor.none_chosen"), 14)
        return
    teams = {team: canvas.texts(f"team.{team}") for team in TEAMS}
    widgets.choice(canvas, space.top(32), "editor.team", teams, unit.team, tools.set_team)
    cards.unit_card(canvas, space.bottom(cards.HEIGHT), unit)
    if tools.tool == "select":
        _draw_unit_controls(canvas, space, scene, unit)
    swatches = palettes.class_swatches(canvas.texts, tools)
    across = 3 if len(swatches) <= 6 and canvas.area.height >= 680 else 6
    palettes.draw_palette(canvas, space.rest, scene.scrolls["units"], swatches, across)


def _draw_unit_controls(canvas: Canvas, space: Space, scene: "EditorScene", unit: Unit) -> None:
    tools, kind = scene.tools, unit.kind
    rename, remove = columns(space.bottom(34), 2, 4)
    ask = partial(prompts.rename_unit, scene.app, tools, unit)
    widgets.button(canvas, rename, "editor.rename", ask, icon="pencil")
    widgets.button(
        canvas, remove, "editor.remove", partial(tools.remove, unit), icon="bin", key="delete"
    )
    kinds = {movement: canvas.texts(f"movement.{movement}") for movement in MOVEMENTS}
    set_movement = partial(tools.set_movement, unit)
    widgets.choice(canvas, space.bottom(32), "editor.movement", kinds, kind.movement, set_movement)
    points, set_move = range(limits.POINTS + 1), partial(tools.set_move, unit)
    widgets.stepper(canvas, space.bottom(32), "editor.move", kind.move, points, set_move)


def _draw_map_tab(canvas: Canvas, space: Space, scene: "EditorScene") -> None:
    tools, scenario, field = scene.tools, scene.tools.scenario, scene.tools.scenario.field
    rename = partial(prompts.rename_map, scene.app, tools)
    widgets.button(canvas, space.top(34), "editor.rename_map", rename, icon="pencil")
    shapes = widgets.named(canvas, "editor.grid", SHAPES)
    widgets.choice(
        canvas,
        space.top(32),
        "editor.grid",
        shapes,
        field.shape,
        lambda shape: tools.change(editing.reshaped(scenario, shape)),
    )
    widen = partial(tools.resize, height=field.height)
    widgets.stepper(canvas, space.top(32, 4), "editor.width", field.width, _SIDES, widen)
    heighten = partial(tools.resize, field.width)
    widgets.stepper(canvas, space.top(32, 4), "editor.height", field.height, _SIDES, heighten)
    resize = partial(prompts.type_size, scene.app, tools)
    widgets.button(canvas, space.top(32), "editor.type_size", resize, size=14)
    flipped = replace(scenario, zone_of_control=not scenario.zone_of_control)
    widgets.switch(
        canvas,
        space.top(30),
        "editor.zones",
        scenario.zone_of_control,
        partial(tools.change, flipped),
    )
    _draw_goal(canvas, space, tools)


def _draw_goal(canvas: Canvas, space: Space, tools: Tools) -> None:
    field, goal = tools.scenario.field, tools.scenario.goal
    middle = (field.width // 2, field.height // 2)
    fresh: dict[str, Goal] = {
        "rout": Rout(),
        "seize": Seize(middle),
        "survive": Survive(_FIRST_TURNS),
    }
    chosen = next(name for name, each in fresh.items() if type(each) is type(goal))
    goals = fresh | {chosen: goal}
    widgets.caption(canvas, space.top(20, 2), "editor.goal")
    names = widgets.named(canvas, "editor.goal", tuple(goals))
    widgets.choice(
        canvas, space.top(32), "editor.goal", names, chosen, lambda n: tools.set_goal(goals[n])
    )
    if isinstance(goal, Survive):
        turns = range(1, limits.NUMBER + 1)
        widgets.stepper(
            canvas,
            space.top(32),
            "editor.turns",
            goal.turns,
            turns,
            lambda n: tools.set_goal(Survive(n)),
        )
    elif isinstance(goal, Seize):
        widgets.note(canvas, space, canvas.texts("editor.flag", x=goal.cell[0], y=goal.cell[1]), 14)
