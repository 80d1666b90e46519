"""Today's Win in one, at the top of its shelf. It is made on a thread while the card shows."""

from concurrent.futures import Future
from datetime import date
from functools import partial

from pygame import Rect, Surface

from game.files.maps.live_file import LiveFile
from game.files.maps.win_in_one import NAME, Daily, daily
from game.files.user.records import daily_key
from game.ui.shell.requests import PlayMap
from game.ui.shell.services import Services
from game.ui.system.background import in_background
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space, centred

from .map_card import draw_solved, picture_of_map

HEIGHT = 140
_PICTURE, _BUTTON = 176, 130  # widths


class DailyCard:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._day: date | None = None
        self._making: Future[Daily] | None = None
        self._made: Daily | None = None
        self._is_wanted = False  # it was clicked before it was ready
        self._picture = Surface((0, 0))

    def update(self) -> bool:
        """Return True if the card looks different. At midnight it begins the next day's puzzle."""
        if (today := date.today()) != self._day:
            self.stop()
            self._day, self._made, self._picture = today, None, Surface((0, 0))
            self._making = in_background(partial(daily, today))
            return True
        if not (self._making and self._making.done()):
            return False
        self._made, self._making = self._making.result(), None
        if self._is_wanted:
            self._play()
        return True

    def stop(self) -> None:
        """Stop making the puzzle. One that is already made is kept."""
        if self._making:
            self._making.cancel()
            self._making = self._day = None
        self._is_wanted = False

    def _play(self) -> None:
        self._is_wanted = self._made is None
        if self._made:
            self._services.go(PlayMap(LiveFile(self._made.file, None)))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        texts, records, day = canvas.texts, self._services.records, self._day or date.today()
        color = theme.mix(theme.CARD, theme.GOLD, 0.1)
        space = Space(widgets.face(canvas, rect, "daily", color), 8)
        canvas.add(Hotspot("daily", rect, self._play))
        frame = space.left(_PICTURE, 16)
        self._draw_picture(canvas, frame)
        best, helped = (records.best(daily_key(NAME, day, each)) for each in (False, True))
        if best or helped:
            draw_solved(canvas, frame, is_unaided=bool(best))
        name = "win_in_one.again" if best or helped else "win_in_one.play"
        place = centred(space.right(_BUTTON + 16), _BUTTON, 44)
        play = None if self._is_wanted else self._play
        widgets.button(canvas, place, name, play, primary=not (best or helped), size=16)
        space.top(2, 0)
        canvas.text(texts("win_in_one.daily"), space.top(30, 0).midleft, 22, theme.GOLD, bold=True)
        grade = texts(f"win_in_one.grade_{self._made.grade}" if self._made else "win_in_one.making")
        facts = [day.isoformat(), grade]
        if attempts := records.attempts(NAME, day):
            facts.append(texts("win_in_one.attempts", n=attempts))
        canvas.label(" · ".join(facts), space.top(24, 2), bold=True)
        streak, row = records.streak(NAME, day), Space(space.bottom(26, 0))
        color = theme.GOLD if streak else theme.MUTED
        canvas.icon("star", row.left(18, 6).center, color, 16)
        words = texts("share.streak", n=streak) if streak else texts("win_in_one.no_streak")
        canvas.label(words, row.rest, color=color, bold=bool(streak))
        canvas.paragraph(texts("win_in_one.daily_about"), space.rest, theme.SMALL, theme.MUTED)

    def _draw_picture(self, canvas: Canvas, frame: Rect) -> None:
        canvas.fill(frame, theme.BACKDROP)
        if not self._made:
            canvas.icon("hourglass", frame.center, theme.MUTED, 32)
            return
        if self._picture.get_size() != (size := canvas.pixels(frame).size) and not canvas.pressed:
            file = self._made.file
            self._picture = picture_of_map(file.content, size, canvas.font, file.path)
        with canvas.clipped(frame):
            canvas.place(self._picture, frame.center)
