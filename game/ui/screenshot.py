"""A map's scene as a PNG, drawn as the window would draw it."""

from io import BytesIO

import pygame

from game.files.disk.watching import Watcher
from game.files.maps.load import MapFile
from game.files.maps.puzzles import Puzzle
from game.tactics.scenario import Scenario
from game.tactics.units import Unit
from game.text.texts import Texts

from .scenes.battle.scene import BattleScene
from .scenes.cat.scene import CatScene
from .system.window import off_screen


def screenshot(
    texts: Texts, file: MapFile[Scenario | Puzzle], selected: Unit | None, size: tuple[int, int]
) -> bytes:
    app = off_screen(texts, size)
    scene = app.go.scene_for(file, Watcher(file.path))
    app.open(scene)
    if isinstance(scene, BattleScene):
        scene.select(selected)
    elif isinstance(scene, CatScene) and scene.session:
        scene.session.opening.result()  # wait for the verdict, which the panel shows
    app.draw()
    png = BytesIO()
    pygame.image.save(app.surface, png, "screenshot.png")
    return png.getvalue()
