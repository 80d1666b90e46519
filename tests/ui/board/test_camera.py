import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.ui.board.camera import Camera
from game.ui.system.screens import first_size
from tests.drawn import ROOT
from tests.ui.player import Player

SIDES = st.sampled_from([1, 2, 9, 20, 50, 200, 1000])
CAMERAS = st.builds(
    Camera,
    st.sampled_from(["square", "hex"]),
    SIDES,
    SIDES,
    st.tuples(st.just(0), st.just(52), st.integers(200, 3800), st.integers(200, 2100)),
).map(Camera.fitted)
MOVES = st.lists(
    st.tuples(st.integers(-9, 9), st.integers(-5000, 5000), st.integers(-5000, 5000)), max_size=6
)


def moved(camera, moves):
    for notches, dx, dy in moves:
        camera = camera.zoomed(Rect(camera.viewport).center, notches).panned(dx, dy)
    return camera


@given(CAMERAS)
def test_a_fitted_map_is_whole_and_centred(camera):
    for corner, extent, room in zip(camera.corner, camera.extent, camera.viewport[2:], strict=True):
        assert corner >= 0
        assert abs(room - extent - 2 * corner) <= 1


@given(CAMERAS, MOVES)
def test_the_map_cannot_be_lost(camera, moves):
    camera = moved(camera, moves)
    assert Rect(camera.origin, [math.ceil(side) + 1 for side in camera.extent]).colliderect(
        camera.viewport
    )


@given(CAMERAS, MOVES, st.randoms(use_true_random=True))
def test_picking_finds_the_nearest_middle_at_every_zoom_and_size(camera, moves, dice):
    camera = moved(camera, moves)
    view = Rect(camera.viewport)
    squash = camera.size / camera.pitch * (math.sqrt(3) / 2 if camera.shape == "hex" else 1)
    pixels = [
        (dice.randrange(view.left, view.right), dice.randrange(view.top, view.bottom))
        for _ in range(20)
    ]
    for pixel in [*pixels, (view.right - 1, view.bottom - 1)]:

        def away(cell, pixel=pixel):
            x, y = camera.middle(cell)
            return math.hypot(x - pixel[0] - 0.5, (y - pixel[1] - 0.5) * squash)

        x, y = picked = camera.nearest(pixel)
        rivals = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        assert away(picked) <= min(map(away, rivals)) + 1e-6
        on_map = 0 <= x < camera.columns and 0 <= y < camera.rows
        assert camera.cell_at(pixel) == (picked if on_map else None)


@pytest.mark.parametrize("desktop", [(640, 480), (1024, 600), (1366, 768), (3840, 2160)])
def test_the_first_window_fits_the_desktop(desktop):
    width, height = first_size(desktop)
    assert width < desktop[0]
    assert height < desktop[1] - 50


@given(CAMERAS, st.integers(-5000, 5000), st.integers(-5000, 5000))
def test_a_map_that_fits_cannot_be_dragged_out_of_view(camera, dx, dy):
    camera = camera.panned(dx, dy)
    assert Rect(camera.viewport).contains(
        Rect(camera.origin, [max(1, side) for side in camera.extent])
    )


def test_small_cells_get_the_room_of_the_margin():
    assert Camera("square", 20, 11, (0, 52, 536, 548)).fitted().size == 26


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_map_too_large_to_read_opens_on_the_first_group_that_is_not(shape):
    large = Camera(shape, 200, 200, (0, 52, 536, 548))
    ours, near, far = [(2, 3), (5, 9)], (18, 14), (150, 150)
    for groups, shown in (
        ([[*ours, near], ours], [*ours, near]),
        ([[*ours, far], ours], ours),
        ([[far, *ours]], [far]),
    ):
        camera = large.opening(groups, 20)
        assert camera.size >= 20
        assert all(camera.shows(cell, margin=-0.5) for cell in shown)
        assert max(camera.corner) <= 0
    assert large.opening([[]], 20) == large.fitted()
    small = Camera(shape, 20, 11, large.viewport)
    assert small.opening([ours], 20) == small.fitted()


def test_the_open_field_opens_on_its_unit_and_is_whole_in_one_click():
    player = Player((800, 600))
    player.open(ROOT / "maps" / "examples" / "open-field.yaml")
    assert player.camera.size >= 30
    assert player.camera.shows(player.scene.battle.units[0].at, margin=-6)
    player.press("board.fit")
    assert player.camera.shows_all
