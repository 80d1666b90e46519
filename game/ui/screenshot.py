"""A map's scene as a PNG, drawn as the window would draw it."""

from io import BytesIO

import pygame

from game.files.disk.watching import Watcher
from game.files.maps.cat_puzzles import Puzzle
from game.files.maps.live_file import LiveFile
from game.files.maps.load import MapFile
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.text.texts import Texts
from game.ui.garden.advice import outlook

from .loop import off_screen
from .scenes.battle.scene import BattleScene
from .scenes.cat.scene import CatScene


def screenshot(
    texts: Texts, file: MapFile[Scenario | Puzzle], selected: Unit | None, size: tuple[int, int]
) -> bytes:
    app = off_screen(texts, size)
    scene = app.scene_for(LiveFile(file, Watcher(file.path)))
    app.open(scene)
    if isinstance(scene, BattleScene):
        scene.board.fit()  # the whole map, however small its cells
        scene.controls.select(selected)
        app.draw()
        while scene.board.is_busy:
            app.draw()
    elif isinstance(scene, CatScene) and scene.controls.session:
        session = scene.controls.session  # wait for the verdict, which the panel shows
        session.advice.about(outlook, session.start, session.cat).result()
    app.draw()
    png = BytesIO()
    pygame.image.save(app.surface, png, "screenshot.png")
    return png.getvalue()
