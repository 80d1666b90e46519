"""The card of what is done once in a while to the map as a whole."""

from functools import partial

from game.ui.scenes.editor import prompts
from game.ui.scenes.editor.saving import Saving
from game.ui.scenes.editor.tools import Tools
from game.ui.shell.services import Services
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.layout import Space

from .form import Form, beside


class MoreForm(Form):
    def __init__(self, services: Services, tools: Tools, saving: Saving) -> None:
        super().__init__(services, tools)
        self._deeds: list[tuple[str, str, Action]] = [
            ("editor.description", "pencil", partial(prompts.describe_map, services, tools)),
            ("editor.edges", "fit", partial(tools.use, "edges")),
            ("editor.save_as", "save", saving.save_as),
            ("editor.blank", "map", saving.start_blank),
        ]

    def draw(self, canvas: Canvas, close: Action) -> None:
        space = self.frame(canvas, close, canvas.texts("editor.more_title"), 344)

        def choose(deed: Action) -> None:
            close()
            deed()

        for name, icon, deed in self._deeds:
            row = Space(space.top(42, 10))
            widgets.button(canvas, row.left(230, 14), name, partial(choose, deed), icon=icon)
            beside(canvas, row, canvas.texts(f"{name}_note"))
