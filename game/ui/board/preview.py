"""A small still picture of a map."""

from pathlib import Path

from pygame import Rect, Surface

from game.tactics.model.scenario import Scenario
from game.ui.art.figures import token
from game.ui.toolkit.canvas import Canvas, put

from .camera import Camera
from .ground import Ground
from .painter import Painter
from .pictures import Pictures


def preview(
    scenario: Scenario,
    size: tuple[int, int],
    font: str,
    cover: bool = False,
    map_path: Path | None = None,
) -> Surface:
    """The whole map; or, with ``cover``, as much of its middle as fills the picture."""
    field, pictures = scenario.field, Pictures(map_path)
    pictures.refresh(scenario)
    camera = Camera(field.shape, field.width, field.height, (0, 0, *size))
    camera = camera.covering() if cover else camera.fitted()
    picture = Painter().picture(camera, Ground(field, font, pictures, scenario.theme), ())
    cell = int(camera.size)
    for unit in sorted(scenario.units, key=lambda unit: unit.at[1]):
        sprite = (
            pictures.figure(unit, cell) if cell >= 20 else token(unit.team, max(min(cell, 12), 6))
        )
        put(picture, sprite, camera.middle(unit.at))
    return picture


class LatePreview:
    """A preview that fills a frame. It is painted between frames, so that screens open at once."""

    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._painted: Scenario | None = None
        self._wanted: tuple[Scenario, Path, tuple[int, int]] | None = None

    def draw(self, canvas: Canvas, frame: Rect, scenario: Scenario, map_path: Path) -> None:
        area = canvas.pixels(frame)
        # A pressed card sinks, which may round its size another way.
        is_resized = self._picture.get_size() != area.size and not canvas.pressed
        if is_resized or scenario is not self._painted:
            self._wanted = scenario, map_path, area.size
        with canvas.clipped(frame):
            canvas.surface.blit(self._picture, area)

    def prepare(self, font: str) -> bool:
        """Paint the picture that drawing has shown a need for. False if there is none."""
        if not self._wanted:
            return False
        (self._painted, map_path, size), self._wanted = self._wanted, None
        self._picture = preview(self._painted, size, font, cover=True, map_path=map_path)
        return True
