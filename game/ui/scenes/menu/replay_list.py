"""The replays in the user's folder, newest first."""

import time
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.files.disk.places import real_path
from game.files.user.replay_folder import MOST_RECENT, all_replays, is_kept, keep, kept_folder
from game.files.user.replays import UNFINISHED, Replay, Summary, read_replay, read_summary
from game.files.user.stored import StoreError
from game.text.phrases import phrase
from game.ui.board.preview import preview
from game.ui.shell.requests import ShowFolder, Watch
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.shell.verdict import headline, view_of
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space, centred
from game.ui.toolkit.scroll import BAR, Scroll

_WIDEST, _ROW, _PICTURE = 860, 84, (112, 64)
_SECONDS_BETWEEN_LOOKS = 1
_COLORS = {"won": theme.GOLD, "lost": theme.BAD, "told": theme.TEXT}


@dataclass
class _ReplayRow:
    path: Path
    written: float
    is_read: bool = False
    summary: Summary | None = None  # none if it cannot be read
    picture: Surface | None = None


class ReplayListScene(Scene):
    topic = "replays"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._rows: list[_ReplayRow] = []
        self._in_view: list[_ReplayRow] = []
        self._picture_size = _PICTURE  # in pixels
        self._scroll = Scroll("list")
        self.resume()

    def resume(self) -> None:
        known = {(row.path, row.written): row for row in self._rows}
        self._rows = [known.get(dated) or _ReplayRow(*dated) for dated in all_replays().items()]
        self._waited = 0.0

    def update(self, seconds: float) -> bool:
        self._waited, listed = self._waited + seconds, self._rows
        if self._waited > _SECONDS_BETWEEN_LOOKS:
            self.resume()
        # One row a frame, so that the list opens at once however long it is.
        return any(map(self._prepare, self._in_view)) or listed != self._rows

    def _prepare(self, row: _ReplayRow) -> bool:
        if not row.is_read:
            row.is_read = True
            with suppress(StoreError):  # a click on it says why
                row.summary = read_summary(row.path)
            return True
        if row.summary and not (row.picture and row.picture.get_size() == self._picture_size):
            scenario, font = row.summary.scenario, self.services.preferences.font
            row.picture = preview(scenario, self._picture_size, font, True, row.summary.map_path)
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        screen = Space(canvas.area)
        self.title(canvas, self.top_bar(canvas, screen), canvas.texts("menu.replays"))
        self._draw_footer(canvas, screen.bottom(theme.BAR_HEIGHT, 0))
        window = screen.rest.inflate(min(-2 * BAR, _WIDEST - screen.rest.width), 0)
        if not self._rows:
            advice = canvas.texts("replay.none", folder=real_path(kept_folder()))
            room = window.inflate(-160, -window.height // 2)
            canvas.paragraph(advice, room, 17, theme.MUTED, align=0.5)
        self._in_view = []
        self._picture_size = canvas.px(_PICTURE[0]), canvas.px(_PICTURE[1])
        with self._scroll.showing(canvas, window, _ROW * len(self._rows) + 20) as content:
            for index, row in enumerate(self._rows):
                rect = Rect(content.left, content.top + 14 + index * _ROW, content.width, _ROW - 8)
                if rect.colliderect(window):
                    self._in_view.append(row)
                    self._draw_row(canvas, rect, row, f"replay {index}")

    def _draw_row(self, canvas: Canvas, rect: Rect, row: _ReplayRow, name: str) -> None:
        canvas.fill(rect, theme.BUTTON if canvas.hovered == name else theme.CARD, 10)
        watch = self.services.way_to(Watch(row.path))
        canvas.add(Hotspot(name, rect, watch))
        space, summary, texts = Space(rect, 6), row.summary, canvas.texts
        frame = space.left(_PICTURE[0], 14)
        if row.picture:
            canvas.place(row.picture, frame.center)
        if summary:
            self._draw_keeping(canvas, space.right(120, 12).inflate(-8, -26), row, name)
            title = texts.say(summary.scenario.name)
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(row.written))
            detail = texts("replay.row", n=summary.turns, when=when)
            ending = summary.scenario.sides, summary.winner, summary.players
            result = headline(*ending)
            result = phrase("replay.undecided") if summary.how == UNFINISHED else result
            color, at = _COLORS[view_of(*ending)], space.right(130).midright
            canvas.text(texts.say(result), at, 17, color, bold=True, align=1)
        elif row.is_read:
            canvas.icon("warning", frame.center, theme.BAD, 30)
            title, detail = row.path.name, texts("replay.bad")
        else:
            return
        words = Space(centred(space.rest, space.rest.width, 48))
        tip = canvas.shortened(title, words.top(26, 0), 17, bold=True)
        canvas.label(detail, words.rest, theme.SMALL, theme.MUTED)
        if tip:  # or its tooltip would take the click
            canvas.add(Hotspot(name, space.rest, watch, tip=tip))

    def _draw_keeping(self, canvas: Canvas, rect: Rect, row: _ReplayRow, name: str) -> None:
        if is_kept(row.path):
            canvas.icon("star", (rect.left + 24, rect.centery), theme.GOLD)
            canvas.text(canvas.texts("replay.kept"), rect.move(40, 0).midleft, color=theme.GOLD)
        else:
            label = canvas.texts("replay.keep")
            action = partial(self.services.when_done, partial(read_replay, row.path), self._keep)
            widgets.button(canvas, rect, f"keep {name}", action, icon="star", label=label)

    def _keep(self, replay: Future[Replay]) -> None:
        with self.services.storing():
            keep(replay.result())
        self.resume()

    def _draw_footer(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(rect, theme.PANEL)
        space, show = Space(rect, 8), self.services.way_to(ShowFolder(kept_folder()))
        widgets.button_at_right(canvas, space, "replay.list_folder", show, icon="folder")
        space.left(0)
        canvas.label(canvas.texts("replay.list_note", n=MOST_RECENT), space.rest, color=theme.MUTED)
