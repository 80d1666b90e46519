"""Frames with all their layout, text and hotspots, but no pixels, which are most of their cost."""

from contextlib import contextmanager
from functools import lru_cache

from pygame import Surface

from game.ui.board.ground import Ground
from game.ui.board.painter import Painter
from game.ui.board.pictures import Pictures
from game.ui.board.view import BoardView
from game.ui.toolkit.canvas import Canvas


def _nothing(*_, **__):
    pass


class UnpaintedSurface(Surface):
    """It has a size and a clip, and refuses a test that would take its blank for a picture."""

    blit = fill = _nothing

    def _refuse(self, *_):
        raise AssertionError("a test that looks at pixels needs `@pytest.mark.painted`")

    subsurface = get_at = _refuse


blank = lru_cache(maxsize=64)(UnpaintedSurface)


def _blank_view(painter, camera, *_):
    painter.is_finished = True
    return blank(camera.viewport[2:])


_STAND_INS = {
    (Canvas, "fill"): _nothing,
    (Canvas, "icon"): _nothing,
    (Painter, "picture"): _blank_view,
    (BoardView, "idle_steps_for"): lambda *_: iter(()),  # the pictures that idle frames make ahead
    (Ground, "tile"): lambda _, cell, size: blank((size, size)),
    (Pictures, "figure"): lambda _, unit, size, spent=False: blank((size, size)),
}


@contextmanager
def without_pictures():
    """Inside it, the pictures that are slowest to make are blank."""
    real = {place: getattr(*place) for place in _STAND_INS}
    for place, stand_in in _STAND_INS.items():
        setattr(*place, stand_in)
    try:
        yield
    finally:
        for place, method in real.items():
            setattr(*place, method)
