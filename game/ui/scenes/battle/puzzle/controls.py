"""A Win in one puzzle: its turn ends by itself, and a hint first undoes what lost the win."""

from functools import partial

from game.files.maps.win_in_one import NAME, day_of
from game.files.user.records import daily_key, map_key
from game.tactics.combat import is_spent
from game.tactics.commands import Command, EndTurn
from game.tactics.puzzles.prover import is_won
from game.tactics.rules import perform
from game.text.phrases import phrase
from game.ui.scenes.battle.input.controls import Controls
from game.ui.shell.requests import Back
from game.ui.toolkit.dialog import Choices

from .ending import FailedCard, solved_card


class PuzzleControls(Controls):
    is_puzzle = True
    _was_helped = False  # a hint is not forgotten by starting again

    @property
    def record_key(self) -> str:
        path, is_helped = self.match.map_path, self._was_helped
        return (
            daily_key(NAME, day, is_helped) if (day := day_of(path)) else map_key(path, is_helped)
        )

    def order(self, command: Command) -> None:
        if self._was_helped:
            self.runner.note_advice()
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
        day = day_of(self.match.map_path)
        streak = services.records.streak(NAME, day) if day else 0
        counts_as_helped = self._was_helped and self._slot is not None
        services.ask(solved_card(self.match, self._figure_of, choices, streak, counts_as_helped))
