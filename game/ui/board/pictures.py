"""The pictures that a map names, kept in step with their files."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import pygame
from pygame import Surface

from game.files.maps.map_folder import MapFolder
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.text.phrases import ExplainedError
from game.ui.art.bodies import BODIES
from game.ui.art.figures import base, body, figure, own_body, own_figure
from game.ui.art.own_picture import OwnPicture
from game.ui.art.portraits import own_portrait, portrait
from game.ui.art.poses import REST, Pose

_AMPLE_SIDE = 960  # pixels: several times what is kept of a picture
_STRIP = 32  # rows to convert at a time: whole copies of a large picture take twice as long


class Pictures:
    """A map's own pictures. With no ``map_path``, everything has its built-in look."""

    def __init__(self, map_path: Path | None = None) -> None:
        self.map_path = map_path
        self._by_name: dict[str, OwnPicture] = {}

    def refresh(self, scenario: Scenario) -> list[str]:
        """Read every picture's file, which is slow. Return the names that cannot be used."""
        kinds = (*scenario.classes, *(unit.kind for unit in scenario.cast))
        images = [terrain.image for terrain in scenario.field.legend.values()]
        return self.load(images + [kind.image for kind in kinds])

    def load(self, images: Iterable[str | None]) -> list[str]:
        names = dict.fromkeys(filter(None, images))
        known = {picture.digest: picture for picture in self._by_name.values()}
        loaded = {name: self._load(name, known) for name in names}
        self._by_name = {name: picture for name, picture in loaded.items() if picture}
        return [name for name in names if name not in self._by_name]

    def _load(self, name: str, known: dict[bytes, OwnPicture]) -> OwnPicture | None:
        """Load a picture, or return None. It is known by content, as a file's time can mislead."""
        if self.map_path is None:
            return None
        folder = MapFolder(self.map_path)
        try:
            data = folder.read_picture(folder.find(name))
            digest = sha256(data).digest()
            picture = known.get(digest) or OwnPicture(digest, lambda: _decoded(name, data))
        except ExplainedError:
            return None
        known[picture.digest] = picture
        return picture

    def named(self, name: str | None) -> OwnPicture | None:
        return self._by_name.get(name) if name else None

    def figure(self, unit: Unit, size: int, spent: bool = False) -> Surface:
        kind = unit.kind
        if picture := self.named(kind.image):
            return own_figure(picture, unit.team, size, spent, unit.boss)
        return figure(kind.look, unit.team, size, spent, kind.color, unit.boss)

    def portrait(self, unit: Unit, size: int) -> Surface:
        """The unit's head and shoulders, on a rounded square of ``size`` pixels a side."""
        kind = unit.kind
        if picture := self.named(kind.image):
            return own_portrait(picture, unit.team, size)
        return portrait(kind.look, unit.team, size, kind.color, unit.boss)

    def body(self, unit: Unit, size: int, pose: Pose = REST) -> Surface:
        """The unit without its base, facing right. An author's picture has only the one pose."""
        kind = unit.kind
        if picture := self.named(kind.image):
            return own_body(picture, unit.team, size, unit.boss)
        return body(kind.look, unit.team, size, kind.color, unit.boss, pose)

    def base(self, unit: Unit, size: int) -> Surface:
        floats = BODIES[unit.kind.look].floats and not self.named(unit.kind.image)
        return base(unit.team, size, unit.boss, floats)


def _decoded(name: str, data: bytes) -> Surface:
    """A file's picture as a sprite, its colours multiplied by alpha; or ``ExplainedError``."""
    from game.files.maps.pictures import decode_picture

    picture = decode_picture(name, data)
    # With no clear margins to trim, no small part of it will be shown large.
    if picture.mode == "RGB":
        picture = picture.reduce(max(1, min(picture.size) // _AMPLE_SIDE))
    whole = Surface(picture.size, pygame.SRCALPHA, 32)
    for top in range(0, picture.height, _STRIP):
        strip = picture.crop((0, top, picture.width, min(top + _STRIP, picture.height)))
        pixels = strip.convert("RGBA").tobytes("raw", "BGRa")
        whole.get_buffer().write(pixels, top * whole.get_pitch())
    return whole
