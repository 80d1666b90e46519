"""A small still picture of a map."""

from dataclasses import replace
from pathlib import Path

from pygame import Surface

from game.tactics.model.scenario import Scenario
from game.ui.art.figures import token
from game.ui.toolkit.canvas import put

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
    camera = Camera(field.shape, field.width, field.height, (0, 0, *size)).fitted()
    if cover:
        width, height = camera.extent
        grown = camera.size * max(size[0] / width, size[1] / height)
        camera = replace(camera, size=int(grown) // 2 * 2 + 2)
        width, height = camera.extent
        camera = replace(camera, corner=(round(size[0] - width) // 2, round(size[1] - height) // 2))
    picture = Painter().picture(camera, Ground(field, font, pictures, scenario.theme), ())
    cell = int(camera.size)
    for unit in sorted(scenario.units, key=lambda unit: unit.at[1]):
        sprite = (
            pictures.figure(unit, cell) if cell >= 20 else token(unit.team, max(min(cell, 12), 6))
        )
        put(picture, sprite, camera.middle(unit.at))
    return picture
