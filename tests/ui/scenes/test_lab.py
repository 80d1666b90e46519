from copy import deepcopy

import pytest

from game.files.maps.catalog import find_map
from game.pathfinding import movement_range


@pytest.fixture
def lab(player):
    player.press("menu.lab")
    return player


def test_both_sides_end_with_the_games_own_range(lab):
    lab.click((7, 5))
    lab.press("lab.points+", "lab.end")
    lab.settle()
    rings, cheapest = (run.progress for run in lab.scene.runs)
    assert (
        rings.left == cheapest.left == dict(movement_range(lab.scene.field.grid("foot"), (7, 5), 8))
    )
    assert (bool(rings.improved), bool(cheapest.improved)) == (True, False)


def test_play_pause_step_and_back(lab):
    lab.press("lab.method0_depth", "lab.play")
    lab.wait(3)
    lab.press("lab.pause")
    run = lab.scene.runs[0]
    at, progress = run.at, deepcopy(run.progress)
    lab.wait(1)
    lab.press("lab.step")
    assert run.at == at + 1 > 10
    lab.press("lab.back")
    assert run.progress == progress


def test_depth_first_stops_at_a_stated_number_of_steps(player):
    player.open(find_map("open-field"))
    player.press("map.lab", "lab.method0_depth", *["lab.points+"] * 6, "lab.end")
    player.settle()
    assert player.reads("Stopped after 100,000 steps")
