"""What the editor's cards share: their frame, and the way back to one from a question."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.pathfinding import Cell
from game.text.phrases import Phrase
from game.ui.scenes.editor import prompts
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
        self.services.ask(_Detour(question, self.open))

    def ask_for_cell(self, hint: Phrase, accept: Callable[[Cell], object]) -> None:
        """The card steps aside until the map is clicked."""
        self.services.ask(None)
        self.tools.ask_for_cell(hint, accept, self.open)

    def number(
        self,
        canvas: Canvas,
        rect: Rect,
        name: str,
        label: str,
        value: int,
        span: range,
        change: Callable[[int], object],
        shown: str = "",
    ) -> None:
        """Draw a stepper whose number can be clicked and typed, since 999 is many steps away."""
        row = Space(rect)
        more, less = (partial(change, n) if n in span else None for n in (value + 1, value - 1))
        widgets.button(canvas, row.right(32, 3), f"{name}+", more, icon="plus", label="")
        ask = partial(self.ask, prompts.for_number(label, value, span, change))
        widgets.button(canvas, row.right(78, 3), name, ask, label=shown or str(value))
        widgets.button(canvas, row.right(32, 6), f"{name}-", less, icon="minus", label="")
        canvas.shortened(label, row.rest)  # it may name a class, or a kind of movement


def beside(canvas: Canvas, row: Space, text: str) -> None:
    """Draw a note that is level with the control at its left."""
    canvas.label(text, row.rest, 14, theme.MUTED)


@dataclass(frozen=True)
class _Detour:
    question: Modal
    back: Action

    def draw(self, canvas: Canvas, close: Action) -> None:
        self.question.draw(canvas, self.back)
