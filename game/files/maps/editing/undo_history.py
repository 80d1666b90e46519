"""The states that a map or a cat board has been in while it is edited, for undo and redo."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import count
from typing import Generic, TypeVar

from game.files.maps.cat_puzzles import Puzzle
from game.files.yamltext.problems import BadFileError
from game.tactics.model.scenario import Scenario
from game.text.phrases import phrase

from .merging import Clash, MisfitError

T = TypeVar("T", bound=Scenario | Puzzle)


@dataclass(frozen=True)
class State(Generic[T]):
    content: T
    frame: int = 0  # states of one frame count their cells from the same corner
    changes_taken: int = 0  # how many of the changes that were typed in the file it has


class UndoHistory(ABC, Generic[T]):
    """Undo never takes back what was typed in the file.

    An earlier state gets the same changes just before it can be stepped to.
    """

    def __init__(self, content: T) -> None:
        self._frames = count(1)
        self._begin_with(content)

    def _begin_with(self, content: T) -> None:
        self._saved = State(content)
        self._states, self._at = [self._saved], 0
        self._typed: list[tuple[State[T], T]] = []  # the file before and after each change

    @abstractmethod
    def _merged(
        self, base: T, mine: T, theirs: T, prefers_mine: bool, is_shifted: bool
    ) -> tuple[T, list[Clash]]:
        """What ``Merge`` makes of three versions. Raises ``MisfitError`` or ``BadFileError``."""

    @property
    def now(self) -> T:
        return self._states[self._at].content

    @property
    def has_edits(self) -> bool:
        return self.now is not self._saved.content and self.now != self._saved.content

    def change(self, content: T, *, joins_last: bool = False, shifts_cells: bool = False) -> bool:
        """Make an edit, and return whether it differs. ``joins_last`` gives it the last's undo."""
        if content == self.now:
            return False
        state = replace(self._states[self._at], content=content)
        self._at += not joins_last
        self._states[self._at :] = [
            replace(state, frame=next(self._frames)) if shifts_cells else state
        ]
        return True

    def withdraw(self) -> None:
        """Take back the last edit, as if it had never been made."""
        self.step(-1)
        del self._states[self._at + 1 :]

    def discard_edits(self) -> None:
        self._begin_with(self._saved.content)

    def can_step(self, way: int) -> bool:
        return 0 <= self._at + way < len(self._states)

    def step(self, way: int) -> None:
        """Undo (-1) or redo (1)."""
        if self.can_step(way):
            self._at += way
            self._catch_up(way)

    def _catch_up(self, way: int) -> None:
        """Give the next state that way all typed changes. The history ends where they don't fit."""
        while self.can_step(way):
            at = self._at + way
            state = self._states[at]
            if state.changes_taken == len(self._typed):
                return
            try:
                for base, theirs in self._typed[state.changes_taken :]:
                    state = self._with_change(state, base, theirs, prefers_mine=True)[0]
            except MisfitError:
                dropped = slice(at, None) if way > 0 else slice(at + 1)
            else:
                self._states[at] = state
                if state.content != self.now:
                    return
                dropped = slice(at, at + 1)
            del self._states[dropped]
            self._at = self._at if way > 0 else dropped.start or 0

    def _with_change(
        self, state: State[T], base: State[T], theirs: T, prefers_mine: bool
    ) -> tuple[State[T], list[Clash]]:
        taken = state.changes_taken + 1
        if state.content == base.content:
            return State(theirs, base.frame, taken), []
        try:
            content, clashes = self._merged(
                base.content, state.content, theirs, prefers_mine, state.frame != base.frame
            )
        except BadFileError as error:
            raise MisfitError(phrase("merge.would_break", cause=error.problems[0].cause)) from None
        return State(content, state.frame, taken), clashes
