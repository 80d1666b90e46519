from copy import deepcopy
from dataclasses import replace
from itertools import groupby

import pytest

from game.files.maps.catalog import find_map
from game.pathfinding import distance_map, find_path, movement_range
from game.text.texts import LANGUAGES, Texts
from game.ui.scenes.lab.report import caption
from game.ui.scenes.lab.run import NAMES, Run
from tests.sizes import long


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
        rings.best == cheapest.best == dict(movement_range(lab.scene.field.grid("foot"), (7, 5), 8))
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


@pytest.mark.parametrize("limit", [2_000, long(None)])
def test_depth_first_stops_at_a_stated_number_of_steps(player, monkeypatch, limit):
    for module in ("run", "report") if limit else ():
        monkeypatch.setattr(f"game.ui.scenes.lab.{module}.MOST_STEPS", limit)
    player.open(find_map("open-field"))
    player.press("map.lab", "lab.method0_depth", *["lab.points+"] * 6, "lab.end")
    player.settle()
    assert player.reads(f"Stopped after {limit or 100_000:,} steps")


def test_a_star_and_the_distance_map_end_with_the_librarys_answers(lab):
    lab.press("lab.method0_distances", "lab.method1_astar", "lab.method0_astar")
    lab.click((11, 8))
    lab.press("lab.move_start0")
    lab.click((2, 1))
    lab.press("lab.method0_distances")
    lab.click((5, 5), (0, 9))  # one flag off, and one on
    lab.press("lab.end")
    lab.settle()
    grid, (field, star) = lab.scene.field.grid("foot"), (run.progress for run in lab.scene.runs)
    assert ((5, 5) in lab.scene.targets, (0, 9) in lab.scene.targets) == (False, True)
    assert field.best == dict(distance_map(grid, lab.scene.targets))
    assert field.way_back((6, 0))[-1] in lab.scene.targets
    assert (star.traced[0], star.traced[-1]) == ((11, 8), (2, 1))
    assert lab.reads(f"the cheapest way costs {find_path(grid, (2, 1), (11, 8)).cost},")


def test_the_queue_is_listed_in_its_order_and_the_axes_are_numbered(lab):
    lab.press("lab.split", "lab.method0_cheapest", *["lab.step"] * 5)
    assert lab.reads("Waiting 4,5 6 5,6 6 6,5 5 ")
    assert lab.reads("0 1 2 3 4 5 6 7 8 9 10 11 12 0 1 2 3 4 5 6 7 8 9 10")


@pytest.mark.parametrize("share", [0, 0.06, 0.1, 0.2])
def test_no_caption_goes_by_in_under_two_seconds(lab, share):
    slider = lab.spot("lab.speed").rect.inflate(-18, 0)
    lab.click_at((slider.left + round(slider.width * share), slider.centery))
    lab.press("lab.split", "lab.play")
    seen = []
    for _ in range(40):
        lab.wait(0.25, step=0.25)
        seen.append([w.text for w in lab.app.canvas.written if len(w.text) > 25])
    lasted = [len(list(frames)) / 4 for _, frames in groupby(seen)]
    assert min(lasted[:-1], default=lasted[0]) >= 1.99
    assert (len(lasted) > 1) == (share < 0.1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("method", NAMES)
def test_every_step_has_its_caption(lab, method, language):
    run = Run(method, replace(lab.scene.runs[0].question, points=4))
    while not run.is_over:
        assert Texts(language).say(caption(run, is_racing=False))
        run.go_to(run.at + 1)
    assert Texts(language).say(caption(run, is_racing=False))
