"""Circle the Cat: its screen, on which clicks become blocks."""

from datetime import date
from functools import partial

from game.cat import Board
from game.cat.dealing import Deal, of_the_day
from game.files.maps.catalog import following_map
from game.files.maps.live_file import LiveFile
from game.files.maps.puzzles import Puzzle
from game.pathfinding import Cell
from game.text.phrases import phrase
from game.ui.art.cat import cat as cat_picture
from game.ui.shell.file_problems import FileProblems
from game.ui.shell.requests import ListMaps
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas, Hotspot, Pixel
from game.ui.toolkit.dialog import Choices, Dialog
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import Scroll

from .controls import Controls
from .drawing import draw_session
from .panel import draw_panel
from .session import Session


class CatScene(Scene):
    topic = "cat"

    def __init__(
        self, services: Services, start: Deal | Board | LiveFile[Puzzle], cat: str
    ) -> None:
        super().__init__(services)
        self.controls = Controls(services, start, cat)
        self._problems = FileProblems()
        self._briefing = Scroll("briefing")
        self._hovered: Cell | None = None
        self._ended: object = None  # the finished chase whose ending has been shown

    def close(self) -> None:
        self.controls.stop_thinking()

    def _hover(self, pixel: Pixel) -> None:
        self._hovered = (
            self.controls.session.garden.camera.cell_at(pixel) if self.controls.session else None
        )

    def _click(self, pixel: Pixel) -> None:
        self._hover(pixel)
        if self.controls.session and self._hovered and self.controls.session.block(self._hovered):
            self.services.sound.play("block")

    def update(self, seconds: float) -> bool:
        if self.controls.update(seconds):
            return True
        session = self.controls.session
        assert session is not None
        changed = session.update(self.services.animated(seconds))
        if (
            session.chase.is_over
            and not session.garden.is_moving
            and self._ended is not session.chase
        ):
            self._ended = session.chase
            self._end(session)
        return changed

    def _end(self, session: Session) -> None:
        moves, is_won = session.chase.moves, session.chase.board.trapped
        is_in_series = self.controls.live and following_map(self.controls.live.file.path)
        choices: Choices = [
            ("cat.next_puzzle" if is_in_series else "cat.new", self.controls.next_board),
            ("cat.retry", self.controls.retry),
        ]
        if not is_won:
            choices.insert(0, ("cat.review", session.review))
        elif moves and (key := self.controls.record_key(session.is_helped)):
            self.services.record(key, moves)
        end = "won" if is_won else "lost"
        self.services.sound.play("win" if is_won else "meow")
        picture = partial(cat_picture, "sulk" if is_won else "glee")
        self.services.ask(
            Dialog(phrase(f"cat.{end}"), phrase(f"cat.{end}_text", n=moves), choices, picture)
        )

    def draw(self, canvas: Canvas) -> None:
        screen, session = Space(canvas.area), self.controls.session
        self._draw_bar(canvas, self.top_bar(canvas, screen))
        panel = self.side_panel(canvas, screen)
        if session:
            hovered = self._hovered if canvas.hovered == "garden" else None
            with canvas.clipped(screen.rest):
                draw_session(
                    canvas,
                    screen.rest,
                    session,
                    hovered,
                    self.controls.is_coached,
                    self.controls.shows_lines,
                )
            canvas.add(Hotspot("garden", screen.rest, click=self._click, hover=self._hover))
        else:
            canvas.place(cat_picture("blink", canvas.px(120)), screen.rest.center)
        if self.controls.live:
            self._problems.draw(canvas, screen.rest, self.controls.live.problems)
        draw_panel(canvas, panel, self.controls, self._briefing)

    def _draw_bar(self, canvas: Canvas, bar: Space) -> None:
        today = of_the_day(date.today())
        share = (
            partial(self.controls.share, self.controls.session.chase.boards[0])
            if self.controls.session
            else None
        )
        for name, action in (
            ("cat.code", share),
            ("cat.daily", partial(self.controls.start_dealing, today)),
            ("cat.puzzles", self.services.way_to(ListMaps("puzzles"))),
        ):
            widgets.button(
                canvas, bar.right(widgets.button_width(canvas, name, False) - 8), name, action
            )
        if self.controls.live:
            self._problems.draw_button(canvas, bar, self.controls.live.problems)
            title = canvas.texts.say(self.controls.live.file.content.name)
        else:
            title = canvas.texts(
                "cat.daily_title" if self.controls.is_playing(today) else "menu.cat"
            )
        self.title(canvas, bar, title)
