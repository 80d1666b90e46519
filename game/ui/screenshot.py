"""A map's scene as a PNG, drawn as the window would draw it."""

from io import BytesIO

import pygame

from game.files.maps import MapFile
from game.files.texts import Texts
from game.files.watching import Watcher
from game.tactics.units import Unit

from .scenes.map.scene import MapScene
from .window import off_screen


def screenshot(texts: Texts, file: MapFile, selected: Unit | None, size: tuple[int, int]) -> bytes:
    app = off_screen(texts, size)
    scene = MapScene(app, file, Watcher(file.path))
    app.open(scene)
    scene.select(selected)
    app.draw()
    png = BytesIO()
    pygame.image.save(app.surface, png, "screenshot.png")
    return png.getvalue()
