"""The ways from one scene to another, kept here so that scenes need not import each other."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.maps import MapFile, load_map
from game.files.problems import BadFileError
from game.files.saves import read_save
from game.files.slot import StoreError
from game.files.texts import phrase
from game.files.watching import Watcher

from .dialog import Dialog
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
            scene = MapScene(app, load_map(path), watcher)
        except BadFileError as error:
            app.open(BrokenMapScene(app, error.problems, watcher), instead=instead)
            return
        app.open(scene, instead=instead)
        save = scene.slot.load()
        app.notices.trouble(scene.slot.trouble)
        if save and save.history.now.outcome is None:
            choices = [("menu.continue", partial(scene.take_up, save)), ("battle.start_over", None)]
            text = phrase("battle.saved_text", n=save.history.now.turn)
            app.ask(Dialog(phrase("battle.saved"), text, choices))

    def saved_battle(self, paths: Sequence[Path]) -> None:
        """Continue the first of these saves. If it cannot be read, say why and offer the next."""
        app = self._app
        try:
            save = read_save(paths[0])
        except StoreError as error:
            earlier = (
                [("battle.earlier", partial(self.saved_battle, paths[1:]))] if paths[1:] else []
            )
            app.ask(Dialog(phrase("battle.no_save"), error.cause, [*earlier, ("common.ok", None)]))
            return
        watcher = Watcher(save.map_path)
        try:
            file = load_map(save.map_path)
        except BadFileError:  # the save has its own copy
            file = MapFile(save.map_path, save.history.now.scenario, ())
        app.open(MapScene(app, file, watcher, save))

    def cat(self, seed: int | None = None) -> None:
        self._app.open(CatScene(self._app, secrets.randbelow(10**6) if seed is None else seed))
