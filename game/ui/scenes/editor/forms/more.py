"""The card of what is done once in a while to the map as a whole."""

from functools import partial

from game.files.maps.editing.edited_map import EditedMap
from game.ui.scenes.editor.saving import Saving
from game.ui.scenes.editor.tools import Tools
from game.ui.shell.services import Services
from game.ui.shell.zips import pack_for_friend
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import close_then
from game.ui.toolkit.layout import Space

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
            ("editor.edges", "fit", partial(tools.use, "edges")),
            ("editor.save_as", "save", saving.save_as),
            ("zip.pack", "folder", pack),
            ("editor.blank", "map", partial(saving.before_leaving, start_blank)),
        ]

    def draw(self, canvas: Canvas, close: Action) -> None:
        height = 130 + 52 * len(self._actions)
        space = self.frame(canvas, close, canvas.texts("editor.more_title"), height)
        for name, icon, action in self._actions:
            row = Space(space.top(42, 10))
            choose = partial(close_then, close, action)
            widgets.button(canvas, row.left(230, 14), name, choose, icon=icon)
            beside(canvas, row, canvas.texts(f"{name}_note"))
