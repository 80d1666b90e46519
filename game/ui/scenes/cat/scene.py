"""Circle the Cat: choosing a board and a cat, and turning clicks into blocks."""

from concurrent.futures import Future
from datetime import date
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from game.cat import Board, codes
from game.cat.dealing import SIZES, Deal, Grade, deal, of_the_day
from game.files.maps.catalog import following_map
from game.files.maps.puzzles import Puzzle
from game.files.user.records import cat_key, map_key
from game.pathfinding import Cell
from game.text.texts import Phrase, phrase
from game.ui.art.cat import cat as cat_picture
from game.ui.shell.background import in_background
from game.ui.shell.file_problems import LiveFile
from game.ui.shell.scene import Scene
from game.ui.system import clipboard
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas, Hotspot, Pixel
from game.ui.toolkit.dialog import Choices, Dialog
from game.ui.toolkit.layout import Space
from game.ui.toolkit.prompt import Prompt

from .drawing import draw_session
from .panel import draw_panel
from .session import Session

if TYPE_CHECKING:
    from game.ui.app import App


class CatScene(Scene):
    topic = "cat"

    def __init__(
        self, app: "App", start: Deal | Board | LiveFile[Puzzle], cat: str, seed: int
    ) -> None:
        super().__init__(app)
        self.cat = cat
        self.live: LiveFile[Puzzle] | None = None
        self.session: Session | None = None  # none while a board is being dealt
        self.is_coached = self.shows_lines = False
        self._deal = Deal(seed=seed)
        self._is_dealt = False
        self._dealing: Future[Board] | None = None
        self._called_off = Event()
        self._hovered: Cell | None = None
        self._ended: object = None  # the finished chase whose ending has been shown
        if isinstance(start, Deal):
            self._start_dealing(start)
        elif isinstance(start, Board):
            self._play(start)
        else:
            self.live = start
            self._play(start.file.content.board)

    @property
    def size(self) -> int:
        return self.session.chase.board.size if self.session else self._deal.size

    @property
    def grade(self) -> Grade | None:
        return self._deal.grade if self._is_dealt or not self.session else self.session.grade

    def record_key(self, is_helped: bool) -> str | None:
        if self.live:
            return (
                map_key(self.live.file.path, is_helped)
                if self.cat == self.live.file.content.cat
                else None
            )
        return self.grade and cat_key(self.cat, self.size, self.grade, is_helped)

    def choose_size(self, size: int) -> None:
        self._start_dealing(Deal(size, self.grade or self._deal.grade, self._deal.seed + 1))

    def choose_grade(self, grade: Grade) -> None:
        size = self.size if self.size in SIZES else self._deal.size
        self._start_dealing(Deal(size, grade, self._deal.seed + 1))

    def next_board(self) -> None:
        following = self.live and following_map(self.live.file.path)
        if following:
            self.app.go.map(following, instead=True)
        else:
            self.choose_grade(self.grade or self._deal.grade)

    def choose_cat(self, cat: str) -> None:
        """A game under way goes on with the new cat, and then counts as helped."""
        if cat != self.cat:
            self.cat = cat
            if session := self.session:
                session.cat = cat
                session.is_helped |= session.chase.moves > 0 or session.is_thinking
                if session.chase.is_over:
                    self.retry()

    def retry(self) -> None:
        if self.session:
            self.session.back_to(0)

    def toggle_lines(self) -> None:
        self.shows_lines = not self.shows_lines

    def toggle_coach(self) -> None:
        self.is_coached = not self.is_coached

    def close(self) -> None:
        self._called_off.set()
        if self.session:
            self.session.close()

    def _start_dealing(self, wanted: Deal) -> None:
        self.close()
        self._deal, self._is_dealt, self.session, self.live = wanted, True, None, None
        self._called_off = Event()
        self._dealing = in_background(partial(deal, wanted, self._called_off.is_set))

    def _play(self, board: Board, is_helped: bool = False) -> None:
        self.close()
        self.session, self._dealing = Session(board, self.cat, self.app.notices.show), None
        self.session.is_helped = is_helped

    def _play_code(self, code: str) -> Phrase | None:
        try:
            board = codes.decode(code)
        except ValueError:
            return phrase("cat.bad_code")
        self.live, self._is_dealt = None, False
        self._play(board)
        return None

    def _share(self, board: Board) -> None:
        code = codes.encode(board)
        prompt = Prompt(phrase("cat.enter_code"), self._play_code, keypad=codes.ALPHABET)
        choices = [
            ("cat.copy", partial(self._copy, code)),
            ("cat.enter_code", partial(self.app.ask, prompt)),
        ]
        self.app.ask(Dialog(phrase("cat.code_title", code=code), phrase("cat.code_text"), choices))

    def _copy(self, code: str) -> None:
        self.app.notices.show(
            phrase("cat.copied" if clipboard.copy(code) else "cat.not_copied", code=code)
        )

    def _hover(self, pixel: Pixel) -> None:
        self._hovered = self.session.garden.camera.cell_at(pixel) if self.session else None

    def _click(self, pixel: Pixel) -> None:
        self._hover(pixel)
        if self.session and self._hovered and self.session.block(self._hovered):
            self.app.sound.play("block")

    def update(self, seconds: float) -> bool:
        if self._dealing:
            if self._dealing.done():
                self._play(self._dealing.result())
            return True
        session = self.session
        assert session is not None
        if self.live and self.live.update(seconds):
            if self.live.file.content.board != session.chase.boards[0]:
                self._play(self.live.file.content.board)
            return True
        changed = session.update(self.app.animated(seconds))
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
        is_in_series = self.live and following_map(self.live.file.path)
        choices: Choices = [
            ("cat.next_puzzle" if is_in_series else "cat.new", self.next_board),
            ("cat.retry", self.retry),
        ]
        if not is_won:
            choices.insert(0, ("cat.review", session.review))
        elif moves and (key := self.record_key(session.is_helped)):
            self.app.record(key, moves)
        end = "won" if is_won else "lost"
        self.app.sound.play("win" if is_won else "meow")
        picture = partial(cat_picture, "sulk" if is_won else "glee")
        self.app.ask(
            Dialog(phrase(f"cat.{end}"), phrase(f"cat.{end}_text", n=moves), choices, picture)
        )

    def draw(self, canvas: Canvas) -> None:
        screen, session = Space(canvas.area), self.session
        self._draw_bar(canvas, self.top_bar(canvas, screen))
        panel = self.side_panel(canvas, screen)
        if session:
            hovered = self._hovered if canvas.hovered == "garden" else None
            with canvas.clipped(screen.rest):
                draw_session(
                    canvas, screen.rest, session, hovered, self.is_coached, self.shows_lines
                )
            canvas.add(Hotspot("garden", screen.rest, click=self._click, hover=self._hover))
        else:
            canvas.place(cat_picture("blink", canvas.px(120)), screen.rest.center)
        if self.live:
            self.live.draw_problems(canvas, screen.rest)
        draw_panel(canvas, panel, self)

    def _draw_bar(self, canvas: Canvas, bar: Space) -> None:
        today = of_the_day(date.today())
        share = partial(self._share, self.session.chase.boards[0]) if self.session else None
        for name, action in (
            ("cat.code", share),
            ("cat.daily", partial(self._start_dealing, today)),
            ("cat.puzzles", self.app.go.puzzles),
        ):
            widgets.button(
                canvas, bar.right(widgets.button_width(canvas, name, False) - 8), name, action
            )
        if self.live:
            self.live.draw_button(canvas, bar)
            title = canvas.texts.say(self.live.file.content.name)
        else:
            title = canvas.texts(
                "cat.daily_title" if self._is_dealt and self._deal == today else "menu.cat"
            )
        self.title(canvas, bar, title)
