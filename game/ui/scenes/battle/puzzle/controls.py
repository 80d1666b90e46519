"""A Win in one puzzle: its turn ends by itself, and a hint first undoes what lost the win."""

from datetime import date
from functools import partial

from game.files.maps.win_in_one import NAME, day_of
from game.files.user.records import daily_key, map_key
from game.tactics.combat import is_spent
from game.tactics.commands import Act, Command, EndTurn
from game.tactics.puzzles.prover import is_won
from game.tactics.rules import perform
from game.text.phrases import phrase
from game.ui.scenes.battle.input.controls import Controls
from game.ui.shell.requests import Back
from game.ui.toolkit.dialog import Choices

from .ending import FailedCard, daily_result, solved_card


class PuzzleControls(Controls):
    is_puzzle = True
    _was_helped = False  # a hint is not forgotten by starting again
    _blows = 0  # in the history after the latest blow; with fewer now, one has been taken back

    @property
    def day(self) -> date | None:
        """The date of a daily puzzle that is being played for the records."""
        return day_of(self.match.map_path) if self._slot else None

    @property
    def attempt(self) -> int | None:
        """The number of the attempt that is under way or is next, at a daily not yet solved."""
        records, day = self._services.records, self.day
        if not day or records.is_won(NAME, day):
            return None
        return records.attempts(NAME, day) + self._is_between_attempts()

    def _is_between_attempts(self) -> bool:
        return not 0 < self._blows <= self._blows_standing()

    def _blows_standing(self) -> int:
        history = self.match.history
        return sum(isinstance(order, Act) for order in history.commands[: history.at])

    @property
    def record_key(self) -> str:
        day, is_helped = self.day, self._was_helped
        return daily_key(NAME, day, is_helped) if day else map_key(self.match.map_path, is_helped)

    def order(self, command: Command) -> None:
        if self._was_helped:
            self.runner.note_advice()
        if isinstance(command, Act):
            if self.day and self._is_between_attempts():
                with self._services.storing():
                    self._services.records.add_attempt(NAME, self.day)
            self._blows = self._blows_standing() + 1
        super().order(command)
        if self._is_turn_over():
            self.runner.order(EndTurn())
            self.select(None)

    def _is_turn_over(self) -> bool:
        """Whether nobody can do more, or ending the turn wins, as for a unit put on the flag."""
        battle = self.battle
        return not battle.outcome and (
            all(is_spent(battle, unit) for unit in battle.army("blue"))
            or is_won(perform(battle, EndTurn())[0])
        )

    def step(self, way: int) -> None:
        """Undo (-1) or redo (1) an order, together with any end of the turn that followed it."""
        super().step(way)
        if self.match.history.at and self._is_turn_over():
            super().step(way)

    def ask_for_hint(self) -> None:
        def go_back(at: int | None) -> None:
            if at is None:
                self.coach.remark = phrase("win_in_one.no_win")
                return
            undone = sum(order != EndTurn() for order in history.commands[at : history.at])
            self.runner.turn_to(self.match.turned_to(at))
            self.ended, self._was_helped = None, True
            if self.day:
                with self._services.storing():
                    self._services.records.add_hint(NAME, self.day)
            Controls.ask_for_hint(self)
            self.coach.remark = phrase("win_in_one.went_back", n=undone) if undone else None

        history = self.match.history
        self.runner.playback.skip()
        self.select(None)
        self.coach.find_last_win(self.match, go_back)

    def show_ending(self) -> None:
        services, leave = self._services, self._services.way_to(Back())
        if not is_won(self.battle):
            undo, hint = partial(self.step, -1), self.ask_for_hint
            services.ask(FailedCard(self.battle, self._figure_of, self.restart, undo, hint))
            return
        choices: Choices = [("ending.leave", leave), ("win_in_one.again", self.restart)]
        if following := self._ending.next_battle:
            choices.insert(0, ("win_in_one.next", services.way_to(following)))
        counts_as_helped = self._was_helped and self._slot is not None
        text = phrase("win_in_one.helped_text" if counts_as_helped else "win_in_one.solved_text")
        if self.day:
            text, button = daily_result(services, self.day, text)
            choices.insert(0, button)
        services.ask(solved_card(self.match, self._figure_of, text, choices))
