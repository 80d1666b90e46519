"""A card over the scene that takes all input until it is answered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from pygame import Rect, Surface

from game.text.phrases import Phrase

from . import theme, widgets
from .canvas import Action, Canvas, Hotspot
from .layout import Space, centred, columns
from .scroll import Passage, Scroll

Choice = tuple[str, Action | None]  # a button's name, and what it does
Choices = list[Choice]
_MARGIN = 20


class Modal(Protocol):
    def draw(self, canvas: Canvas, close: Action) -> None: ...


@dataclass(frozen=True)
class Dialog:
    """``choices`` are button names and actions, the advised one first. Closing does nothing."""

    title: Phrase
    text: Phrase
    choices: Sequence[Choice] = (("common.ok", None),)
    picture: Callable[[int], Surface] | None = None  # given its size in pixels
    width: int = 480
    _scroll: Scroll = field(default_factory=partial(Scroll, "dialog text"), compare=False)

    def draw(self, canvas: Canvas, close: Action) -> None:
        text = canvas.texts.say(self.text)
        lead = self.choices[:1] if len(self.choices) > 3 else ()
        rest = self.choices[len(lead) :]
        needed = max(widgets.button_width(canvas, name, False) for name, _ in rest) * len(rest)
        width = min(canvas.area.width - 20, max(self.width, needed + 2 * _MARGIN + 16))
        indent = 124 if self.picture else 0
        body = 42 + canvas.height_of(text, width - 2 * _MARGIN - indent)
        buttons = 48 * (1 + len(lead))
        body = min(max(body, indent), canvas.area.height - buttons - 70)
        space = modal_card(canvas, width, body + buttons + 2 * _MARGIN + 8, close)
        for row in filter(None, (rest, lead)):
            choice_buttons(canvas, space.bottom(40), row, self.choices[0][0], close)
        if self.picture:
            canvas.place(
                self.picture(canvas.px(96)), space.left(indent - 12, 12).move(0, -4).center
            )
        heading(canvas, space, canvas.texts.say(self.title))
        self._scroll.show_text(canvas, space.rest, [Passage(text)])


def close_then(close: Action, action: Action | None) -> None:
    close()
    if action:
        action()


def choice_buttons(
    canvas: Canvas, rect: Rect, row: Sequence[Choice], advised: str, close: Action
) -> None:
    """Draw a row of buttons that close their card. Return presses the one named ``advised``."""
    for (name, action), place in zip(row, columns(rect, len(row)), strict=True):
        answer = partial(close_then, close, action)
        widgets.button(canvas, place, name, answer, primary=name == advised)
        if name == advised:
            canvas.shortcut("return", answer)


def modal_card(canvas: Canvas, width: int, height: int, close: Action) -> Space:
    canvas.fill(canvas.area, theme.faded(theme.INK, 0.6))
    canvas.add(Hotspot("dialog", canvas.area, is_barrier=True))
    rect = centred(canvas.area, width, height)
    canvas.fill(rect.move(0, 5), theme.faded(theme.INK, 0.5), 14)
    canvas.fill(rect, theme.CARD, 14)
    corner = Rect(rect.right - 42, rect.top + 10, 32, 32)
    widgets.button(canvas, corner, "common.close", close, icon="close", key="escape")
    return Space(rect, _MARGIN)


def heading(canvas: Canvas, space: Space, text: str, may_shorten: bool = False) -> None:
    """Write a card's heading. ``may_shorten`` is for one that has a user's own text in it."""
    row = space.top(32, 10).inflate(0, 14)  # a second line can use the margins
    write = canvas.shortened if may_shorten else canvas.label
    write(text, Space(row).left(row.width - 30), 22, theme.GOLD, bold=True)
