"""The card that shows while slow work goes on, such as the opening of a long replay."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from game.ui.system.background import in_background
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import heading, modal_card
from game.ui.toolkit.layout import Space

T = TypeVar("T")


class ProgressCard:
    """Starts ``work``. ``finish`` hands its future to ``use``, on the window's thread."""

    def __init__(
        self, title: str, work: Callable[[], T], use: Callable[[Future[T]], object]
    ) -> None:
        self._title = title
        self._progress = self._shown = 0.0
        self.future = in_background(work, partial(setattr, self, "_progress"))
        self.finish = partial(use, self.future)

    @property
    def has_news(self) -> bool:
        return self._progress - self._shown >= 0.01

    def draw(self, canvas: Canvas, close: Action) -> None:
        space, self._shown = modal_card(canvas, 420, 122, close), self._progress
        heading(canvas, space, canvas.texts(self._title))
        row = Space(space.bottom(38))
        widgets.button(canvas, row.right(110, 14), "common.cancel", close)
        if self._shown:  # some work cannot tell
            widgets.progress_bar(canvas, row.rest.inflate(0, -28), self._shown)
