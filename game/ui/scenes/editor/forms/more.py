"""The card of what is done once in a while to the map as a whole."""

from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.files.maps.built_in import built_in
from game.files.maps.editing.edited_map import EditedMap
from game.tactics.model.scenario import THEMES, Theme
from game.tactics.model.terrain import Field
from game.ui.board.camera import Camera
from game.ui.board.ground import Ground
from game.ui.board.painter import Painter
from game.ui.scenes.editor import prompts
from game.ui.scenes.editor.saving import Saving
from game.ui.scenes.editor.tools import Tools
from game.ui.shell.services import Services
from game.ui.shell.zips import pack_for_friend
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.dialog import close_then
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import BUTTON, GOLD, INK, TEXT

from .form import Form, beside


class MoreForm(Form):
    def __init__(self, services: Services, tools: Tools, saving: Saving) -> None:
        super().__init__(services, tools)

        def start_blank() -> None:
            tools.take_up(EditedMap.blank(services.texts("editor.blank_name")))
            tools.use("brush")
            saving.errors = ()

        def pack() -> None:
            if tools.edited.has_edits or not tools.edited.has_file:
                saving.save(then=lambda: pack_for_friend(services, tools.edited.path))
            else:
                pack_for_friend(services, tools.edited.path)

        self._actions: list[tuple[str, str, Action]] = [
            ("editor.description", "pencil", partial(prompts.describe_map, services, tools)),
            ("editor.edges", "fit", partial(tools.use, "edges")),
            ("editor.save_as", "save", saving.save_as),
            ("zip.pack", "folder", pack),
            ("editor.blank", "map", partial(saving.before_leaving, start_blank)),
        ]

    def draw(self, canvas: Canvas, close: Action) -> None:
        height = 276 + 52 * len(self._actions)
        space = self.frame(canvas, close, canvas.texts("editor.more_title"), height)
        for name, icon, action in self._actions:
            row = Space(space.top(42, 10))
            choose = partial(close_then, close, action)
            widgets.button(canvas, row.left(230, 14), name, choose, icon=icon)
            beside(canvas, row, canvas.texts(f"{name}_note"))
        widgets.caption(canvas, space.top(22, 4), "editor.theme")
        for each, rect in zip(THEMES, columns(space.top(106), len(THEMES), 8), strict=True):
            self._draw_theme(canvas, rect, each)

    def _draw_theme(self, canvas: Canvas, rect: Rect, shown: Theme) -> None:
        name, scenario = f"editor.theme_{shown}", self.tools.scenario
        is_chosen = shown == scenario.theme
        face = Space(widgets.face(canvas, rect, name, GOLD if is_chosen else BUTTON), 5)
        color = INK if is_chosen else TEXT
        canvas.label(canvas.texts(name), face.bottom(20, 3), color=color, bold=True, align=0.5)
        canvas.place(_sample(shown, canvas.pixels(face.rest).size), face.rest.center)
        canvas.add(Hotspot(name, rect, partial(self.tools.change, replace(scenario, theme=shown))))


@cached
def _sample(shown: Theme, size: tuple[int, int]) -> Surface:
    field = Field("square", ("f^.f~", "=+.~~", "..h~~"), built_in().terrain)
    cell = size[1] // 4 * 2 + 2
    camera = Camera(field.shape, field.width, field.height, (0, 0, *size), cell)
    return Painter().picture(camera, Ground(field, theme=shown), ())
