"""The ways from one scene to another, kept here so that scenes need not import each other."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.maps import load_map
from game.files.problems import BadFileError
from game.files.watching import Watcher

from .scenes.broken_map import BrokenMapScene
from .scenes.cat.scene import CatScene
from .scenes.map.scene import MapScene
from .scenes.map_list import MapListScene
from .scenes.menu import MenuScene

if TYPE_CHECKING:
    from .app import App


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app

    def menu(self) -> None:
        self._app.open(MenuScene(self._app))

    def map_list(self) -> None:
        self._app.open(MapListScene(self._app))

    def map(self, path: Path, *, instead: bool = False) -> None:
        """Play the map in a file, or show why it cannot be played."""
        app, watcher = self._app, Watcher(path)
        try:
            app.open(MapScene(app, load_map(path), watcher), instead=instead)
        except BadFileError as error:
            app.open(BrokenMapScene(app, error.problems, watcher), instead=instead)

    def cat(self, seed: int | None = None) -> None:
        self._app.open(CatScene(self._app, secrets.randbelow(10**6) if seed is None else seed))
