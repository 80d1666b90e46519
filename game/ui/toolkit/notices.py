"""Short messages that show for a while at the foot of the window."""

from pygame import Rect

from game.text.phrases import Phrase

from . import theme
from .canvas import Canvas
from .widgets import STRIP_HEIGHT

_MOST = 3


class Notices:
    def __init__(self) -> None:
        self._seconds_left: dict[tuple[Phrase, bool], float] = {}

    def show(self, what: Phrase, is_trouble: bool = False, seconds: float = 3) -> None:
        self._seconds_left[what, is_trouble] = seconds
        self._seconds_left = dict(list(self._seconds_left.items())[-_MOST:])

    def trouble(self, what: Phrase | None) -> None:
        if what:
            self.show(what, is_trouble=True, seconds=10)

    def update(self, seconds: float) -> bool:
        before = self._seconds_left
        self._seconds_left = {key: left - seconds for key, left in before.items() if left > seconds}
        return len(self._seconds_left) != len(before)

    def draw(self, canvas: Canvas) -> None:
        bottom = canvas.area.bottom - max(STRIP_HEIGHT, canvas.foot) - 8
        for what, is_trouble in reversed(self._seconds_left):
            text = canvas.texts.say(what)
            width = min(480, canvas.measure(text) + 2)
            height = min(canvas.area.height * 2 // 3, canvas.height_of(text, width))
            rect = Rect(14, bottom - height - 16, width + 28, height + 16)
            canvas.fill(rect.inflate(4, 4), theme.INK, 10)
            canvas.fill(rect, theme.BAD if is_trouble else theme.TEXT, 8)
            canvas.paragraph(text, rect.inflate(-28, -16), color=theme.INK)
            bottom = rect.top - 8
