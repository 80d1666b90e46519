"""Saving the map and following its file, with a question wherever something could be lost."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from game.files.disk.places import user_maps
from game.files.disk.writing import system_reason
from game.files.maps.editing.copies import file_stem, free_stem
from game.files.maps.editing.edited_file import ConflictError, EditedFile, GoneError
from game.files.maps.editing.merging import Clash, MisfitError
from game.files.maps.editing.rewriting import RewriteError
from game.files.maps.editing.saved_versions import ClashError
from game.files.yamltext.problems import BadFileError, Problem
from game.files.yamltext.quoting import in_line
from game.files.yamltext.typos import shortened
from game.tactics.model.names import joined
from game.text.phrases import Phrase, phrase
from game.ui.shell.services import Services
from game.ui.shell.text_editor import TextEditor
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.dialog import Choice, Choices, Dialog
from game.ui.toolkit.prompt import Prompt

from .balance import BalanceCard

_MOST_CLASHES_SHOWN = 12


class FileHolder(Protocol):
    """Whatever holds the map or the board that is being edited."""

    @property
    def edited(self) -> EditedFile[Any]: ...

    def keep_selection(self, during: Callable[[], None]) -> None:
        """Call ``during``, which saves or merges, and so may number the units anew."""


class Saving:
    """Saves the edited file. A ``then`` is what to do once it is safely saved, such as leaving."""

    def __init__(self, services: Services, holder: FileHolder) -> None:
        self._services, self._holder = services, holder
        self.errors: tuple[Problem, ...] = ()  # of the file on disk, while it is broken
        self._text_editor = TextEditor(services.notices)
        self._asked: Phrase | None = None  # about a clash that is still open

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The file's errors; or else its warnings, less those that the editor keeps up to date."""
        warnings = self._holder.edited.live.file.warnings
        return self.errors or tuple(
            each for each in warnings if not each.cause.key.startswith("playability.")
        )

    def save(self, then: Action | None = None, may_remake: bool = False) -> None:
        copy = ("editor.save_copy", partial(self._save_copy, then))
        try:
            self._write(partial(self._holder.edited.save, may_remake=may_remake), then)
        except GoneError:
            self._ask_where(then)
        except ConflictError:
            self._merge_anew(partial(self.save, then), copy)
        except (RewriteError, OSError) as error:
            text = phrase("editor.offer_copy", cause=_cause_of(error))
            self._services.ask(
                Dialog(phrase("editor.not_saved"), text, [copy, ("common.cancel", None)])
            )

    def _ask_where(self, then: Action | None) -> None:
        edited = self._holder.edited

        def save_to(path: Path) -> None:
            edited.follow_to(path)
            self.save(then)

        text = phrase("editor.gone", file=edited.path.name)
        choices: Choices = [
            ("editor.save_as", partial(self.save_as, then)),
            ("editor.remake", partial(self.save, then, may_remake=True)),
            ("common.cancel", None),
        ]
        if found := edited.moved_to():
            text = phrase("editor.found", gone=text, file=found.relative_to(user_maps()).as_posix())
            choices.insert(0, ("editor.save_there", partial(save_to, found)))
        self._services.ask(Dialog(phrase("editor.not_saved"), text, choices))

    def save_as(self, then: Action | None = None) -> None:
        edited = self._holder.edited

        def accept(text: str) -> Phrase | None:
            if not (stem := file_stem(text)):
                return phrase("editor.bad_file_name")
            try:
                self._write(partial(edited.save_copy, stem), then)
            except FileExistsError as error:
                key = "editor.in_the_way" if error.filename else "editor.file_exists"
                return phrase(key, file=error.filename)
            except (RewriteError, OSError) as error:
                return _cause_of(error)
            return None

        title, advice = phrase("editor.save_as_title"), phrase("editor.save_as_note")
        self._services.ask(Prompt(title, accept, free_stem(edited.stem_for_copy), advice=advice))

    def before_leaving(self, leave: Action) -> None:
        if not self._holder.edited.has_edits:
            leave()
            return
        choices: Choices = [
            ("editor.save", partial(self.save, leave)),
            ("editor.discard", leave),
            ("editor.stay", None),
        ]
        self._services.ask(Dialog(phrase("editor.unsaved"), phrase("editor.unsaved_text"), choices))

    def open_as_text(self) -> None:
        """Open the file in the user's text editor, after an offer to save what it lacks."""
        edited = self._holder.edited
        choices: Choices = [("merge.save_and_open", partial(self.save, self._open_text))]
        if edited.needs_copy or not edited.path.exists():
            text, choices = "merge.needs_file", [*choices, ("common.cancel", None)]
        elif edited.has_edits and not edited.is_outdated:
            text, choices = "merge.lacks_edits", [*choices, ("merge.just_open", self._open_text)]
        else:
            self._open_text()
            return
        self._services.ask(Dialog(phrase("editor.as_text"), phrase(text), choices))

    def _open_text(self) -> None:
        self._text_editor.open(self._holder.edited.path)

    def update(self, seconds: float) -> bool:
        edited = self._holder.edited
        if self._text_editor.has_failed():
            return True
        # Other cards hold on to the map as it was. This one must see that its answer is outdated.
        is_asking = not isinstance(self._services.dialog, BalanceCard | None)
        if is_asking or not edited.has_been_saved_elsewhere(seconds):
            return False
        self.errors = ()
        if edited.is_outdated:
            self._merge(None, ("editor.save_copy", partial(self._save_copy, None)))
        return True

    def _save_copy(self, then: Action | None) -> None:
        try:
            self._write(self._holder.edited.save_copy, then)
        except (RewriteError, OSError) as error:
            self._services.ask(Dialog(phrase("editor.not_saved"), _cause_of(error)))

    def _write(self, write: Callable[[], None], then: Action | None) -> None:
        edited = self._holder.edited
        before = edited.path
        self._holder.keep_selection(write)
        self.errors = ()
        if edited.path == before:
            self._services.notices.show(phrase("editor.saved", file=edited.path.name))
        else:
            self._services.notices.show(phrase("editor.saved_copy", file=edited.path), seconds=10)
        if then:
            then()

    def _merge_anew(self, then: Action | None, copy: Choice, **answer: Any) -> None:
        self._holder.edited.live.reload()
        self._merge(then, copy, **answer)

    def _merge(self, then: Action | None, copy: Choice, **answer: Any) -> None:
        """Merge the file into the edits, or ask why not. ``then`` is the save that waits for it."""
        edited, self.errors = self._holder.edited, ()
        stay = ("editor.stay", None)
        try:
            self._holder.keep_selection(partial(edited.merge_file, **answer))
        except BadFileError as error:
            self.errors = error.problems
            if then:
                choices: Choices = [stay, ("editor.as_text", self._open_text), copy]
                self._services.ask(Dialog(phrase("editor.not_saved"), _mistake_in(error), choices))
        except ClashError as error:
            settle = partial(self._merge_anew, then, copy, settled=error.clashes)
            mine = ("merge.keep_mine", partial(settle, prefers_mine=True))
            theirs = ("merge.take_file", partial(settle, prefers_mine=False))
            self._ask_once(_clashes_in_words(error.clashes), [theirs, mine, copy], then)
        except MisfitError as error:
            discard = ("editor.take_file", partial(self._discard, then, copy))
            self._ask_once(phrase("merge.misfit", cause=error.cause), [stay, copy, discard], then)
        else:
            self._asked = None
            self._services.notices.show(edited.merge_notice, seconds=6)
            if then:
                then()

    def _ask_once(self, text: Phrase, choices: Choices, save: Action | None) -> None:
        """Ask about a clash. One that was put off is asked about again only when saving."""
        if save or text != self._asked:
            self._services.ask(Dialog(phrase("merge.title"), text, choices, width=560))
        else:
            self._services.notices.show(phrase("merge.put_off"), seconds=6)
        self._asked = text

    def _discard(self, then: Action | None, copy: Choice) -> None:
        self._holder.keep_selection(self._holder.edited.discard_edits)
        self._merge_anew(then, copy)


def _mistake_in(error: BadFileError) -> Phrase:
    first = error.problems[0]
    return phrase("merge.broken", file=Path(first.file).name, line=first.line, cause=first.cause)


def _clashes_in_words(clashes: Sequence[Clash]) -> Phrase:
    def shown(value: object) -> object:
        return phrase("merge.nothing") if value is None else shortened(in_line(value), 60)

    lines = [
        phrase("merge.clash", where=" > ".join(where), mine=shown(mine), theirs=shown(theirs))
        for where, mine, theirs in clashes[:_MOST_CLASHES_SHOWN]
    ]
    if more := len(clashes) - len(lines):
        lines.append(phrase("merge.more", n=more))
    return phrase("merge.clashes", lines=joined(lines, "merge.lines"))


def _cause_of(error: RewriteError | OSError) -> Phrase:
    if isinstance(error, RewriteError):
        return error.cause
    return phrase("editor.disk", reason=system_reason(error))
