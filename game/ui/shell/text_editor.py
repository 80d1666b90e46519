"""Hands a file to the user's text editor, and says so if none opens."""

from collections.abc import Iterator
from pathlib import Path

from game.files.disk.places import real_path
from game.text.phrases import phrase
from game.ui.system.folders import opening_as_text
from game.ui.toolkit.notices import Notices


class TextEditor:
    def __init__(self, notices: Notices) -> None:
        self._notices, self._file = notices, Path()
        self._opening: Iterator[None] = iter(())

    def open(self, file: Path) -> None:
        self._file, self._opening = file, opening_as_text(file)

    def has_failed(self) -> bool:
        """Carry on opening, as every frame must. True once, when the user is told of a failure."""
        try:
            next(self._opening, None)
        except OSError:
            self._notices.trouble(phrase("merge.no_editor", file=real_path(self._file)))
            return True
        return False
