"""Merges what was typed in a file into the edits, against the version that it was typed over."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from game.files.maps.dump import Document
from game.text.phrases import phrase

from .merging import Clash, MisfitError, distance
from .undo_history import State, T, UndoHistory


class ClashError(Exception):
    """The file and the editor have changed the same parts differently."""

    def __init__(self, clashes: list[Clash]) -> None:
        super().__init__(clashes)
        self.clashes = clashes


class SavedVersions(UndoHistory[T]):
    """A text editor may save a text that it read before the last saves by mouse.

    So what is typed is merged against the saved version that it is nearest to, and those edits
    become unsaved again.
    """

    merge_notice = phrase("map.reloaded")  # what the last merge did

    def _begin_with(self, content: T) -> None:
        super()._begin_with(content)
        self._versions = [self._saved]  # that a text editor may still hold; the file's is last

    @abstractmethod
    def _document(self, content: T) -> Document:
        """The content as plain data."""

    def _add_version(self, keeps_older: bool) -> None:
        """Note that the present state has been saved."""
        self._saved = self._states[self._at]
        self._versions = [*(self._versions if keeps_older else []), self._saved]

    def _take_typed(
        self, theirs: T, settled: Sequence[Clash], prefers_mine: bool, keeps_older: bool
    ) -> None:
        """Raises ``MisfitError`` or ``ClashError``, and then keeps the edits."""
        now, latest = self._states[self._at], self._versions[-1]
        begun_from = self._begun_from(theirs)
        is_older = begun_from.content != latest.content
        # One value alone is more likely to have been typed back on purpose.
        is_meant = is_older and distance(*map(self._document, (latest.content, theirs))) == 1
        base = self._saved = latest if is_meant else begun_from
        notice = "merge.merged" if self.has_edits else "map.reloaded"
        states, clashes = self._ways_to_merge(now, base, theirs)
        if clashes and clashes != list(settled):
            raise ClashError(clashes)
        # Where the file's side is taken, Undo brings mine back.
        states = states[:1] if prefers_mine else states
        if is_meant:
            with suppress(MisfitError):
                states.insert(0, self._with_change(now, begun_from, theirs, prefers_mine=True)[0])
        if is_older:
            notice = "merge.typed_back" if is_meant else "merge.older_text"
        self.merge_notice = phrase(notice)
        self._states[self._at : self._at + 1 if len(states) == 1 else None] = states
        self._at += len(states) - 1
        self._typed.append((base, theirs))
        self._saved = State(theirs, base.frame, len(self._typed))
        kept = self._versions if keeps_older else []
        self._versions = [*self._all_with_change(kept, base, theirs), self._saved]

    def _begun_from(self, theirs: T) -> State[T]:
        """The saved version that was most likely typed over."""
        return self._nearest(theirs, self._document)

    def _nearest(self, theirs: T, as_data: Callable[[T], Document]) -> State[T]:
        """The saved version whose data differs least from that of ``theirs``; of two, the later."""
        if len(self._versions) == 1:
            return self._versions[0]
        typed = as_data(theirs)

        def difference(version: State[T]) -> tuple[int, bool]:
            saved = as_data(version.content)
            return distance(saved, typed), saved != typed  # a list's order has no distance

        return min(reversed(self._versions), key=difference)

    def _all_with_change(
        self, versions: Sequence[State[T]], base: State[T], theirs: T
    ) -> Iterator[State[T]]:
        for version in versions:
            with suppress(MisfitError):
                if version.content != base.content:
                    yield self._with_change(version, base, theirs, prefers_mine=False)[0]

    def _ways_to_merge(
        self, now: State[T], base: State[T], theirs: T
    ) -> tuple[list[State[T]], list[Clash]]:
        """The merged state; or if there are clashes, one with my side and one with the file's."""
        mine, clashes = self._with_change(now, base, theirs, prefers_mine=True)
        other = [self._with_change(now, base, theirs, prefers_mine=False)[0]] if clashes else []
        return [mine, *other], clashes
