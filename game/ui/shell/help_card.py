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
        title, *lines = canvas.texts(f"help.{self.topic}").strip().split("\n")
        rows = [line.split(" | ") for line in lines]
        left = 12 + max(canvas.measure(label, bold=True) for label, _ in rows)
        heights = [canvas.height_of(text, _WIDTH - left - 48) for _, text in rows]
        space = modal_card(canvas, _WIDTH, sum(heights) + _GAP * len(rows) + 132, close)
        heading(canvas, space, title)
        for (label, text), height in zip(rows, heights, strict=True):
            row = Space(space.top(height, _GAP))
            canvas.paragraph(label, row.left(left), color=theme.GOLD, bold=True)
            canvas.paragraph(text, row.rest)
        widgets.button(canvas, space.bottom(40), "common.ok", close, key="return", primary=True)
