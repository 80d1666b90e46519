"""Keeps a match going in the window: the computer's thinking, the animation, and the save."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from game.checkpoints import checkpoint
from game.files.user.save_folder import SaveSlot
from game.files.user.saves import Save
from game.files.user.stored import StoreError
from game.tactics.battle import Battle
from game.tactics.commands import Command, EndTurn, Said
from game.tactics.computer import plan_turn
from game.tactics.model.scenario import Level, Player
from game.tactics.model.teams import Team
from game.tactics.rules import perform
from game.text.phrases import Phrase, phrase
from game.ui.scenes.battle.animation.playback import Playback
from game.ui.system.background import in_background
from game.ui.toolkit.notices import Notices

_HURRIED_ORDERS_A_FRAME = 4


class Runner:
    """Without a ``slot``, no save is kept.

    ``store_result`` is called as the battle ends, and ``on_failure`` if the computer's plan fails.
    """

    def __init__(
        self,
        match: Save,
        slot: SaveSlot | None,
        notices: Notices,
        store_result: Callable[[], None],
        on_failure: Callable[[Exception], None],
    ) -> None:
        self._slot, self._notices = slot, notices
        self._store_result, self._on_failure = store_result, on_failure
        self._trouble: Phrase | None = None
        self.match = match
        self._thinking: Future[list[Command]] | None = None
        self._orders: deque[Command] = deque()
        self._is_hurried = False
        self.is_paused = False
        self.playback = Playback(match.battle)
        self._jump_to(match)
        if not match.history.commands:
            _, events = Battle.opening(match.battle.scenario)
            self.playback.lines += [event.line for event in events if isinstance(event, Said)]

    @property
    def is_computers_turn(self) -> bool:
        return self.match.player != "person" and not self.is_paused

    @property
    def is_thinking(self) -> bool:
        return self._thinking is not None

    def order(self, command: Command) -> None:
        self._perform(command)
        self._try(self.write)

    def turn_to(self, match: Save) -> None:
        """Jump to another point of the same history, and save it."""
        self._jump_to(match)
        self._try(self.write)

    def set_player(self, team: Team, player: Player) -> None:
        self._interrupt(self.match.with_player(team, player))
        self.is_paused = False
        self._try(self.write)

    def note_advice(self) -> None:
        """The coach has spoken, so a win from here is a helped one."""
        self.match = replace(self.match, is_advised=True)

    def stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def play_on(self) -> None:
        self.is_paused = False

    def end_computers_turn(self) -> None:
        self.play_on()
        self.order(EndTurn())

    def hurry(self) -> None:
        """Skip the animations, and the computer's goes up to a person's. With none, skip one go."""
        self.playback.skip_to_words()
        self._is_hurried = self.is_computers_turn

    def update(self, seconds: float) -> bool:
        """Play ``seconds`` of animation, infinite if that is off. Return True while it is busy."""
        was_playing = self.playback.event is not None
        self.playback.update(seconds)
        player = self.match.player
        if player == "person" or self.is_paused:
            self._is_hurried = False
            return was_playing
        if not self._orders and not self._thinking:
            plan = partial(_checked_plan, self.match.battle, player, self.match.seed)
            self._thinking = in_background(plan)
        if self._thinking and self._thinking.done():
            thinking, self._thinking = self._thinking, None
            try:
                self._orders = deque(thinking.result())
            except Exception as error:  # the same plan would fail again, so the player decides
                self.is_paused = True
                self._on_failure(error)
        if self._orders and self.playback.event is None:
            is_instant = self._is_hurried or seconds == float("inf")
            for _ in range(min(len(self._orders), _HURRIED_ORDERS_A_FRAME if is_instant else 1)):
                self._perform(self._orders.popleft())
            if is_instant:
                self.playback.skip_to_words()
            self._is_hurried &= bool(self._orders) or "person" in self.match.players.values()
            if not self._orders:  # a go that is cut short is planned again, to the same end
                self._try(self.write)
        return True

    def close(self) -> None:
        """Stop. A finished battle leaves no save behind, unless its result could not be stored."""
        self.stop_thinking()
        if self._trouble or self._orders:
            self._try(self.write)
        if self.match.battle.outcome and not self._trouble:
            self.drop()
        elif self._slot:
            self._slot.release()

    def drop(self) -> None:
        if self._slot:
            self._try(self._slot.clear)

    def _perform(self, command: Command) -> None:
        self.match, events = self.match.then(command)
        self.playback.play(events, self.match.battle)

    def _interrupt(self, match: Save) -> None:
        self.stop_thinking()
        self.match, self._is_hurried = match, False
        self._orders.clear()

    def _jump_to(self, match: Save) -> None:
        self._interrupt(match)
        self.playback = Playback(match.battle)
        # After an undo into the computer's turn, it waits; or it would replay the move at once.
        self.is_paused = match.player != "person" and match.history.can_redo

    def write(self) -> None:
        """Store the save, and the result of a finished battle; or raise ``StoreError``."""
        match = self.match
        if match.battle.outcome:  # first, as a finished save is never offered again
            self._store_result()
        is_worth_keeping = match.history.commands and not match.battle.scenario.is_sandbox
        if self._slot and is_worth_keeping and self._slot.write(match):
            self._notices.show(phrase("store.beside"), seconds=10)

    def _try(self, write: Callable[[], None]) -> None:
        """Call ``write``. A disk that stays full is told of once, not after every move."""
        before, self._trouble = self._trouble, None
        try:
            write()
        except StoreError as error:
            self._trouble = error.cause
            if before is None:
                self._notices.trouble(error.cause)


def _checked_plan(battle: Battle, level: Level, seed: int) -> list[Command]:
    """The computer's orders, tried first, so that a faulty plan fails before any is given."""
    orders, go = plan_turn(battle, level, seed), (battle.turn, battle.team)
    for order in orders:
        checkpoint()
        battle, _ = perform(battle, order)
    if (battle.turn, battle.team) == go and not battle.outcome:
        raise ValueError("the plan does not end the turn")
    return orders
