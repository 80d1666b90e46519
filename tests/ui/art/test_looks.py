from dataclasses import replace

import pygame
import pytest

from game.files.maps.keys import LOOKS
from game.tactics.model.terrain import Field, Terrain, same_cost
from game.text.label import Label
from game.ui.art.climates import CLIMATES
from game.ui.art.props import drawn_look
from game.ui.board.ground import Ground
from tests.drawn import scenario
from tests.ui.art.pixels import area_of, is_near, pixels


@pytest.mark.parametrize(
    ("name", "look"),
    [
        *(("Village", "village"), ("old houses", "village"), ("小村", "village")),
        *(("throne", "throne"), ("王座", "throne"), ("cellar door", "door"), ("木门", "door")),
        *(("town gate", "gate"), ("大门", "gate"), ("treasure", "chest"), ("宝箱", "chest")),
        *(("open ocean", "water"), ("shallows", "water"), ("暗礁", "water")),
        *(("stone floor", "floor"), ("great hall", "floor"), ("shallow", "water")),
        *(("outdoors", "ground"), ("chestnut", "ground"), ("agate", "ground")),
    ],
)
def test_a_name_chooses_the_picture_of_bare_ground(name, look):
    assert drawn_look(Terrain("v", "ground", same_cost(1), name=Label.of(name))) == look


def test_a_name_changes_neither_the_terrain_nor_an_older_look():
    field = scenario("""
        terrain:
          v: {name: village, cost: 1}
          r: {name: road to town, cost: 1}
        tiles: vr
    """).field
    assert [field[x, 0].look for x in (0, 1)] == ["ground", "road"]
    assert [drawn_look(field[x, 0]) for x in (0, 1)] == ["village", "road"]


def ground(shape, rows, look, cost=1, wall_color=None):
    legend = {
        ".": Terrain(".", "plain", same_cost(1)),
        "=": Terrain("=", "road", same_cost(1)),
        "#": Terrain("#", "wall", same_cost(None), color=wall_color),
        "o": Terrain("o", look, same_cost(cost)),
    }
    return Ground(Field(shape, tuple(rows.split()), legend))


@pytest.mark.parametrize("size", [8, 19, 64])
@pytest.mark.parametrize("shape", ["square", "hex"])
def test_no_two_looks_are_drawn_alike(shape, size):
    pygame.font.init()  # bare ground shows its symbol
    drawn = {pixels(ground(shape, "o", look).tile((0, 0), size)) for look in LOOKS}
    assert len(drawn) == len(LOOKS)


def in_grey(terrain, theme="day"):
    tile = Ground(Field("square", ("o",), {"o": terrain}), theme=theme).tile((0, 0), 40)
    return pygame.transform.grayscale(tile)


@pytest.mark.parametrize("rule", ["deadly", "blocks_shots"])
@pytest.mark.parametrize("theme", CLIMATES)
def test_what_ground_does_shows_without_color(theme, rule):
    pygame.font.init()
    for look in LOOKS:
        harmless = Terrain("o", look, same_cost(None), color="#6a8fa8")
        plain, marked = (in_grey(t, theme) for t in (harmless, replace(harmless, **{rule: True})))
        alike = pygame.mask.from_threshold(plain, 0, (24, 24, 24, 255), marked)
        assert 40 * 40 - alike.count() > 20, look


def test_ground_that_all_can_stand_on_is_not_drawn_as_deadly():
    ford = Terrain("o", "water", same_cost(2))
    assert pixels(in_grey(ford)) == pixels(in_grey(replace(ford, deadly=True)))


@pytest.mark.parametrize("look", ["door", "gate"])
@pytest.mark.parametrize("shape", ["square", "hex"])
class TestAnOpening:
    @pytest.mark.parametrize(("rows", "wall"), [("... #o# ...", (0, 1)), (".#. .o. .#.", (1, 0))])
    def test_a_wall_runs_up_to_it_as_to_more_wall(self, shape, look, rows, wall):
        tiles = [
            pixels(ground(shape, rows, each).tile(wall, 40)) for each in (look, "wall", "fort")
        ]
        assert tiles[0] == tiles[1] != tiles[2]

    def test_it_turns_with_the_wall_and_is_shut_where_blocked(self, shape, look):
        drawn = {
            pixels(ground(shape, rows, look, cost).tile((1, 1), 40))
            for rows in ("... #o# ...", ".#. .o. .#.")
            for cost in (1, None)
        }
        assert len(drawn) == 4

    def test_it_is_built_of_the_walls_stone(self, shape, look):
        top = (76, 76, 252)
        assert not area_of(ground(shape, "#o#", look).tile((1, 0), 80), top)
        assert area_of(ground(shape, "#o#", look, wall_color="#0000ff").tile((1, 0), 80), top)

    def test_it_is_drawn_whatever_lies_round_it(self, shape, look):
        for walls in range(64):
            rows = ".{}{} {}o{} .{}{}".format(*(".#"[walls >> side & 1] for side in range(6)))
            assert ground(shape, rows, look).tile((1, 1), 16).get_at((8, 8)).a > 240


def test_a_road_runs_into_a_village():
    street = ground("square", "=o.", "village")
    road = street.tile((0, 0), 60).get_at((57, 30))
    assert is_near(street.tile((1, 0), 60).get_at((2, 24)), road)
    assert not is_near(street.tile((1, 0), 60).get_at((57, 24)), road)
