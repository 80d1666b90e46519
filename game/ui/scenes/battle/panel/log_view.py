"""The last moves: a list in the panel that can be clicked, and their trails on the board."""

from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.tactics.battle import Battle
from game.tactics.model.teams import Team
from game.tactics.session.history import History
from game.tactics.session.log import Go, Log, LogEntry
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
    entry: LogEntry | None  # none for a heading
    team: Team


class LogView:
    def __init__(self) -> None:
        self.is_open = True  # in the panel, rather than the briefing
        self.chosen: LogEntry | None = None
        self._pointed: LogEntry | None = None
        self._log: Log | None = None
        self._battle: Battle | None = None  # as it was when nothing last moved
        self._viewer: Team = "blue"
        self._followed: tuple[History | None, int] = None, 0
        self._rows: list[_LogRow] = []
        self._rows_of: tuple[object, Log, Team] | None = None
        self._scroll = Scroll("log")

    def follow(self, history: History, is_playing: bool, viewer: Team) -> None:
        """Keep up with the history, but leave out a command that is still being shown."""
        at, self._viewer = max(0, history.at - is_playing), viewer
        if self._followed[0] is not history or self._followed[1] != at:
            self._followed, self._log = (history, at), Log.of(history, at, self._log)
            self.chosen = self._pointed = None
        if not (is_playing and self._battle):
            self._battle = history.now

    @property
    def enemy_entries(self) -> list[LogEntry]:
        if not ((log := self._log) and self._battle):
            return []
        enemies = self._battle.scenario.sides.enemies_of(self._viewer)
        return [entry for go in log.goes if go.team in enemies for entry in go.entries]

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing to list, or only the player's own moves of the first turn."""
        if not (log := self._log):
            return True
        has_news = any(go.entries for go in log.goes if go.team != self._viewer)
        is_listed = any(go.entries or self._has_passed(go) for go in log.goes)
        return not (has_news or (is_listed and log.goes[-1].turn > 1))

    def _has_passed(self, go: Go) -> bool:
        """Whether that go is over, and its team could have done something but did not."""
        assert self._log
        assert self._battle
        is_to_move = go.team == self._log.goes[-1].team
        return not (go.entries or is_to_move or self._battle.is_inert(go.team))

    @property
    def shown(self) -> LogEntry | None:
        """The entry of the log to pick out on the board."""
        return self._pointed or self.chosen

    def dismiss(self) -> None:
        self.chosen = self._pointed = None

    def draw_trails(self, surface: Surface, board: BoardView) -> None:
        """Draw the chosen entry's route, or else the enemy's last moves, under the units."""
        camera = board.camera
        if entry := self.shown:
            color = theme.lighter(palette.TEAM[entry.unit.team], 0.3)
            draw_arrow(surface, camera, entry.route, color)
            board.draw_cursor(surface, entry.route[-1], theme.GOLD)
            return
        for entry in self.enemy_entries if camera.size >= 10 else ():
            if len(entry.route) > 1 and camera.shows(entry.route[0], len(entry.route)):
                color = theme.lighter(palette.TEAM[entry.unit.team], 0.25)
                draw_trail(surface, camera, entry.route, color)

    def draw_blow(self, surface: Surface, board: BoardView) -> None:
        """Draw the chosen entry's attack or heal, over the units."""
        if (entry := self.shown) and entry.target:
            color = theme.GOOD if entry.is_help else palette.STRIKE
            badge = marks.badge("heal" if entry.is_help else "attack", board.size)
            board.put(surface, badge, entry.target.at)
            draw_dart(surface, board.camera, entry.route[-1], entry.target.at, color)

    def point(self, canvas: Canvas) -> None:
        """Note which row the mouse is on. Call it before the board is drawn."""
        rows, name = self._rows, canvas.hovered.removeprefix("log ")
        self._pointed = rows[int(name)].entry if name.isdigit() and int(name) < len(rows) else None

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
        if not (entry := row.entry):
            color = theme.lighter(palette.TEAM[row.team], 0.5)
            canvas.label(row.text, rect, theme.SMALL, color, bold=True)
            return
        if entry is self.chosen or canvas.hovered == name:
            canvas.fill(rect, theme.BUTTON if entry is self.chosen else theme.CARD, 6)
        figure = board.pictures.figure(entry.unit, canvas.px(22))
        canvas.place(figure, (rect.left + 13, rect.centery))
        has_fall = not entry.unit.health or (entry.target and not entry.target.health)
        color = theme.GOLD if has_fall else theme.MUTED if entry.kind == "moved" else theme.TEXT
        words = Rect(rect.left + _FIGURE + 2, rect.top + 3, rect.width - _FIGURE - 4, rect.height)
        canvas.paragraph(row.text, words, theme.SMALL, color)
        canvas.add(Hotspot(name, rect, partial(self._choose, entry, board)))

    def _choose(self, entry: LogEntry, board: BoardView) -> None:
        self.chosen = None if entry is self.chosen else entry
        board.bring_into_view(entry.route[-1])

    def _laid_out(self, canvas: Canvas, width: int) -> list[_LogRow]:
        """The rows with their places. Old ones are not measured again, as a log can be long."""
        assert self._log
        look = canvas.texts.language, canvas.font, canvas.scale, width
        if self._rows_of != (look, self._log, self._viewer):
            is_alike = self._rows_of and self._rows_of[0] == look
            known = {id(row.entry): row for row in self._rows if row.entry and is_alike}
            self._rows_of, self._rows, top = (look, self._log, self._viewer), [], 0
            for go in self._log.goes:
                (team, turn, entries), has_passed = go, self._has_passed(go)
                heading = canvas.texts("battle.banner", team=canvas.texts(f"team.{team}"), n=turn)
                heading = canvas.texts("log.passed", go=heading) if has_passed else heading
                for entry in (None, *entries) if entries or has_passed else ():
                    if row := known.get(id(entry)):
                        text, height = row.text, row.height
                    elif entry:
                        text = canvas.texts.say(entry.in_words)
                        height = canvas.height_of(text, width, theme.SMALL) + 6
                    else:
                        text = heading
                        height = canvas.height_of(text, width + _FIGURE, theme.SMALL, bold=True) + 2
                    self._rows.append(_LogRow(top, height, text, entry, team))
                    top += height
            self._scroll.go_to(top if self._log.goes[-1].entries else 0)
        return self._rows
