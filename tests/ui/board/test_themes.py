from dataclasses import replace
from itertools import combinations
from random import Random

import pygame
import pytest

from game.files.maps.load import load_map
from game.tactics.model.scenario import THEMES
from game.tactics.model.terrain import Field, Terrain, same_cost
from game.ui.art.climates import CLIMATES
from game.ui.board import painter
from game.ui.board.camera import Camera
from game.ui.board.ground import Ground
from game.ui.board.painter import CHUNKS, Painter
from game.ui.board.preview import preview
from tests.drawn import scenario
from tests.ui.art.pixels import area_of, is_near, pixels
from tests.ui.player import Player

LOOKS = {
    ".": "plain", "=": "road", "+": "fort", "f": "forest", "h": "hill", "^": "mountain",
    "~": "water", "X": "wall", "m": "marsh", "a": "sand", "s": "snow", "i": "ice", "l": "lava",
    "v": "village", "o": "floor", "G": "gate",
}  # fmt: skip
LEGEND = {symbol: Terrain(symbol, look, same_cost(1)) for symbol, look in LOOKS.items()}
SHAPES = pytest.mark.parametrize("shape", ["square", "hex"])


def ground(rows, shape="square", theme="day", legend=LEGEND):
    return Ground(Field(shape, tuple(rows.split()), legend), theme=theme)


def camera_on(ground, size):
    field = ground.field
    room = (0, 0, size * (field.width + 1), size * (field.height + 1))
    return Camera(field.shape, field.width, field.height, room, size)


def painted(ground, size=40):
    return Painter().picture(camera_on(ground, size), ground, ())


def brightness(picture):
    return sum(pygame.transform.average_color(picture)[:3]) / 3


@pytest.mark.parametrize("theme", THEMES)
def test_every_look_differs_from_every_other_in_grey(theme):
    def grey(symbol):
        tile = ground(symbol, theme=theme).tile((0, 0), 24)
        return pixels(pygame.transform.grayscale(tile))[::4]

    for (a, first), (b, second) in combinations([(LOOKS[s], grey(s)) for s in LOOKS], 2):
        unlike = sum(abs(x - y) > 12 for x, y in zip(first, second, strict=True))
        assert unlike > len(first) / 10, (a, b)


@pytest.mark.parametrize("width", [4, 400], ids=["near", "far"])
def test_a_preview_has_the_themes_ground(width):
    plain = scenario("tiles: |\n" + f"  {'.' * width}\n" * (width // 2))
    colors = [
        pygame.transform.average_color(
            preview(replace(plain, theme=theme), (80, 40), ""), (20, 10, 40, 20)
        )
        for theme in THEMES
    ]
    assert not any(is_near(a, b, 20) for a, b in combinations(colors, 2))


@pytest.mark.painted
def test_the_battle_the_lab_and_the_editor_follow_the_theme(tmp_path):
    path = tmp_path / "map.yaml"
    path.write_text("theme: winter\ntiles: |\n  ....\n  ....\nunits: [{at: [0, 0]}]\n")
    player = Player()
    player.open(path)
    for buttons in ((), ("map.lab",), ("common.back", "map.edit")):
        player.press(*buttons)
        assert player.scene.board.ground.theme == "winter"
    before = player.look((3, 1))
    player.press("editor.tab_map", "editor.details", "theme=night", "editor.done")
    player.settle()
    assert sum(player.look((3, 1))) < sum(before) * 0.7


@SHAPES
@pytest.mark.parametrize("rows", ["sis isi sis", "sam ams msa", "sss sfs shs", "s~s =~= sss"])
def test_no_grass_shows_where_the_map_has_none(shape, rows):
    legend = LEGEND | {".": replace(LEGEND["."], color="#ff00ff")}
    assert area_of(painted(ground(rows + " ...", shape, legend=legend)), (255, 0, 255))
    assert not area_of(painted(ground(rows, shape, legend=legend)), (255, 0, 255))


@pytest.mark.parametrize("seam", [120, 180])
def test_a_shore_runs_on_from_cell_to_cell(seam):
    picture = painted(ground("..... .~~~. .~~~. ....."), 60)

    def waterline(x):
        return next(
            y for y in range(40, 100) if picture.get_at((x, y)).b > picture.get_at((x, y)).g
        )

    assert abs(waterline(seam - 2) - waterline(seam + 1)) <= 1
    assert len({waterline(x) for x in range(120, 180)}) > 2  # it is not ruled


def test_at_night_lava_and_lamps_keep_their_light():
    def dimming(rows, cell):
        day, night = (brightness(ground(rows, theme=t).tile(cell, 40)) for t in ("day", "night"))
        return night / day

    assert dimming("l", (0, 0)) > 0.98
    assert dimming("v..", (2, 0)) + 0.02 < dimming("v..", (1, 0)) < 0.9


def test_at_dusk_a_shadow_reaches_the_next_cell():
    for theme, reaches in (("day", False), ("dusk", True)):
        open_, shaded = (ground(rows, theme=theme).tile((1, 0), 40) for rows in ("..", "^."))
        assert (brightness(shaded) < brightness(open_)) == reaches


@pytest.mark.parametrize("theme", THEMES)
def test_an_authors_colour_shows_in_the_themes_light(theme):
    legend = {"~": replace(LEGEND["~"], color="#c020c0")}
    tile = ground("~", theme=theme, legend=legend).tile((0, 0), 40)
    assert area_of(tile, CLIMATES[theme].lit((192, 32, 192))).width > 30


@SHAPES
@pytest.mark.parametrize(("theme", "symbols"), [("night", "..=~~XX+f"), ("dusk", ".=~Xfff^hsaoG")])
def test_an_edited_map_looks_as_if_drawn_afresh(shape, theme, symbols):
    dice, legend = Random(1), {symbol: LEGEND[symbol] for symbol in symbols}
    rows = " ".join("".join(dice.choices(symbols, k=22)) for _ in range(3))
    edited = ground(rows, shape, theme, legend)
    painted(edited, 16)
    for _ in range(25):
        edit = {(dice.randrange(3, 13), dice.randrange(3)): dice.choice(symbols)}
        edited = edited.with_field(edited.field.with_cells(edit))
        kept = pixels(painted(edited, 16))
        CHUNKS.clear()
        assert kept == pixels(painted(Ground(edited.field, theme=theme), 16))


def test_with_no_time_to_spare_the_picture_is_still_finished(monkeypatch):
    for allowance in ("_INTO_THE_FRAME", "_AT_LEAST", "_AFTER_RESIZING"):
        monkeypatch.setattr(painter, allowance, 0)
    land, slow = ground("f~. X=s"), Painter()
    slow.picture(camera_on(land, 30), land, ())
    CHUNKS.clear()
    frames = [slow.picture(camera_on(land, 50), land, ()) and slow.is_finished for _ in range(30)]
    assert (frames[0], frames[-1]) == (False, True)
    finished = slow.picture(camera_on(land, 50), land, ())
    CHUNKS.clear()
    assert pygame.image.tobytes(finished, "RGB") == pygame.image.tobytes(painted(land, 50), "RGB")


def test_a_theme_chosen_in_the_editor_is_saved(tmp_path):
    path = tmp_path / "map.yaml"
    path.write_text("tiles: |\n  ....\n")
    player = Player()
    player.open(path)
    player.press("map.edit", "editor.tab_map")
    player.press("editor.details", "theme=desert", "editor.done", "editor.save")
    assert player.scene.board.ground.theme == load_map(path).content.theme == "desert"
