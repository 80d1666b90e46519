"""A place in a replay, and the ways to move it. It knows nothing of the screen."""

import math
from bisect import bisect_left, bisect_right

from game.files.user.replays import Replay
from game.files.user.saves import Save
from game.tactics.battle import Battle
from game.tactics.commands import Command, EndTurn, Event, Wait
from game.tactics.model.names import unit_name
from game.tactics.rules import perform
from game.tactics.session.log import entries_in
from game.text.phrases import Phrase, phrase
from game.ui.scenes.battle.animation.playback import Playback
from game.ui.shell.verdict import verdict

_PAUSE, _STILL_PAUSE = 0.15, 0.7  # seconds between orders: with animations, and without


class Timeline:
    """A place in a replay. ``at`` counts the orders given, with any that is still being shown."""

    def __init__(self, replay: Replay) -> None:
        self._replay, self._history = replay, replay.match.history
        self.length = len(self._history.commands)
        self.teams = dict(replay.goes)  # by where each go starts
        self.turn_starts = sorted({*self.teams, self.length})  # of each go; then the end
        self.is_playing = False
        self._rested = 0.0
        self._show(0)

    def jump(self, at: int) -> None:
        self.is_playing = False
        self._show(min(max(at, 0), self.length))

    def step(self, way: int) -> None:
        """Go one order back (-1) or on (1). Forwards, the order is shown being carried out."""
        if way < 0 or self.at == self.length:
            self.jump(self.at + way)
        else:
            self.is_playing = False
            self._advance()

    def step_turn(self, way: int) -> None:
        starts = self.turn_starts
        index = bisect_right(starts, self.at) if way > 0 else bisect_left(starts, self.at) - 1
        self.jump(starts[min(max(index, 0), len(starts) - 1)])

    def toggle(self) -> None:
        if not self.is_playing and self.at == self.length:
            self._show(0)
        self.is_playing = not self.is_playing

    def update(self, seconds: float, animated: float) -> bool:
        """Let time pass, and animations move by ``animated``. Return True if a redraw is due."""
        if self.playback.event:
            self.playback.update(animated)
            self.playback.lines.clear()
            return True
        if not self.is_playing:
            return False
        self._rested += seconds / _STILL_PAUSE if math.isinf(animated) else animated / _PAUSE
        if self.at == self.length:
            self.is_playing = False
        elif self._rested >= 1:
            self._advance()
            if math.isinf(animated):
                self.playback.update(animated)
        else:
            return False
        return True

    def _show(self, at: int) -> None:
        self.at, self.battle = max(0, at - 1), self._history.turned_to(at - 1).now
        self.order: Command | None = None  # the latest
        self.account = phrase("replay.start")  # of that order
        self.playback = Playback(self.battle)
        if at:
            self._advance()
            self.playback.skip()
            self.playback.sounds.clear()

    def _advance(self) -> None:
        before, self.order = self.battle, self._history.commands[self.at]
        self.battle, events = perform(before, self.order)
        self.at, self._rested = self.at + 1, 0
        self.account = _account(before, self.order, events)
        self.playback = Playback(before)
        self.playback.play(events, self.battle)

    @property
    def caption(self) -> Phrase:
        is_over = self.at == self.length and not self.playback.event
        return verdict(self.battle, self._replay.match.players) if is_over else self.account

    def as_save(self) -> Save:
        """The battle so far. Where only computers played, the person takes the side to move."""
        match = self._replay.match
        history = self._history.turned_to(self.at).without_redo()
        save = Save(history, match.players, match.seed, False, map_path=self._replay.map_path)
        has_person = "person" in match.players.values()
        return save if has_person else save.with_player(self.battle.team, "person")


def _account(before: Battle, order: Command, events: list[Event]) -> Phrase:
    if isinstance(order, EndTurn):
        return phrase("replay.ended", team=phrase(f"team.{before.team}"))
    if isinstance(order, Wait) and (unit := before.unit(order.unit)):
        return phrase("replay.waited", unit=unit_name(unit))
    return entries_in(events)[0].in_words
