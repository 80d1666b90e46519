"""The ways from one scene to another, kept here so that scenes need not import each other."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cat import Board
from game.cat.dealing import Deal, any_seed
from game.files.disk.watching import Watcher
from game.files.maps.editing.edited_map import EditedMap
from game.files.maps.load import MapFile, load_any, load_map
from game.files.maps.puzzles import Puzzle
from game.files.user.saves import read_save
from game.files.user.slot import StoreError
from game.files.yamltext.problems import BadFileError
from game.shipped import shipped
from game.tactics.scenario import Scenario
from game.tactics.units import Unit
from game.text.texts import phrase

from .scenes.battle.scene import BattleScene
from .scenes.cat.scene import CatScene
from .scenes.editor.scene import EditorScene
from .scenes.lab.scene import LabScene
from .scenes.menu.broken_map import BrokenMapScene
from .scenes.menu.map_list import MapListScene
from .scenes.menu.scene import MenuScene
from .shell.file_problems import LiveFile
from .shell.scene import Scene
from .toolkit.dialog import Dialog

if TYPE_CHECKING:
    from .app import App


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app

    def menu(self) -> None:
        self._app.open(MenuScene(self._app))

    def map_list(self) -> None:
        self._app.open(MapListScene(self._app))

    def puzzles(self) -> None:
        self._app.close_all(lambda: self._app.open(MapListScene(self._app, "puzzles")))

    def map(self, path: Path, *, instead: bool = False) -> None:
        """Play the map in a file, or show why it cannot be played."""
        app, watcher = self._app, Watcher(path)
        try:
            scene = self.scene_for(load_any(path), watcher)
        except BadFileError as error:
            app.open(BrokenMapScene(app, error.problems, watcher), instead=instead)
            return
        app.open(scene, instead=instead)
        if isinstance(scene, BattleScene):
            self._offer_save(scene)

    def scene_for(self, file: MapFile[Scenario | Puzzle], watcher: Watcher) -> Scene:
        path, content, warnings = file.path, file.content, file.warnings
        if isinstance(content, Scenario):
            return BattleScene(self._app, MapFile(path, content, warnings), watcher)
        live = LiveFile(MapFile(path, content, warnings), watcher)
        return CatScene(self._app, live, content.cat, any_seed())

    def _offer_save(self, scene: BattleScene) -> None:
        assert scene.slot is not None
        app, save = self._app, scene.slot.load()
        app.notices.trouble(scene.slot.trouble)
        if save and save.history.now.outcome is None:
            scene.take_up(save)  # so that just closing the question loses nothing
            choices = [("menu.continue", None), ("battle.start_over", scene.start_over)]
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
        app.open(BattleScene(app, file, watcher, save))

    def editor(self, path: Path | None = None) -> None:
        """On a file, or else on a new map."""
        app = self._app
        try:
            app.open(
                EditorScene(app, EditedMap(path) if path else EditedMap.new(app.texts.language))
            )
        except BadFileError as error:
            first = error.problems[0]
            text = phrase("maps.problem", line=first.line, cause=first.cause)
            app.ask(Dialog(phrase("editor.cannot_open"), text if first.typed else first.cause))

    def follow_copy(self, path: Path) -> None:
        """The editor saved a copy: show that, and not the original that it was opened from."""
        if isinstance(self._app.scene, BattleScene):
            self.map(path, instead=True)

    def trial(self, path: Path, scenario: Scenario) -> None:
        """Play a map that has not been saved."""
        self._app.open(BattleScene(self._app, MapFile(path, scenario, ()), None))

    def lab(self, scenario: Scenario | None = None, unit: Unit | None = None) -> None:
        """Starting from the unit; or from the map's first; or from its middle."""
        scenario = scenario or load_map(shipped("assets") / "lab.yaml").content
        field, unit = scenario.field, unit or next(iter(scenario.units), None)
        if unit:
            self._app.open(LabScene(self._app, field, unit.at, unit.kind.move, unit.kind.movement))
        else:
            self._app.open(
                LabScene(self._app, field, (field.width // 2, field.height // 2), 6, "foot")
            )

    def cat(self, start: Deal | Board | None = None, cat: str = "classic") -> None:
        self._app.open(CatScene(self._app, start or Deal(seed=any_seed()), cat, any_seed()))
