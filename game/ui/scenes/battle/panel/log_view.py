"""The last moves: a list in the panel that can be clicked, and their trails on the board."""

from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.tactics.model.teams import Team
from game.tactics.session.history import History
from game.tactics.session.log import Deed, Log
from game.ui.art import marks, palette
from game.ui.board.arrow import draw_arrow
from game.ui.board.lines import draw_dart, draw_trail
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.scroll import BAR, Scroll

_FIGURE = 26


class _LogRow(NamedTuple):
    top: int
    height: int
    text: str
    deed: Deed | None  # none for a heading
    team: Team


class LogView:
    def __init__(self) -> None:
        self.is_open = True  # in the panel, rather than the briefing
        self.chosen: Deed | None = None
        self._pointed: Deed | None = None
        self._log: Log | None = None
        self._enemy: Team = "red"
        self._followed: tuple[History | None, int] = None, 0
        self._rows: list[_LogRow] = []
        self._rows_of: tuple[object, Log, Team] | None = None
        self._scroll = Scroll("log")

    def follow(self, history: History, is_playing: bool, enemy: Team) -> None:
        """While a command is still being shown, the log does not give its end away."""
        at, self._enemy = max(0, history.at - is_playing), enemy
        if self._followed[0] is not history or self._followed[1] != at:
            self._followed, self._log = (history, at), Log.of(history, at, self._log)
            self.chosen = self._pointed = None

    @property
    def enemy_deeds(self) -> tuple[Deed, ...]:
        if not (log := self._log):
            return ()
        return log.this_go if log.battle.team == self._enemy else log.last_go

    @property
    def is_empty(self) -> bool:
        return not self.enemy_deeds and not (self._log and self._log.battle.turn > 1)

    @property
    def shown(self) -> Deed | None:
        """The one to pick out on the board."""
        return self._pointed or self.chosen

    def dismiss(self) -> None:
        self.chosen = self._pointed = None

    def draw_trails(self, surface: Surface, board: BoardView) -> None:
        """Under the units."""
        camera = board.camera
        if deed := self.shown:
            color = theme.lighter(palette.TEAM[deed.unit.team], 0.3)
            draw_arrow(surface, camera, deed.route, color)
            board.draw_cursor(surface, deed.route[-1], theme.GOLD)
            return
        for deed in self.enemy_deeds if camera.size >= 10 else ():
            if len(deed.route) > 1 and camera.shows(deed.route[0], len(deed.route)):
                color = theme.lighter(palette.TEAM[deed.unit.team], 0.25)
                draw_trail(surface, camera, deed.route, color)
                board.put(surface, marks.dot(board.size // 4 + 2, color), deed.route[0])

    def draw_blow(self, surface: Surface, board: BoardView) -> None:
        """Over the units."""
        if (deed := self.shown) and deed.target:
            color = theme.GOOD if deed.change > 0 else palette.STRIKE
            badge = marks.badge("heal" if deed.change > 0 else "attack", board.size)
            board.put(surface, badge, deed.target.at)
            draw_dart(surface, board.camera, deed.route[-1], deed.target.at, color)

    def point(self, canvas: Canvas) -> None:
        """Before the board is drawn: which row is the mouse on?"""
        rows, name = self._rows, canvas.hovered.removeprefix("log ")
        self._pointed = rows[int(name)].deed if name.isdigit() and int(name) < len(rows) else None

    def draw_list(self, canvas: Canvas, rect: Rect, board: BoardView) -> None:
        rect = Rect(rect.topleft, (rect.width - BAR, rect.height))
        rows = self._laid_out(canvas, rect.width - _FIGURE - 4)
        with self._scroll.showing(canvas, rect, rows[-1].top + rows[-1].height) as content:
            for index, row in enumerate(rows):
                if -row.height < (top := content.top + row.top) - rect.top < rect.height:
                    area = Rect(rect.left, top, rect.width, row.height)
                    self._draw_row(canvas, area, f"log {index}", row, board)

    def _draw_row(
        self, canvas: Canvas, rect: Rect, name: str, row: _LogRow, board: BoardView
    ) -> None:
        if not (deed := row.deed):
            color = theme.lighter(palette.TEAM[row.team], 0.5)
            canvas.label(row.text, rect, theme.SMALL, color, bold=True)
            return
        if deed is self.chosen or canvas.hovered == name:
            canvas.fill(rect, theme.BUTTON if deed is self.chosen else theme.CARD, 6)
        figure = board.pictures.figure(deed.unit, canvas.px(22))
        canvas.place(figure, (rect.left + 13, rect.centery))
        has_fall = not deed.unit.health or (deed.target and not deed.target.health)
        color = theme.GOLD if has_fall else theme.MUTED if deed.kind == "moved" else theme.TEXT
        words = Rect(rect.left + _FIGURE + 2, rect.top + 3, rect.width - _FIGURE - 4, rect.height)
        canvas.paragraph(row.text, words, theme.SMALL, color)
        canvas.add(Hotspot(name, rect, partial(self._choose, deed, board)))

    def _choose(self, deed: Deed, board: BoardView) -> None:
        self.chosen = None if deed is self.chosen else deed
        board.bring_into_view(deed.route[-1])

    def _laid_out(self, canvas: Canvas, width: int) -> list[_LogRow]:
        """A vast army's log is long, so old rows are not set again."""
        assert self._log
        look = canvas.texts.language, canvas.font, canvas.scale, width
        if self._rows_of != (look, self._log, self._enemy):
            is_alike = self._rows_of and self._rows_of[0] == look
            known = {id(row.deed): row for row in self._rows if row.deed and is_alike}
            self._rows_of, self._rows, top = (look, self._log, self._enemy), [], 0
            for team, turn, deeds in self._log.goes:
                heading = canvas.texts("battle.banner", team=canvas.texts(f"team.{team}"), n=turn)
                has_passed = turn > 0 and not deeds and team != self._log.battle.team
                heading = canvas.texts("log.passed", go=heading) if has_passed else heading
                for deed in (None, *deeds) if deeds or has_passed else ():
                    if row := known.get(id(deed)):
                        text, height = row.text, row.height
                    elif deed:
                        text = canvas.texts.say(deed.in_words)
                        height = canvas.height_of(text, width, theme.SMALL) + 6
                    else:
                        text = heading
                        height = canvas.height_of(text, width + _FIGURE, theme.SMALL, bold=True) + 2
                    self._rows.append(_LogRow(top, height, text, deed, team))
                    top += height
            self._scroll.go_to(top if self._log.this_go else 0)
        return self._rows
