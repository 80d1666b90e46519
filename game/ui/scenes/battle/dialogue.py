"""Lines of dialogue, one at a time, under a board that stays in view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import Rect, Surface

from game.tactics.scenario import Scenario
from game.tactics.script.events import Line
from game.tactics.units import Unit
from game.ui.art import palette
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import Passage, Scroll

_WIDEST, _FIGURE, _MARGIN = 720, 104, 16


@dataclass
class Dialogue:
    """``figure_of`` gives a speaker's picture at a size in pixels, if it is a unit."""

    lines: Sequence[Line]
    scenario: Scenario
    figure_of: Callable[[Unit, int], Surface]
    at: int = 0
    _scroll: Scroll = field(default_factory=lambda: Scroll("dialogue"))

    def draw(self, canvas: Canvas, close: Action) -> None:
        line, is_last = self.lines[self.at], self.at == len(self.lines) - 1
        unit = next(
            filter(None, (self.scenario.called(name) for _, name in line.speaker.texts)), None
        )
        board_width = canvas.area.width - theme.PANEL_WIDTH
        text, width = canvas.texts.say(line.text), min(_WIDEST, board_width - 30)
        needed = canvas.height_of(text, width - 2 * _MARGIN - _FIGURE - 30, 17)
        card = Rect(0, 0, width, min(max(needed, 48), canvas.area.height // 2) + 106)
        card.midbottom = board_width // 2, canvas.area.bottom - 16
        onward = close if is_last else self._next
        canvas.add(Hotspot("dialogue", canvas.area, onward, is_barrier=True))
        canvas.fill(card.inflate(6, 6), palette.TEAM[unit.team] if unit else theme.GOLD, 16)
        canvas.fill(card, theme.PANEL, 13)
        space = Space(card, _MARGIN)
        if unit:
            frame = Rect(space.left(_FIGURE, 16).topleft, (_FIGURE, _FIGURE + 16))
            canvas.fill(frame, theme.CARD, 10)
            canvas.place(self.figure_of(unit, canvas.px(_FIGURE - 12)), frame.move(0, 4).center)
        row = Space(space.bottom(36, 4))
        widgets.button(canvas, row.right(130), "dialogue.next", onward, key="return", primary=True)
        canvas.shortcut("space", onward)
        canvas.shortcut("escape", close)
        if not is_last:
            widgets.button(canvas, row.right(110), "dialogue.skip", close, key="escape")
        if len(self.lines) > 1:
            canvas.text(
                f"{self.at + 1} / {len(self.lines)}", row.rest.midleft, theme.SMALL, theme.MUTED
            )
        if name := canvas.texts.say(unit.name if unit else line.speaker):
            canvas.text(
                name,
                space.top(26, 4).midleft,
                theme.HEADING,
                theme.GOLD,
                bold=True,
                width=space.rest.width,
            )
        self._scroll.show_text(canvas, space.rest, [Passage(text, 17)])

    def _next(self) -> None:
        self.at, self._scroll = self.at + 1, Scroll("dialogue")
