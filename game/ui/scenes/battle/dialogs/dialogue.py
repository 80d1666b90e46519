"""Lines of dialogue, one at a time. They take the panel's place, and so hide none of the board."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Rect

from game.tactics.battle import Battle
from game.tactics.model.events import Line
from game.tactics.model.units import Unit
from game.ui.art import palette
from game.ui.art.portraits import silhouette
from game.ui.board.view import BoardView
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.layout import Space, centred
from game.ui.toolkit.scroll import Passage, Scroll

_PORTRAIT, _NAME, _BUTTONS = 148, 30, 40  # heights
_MARGIN, _GAP = 12, 10
_TEXT = 17


@dataclass
class Dialogue:
    lines: Sequence[Line]
    battle: Battle
    board: BoardView
    at: int = 0
    _scroll: Scroll = field(default_factory=lambda: Scroll("dialogue"))

    def draw(self, canvas: Canvas, close: Action) -> None:
        line, unit = self.lines[self.at], self.speaker
        advance = close if self._is_last else self._next
        canvas.add(Hotspot("dialogue", canvas.area, advance, is_barrier=True))
        canvas.holds_notices = True
        self._mark_on_board(canvas, unit)
        card = self._take_panel(canvas)
        canvas.fill(card, palette.TEAM[unit.team] if unit else theme.GOLD, 13)
        space = widgets.card(canvas, card.inflate(-6, -6), _MARGIN - 3)
        name = canvas.texts.say(unit.name if unit else line.speaker)
        if name:
            place = space.left(_PORTRAIT, 16) if canvas.foot else space.top(_PORTRAIT, _GAP)
            size = canvas.px(_PORTRAIT)
            face = self.board.pictures.portrait(unit, size) if unit else silhouette(size)
            canvas.place(face, place.center)
        self._draw_buttons(canvas, Space(space.bottom(_BUTTONS, _GAP)), advance, close)
        if name:
            row, align = space.top(_NAME, 0), 0 if canvas.foot else 0.5
            canvas.shortened(name, row, theme.HEADING, theme.GOLD, bold=True, align=align)
        text, room = canvas.texts.say(line.text), space.rest
        if not name:  # the narrator's words stand in the middle of the room that is left over
            height = canvas.height_of(text, room.width, _TEXT)
            room = centred(room, room.width, min(height, room.height))
        self._scroll.show_text(canvas, room, [Passage(text, _TEXT)])

    @property
    def _is_last(self) -> bool:
        return self.at == len(self.lines) - 1

    @property
    def speaker(self) -> Unit | None:
        """The unit that speaks, in the team that it is in now, or was in when it went."""
        battle, names = self.battle, [name for _, name in self.lines[self.at].speaker.texts]
        for unit in (*battle.units, *battle.fallen):
            if any(map(unit.is_called, names)):
                return unit
        absent = next(filter(None, map(battle.scenario.called, names)), None)
        for index in sorted(battle.happened):
            for join in battle.scenario.events[index].join:
                if absent and absent.is_called(join.unit):
                    absent = absent.changed(team=join.team)
        return absent

    def _take_panel(self, canvas: Canvas) -> Rect:
        """Blank the panel, and return the card's place: one for all lines, so its buttons stay."""
        screen = Space(canvas.area)
        screen.top(theme.BAR_HEIGHT, 0)
        panel = screen.bottom(canvas.foot) if canvas.foot else screen.right(theme.PANEL_WIDTH)
        canvas.fill(panel, theme.PANEL)
        card = panel.inflate(-16, -16)
        say, width = canvas.texts.say, card.width - 2 * _MARGIN
        longest = max(canvas.height_of(say(line.text), width, _TEXT) for line in self.lines)
        needed = _PORTRAIT + _NAME + longest + _BUTTONS + 2 * (_GAP + _MARGIN)
        return Space(card).top(min(needed, card.height))

    def _draw_buttons(self, canvas: Canvas, row: Space, advance: Action, close: Action) -> None:
        # At the right under the board, one click too many would land on End turn.
        take = row.left if canvas.foot else row.right
        widgets.button(canvas, take(96, 6), "dialogue.next", advance, key="return", primary=True)
        canvas.shortcut("space", advance)
        canvas.shortcut("escape", close)
        if not self._is_last:
            widgets.button(canvas, take(66), "dialogue.skip", close, key="escape")
        if len(self.lines) > 1:
            canvas.label(f"{self.at + 1} / {len(self.lines)}", row.rest, theme.SMALL, theme.MUTED)

    def _mark_on_board(self, canvas: Canvas, speaker: Unit | None) -> None:
        board = self.board
        if here := next((u for u in self.battle.units if speaker and u.name == speaker.name), None):
            board.bring_into_view(here.at)
            viewport = Rect([round(edge / canvas.scale) for edge in board.camera.viewport])
            with canvas.clipped(viewport):
                board.draw_cursor(canvas.surface, here.at, theme.GOLD)

    def _next(self) -> None:
        self.at, self._scroll = self.at + 1, Scroll("dialogue")
