"""All that a scene can use beyond itself."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial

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
from game.ui.system.background import in_background
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.dialog import Modal
from game.ui.toolkit.notices import Notices

from .preferences import Preferences
from .requests import Request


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
        self._coming: tuple[Modal, Future[Modal | None]] | None = None
        self.requests: deque[Request] = deque()

    @property
    def texts(self) -> Texts:
        return self.preferences.texts

    def ask(self, dialog: Modal | None) -> None:
        self.dialog = dialog

    def ask_when_done(self, meanwhile: Modal, work: Callable[[], Modal | None]) -> None:
        """Show one dialog now, and then the one that slow work on another thread gives, if any."""
        self.dialog, self._coming = meanwhile, (meanwhile, in_background(work))

    def follow_work(self) -> bool:
        """Show the slow work's dialog once it would cover no other. True while the work lasts."""
        if not self._coming:
            return False
        meanwhile, future = self._coming
        is_done = future.done()
        if is_done and (self.dialog is None or self.dialog is meanwhile):
            self._coming = None
            self.ask(future.result())
        return not is_done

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
