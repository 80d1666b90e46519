"""A scene's help: a few lines, each a thing to do and what comes of it."""

from dataclasses import dataclass

from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import heading, modal_card
from game.ui.toolkit.layout import Space

_WIDTH, _GAP = 680, 10


@dataclass(frozen=True)
class HelpCard:
    topic: str

    def draw(self, canvas: Canvas, close: Action) -> None:
        page = HelpPage(canvas, self.topic, _WIDTH - 40)
        space = modal_card(canvas, _WIDTH, page.height + 132, close)
        heading(canvas, space, page.title)
        page.draw(canvas, space)
        widgets.button(canvas, space.bottom(40), "common.ok", close, key="return", primary=True)


class HelpPage:
    """One entry under ``help`` in the language file: a title, and then ``label | text`` lines."""

    def __init__(self, canvas: Canvas, topic: str, width: int, size: int = theme.BODY) -> None:
        self.title, *lines = canvas.texts(f"help.{topic}").strip().split("\n")
        self._rows, self._size = [line.split(" | ") for line in lines], size
        self._left = 12 + max(canvas.measure(label, size, bold=True) for label, _ in self._rows)
        room = width - self._left - theme.GAP
        self._heights = [canvas.height_of(text, room, size) for _, text in self._rows]
        self.height = sum(self._heights) + _GAP * len(lines)

    def draw(self, canvas: Canvas, space: Space) -> None:
        for (label, text), height in zip(self._rows, self._heights, strict=True):
            row = Space(space.top(height, _GAP))
            canvas.paragraph(label, row.left(self._left), self._size, theme.GOLD, bold=True)
            canvas.paragraph(text, row.rest, self._size)
