"""What the player can choose in Circle the Cat: the board, the cat and the help."""

from concurrent.futures import Future
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.cat.board import Board
from game.cat.chase import Chase
from game.cat.dealing import SIZES, Deal, Grade, any_seed, deal, of_the_day
from game.files.maps.cat_puzzles import Puzzle
from game.files.maps.catalog import following_map
from game.files.maps.live_file import LiveFile
from game.files.user.cat_games import CatGame
from game.files.user.records import cat_key, daily_key, map_key, par_key
from game.ui.shell.requests import Back, PlayMap
from game.ui.shell.services import Services
from game.ui.system.background import in_background
from game.ui.toolkit.canvas import Action

from .session import Session

Start = Deal | Board | LiveFile[Puzzle] | None  # none: where the player left off
_FREE = "free"  # the name of a remembered game that is neither a daily nor a puzzle


class Kind(NamedTuple):
    """The three choices that make a new game."""

    cat: str
    grade: Grade
    size: int


class Controls:
    def __init__(self, services: Services, start: Start, cat: str | None) -> None:
        self._services, self._memory = services, services.cat_games
        self._memory.refresh()
        services.notices.trouble(self._memory.trouble)
        self.cat = cat or self._memory.now.cat
        self.live: LiveFile[Puzzle] | None = None
        self.day: date | None = None  # of the Daily that is being played
        self.session: Session | None = None  # none while a board is being dealt
        self.demo: Session | None = None  # par, being played over the game
        self.is_coached = self.shows_lines = False
        self._deal = Deal(self._memory.now.size, self._memory.now.grade, any_seed())
        self._dealt_as: Grade | None = None
        self._dealing: Future[Board] | None = None
        # A puzzle's keys and its successor are looked up once, as that reads the disk.
        self._puzzle_keys: dict[bool, str] = {}  # by whether the game was helped
        self._next_puzzle: Path | None = None
        self._noted: CatGame | None = None  # this window's game, as it was last looked at
        self._stored: CatGame | None = None  # and as it is remembered, if it is
        if isinstance(start, Deal):
            self.start_dealing(start)
        elif isinstance(start, Board):
            self.play(start)
        elif start:
            self.live, path, board = start, start.file.path, start.file.content.board
            self._puzzle_keys = {helped: map_key(path, helped) for helped in (False, True)}
            self._next_puzzle = following_map(path)
            if self.is_trial or not self._take_up(board):
                self._begin(Chase((board,)))
        else:
            self._go_on_where_left()

    def _go_on_where_left(self) -> None:
        """Resume the last game. In another time zone its Daily may be yesterday's or tomorrow's."""
        near = (date.today() + timedelta(days) for days in (-1, 0, 1))
        days = {daily_key("cat", day): day for day in near}
        names = (name for name, _ in self._memory.half_played if name == _FREE or name in days)
        if day := days.get(next(names, _FREE)):
            self.start_dealing(of_the_day(day), day)
        else:
            self._play_freely()

    @property
    def size(self) -> int:
        return self.session.start.size if self.session else self._deal.size

    @property
    def grade(self) -> Grade | None:
        return self._dealt_as or (self.session.grade if self.session else None)

    @property
    def usual_kind(self) -> Kind:
        """The kind of this board; or, in a puzzle or the Daily, of the one that was last dealt."""
        if self._name != _FREE:
            return Kind(self.cat, self._memory.now.grade, self._memory.now.size)
        size = self.size if self.size in SIZES else self._deal.size
        return Kind(self.cat, self.grade or self._deal.grade, size)

    @property
    def is_trial(self) -> bool:
        """Whether this is the editor's trial, which touches no record and is not remembered."""
        return bool(self.live and not self.live.watcher)

    @property
    def _name(self) -> str:
        if self.live:
            return self._puzzle_keys[False]
        return daily_key("cat", self.day) if self.day else _FREE

    def record_key(self, is_helped: bool) -> str | None:
        if self.live:
            is_own_cat = self.cat == self.live.file.content.cat and not self.is_trial
            return self._puzzle_keys[is_helped] if is_own_cat else None
        return self.grade and cat_key(self.cat, self.size, self.grade, is_helped)

    def best(self, is_helped: bool) -> int | None:
        key = self.record_key(is_helped)
        return self._services.records.best(key) if key else None

    def deal_new(self, kind: Kind) -> None:
        """Deal a board of that kind. It replaces a dealt game, but not the Daily or a puzzle."""
        if self._name == _FREE:
            self._keep(None)
        self.cat = kind.cat
        with self._services.storing():
            self._memory.choose(cat=kind.cat, grade=kind.grade, size=kind.size)
        seed = any_seed() if self.day else self._deal.seed + 1
        self.start_dealing(Deal(kind.size, kind.grade, seed))

    @property
    def next_step(self) -> tuple[str, Action]:
        """The name and the action of the button that leads on from this board."""
        if self.is_trial:
            return "map.to_editor", self._services.way_to(Back())
        if self.live and self._next_puzzle:
            following = PlayMap(self._next_puzzle, instead=True)
            return "cat.next_puzzle", self._services.way_to(following)
        if self._name == _FREE:
            return "cat.another", partial(self.deal_new, self.usual_kind)
        is_one_waiting = any(name == _FREE for name, _ in self._memory.half_played)
        return "cat.resume" if is_one_waiting else "cat.another", self._play_freely

    def choose_cat(self, cat: str) -> None:
        if cat != self.cat:
            self.cat, self.demo = cat, None
            if not self.live:
                with self._services.storing():
                    self._memory.choose(cat=cat)
            if self.session:
                self.session.change_cat(cat)
                if self.session.chase.is_over:
                    self.retry()

    def retry(self) -> None:
        if self.session:
            self.session.back_to(0)

    def watch_par(self) -> None:
        if self.session and (par := self.session.par):
            self.session.is_helped = True
            self.demo = Session(Chase((self.session.start,)), self.cat, self._services.notices.show)
            self.demo.play_out(par.blocks)

    def stop_watching(self) -> None:
        self.demo = None

    def toggle_lines(self) -> None:
        self.shows_lines = not self.shows_lines

    def toggle_coach(self) -> None:
        self.is_coached = not self.is_coached

    def stop_thinking(self) -> None:
        if self._dealing:
            self._dealing.cancel()
        self._dealing = None
        if self.session:
            self.session.close()

    def play(self, board: Board) -> None:
        self.live = self.day = self._dealt_as = None
        self._begin(Chase((board,)))

    def play_shared(self, board: Board, cat: str) -> None:
        self._leave_for(cat)
        self.play(board)

    def play_daily(self, cat: str) -> None:
        self._leave_for(cat)
        self.start_dealing(of_the_day(date.today()))

    def _leave_for(self, cat: str) -> None:
        """Take and remember the cat of the next board, and leave this game as it is."""
        self.cat = cat
        with self._services.storing():
            self._memory.choose(cat=cat)

    def _play_freely(self) -> None:
        self.live = self.day = None
        if not self._take_up():
            self.start_dealing(Deal(self._memory.now.size, self._memory.now.grade, any_seed()))

    def start_dealing(self, wanted: Deal, day: date | None = None) -> None:
        """Deal a board. It counts as the Daily if it is the deal of ``day``, by default today."""
        self.stop_thinking()
        day = day or date.today()
        self._deal, self._dealt_as = wanted, wanted.grade
        self.day = day if wanted == of_the_day(day) else None
        self.session = self.demo = self.live = self._stored = None
        if not (self.day and self._take_up()):
            self._dealing = in_background(partial(deal, wanted))

    def _take_up(self, start: Board | None = None) -> bool:
        """Go on with the latest remembered game of this name, unless its board has changed."""
        self._memory.refresh()
        games = (game for name, game in self._memory.half_played if name == self._name)
        if not (game := next((g for g in games if start in (None, g.chase.boards[0])), None)):
            return False
        self.cat, self._dealt_as = game.cat, game.grade
        self._begin(game.chase).is_helped = game.is_helped
        self._stored = game
        return True

    def _begin(self, chase: Chase) -> Session:
        self.stop_thinking()
        self.session = Session(chase, self.cat, self._services.notices.show)
        self.demo = self._noted = self._stored = None
        return self.session

    def store_game(self) -> None:
        """Store the game if it has changed: as half played, or else what it has earned."""
        session = None if self.is_trial else self.session
        if session and (session.chase.moves or session.is_helped):
            game = CatGame(session.chase, self.cat, session.is_helped, self._dealt_as)
            if game != self._noted:
                if not (self._noted and self._noted.chase == game.chase):
                    self.record_win()
                self._noted = game
                self._keep(None if session.chase.is_over else game)

    def record_win(self) -> None:
        """Store a win. It is safe to repeat, once the board's grade and par are worked out."""
        session = self.session
        if not (session and session.chase.board.trapped and (moves := session.chase.moves)):
            return
        results = {daily_key("cat", self.day, session.is_helped): moves} if self.day else {}
        if key := self.record_key(session.is_helped):
            results[key] = moves
            if self.live and session.par:
                results[par_key(self.live.file.path)] = len(session.par.blocks)
        for key, count in results.items():
            with self._services.storing():
                self._services.records.add(key, count)

    def _keep(self, game: CatGame | None) -> None:
        old, self._stored = self._stored, game
        if old or game:
            with self._services.storing():
                self._memory.keep(self._name, old, game)

    def update(self, seconds: float) -> bool:
        """Return True while a board is being dealt, and when a puzzle's file has been saved."""
        if self._dealing:
            if self._dealing.done():
                self._begin(Chase((self._dealing.result(),)))
            return True
        if not (self.session and self.live and self.live.update(seconds)):
            return False
        if self.live.file.content.board != self.session.start:
            self._begin(Chase((self.live.file.content.board,)))
        return True
