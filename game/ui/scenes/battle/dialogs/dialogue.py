"""Lines of dialogue, one at a time, on the side of the board where they hide the least."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Rect

from game.tactics.battle import Battle
from game.tactics.model.events import Line
from game.tactics.model.units import Unit
from game.ui.art import palette
from game.ui.board.view import BoardView
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import Passage, Scroll

_WIDEST, _FIGURE, _MARGIN = 720, 104, 16


@dataclass
class Dialogue:
    lines: Sequence[Line]
    battle: Battle
    board: BoardView
    at: int = 0
    _scroll: Scroll = field(default_factory=lambda: Scroll("dialogue"))

    def draw(self, canvas: Canvas, close: Action) -> None:
        line, is_last = self.lines[self.at], self.at == len(self.lines) - 1
        unit = next(
            filter(None, (self.battle.scenario.called(name) for _, name in line.speaker.texts)),
            None,
        )
        board_width = canvas.area.width - theme.PANEL_WIDTH
        text, width = canvas.texts.say(line.text), min(_WIDEST, board_width - 30)
        needed = canvas.height_of(text, width - 2 * _MARGIN - _FIGURE - 30, 17)
        card = Rect(0, 0, width, min(max(needed, 48), canvas.area.height // 2) + 106)
        card.centerx = board_width // 2
        speaker = next(
            (each for each in self.battle.units if unit and each.name == unit.name), None
        )
        self._make_way(canvas, card, speaker, text)
        advance = close if is_last else self._next
        canvas.add(Hotspot("dialogue", canvas.area, advance, is_barrier=True))
        canvas.fill(card.inflate(6, 6), palette.TEAM[unit.team] if unit else theme.GOLD, 16)
        canvas.fill(card, theme.PANEL, 13)
        space = Space(card, _MARGIN)
        if unit:
            frame = Rect(space.left(_FIGURE, 16).topleft, (_FIGURE, _FIGURE + 16))
            canvas.fill(frame, theme.CARD, 10)
            canvas.place(
                self.board.pictures.figure(unit, canvas.px(_FIGURE - 12)), frame.move(0, 4).center
            )
        row = Space(space.bottom(36, 4))
        widgets.button(canvas, row.right(130), "dialogue.next", advance, key="return", primary=True)
        canvas.shortcut("space", advance)
        canvas.shortcut("escape", close)
        if not is_last:
            widgets.button(canvas, row.right(110), "dialogue.skip", close, key="escape")
        if len(self.lines) > 1:
            canvas.text(
                f"{self.at + 1} / {len(self.lines)}", row.rest.midleft, theme.SMALL, theme.MUTED
            )
        if name := canvas.texts.say(unit.name if unit else line.speaker):
            canvas.shortened(name, space.top(26, 4), theme.HEADING, theme.GOLD, bold=True)
        self._scroll.show_text(canvas, space.rest, [Passage(text, 17)])

    def _make_way(self, canvas: Canvas, card: Rect, speaker: Unit | None, text: str) -> None:
        """Marks the speaker, and moves the card off it, off those it names, and off the rest."""
        board, camera = self.board, self.board.camera
        if speaker:
            board.bring_into_view(speaker.at)
            with canvas.clipped(Rect([round(edge / canvas.scale) for edge in camera.viewport])):
                board.draw_cursor(canvas.surface, speaker.at, theme.GOLD)
        speakers = {name for line in self.lines for _, name in line.speaker.texts}

        def hidden(top: int) -> list[int]:
            area = canvas.pixels(Rect((card.left, top), card.size)).inflate(board.size, board.size)
            units = [u for u in self.battle.units if area.collidepoint(camera.middle(u.at))]
            names = [name for u in units for _, name in u.name.texts]
            return [speaker in units, sum(n in text or n in speakers for n in names), len(units)]

        card.top = min(canvas.area.bottom - 12 - card.height, 12, key=hidden)

    def _next(self) -> None:
        self.at, self._scroll = self.at + 1, Scroll("dialogue")
