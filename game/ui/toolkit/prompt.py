"""A dialog that asks for one line of text."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.text.phrases import Phrase
from game.ui.system import clipboard

from . import theme, widgets
from .canvas import Action, Canvas, Hotspot
from .dialog import heading, modal_card
from .layout import Space, columns

_LONGEST = 300
_KEYS_A_ROW = 11


@dataclass
class Prompt:
    """``accept`` uses the text, or returns what is wrong with it."""

    title: Phrase
    accept: Callable[[str], Phrase | None]
    text: str = ""
    keypad: str = ""  # characters to offer as buttons, for those with no keyboard
    advice: Phrase | None = None
    _complaint: Phrase | None = None
    _is_selected: bool = True  # as at first: typing then replaces all of it

    def draw(self, canvas: Canvas, close: Action) -> None:
        rows = [
            self.keypad[at : at + _KEYS_A_ROW] for at in range(0, len(self.keypad), _KEYS_A_ROW)
        ]
        space = modal_card(canvas, 520, 224 + 42 * len(rows), close)
        heading(canvas, space, canvas.texts.say(self.title))
        line = Space(space.top(40))
        widgets.button(
            canvas, line.right(40), "prompt.erase", self._erase, icon="back", key="backspace"
        )
        widgets.button(canvas, line.right(40, 4), "prompt.clear", self._clear, icon="bin")
        self._draw_text(canvas, line.rest)
        for row in rows:
            for char, rect in zip(row, columns(space.top(38, 4), _KEYS_A_ROW, 4), strict=False):
                widgets.button(canvas, rect, f"key {char}", partial(self._type, char), label=char)

        def finish() -> None:
            self._complaint = self.accept(self.text)
            if self._complaint is None:
                close()

        ok, paste, cancel = columns(space.bottom(40, 0), 3)
        widgets.button(canvas, ok, "common.ok", finish, key="return", primary=True)
        widgets.button(
            canvas, paste, "prompt.paste", lambda: self._type(clipboard.paste()), key="ctrl+v"
        )
        widgets.button(canvas, cancel, "common.cancel", close)
        if self._complaint:
            widgets.note(canvas, space, canvas.texts.say(self._complaint), color=theme.BAD)
        elif self.advice:
            widgets.note(canvas, space, canvas.texts.say(self.advice))

    def _draw_text(self, canvas: Canvas, box: Rect) -> None:
        canvas.fill(box, theme.INK, 8)
        shown = canvas.tail(self.text, box.width - 26, theme.HEADING)
        if self._is_selected and shown:
            width = canvas.measure(shown, theme.HEADING) + 4
            canvas.fill(Rect(box.left + 8, box.top + 7, width, box.height - 14), theme.SELECTED)
        end = canvas.text(shown, (box.left + 10, box.centery), theme.HEADING)
        canvas.fill(Rect(end + 1, box.top + 9, 2, box.height - 18), theme.GOLD)
        unselect, select = (partial(setattr, self, "_is_selected", on) for on in (False, True))
        canvas.add(Hotspot("prompt", box, unselect, typed=self._type))
        for key, action in (("right", unselect), ("end", unselect), ("ctrl+a", select)):
            canvas.shortcut(key, action)

    def _type(self, text: str) -> None:
        if typed := "".join(filter(str.isprintable, text)):
            self._become((typed if self._is_selected else self.text + typed)[:_LONGEST])

    def _clear(self) -> None:
        self._become("")

    def _erase(self) -> None:
        self._become("" if self._is_selected else self.text[:-1])

    def _become(self, text: str) -> None:
        self.text, self._complaint, self._is_selected = text, None, False
