"""The editor's side panel: a tab each for terrain, units and the map as a whole."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.files import limits
from game.files.maps import SHAPES
from game.tactics import editing
from game.tactics.scenario import Goal, Rout, Seize, Survive
from game.tactics.terrain import MOVEMENTS
from game.tactics.units import TEAMS, Unit

from ... import widgets
from ...canvas import Canvas
from ...layout import Space, columns
from ..map import cards
from . import palettes, prompts
from .workbench import TABS, Tool, Workbench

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
    bench, danger = scene.bench, scene.survey.danger
    for tool, (_, key) in _ICONS_AND_KEYS.items():
        canvas.shortcut(key, partial(bench.use, tool))
    tabs = widgets.named(canvas, "editor.tab", tuple(TABS))
    widgets.choice(
        canvas, space.top(34, 10), "editor.tab", tabs, bench.tab, lambda t: bench.use(TABS[t][0])
    )
    widgets.switch(
        canvas, space.bottom(28, 0), "battle.danger", danger.shows_all, danger.toggle, "d"
    )
    show = partial(bench.choose, None if bench.chosen else next(iter(bench.scenario.units), None))
    widgets.switch(canvas, space.bottom(28, 6), "editor.range", bench.chosen is not None, show, "r")
    if bench.tab == "map":
        _draw_map_tab(canvas, space, scene)
        return
    tools = TABS[bench.tab]
    for tool, rect in zip(tools, columns(space.top(), len(tools), 4), strict=True):
        icon, key = _ICONS_AND_KEYS[tool]
        use, is_lit = partial(bench.use, tool), tool == bench.tool
        label = "" if bench.tab == "terrain" else None
        widgets.button(
            canvas, rect, f"editor.{tool}", use, icon=icon, key=key, label=label, primary=is_lit
        )
    (_draw_terrain_tab if bench.tab == "terrain" else _draw_units_tab)(canvas, space, scene)


def _draw_terrain_tab(canvas: Canvas, space: Space, scene: "EditorScene") -> None:
    bench, cell, rect = scene.bench, scene.board.hovered, space.bottom(cards.HEIGHT)
    movement = bench.chosen.kind.movement if bench.chosen else None
    if cell:
        cards.terrain_card(canvas, rect, scene.board.ground, cell, movement)
    else:
        sample = palettes.sample_of(bench.scenario.field.legend[bench.symbol])
        cards.terrain_card(canvas, rect, sample, (0, 0), movement, canvas.texts("editor.on_brush"))
    swatches = palettes.terrain_swatches(canvas.texts, bench)
    palettes.draw_palette(canvas, space.rest, scene.scrolls["terrain"], swatches, 5)


def _draw_units_tab(canvas: Canvas, space: Space, scene: "EditorScene") -> None:
    bench, unit = scene.bench, scene.bench.chosen
    if bench.tool == "place":
        kind = next(kind for kind in bench.scenario.classes if kind.key == bench.new_class)
        unit = Unit(0, bench.new_team, kind, (0, 0))
    if unit is None:
        widgets.note(canvas, space, canvas.texts("editor.none_chosen"), 14)
        return
    teams = {team: canvas.texts(f"team.{team}") for team in TEAMS}
    widgets.choice(canvas, space.top(32), "editor.team", teams, unit.team, bench.set_team)
    cards.unit_card(canvas, space.bottom(cards.HEIGHT), unit)
    if bench.tool == "select":
        _draw_unit_controls(canvas, space, scene, unit)
    swatches = palettes.class_swatches(canvas.texts, bench)
    across = 3 if len(swatches) <= 6 and canvas.area.height >= 680 else 6
    palettes.draw_palette(canvas, space.rest, scene.scrolls["units"], swatches, across)


def _draw_unit_controls(canvas: Canvas, space: Space, scene: "EditorScene", unit: Unit) -> None:
    bench, kind = scene.bench, unit.kind
    rename, remove = columns(space.bottom(34), 2, 4)
    ask = partial(prompts.rename_unit, scene.app, bench, unit)
    widgets.button(canvas, rename, "editor.rename", ask, icon="pencil")
    widgets.button(
        canvas, remove, "editor.remove", partial(bench.remove, unit), icon="bin", key="delete"
    )
    kinds = {movement: canvas.texts(f"movement.{movement}") for movement in MOVEMENTS}
    set_movement = partial(bench.set_movement, unit)
    widgets.choice(canvas, space.bottom(32), "editor.movement", kinds, kind.movement, set_movement)
    points, set_move = range(limits.POINTS + 1), partial(bench.set_move, unit)
    widgets.stepper(canvas, space.bottom(32), "editor.move", kind.move, points, set_move)


def _draw_map_tab(canvas: Canvas, space: Space, scene: "EditorScene") -> None:
    bench, scenario, field = scene.bench, scene.bench.scenario, scene.bench.scenario.field
    rename = partial(prompts.rename_map, scene.app, bench)
    widgets.button(canvas, space.top(34), "editor.rename_map", rename, icon="pencil")
    shapes = widgets.named(canvas, "editor.grid", SHAPES)
    widgets.choice(
        canvas,
        space.top(32),
        "editor.grid",
        shapes,
        field.shape,
        lambda shape: bench.change(editing.reshaped(scenario, shape)),
    )
    widen = partial(bench.resize, height=field.height)
    widgets.stepper(canvas, space.top(32, 4), "editor.width", field.width, _SIDES, widen)
    heighten = partial(bench.resize, field.width)
    widgets.stepper(canvas, space.top(32, 4), "editor.height", field.height, _SIDES, heighten)
    resize = partial(prompts.type_size, scene.app, bench)
    widgets.button(canvas, space.top(32), "editor.type_size", resize, size=14)
    flipped = replace(scenario, zone_of_control=not scenario.zone_of_control)
    widgets.switch(
        canvas,
        space.top(30),
        "editor.zones",
        scenario.zone_of_control,
        partial(bench.change, flipped),
    )
    _draw_goal(canvas, space, bench)


def _draw_goal(canvas: Canvas, space: Space, bench: Workbench) -> None:
    field, goal = bench.scenario.field, bench.scenario.goal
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
        canvas, space.top(32), "editor.goal", names, chosen, lambda n: bench.set_goal(goals[n])
    )
    if isinstance(goal, Survive):
        turns = range(1, limits.NUMBER + 1)
        widgets.stepper(
            canvas,
            space.top(32),
            "editor.turns",
            goal.turns,
            turns,
            lambda n: bench.set_goal(Survive(n)),
        )
    elif isinstance(goal, Seize):
        widgets.note(canvas, space, canvas.texts("editor.flag", x=goal.cell[0], y=goal.cell[1]), 14)
