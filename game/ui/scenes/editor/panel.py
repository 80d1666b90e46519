"""The editor's side panel: a tab each for terrain, units and the map as a whole."""

from dataclasses import replace
from functools import partial

from game.files.maps import limits
from game.files.maps.keys import SHAPES
from game.tactics import editing
from game.tactics.script.goals import Goal, Rout, Seize, Survive
from game.tactics.terrain import MOVEMENTS
from game.tactics.units import TEAMS, Unit
from game.ui.board import cards
from game.ui.board.danger import DangerZone
from game.ui.board.view import BoardView
from game.ui.shell.services import Services
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Scroll

from . import palettes, prompts
from .tools import TABS, Tool, Tools

_ICONS_AND_KEYS: dict[Tool, tuple[str, str]] = {
    "brush": ("pencil", "b"),
    "fill": ("bucket", "g"),
    "pick": ("picker", "i"),
    "pan": ("hand", "m"),
    "place": ("plus", "u"),
    "select": ("hand", "v"),
}
_SIDES = range(1, limits.SIDE + 1)


class Panel:
    def __init__(
        self, services: Services, tools: Tools, danger: DangerZone, board: BoardView
    ) -> None:
        self._services, self._tools, self._danger, self._board = services, tools, danger, board
        self._scrolls = {tab: Scroll(f"{tab} palette") for tab in ("terrain", "units")}

    def draw(self, canvas: Canvas, space: Space) -> None:
        tools, danger = self._tools, self._danger
        for tool, (_, key) in _ICONS_AND_KEYS.items():
            canvas.shortcut(key, partial(tools.use, tool))
        tabs = widgets.named(canvas, "editor.tab", tuple(TABS))
        widgets.choice(
            canvas,
            space.top(34, 10),
            "editor.tab",
            tabs,
            tools.tab,
            lambda t: tools.use(TABS[t][0]),
        )
        widgets.switch(
            canvas, space.bottom(28, 0), "battle.danger", danger.shows_all, danger.toggle, "d"
        )
        show = partial(
            tools.choose, None if tools.chosen else next(iter(tools.scenario.units), None)
        )
        widgets.switch(
            canvas, space.bottom(28, 6), "editor.range", tools.chosen is not None, show, "r"
        )
        if tools.tab == "map":
            self._draw_map_tab(canvas, space)
            return
        in_tab = TABS[tools.tab]
        for tool, rect in zip(in_tab, columns(space.top(), len(in_tab), 4), strict=True):
            icon, key = _ICONS_AND_KEYS[tool]
            use, is_lit = partial(tools.use, tool), tool == tools.tool
            label = "" if tools.tab == "terrain" else None
            widgets.button(
                canvas, rect, f"editor.{tool}", use, icon=icon, key=key, label=label, primary=is_lit
            )
        (self._draw_terrain_tab if tools.tab == "terrain" else self._draw_units_tab)(canvas, space)

    def _draw_terrain_tab(self, canvas: Canvas, space: Space) -> None:
        tools, cell, rect = self._tools, self._board.hovered, space.bottom(cards.HEIGHT)
        movement = tools.chosen.kind.movement if tools.chosen else None
        if cell:
            cards.terrain_card(canvas, rect, self._board.ground, cell, movement)
        else:
            sample = palettes.sample_of(tools.scenario.field.legend[tools.symbol], canvas.font)
            cards.terrain_card(
                canvas, rect, sample, (0, 0), movement, canvas.texts("editor.on_brush")
            )
        swatches = palettes.terrain_swatches(canvas, tools)
        palettes.draw_palette(canvas, space.rest, self._scrolls["terrain"], swatches, 5)

    def _draw_units_tab(self, canvas: Canvas, space: Space) -> None:
        tools, unit = self._tools, self._tools.chosen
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
            self._draw_unit_controls(canvas, space, unit)
        swatches = palettes.class_swatches(canvas.texts, tools)
        across = 3 if len(swatches) <= 6 and canvas.area.height >= 680 else 6
        palettes.draw_palette(canvas, space.rest, self._scrolls["units"], swatches, across)

    def _draw_unit_controls(self, canvas: Canvas, space: Space, unit: Unit) -> None:
        tools, kind = self._tools, unit.kind
        rename, remove = columns(space.bottom(34), 2, 4)
        ask = partial(prompts.rename_unit, self._services, tools, unit)
        widgets.button(canvas, rename, "editor.rename", ask, icon="pencil")
        widgets.button(
            canvas, remove, "editor.remove", partial(tools.remove, unit), icon="bin", key="delete"
        )
        kinds = {movement: canvas.texts(f"movement.{movement}") for movement in MOVEMENTS}
        set_movement = partial(tools.set_movement, unit)
        widgets.choice(
            canvas, space.bottom(32), "editor.movement", kinds, kind.movement, set_movement
        )
        points, set_move = range(limits.POINTS + 1), partial(tools.set_move, unit)
        widgets.stepper(canvas, space.bottom(32), "editor.move", kind.move, points, set_move)

    def _draw_map_tab(self, canvas: Canvas, space: Space) -> None:
        tools, scenario, field = self._tools, self._tools.scenario, self._tools.scenario.field
        rename = partial(prompts.rename_map, self._services, tools)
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
        resize = partial(prompts.type_size, self._services, tools)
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
    goal, field = tools.scenario.goals[0], tools.scenario.field
    fresh: list[Goal] = [Rout(), Seize((field.width // 2, field.height // 2)), Survive(8)]
    goals = {each.key: goal if each.key == goal.key else each for each in fresh}
    widgets.caption(canvas, space.top(20, 2), "editor.goal")
    names = widgets.named(canvas, "editor.goal", tuple(goals))
    widgets.choice(
        canvas, space.top(32), "editor.goal", names, goal.key, lambda n: tools.set_goal(goals[n])
    )
    if turns := vars(goal).get("turns"):
        span = range(1, limits.NUMBER + 1)
        widgets.stepper(
            canvas, space.top(32), "editor.turns", turns, span, lambda n: tools.adjust_goal(turns=n)
        )
    if goal.flag:
        widgets.note(canvas, space, canvas.texts("editor.flag", x=goal.flag[0], y=goal.flag[1]), 14)
