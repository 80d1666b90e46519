"""A map's file while it is open, in play or in the editor: it follows every save."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic

from game.files.disk.watching import Watcher
from game.files.yamltext.problems import BadFileError, Problem

from .load import Content, MapFile, load_as


class LiveFile(Generic[Content]):
    """``file`` is the last good version, and ``errors`` are those of the latest, if it is bad."""

    def __init__(self, file: MapFile[Content], watcher: Watcher | None) -> None:
        """Without a watcher, the file never changes."""
        self.file = file
        self.errors: tuple[Problem, ...] = ()
        self.watcher = watcher
        if watcher:
            watcher.also(file.uses)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.errors or self.file.warnings

    def update(self, seconds: float) -> bool:
        """Load the file if it has been saved again, and return whether it has."""
        if not (self.watcher and self.watcher.has_changed(seconds)):
            return False
        self.reload()
        return True

    def reload(self) -> None:
        """Load the file now, without waiting for the watcher."""
        watcher = self.watcher or Watcher(self.file.path)
        kind, with_layout = type(self.file.content), self.file.layout is not None
        try:
            self.file, self.errors = load_as(kind, self.file.path, with_layout=with_layout), ()
        except BadFileError as error:
            self.errors = error.problems
            watcher.also([*self.file.uses, *error.uses])
        else:
            watcher.also(self.file.uses)

    def differs_from(self, played: object) -> bool:
        return not self.errors and self.file.content is not played and self.file.content != played


def open_live(path: Path, load: Callable[[Path], MapFile[Content]]) -> LiveFile[Content]:
    """Raises ``BadFileError``."""
    watcher = Watcher(path)
    return LiveFile(load(path), watcher)
