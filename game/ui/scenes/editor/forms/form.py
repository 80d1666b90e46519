"""What the editor's cards share: their frame, and the way back to one from a question."""

from collections.abc import Callable
from dataclasses import dataclass

from game.pathfinding import Cell
from game.text.phrases import Phrase
from game.ui.scenes.editor.tools import Tools
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import Modal, heading, modal_card
from game.ui.toolkit.layout import Space

WIDTH, HEIGHT = 720, 540


class Form:
    def __init__(self, services: Services, tools: Tools) -> None:
        self.services, self.tools = services, tools

    def draw(self, canvas: Canvas, close: Action) -> None:
        raise NotImplementedError

    def open(self) -> None:
        self.services.ask(self)

    def frame(self, canvas: Canvas, close: Action, title: str, height: int = HEIGHT) -> Space:
        """Draw the frame of a card whose changes are made at once, and return the space inside."""
        space = modal_card(canvas, WIDTH, height, close)
        heading(canvas, space, title, may_shorten=True)
        done = Space(space.bottom(38, 10)).right(160)
        widgets.button(canvas, done, "editor.done", close, key="return", primary=True)
        return space

    def ask(self, question: Modal) -> None:
        """Show a question in place of this card, which comes back when it is answered."""

        def back() -> None:
            if self.services.dialog is detour:  # its answer may have led to another
                self.open()

        detour = _Detour(question, back)
        self.services.ask(detour)

    def ask_for_cell(self, hint: Phrase, accept: Callable[[Cell], object]) -> None:
        """The card steps aside until the map is clicked."""
        self.services.ask(None)
        self.tools.ask_for_cell(hint, accept, self.open)


def beside(canvas: Canvas, row: Space, text: str) -> None:
    """Draw a note that is level with the control at its left."""
    canvas.label(text, row.rest, 14, theme.MUTED)


@dataclass(frozen=True)
class _Detour:
    question: Modal
    back: Action

    def draw(self, canvas: Canvas, close: Action) -> None:
        self.question.draw(canvas, self.back)
