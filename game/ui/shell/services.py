"""All that a scene can use beyond itself."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from game.files.campaigns.journey import Journey
from game.files.campaigns.load import Campaign
from game.files.user.cat_games import CatGames
from game.files.user.progress import Progress
from game.files.user.records import Records
from game.files.user.settings import ANIMATION_SPEEDS
from game.files.user.stored import StoreError
from game.text.phrases import Phrase
from game.text.texts import Texts
from game.ui.audio.sound import Sound
from game.ui.system.background import ends_in_time
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.dialog import Modal
from game.ui.toolkit.notices import Notices

from .preferences import Preferences
from .progress_card import ProgressCard
from .requests import Request

T = TypeVar("T")
_WITHOUT_A_CARD = 0.1  # seconds


class Services:
    def __init__(self, texts: Texts) -> None:
        self.notices = Notices()
        self.sound = Sound()
        self.preferences = Preferences(texts, self.sound, self.notices)
        self.records = Records()
        self.notices.trouble(self.records.trouble)
        self.progress = Progress()
        self.notices.trouble(self.progress.trouble)
        self.cat_games = CatGames()
        self.dialog: Modal | None = None
        self._progress_card: ProgressCard | None = None
        self.requests: deque[Request] = deque()

    @property
    def texts(self) -> Texts:
        return self.preferences.texts

    def ask(self, dialog: Modal | None) -> None:
        self.dialog = dialog

    def when_done(
        self,
        work: Callable[[], T],
        use: Callable[[Future[T]], object],
        title: str = "common.opening",
    ) -> None:
        """Pass on the future of some work. If that is slow, a card shows, and can call it off."""
        card = ProgressCard(title, work, use)
        if ends_in_time(card.future, _WITHOUT_A_CARD):
            card.finish()
        else:
            if self._progress_card:
                self._progress_card.future.cancel()
            self.dialog = self._progress_card = card

    def follow_work(self) -> bool:
        """Take up any slow work that has ended. Return True if a redraw is due."""
        if not (card := self._progress_card):
            return False
        if self.dialog is not card:
            self._progress_card = None
            card.future.cancel()
        elif card.future.done():
            self.dialog = self._progress_card = None
            card.finish()
        return card.has_news

    def go(self, request: Request) -> None:
        """Post a request, which is carried out once the scene has returned."""
        self.requests.append(request)

    def way_to(self, request: Request) -> Action:
        return partial(self.go, request)

    def animated(self, seconds: float) -> float:
        """How many seconds animations move on in that time; infinite if they are off."""
        speed = ANIMATION_SPEEDS[self.preferences.settings.animation]
        return seconds * speed if math.isfinite(speed) else speed

    def journey(self, campaign: Campaign) -> Journey:
        """The player's progress in a campaign as it stands now, in this window and any other."""
        self.progress.refresh()
        return Journey.of(campaign, self.progress)

    @contextmanager
    def storing(self) -> Iterator[None]:
        """Tell the player if what is done inside cannot be written, and go on."""
        try:
            yield
        except StoreError as error:
            self.notices.trouble(error.cause)

    def store_the_rest(self) -> Phrase | None:
        """Try again whatever could not be written. Returns the cause if some of it still cannot."""
        cause = None
        for slot in (self.preferences.slot, self.cat_games, self.records, self.progress):
            try:
                slot.store()
            except StoreError as error:
                cause = error.cause
        return cause
