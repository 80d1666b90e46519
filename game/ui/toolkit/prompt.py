"""A dialog that asks for one line of text."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.text.phrases import Phrase

from . import theme, widgets
from .canvas import Action, Canvas
from .dialog import heading, modal_card
from .layout import Space, columns
from .text_field import TextField

_KEYS_A_ROW = 11
_WIDTH = 540
_LEAST_NOTE = 54  # three lines, so that the buttons stay put when a complaint comes


class Prompt:
    """``accept`` uses the text, or returns what is wrong with it.

    ``keypad`` is characters to offer as buttons, for those with no keyboard.
    """

    def __init__(
        self,
        title: Phrase,
        accept: Callable[[str], Phrase | None],
        text: str = "",
        keypad: str = "",
        advice: Phrase | None = None,
    ) -> None:
        self.title = title
        self._accept, self._advice = accept, advice
        self._keypad = [keypad[at : at + _KEYS_A_ROW] for at in range(0, len(keypad), _KEYS_A_ROW)]
        self._field = TextField("prompt", text)
        self._complaint: Phrase | None = None
        self._refused = ""  # the complaint shows until this text is changed

    @property
    def text(self) -> str:
        return self._field.line.text

    def draw(self, canvas: Canvas, close: Action) -> None:
        field = self._field
        is_refused = self._complaint and self.text == self._refused
        said = self._complaint if is_refused else self._advice
        note = canvas.texts.say(said) if said else ""
        noted = max(_LEAST_NOTE, canvas.height_of(note, _WIDTH - 40, theme.SMALL))
        height = min(170 + 42 * len(self._keypad) + noted, canvas.area.height - 20)
        space = modal_card(canvas, _WIDTH, height, close)
        heading(canvas, space, canvas.texts.say(self.title), may_shorten=True)
        top = Space(space.top(40))
        widgets.button(
            canvas, top.right(40), "prompt.erase", field.line.erase, icon="back", key="backspace"
        )
        widgets.button(canvas, top.right(40, 4), "prompt.clear", field.line.clear, icon="bin")
        field.draw(canvas, top.rest)
        for row in self._keypad:
            for char, rect in zip(row, columns(space.top(38, 4), _KEYS_A_ROW, 4), strict=False):
                widgets.button(canvas, rect, f"key {char}", partial(field.type, char), label=char)
        self._draw_buttons(canvas, space.bottom(40, 0), close)
        widgets.note(canvas, space, note, color=theme.BAD if is_refused else theme.MUTED)

    def _draw_buttons(self, canvas: Canvas, row: Rect, close: Action) -> None:
        def finish() -> None:
            self._complaint, self._refused = self._accept(self.text), self.text
            if self._complaint is None:
                close()

        field, selected = self._field, self._field.line.selected
        ok, cut, copy, paste, cancel = columns(row, 5)
        widgets.button(canvas, ok, "common.ok", finish, key="return", primary=True)
        widgets.button(canvas, cut, "prompt.cut", field.cut if selected else None, key="ctrl+x")
        widgets.button(canvas, copy, "prompt.copy", field.copy if selected else None, key="ctrl+c")
        widgets.button(canvas, paste, "prompt.paste", field.paste, key="ctrl+v")
        widgets.button(canvas, cancel, "common.cancel", close)
