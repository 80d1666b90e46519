"""What the player can choose in Circle the Cat: the board, the cat and the help."""

from concurrent.futures import Future
from functools import partial
from threading import Event

from game.cat import codes
from game.cat.board import Board
from game.cat.dealing import SIZES, Deal, Grade, any_seed, deal
from game.files.maps.catalog import following_map
from game.files.maps.live_file import LiveFile
from game.files.maps.puzzles import Puzzle
from game.files.user.records import cat_key, map_key
from game.text.phrases import Phrase, phrase
from game.ui.shell.requests import PlayMap
from game.ui.shell.services import Services
from game.ui.system import clipboard
from game.ui.system.background import in_background
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.prompt import Prompt

from .session import Session


class Controls:
    def __init__(
        self, services: Services, start: Deal | Board | LiveFile[Puzzle], cat: str
    ) -> None:
        self._services = services
        self.cat = cat
        self.live: LiveFile[Puzzle] | None = None
        self.session: Session | None = None  # none while a board is being dealt
        self.is_coached = self.shows_lines = False
        self._deal = Deal(seed=any_seed())
        self._is_dealt = False
        self._dealing: Future[Board] | None = None
        self._called_off = Event()
        if isinstance(start, Deal):
            self.start_dealing(start)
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
        self.start_dealing(Deal(size, self.grade or self._deal.grade, self._deal.seed + 1))

    def choose_grade(self, grade: Grade) -> None:
        size = self.size if self.size in SIZES else self._deal.size
        self.start_dealing(Deal(size, grade, self._deal.seed + 1))

    def next_board(self) -> None:
        following = self.live and following_map(self.live.file.path)
        if following:
            self._services.go(PlayMap(following, instead=True))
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

    def stop_thinking(self) -> None:
        self._called_off.set()
        if self.session:
            self.session.close()

    def start_dealing(self, wanted: Deal) -> None:
        self.stop_thinking()
        self._deal, self._is_dealt, self.session, self.live = wanted, True, None, None
        self._called_off = Event()
        self._dealing = in_background(partial(deal, wanted, self._called_off.is_set))

    def _play(self, board: Board, is_helped: bool = False) -> None:
        self.stop_thinking()
        self.session, self._dealing = Session(board, self.cat, self._services.notices.show), None
        self.session.is_helped = is_helped

    def _play_code(self, code: str) -> Phrase | None:
        try:
            board = codes.decode(code)
        except ValueError:
            return phrase("cat.bad_code")
        self.live, self._is_dealt = None, False
        self._play(board)
        return None

    def share(self, board: Board) -> None:
        code = codes.encode(board)
        prompt = Prompt(phrase("cat.enter_code"), self._play_code, keypad=codes.ALPHABET)
        choices = [
            ("cat.copy", partial(self._copy, code)),
            ("cat.enter_code", partial(self._services.ask, prompt)),
        ]
        self._services.ask(
            Dialog(phrase("cat.code_title", code=code), phrase("cat.code_text"), choices)
        )

    def _copy(self, code: str) -> None:
        self._services.notices.show(
            phrase("cat.copied" if clipboard.copy(code) else "cat.not_copied", code=code)
        )

    def is_playing(self, wanted: Deal) -> bool:
        return self._is_dealt and self._deal == wanted

    def best(self, is_helped: bool) -> int | None:
        key = self.record_key(is_helped)
        return self._services.records.best(key) if key else None

    def update(self, seconds: float) -> bool:
        """True while a board is being dealt, and when a puzzle's file has been saved."""
        if self._dealing:
            if self._dealing.done():
                self._play(self._dealing.result())
            return True
        if not (self.session and self.live and self.live.update(seconds)):
            return False
        if self.live.file.content.board != self.session.chase.boards[0]:
            self._play(self.live.file.content.board)
        return True
