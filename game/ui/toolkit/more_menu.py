"""One button for the controls that are seldom wanted, and the list that drops from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.ui.system.keys import key_label

from . import theme, widgets
from .canvas import Action, Canvas, Hotspot
from .dialog import Modal, close_then
from .layout import Space
from .theme import GOLD, MUTED, SMALL, TEXT

_ROW, _DIVIDER, _MARGIN = 34, 9, 6
_ICON, _KEY = 36, 40  # widths


class Option(NamedTuple):
    """A line of the menu. As with a button, ``name`` is its key in the language file."""

    name: str
    action: Action | None
    icon: str
    key: str = ""
    is_lit: bool = False
    stays_open: bool = False  # for what may be pressed several times


Groups = Sequence[Sequence[Option]]


def more_button(
    canvas: Canvas, rect: Rect, groups: Callable[[], Groups], ask: Callable[[Modal], object]
) -> None:
    """Draw the button, which hands its menu to ``ask``. The options' keys work while it is shut."""
    widgets.button(canvas, rect, "common.more", partial(ask, MoreMenu(groups)), icon="more")
    for group in groups():
        for option in group:
            if option.key and option.action:
                canvas.shortcut(option.key, option.action)


@dataclass(frozen=True)
class MoreMenu:
    """The list, under the right end of the top bar. A click anywhere else shuts it."""

    groups: Callable[[], Groups]  # asked for every frame, as an option may change itself

    def draw(self, canvas: Canvas, close: Action) -> None:
        groups = [group for group in self.groups() if group]
        labels = [canvas.texts(option.name) for group in groups for option in group]
        width = max(map(canvas.measure, labels)) + _ICON + _KEY + 2 * _MARGIN
        height = len(labels) * _ROW + (len(groups) - 1) * _DIVIDER + 2 * _MARGIN
        rect = Rect(0, theme.BAR_HEIGHT, max(width, theme.PANEL_WIDTH - 12), height)
        rect.right = canvas.area.right - 6
        canvas.add(Hotspot("beside menu", canvas.area, close, right_click=close, is_barrier=True))
        canvas.add(Hotspot("menu", rect))
        canvas.shortcut("escape", close)
        canvas.fill(rect.inflate(8, 8).move(0, 3), theme.faded(theme.INK, 0.6), 14)
        space = widgets.card(canvas, rect, _MARGIN)
        for index, group in enumerate(groups):
            if index:
                canvas.fill(space.top(_DIVIDER, 0).inflate(-16, 1 - _DIVIDER), theme.BUTTON)
            for option in group:
                _draw_option(canvas, space.top(_ROW, 0), option, close)


def _draw_option(canvas: Canvas, rect: Rect, option: Option, close: Action) -> None:
    action, row = option.action, Space(rect)
    if action and not option.stays_open:
        action = partial(close_then, close, action)
    if action and canvas.hovered == option.name:
        canvas.fill(rect, theme.BUTTON, 7)
    color = GOLD if option.is_lit else TEXT if action else theme.mix(MUTED, theme.CARD, 0.45)
    canvas.icon(option.icon, row.left(_ICON, 0).center, color, 17)
    canvas.text(key_label(option.key), row.right(_KEY, 0).center, SMALL, MUTED, align=0.5)
    canvas.label(canvas.texts(option.name), row.rest, color=color, bold=option.is_lit)
    canvas.add(Hotspot(option.name, rect, action, option.key, widgets.tip_for(canvas, option.name)))
