"""A campaign's battle while it is open: every version of its file has the heroes' gains."""

from collections.abc import Sequence
from dataclasses import replace

from game.files.disk.watching import Watcher
from game.files.maps.live_file import LiveFile
from game.files.maps.load import MapFile
from game.tactics.model.scenario import Scenario
from game.tactics.session.heroes import Gain, differs_only_by_gains, with_gains


class LiveBattle(LiveFile[Scenario]):
    def __init__(self, fallback: MapFile[Scenario], gains: Sequence[Gain]) -> None:
        """``fallback``, with gains already, is played while the file cannot be loaded."""
        watcher = Watcher(fallback.path)
        super().__init__(fallback, watcher)
        self._gains = gains
        self._as_opened: Scenario | None = None  # without gains, until the author changes it
        self._compared: tuple[object, bool] = None, False
        self.reload()
        if not self.errors:
            self._as_opened = self.file.content
            self._prepare(self.file)

    def update(self, seconds: float) -> bool:
        is_saved = super().update(seconds)
        if is_saved and not self.errors:
            if self.file.content != self._as_opened:
                self._as_opened = None
            self._prepare(self.file)
        return is_saved

    def differs_from(self, played: object) -> bool:
        """Whether the map has changed. A pick that was changed after the save does not count."""
        if not super().differs_from(played):
            return False
        if not (self._as_opened and isinstance(played, Scenario)):
            return True
        if self._compared[0] is not played:  # this is asked at every frame
            is_same = differs_only_by_gains(self._as_opened, played, self._gains)
            self._compared = played, not is_same
        return self._compared[1]

    def _prepare(self, plain: MapFile[Scenario]) -> None:
        self.file = replace(plain, content=with_gains(plain.content, self._gains))
