"""A battle being played: its history, who plays each team, and keeping it saved."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from game.files.user import saves
from game.files.user.saves import Player, Save
from game.files.user.slot import Slot, StoreError
from game.tactics.battle import Battle
from game.tactics.commands import Command
from game.tactics.computer import plan_turn
from game.tactics.history import History
from game.tactics.scenario import LEVELS
from game.tactics.units import Team
from game.text.texts import Phrase
from game.ui.shell.background import in_background

from .playback import Playback

_HURRIED_ORDERS_A_FRAME = 4


class Match:
    """Without a ``slot``, nothing is stored."""

    def __init__(
        self, save: Save, slot: Slot[Save] | None, complain: Callable[[Phrase], object]
    ) -> None:
        self.save = save
        self.playback = Playback(save.history.now)
        # After an undo into the computer's turn, it waits; or it would replay the move at once.
        self.is_paused = self.player != "person" and self.can_redo
        self._slot, self._complain = slot, complain
        self._trouble: Phrase | None = None
        self._thinking: Future[list[Command]] | None = None
        self._orders: deque[Command] = deque()
        self._is_hurried = False

    @property
    def history(self) -> History:
        return self.save.history

    @property
    def battle(self) -> Battle:
        return self.history.now

    @property
    def player(self) -> Player:
        return self._player_in(self.battle)

    @property
    def is_persons_turn(self) -> bool:
        return self.player == "person" and self.battle.outcome is None

    @property
    def is_computers_turn(self) -> bool:
        return self.player != "person" and not self.is_paused

    @property
    def is_under_way(self) -> bool:
        battle = self.battle
        return bool(self.history.commands) and not (battle.outcome or battle.scenario.is_sandbox)

    @property
    def can_redo(self) -> bool:
        return self.history.at < len(self.history.commands)

    def order(self, command: Command) -> None:
        self._perform(command)
        self._try(self.write)

    def step(self, way: int) -> None:
        """Undo (-1) or redo (1), on through the computer's moves to where a person can act."""
        history = self.history.turned_to(self.history.at + way)
        has_person = "person" in self.save.players.values()
        while has_person and self._player_in(history.now) != "person":
            before, history = history, history.turned_to(history.at + way)
            if history.at == before.at:
                break
        self.turn_to(history.at)

    def turn_to(self, at: int) -> None:
        self._change(replace(self.save, history=self.history.turned_to(at)))
        self.playback = Playback(self.battle)
        self.is_paused = self.player != "person" and self.can_redo

    def set_player(self, team: Team, player: Player) -> None:
        self._change(replace(self.save, players={**self.save.players, team: player}))
        self.is_paused = False

    def play_on(self) -> None:
        self.is_paused = False

    def hurry(self) -> None:
        """Skip the animations, to the end of the computer's turn if it is playing."""
        self.playback.skip()
        self._is_hurried = self.is_computers_turn

    def update(self, seconds: float) -> bool:
        """``seconds`` of animation; infinite with animations off. True while anything goes on."""
        was_playing = self.playback.event is not None
        self.playback.update(seconds)
        player = self.player
        if player == "person" or self.is_paused:
            self._is_hurried = False
            return was_playing
        if not self._orders and not self._thinking:
            self._thinking = in_background(partial(plan_turn, self.battle, player, self.save.seed))
        if self._thinking and self._thinking.done():
            self._orders, self._thinking = deque(self._thinking.result()), None
        if self._orders and self.playback.event is None:
            is_instant = self._is_hurried or seconds == float("inf")
            for _ in range(min(len(self._orders), _HURRIED_ORDERS_A_FRAME if is_instant else 1)):
                self._perform(self._orders.popleft())
            if is_instant:
                self.playback.skip()
            self._is_hurried &= bool(self._orders)
            self._try(self.write)
        return True

    def close(self) -> None:
        """A finished battle leaves no save behind."""
        if self._slot and self.battle.outcome:
            self._try(self._slot.clear)

    def _player_in(self, battle: Battle) -> Player:
        is_played = not (battle.scenario.is_sandbox or battle.outcome)
        return self.save.players[battle.team] if is_played else "person"

    def _perform(self, command: Command) -> None:
        battle, player = self.battle, self.player
        worthy = LEVELS[LEVELS.index(battle.scenario.opponent) :]
        is_fair = player == "person" if battle.team == "blue" else player in worthy
        is_fair &= self.save.is_fair or self.history.at == 0
        history, events = self.history.then(command)
        self.save = replace(self.save, history=history, is_fair=is_fair)
        self.playback.play(events, history.now)

    def _change(self, save: Save) -> None:
        self.save, self._thinking, self._is_hurried = save, None, False
        self._orders.clear()
        self._try(self.write)

    def write(self) -> None:
        """Raises ``StoreError``."""
        if self._slot and self.history.commands and not self.battle.scenario.is_sandbox:
            self._slot.save(saves.as_content(self.save))

    def _try(self, write: Callable[[], None]) -> None:
        """A disk that stays full is told of once, not after every move."""
        before, self._trouble = self._trouble, None
        try:
            write()
        except StoreError as error:
            self._trouble = error.cause
            if before is None:
                self._complain(error.cause)
