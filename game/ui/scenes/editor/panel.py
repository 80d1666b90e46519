"""The editor's side panel: a tab each for terrain, units and the map as a whole."""

from functools import partial

from game.files.maps import limits
from game.tactics.model.names import movement_name
from game.tactics.model.teams import TEAMS
from game.tactics.model.terrain import Terrain
from game.tactics.model.units import Unit
from game.ui.board import cards
from game.ui.board.danger import DangerZone
from game.ui.board.view import BoardView
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Scroll

from . import map_tab, palettes, prompts
from .balance import BalanceCard
from .forms.card import TerrainCard, open_unit
from .piece_views import draw_piece_panel
from .saving import Saving
from .tools import TABS, Tool, Tools

_ICONS_AND_KEYS: dict[Tool, tuple[str, str]] = {
    "brush": ("pencil", "b"),
    "rectangle": ("rectangle", "e"),
    "copy": ("copy", "c"),
    "fill": ("bucket", "g"),
    "pick": ("picker", "i"),
    "pan": ("hand", "m"),
    "place": ("plus", "u"),
    "select": ("hand", "v"),
}
_MOVEMENTS_SHOWN = 6  # the rest are on the unit's card


class Panel:
    def __init__(
        self, services: Services, tools: Tools, saving: Saving, danger: DangerZone, board: BoardView
    ) -> None:
        self._services, self._tools, self._danger, self._board = services, tools, danger, board
        self._saving = saving
        self.balance = BalanceCard(services, tools)
        self._scrolls = {tab: Scroll(f"{tab} palette") for tab in ("terrain", "units")}

    def draw(self, canvas: Canvas, space: Space) -> None:
        tools, danger = self._tools, self._danger
        if wanted := tools.cell_wanted:
            widgets.note(canvas, space, canvas.texts.say(wanted.hint), theme.BODY, theme.TEXT)
            widgets.button(canvas, space.top(), "common.cancel", partial(tools.answer, None))
            return
        for tool, (_, key) in _ICONS_AND_KEYS.items():
            canvas.shortcut(key, partial(tools.use, tool))
        widgets.choice(
            canvas, space.top(34, 10), "editor.tab", tuple(TABS), tools.tab, tools.open_tab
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
        if tools.tool == "map":
            self.balance.draw_button(canvas, space.bottom(34, 4))
            map_tab.draw_map_tab(canvas, space, self._services, tools, self._saving)
        elif tools.tool == "edges":
            map_tab.draw_edges(canvas, space, tools)
        else:
            self._draw_tools(canvas, space)
            (self._draw_units_tab if tools.tab == "units" else self._draw_terrain_tab)(
                canvas, space
            )

    def _draw_tools(self, canvas: Canvas, space: Space) -> None:
        tools = self._tools
        in_hand = "copy" if tools.tool == "paste" else tools.tool
        in_tab = [tool for tool in TABS[tools.tab] if tool in _ICONS_AND_KEYS]
        for tool, rect in zip(in_tab, columns(space.top(), len(in_tab), 4), strict=True):
            icon, key = _ICONS_AND_KEYS[tool]
            name, use = f"editor.{tool}", partial(tools.use, tool)
            label, is_lit = "" if tools.tab == "terrain" else None, tool == in_hand
            widgets.button(canvas, rect, name, use, icon=icon, key=key, label=label, primary=is_lit)

    def _draw_clip(self, canvas: Canvas, space: Space) -> None:
        tools, clip = self._tools, self._tools.clip
        if clip is None:
            widgets.note(canvas, space, canvas.texts("editor.hint_copy"), 14)
            return
        size = canvas.texts("editor.clip", width=len(clip.rows[0]), height=len(clip.rows))
        widgets.note(canvas, space, size, 14)
        paste, is_lit = partial(tools.use, "paste"), tools.tool == "paste"
        widgets.button(canvas, space.top(34), "editor.paste", paste, primary=is_lit)
        map_tab.draw_mirrors(canvas, space, tools.mirror_clip)

    def _draw_terrain_tab(self, canvas: Canvas, space: Space) -> None:
        tools, cell, rect = self._tools, self._board.hovered, space.bottom(cards.HEIGHT)
        movement = tools.chosen.kind.movement if tools.chosen else None
        ground, on_brush = self._board.ground, tools.scenario.field.legend[tools.symbol]
        if cell:
            cards.terrain_card(canvas, rect, ground, cell, movement, tools.scenario)
        else:
            sample, where = ground.sample(on_brush), canvas.texts("editor.on_brush")
            cards.terrain_card(canvas, rect, sample, (0, 0), movement, tools.scenario, where)
        if tools.tool in ("copy", "paste"):
            self._draw_clip(canvas, space)
            return
        new, change = columns(space.bottom(30), 2, 4)
        for rect, name, icon, old in (
            (new, "editor.new_terrain", "plus", None),
            (change, "editor.change_terrain", "pencil", on_brush),
        ):
            ask = partial(self._ask_about_terrain, old)
            widgets.button(canvas, rect, name, ask, icon=icon, size=14)
        swatches = palettes.terrain_swatches(canvas, tools, self._board.ground)
        palettes.draw_palette(canvas, space.rest, self._scrolls["terrain"], swatches, 5)

    def _ask_about_terrain(self, old: Terrain | None) -> None:
        TerrainCard(self._services, self._tools, old).open()

    def _draw_units_tab(self, canvas: Canvas, space: Space) -> None:
        tools, unit = self._tools, self._tools.chosen
        if tools.tool == "place":
            kind = next(kind for kind in tools.scenario.classes if kind.key == tools.new_class)
            unit = Unit(0, tools.new_team, kind, (0, 0))
        elif unit is None and (piece := tools.selected):
            draw_piece_panel(canvas, space, self._services, tools, piece)
            return
        if unit is None:
            widgets.note(canvas, space, canvas.texts("editor.none_chosen"), 14)
            return
        teams = {team: canvas.texts(f"team.{team}") for team in TEAMS}
        widgets.choice(canvas, space.top(32), "editor.team", teams, unit.team, tools.set_team)
        cards.unit_card(
            canvas,
            space.bottom(cards.unit_card_height(canvas, space.rest.width, unit, tools.scenario)),
            unit,
            tools.scenario,
            self._board.pictures,
        )
        if tools.tool == "select":
            self._draw_unit_controls(canvas, space, unit)
        swatches = palettes.class_swatches(canvas.texts, tools, self._board.pictures)
        across = 3 if len(swatches) <= 6 and canvas.area.height >= 680 else 6
        palettes.draw_palette(canvas, space.rest, self._scrolls["units"], swatches, across)

    def _draw_unit_controls(self, canvas: Canvas, space: Space, unit: Unit) -> None:
        tools, kind = self._tools, unit.kind
        row = Space(space.bottom(34))
        remove = row.right(36, 4)
        rename, more = columns(row.rest, 2, 4)
        widgets.button(canvas, more, "editor.unit_more", partial(open_unit, self._services, tools))
        ask = partial(prompts.rename_unit, self._services, tools, unit)
        widgets.button(canvas, rename, "editor.rename", ask, icon="pencil")
        widgets.button(
            canvas, remove, "editor.remove", partial(tools.remove, unit), icon="bin", key="delete"
        )
        shown = tools.scenario.all_movements[:_MOVEMENTS_SHOWN]
        set_movement = partial(tools.set_movement, unit)
        for some in filter(None, (shown[3:], shown[:3])):
            kinds = {each: canvas.texts.say(movement_name(tools.scenario, each)) for each in some}
            rect = space.bottom(32, 4)
            widgets.choice(canvas, rect, "editor.movement", kinds, kind.movement, set_movement)
        points, set_move = range(limits.POINTS + 1), partial(tools.set_move, unit)
        widgets.stepper(canvas, space.bottom(32), "editor.move", kind.move, points, set_move)
