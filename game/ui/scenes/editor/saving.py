"""Saving the map and following its file, with a question wherever something could be lost."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from game.files.disk.writing import system_reason
from game.files.maps.editing.copies import file_stem, free_stem
from game.files.maps.editing.edited_file import ConflictError, EditedFile
from game.files.maps.editing.rewriting import RewriteError
from game.files.yamltext.problems import Problem
from game.text.phrases import Phrase, phrase
from game.ui.shell.services import Services
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.dialog import Choices, Dialog
from game.ui.toolkit.prompt import Prompt


class FileHolder(Protocol):
    """Whatever holds the map or the board that is being edited."""

    @property
    def edited(self) -> EditedFile[Any]: ...

    def take_up(self, edited: Any) -> None:
        """Go on with another version of the map or the board."""

    def save_by(self, write: Callable[[], None]) -> None:
        """Call ``write``, and keep the selection as it was."""


class Saving:
    """Saves the edited file. A ``then`` is what to do once it is safely saved, such as leaving."""

    def __init__(self, services: Services, holder: FileHolder) -> None:
        self._services, self._holder = services, holder
        self.errors: tuple[Problem, ...] = ()  # of the file on disk, while it is broken

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The file's errors; or else its warnings, less those that the editor keeps up to date."""
        warnings = self._holder.edited.live.file.warnings
        return self.errors or tuple(
            each for each in warnings if not each.cause.key.startswith("playability.")
        )

    def save(self, then: Action | None = None) -> None:
        copy = ("editor.save_copy", partial(self._save_copy, then))
        try:
            self._write(self._holder.edited.save, then)
        except ConflictError:
            self._ask_about_conflict(then)
        except (RewriteError, OSError) as error:
            text = phrase("editor.offer_copy", cause=_cause_of(error))
            self._services.ask(
                Dialog(phrase("editor.not_saved"), text, [copy, ("common.cancel", None)])
            )

    def save_as(self) -> None:
        edited = self._holder.edited

        def accept(text: str) -> Phrase | None:
            if not (stem := file_stem(text)):
                return phrase("editor.bad_file_name")
            try:
                self._write(partial(edited.save_copy, stem), None)
            except FileExistsError:
                return phrase("editor.file_exists")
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

    def update(self, seconds: float) -> bool:
        edited = self._holder.edited
        if self._services.dialog or not edited.live.update(seconds):
            return False
        if not edited.is_outdated:
            self.errors = ()
        elif edited.has_edits:
            self._ask_about_conflict(None)
        else:
            self._reload()
        return True

    def _save_copy(self, then: Action | None) -> None:
        try:
            self._write(self._holder.edited.save_copy, then)
        except (RewriteError, OSError) as error:
            self._services.ask(Dialog(phrase("editor.not_saved"), _cause_of(error)))

    def _write(self, write: Callable[[], None], then: Action | None) -> None:
        edited = self._holder.edited
        before = edited.path
        self._holder.save_by(write)
        self.errors = ()
        if edited.path == before:
            self._services.notices.show(phrase("editor.saved", file=edited.path.name))
        else:
            self._services.notices.show(phrase("editor.saved_copy", file=edited.path), seconds=10)
        if then:
            then()

    def _ask_about_conflict(self, then: Action | None) -> None:
        choices: Choices = [
            ("editor.save_copy", partial(self._save_copy, then)),
            ("editor.take_file", self._reload),
            ("editor.stay", None),
        ]
        self._services.ask(Dialog(phrase("map.changed"), phrase("editor.conflict"), choices))

    def _reload(self) -> None:
        live = self._holder.edited.live
        self.errors = live.errors
        if not self.errors:
            self._holder.take_up(type(self._holder.edited)(live))
            self._services.notices.show(phrase("map.reloaded"))


def _cause_of(error: RewriteError | OSError) -> Phrase:
    if isinstance(error, RewriteError):
        return error.cause
    return phrase("editor.disk", reason=system_reason(error))
