"""A box to type one line in, by keys, the mouse, the clipboard or an input method."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui.system import clipboard
from game.ui.system.keys import is_shift_held

from . import theme
from .canvas import Canvas, Hotspot, Pixel, Typing
from .fonts import width_of
from .input.edited_line import EditedLine
from .theme import HEADING

_MOST_SHOWN = 150  # characters: more than the box can hold of the narrowest


class TextField:
    def __init__(self, name: str, text: str) -> None:
        self.line = EditedLine(text)
        self._name = name
        self._composed = ""  # an input method's unfinished text, shown at the cursor
        self._composed_cursor = 0
        self._first = 0  # the first character in view
        self._is_dragging = False

    def type(self, text: str) -> None:
        self._composed = ""
        self.line.insert(text)

    def copy(self) -> bool:
        return bool(self.line.selected) and clipboard.copy(self.line.selected)

    def cut(self) -> None:
        if self.copy():  # with no clipboard, the text would be lost
            self.line.erase()

    def paste(self) -> None:
        self.line.insert(clipboard.paste())

    def _compose(self, text: str, cursor: int) -> None:
        self._composed = text
        self._composed_cursor = cursor if 0 < cursor <= len(text) else len(text)

    def draw(self, canvas: Canvas, box: Rect) -> None:
        canvas.fill(box, theme.INK, 8)
        inside, line = box.inflate(-20, -14), self.line
        text, cursor, (start, end) = line.text, line.cursor, line.span
        if self._composed:  # it will take the selection's place, unless it is called off
            text = text[:start] + self._composed + text[end:]
            cursor, end = start + self._composed_cursor, start + len(self._composed)
        self._scroll_to(cursor, text, canvas, inside.width)
        first = self._first
        shown = text[first : first + _MOST_SHOWN]

        def x_of(index: int) -> int:
            return inside.left + _width(canvas, shown, max(0, index - first))

        marked = Rect(x_of(start), inside.top, x_of(end) - x_of(start), inside.height)
        caret = Rect(x_of(cursor) - 1, inside.top, 2, inside.height)
        with canvas.clipped(box.inflate(-12, 0)):
            if self._composed:
                canvas.fill(Rect(marked.left, marked.bottom - 1, marked.width, 2), theme.TEXT)
            elif marked.width > 0:
                canvas.fill(marked, theme.SELECTED)
            canvas.text(shown, inside.midleft, HEADING)
            canvas.fill(caret, theme.GOLD)

        def index_at(pixel: Pixel) -> int:
            """The place in the text at a pixel. Left of the box is one more, so a drag scrolls."""
            x = pixel[0] / canvas.scale
            near = range(first, first + len(shown) + 1)
            return first - 1 if x < box.left else min(near, key=lambda at: abs(x_of(at) - x))

        self._add_keys(canvas)
        self._add_hotspot(canvas, box, canvas.pixels(caret), index_at)

    def _scroll_to(self, cursor: int, text: str, canvas: Canvas, room: int) -> None:
        def fits(first: int, last: int) -> bool:
            shown = text[first : first + _MOST_SHOWN]
            return last - first <= _MOST_SHOWN and _width(canvas, shown, last - first) <= room

        first = max(min(self._first, cursor), cursor - _MOST_SHOWN)
        while first < cursor and not fits(first, cursor):
            first += 1
        while first and fits(first - 1, len(text)):
            first -= 1
        self._first = first

    def _add_hotspot(
        self, canvas: Canvas, box: Rect, caret: Rect, index_at: Callable[[Pixel], int]
    ) -> None:
        def stroke(_: Pixel, to: Pixel) -> None:
            self.line.go_to(index_at(to), selecting=self._is_dragging or is_shift_held())
            self._is_dragging = True

        canvas.add(
            Hotspot(
                self._name,
                box,
                stroke=stroke,
                release=partial(setattr, self, "_is_dragging", False),
                double_click=lambda pixel: self.line.select_word(index_at(pixel)),
                typing=Typing(self.type, self._compose, caret, bool(self._composed)),
            )
        )

    def _add_keys(self, canvas: Canvas) -> None:
        line = self.line
        for shift, selecting in (("", False), ("shift+", True)):
            for key, way in (("left", -1), ("right", 1)):
                canvas.shortcut(f"{shift}{key}", partial(line.step, way, False, selecting))
                canvas.shortcut(f"ctrl+{shift}{key}", partial(line.step, way, True, selecting))
            for keys, index in ((("home", "up"), 0), (("end", "down"), len(line.text))):
                for key in keys:
                    canvas.shortcut(f"{shift}{key}", partial(line.go_to, index, selecting))
        for key, way in (("backspace", -1), ("delete", 1)):
            canvas.shortcut(key, partial(line.erase, way))
            canvas.shortcut(f"ctrl+{key}", partial(line.erase, way, True))
        canvas.shortcut("ctrl+a", line.select_all)


def _width(canvas: Canvas, text: str, count: int) -> int:
    return round(width_of(text, canvas.px(HEADING), font=canvas.font, count=count) / canvas.scale)
