import os
from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game.files.maps import pictures
from game.files.maps.load import load_any
from game.ui.art.figures import figure
from game.ui.art.own_picture import MASTERS
from game.ui.art.palette import TEAM
from game.ui.board.camera import Camera
from game.ui.board.ground import Ground
from game.ui.board.painter import Painter
from game.ui.board.pictures import Pictures
from game.ui.board.preview import preview
from game.ui.board.view import BoardView
from game.ui.toolkit.theme import GOLD, lighter
from tests.drawn import ROOT
from tests.files.maps.picture_files import orientation, png, saved
from tests.ui.art.pixels import CLEAR, GREEN, PINK, area_of, encoded, filled, is_near, pixels

GIF = bytes.fromhex(
    "47494638376102000200810000c8285a0000000000000000002c0000000002000200000806000108041010003b"
)
WEBP = bytes.fromhex("524946461e000000574542505650384c110000002f014000000750942257abff8188e87f0000")
GREY = (96, 96, 96, 255)
MAP = """
grid: {shape}
terrain:
  s: {{look: hill, cost: 1, image: {name}}}
tiles: s..
units:
  - {{at: [1, 0], image: {name}}}
  - {{at: [2, 0], team: red, image: {name}}}
"""


@pytest.fixture
def opened(tmp_path):
    """A map whose terrain and units all have one picture."""

    def opened(data, name="own.png", shape="square"):
        (tmp_path / name).write_bytes(data)
        path = tmp_path / "map.yaml"
        scenario = load_any(path, MAP.format(name=name, shape=shape).encode()).content
        view = BoardView(scenario.field)
        assert view.use_pictures(path, scenario) == []
        return view, scenario

    return opened


def middle(picture):
    return picture.get_at(picture.get_rect().center)


def two_halves(size, margin=0):
    picture = filled(CLEAR, (size[0] + 2 * margin, size[1] + 2 * margin))
    picture.fill(GREEN, (margin, margin, *size))
    picture.fill(PINK, (margin, margin, size[0] // 2, size[1]))
    return encoded(picture)


FILES = {
    "palette.png": (png(3, 8, b"\0\0", PLTE=bytes(PINK[:3])), PINK),
    "grey.png": (png(0, 8, b"\x60\x60"), GREY),
    "grey-with-a-clear-shade.png": (png(0, 8, b"\x60\x60", tRNS=b"\0\xc0"), GREY),
    "grey-and-alpha.png": (png(4, 8, b"\x60\xff" * 2), GREY),
    "deep-grey.png": (png(0, 16, b"\x60\x00" * 2), GREY),
    "deep.png": (png(2, 16, b"\xc8\0\x28\0\x5a\0" * 2), PINK),
    "photo.jpg": (encoded(filled(PINK), "jpg"), PINK),
    "for-print.jpg": (saved(Image.new("RGB", (8, 8), PINK[:3]).convert("CMYK"), "JPEG"), PINK),
    "old.bmp": (encoded(filled(PINK), "bmp"), PINK),
    "old.gif": (GIF, PINK),
    "new.webp": (WEBP, PINK),
    "one-pixel.png": (encoded(filled(PINK, (1, 1))), PINK),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_shows(opened, name):
    data, color = FILES[name]
    view, scenario = opened(data, name)
    assert is_near(middle(view.ground.tile((0, 0), 40)), color)
    assert is_near(middle(view.pictures.figure(scenario.units[0], 40)), color)


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_terrains_picture_is_cropped_to_cover_its_cell(opened, shape):
    wide = filled(GREEN, (300, 100))
    wide.fill(PINK, (100, 0, 100, 100))
    view, scenario = opened(encoded(wide), shape=shape)
    tile, built_in = view.ground.tile((0, 0), 60), Ground(scenario.field).tile((0, 0), 60)
    assert not area_of(tile, GREEN)
    assert area_of(tile, PINK).contains(built_in.get_rect().inflate(-10, -10))
    assert pixels(tile)[3::4] == pixels(built_in)[3::4]


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_the_built_in_look_shows_through_clear_parts(opened, shape):
    view, scenario = opened(encoded(filled((255, 0, 255, 0))), shape=shape)
    tiles = [ground.tile((0, 0), 60) for ground in (view.ground, Ground(scenario.field))]
    assert pixels(tiles[0].premul_alpha()) == pixels(tiles[1].premul_alpha())
    assert view.ground.overview.get_at((0, 0)) == Ground(scenario.field).overview.get_at((0, 0))


def test_small_pixel_art_stays_crisp(opened):
    view, _ = opened(two_halves((4, 4)))
    tile = view.ground.tile((0, 0), 101)
    row = [tile.get_at((x, 50)) for x in range(5, 96)]
    assert sum(not (is_near(color, PINK) or is_near(color, GREEN)) for color in row) <= 1


def test_a_units_picture_keeps_its_shape_and_faces_as_its_team_on_its_base(opened):
    view, scenario = opened(two_halves((20, 40), margin=30))
    blue, red = (view.pictures.figure(unit, 100) for unit in scenario.units)
    assert area_of(blue, PINK).union(area_of(blue, GREEN)).size == (40, 80)
    assert area_of(blue, PINK).left < area_of(blue, GREEN).left
    assert area_of(red, PINK).left > area_of(red, GREEN).left
    assert area_of(blue, lighter(TEAM["blue"], 0.35)).width > 60
    assert not area_of(red, lighter(TEAM["blue"], 0.35))


def test_a_units_picture_greys_when_spent_and_can_wear_a_crown(opened):
    view, scenario = opened(encoded(filled(PINK)))
    unit = scenario.units[0]
    spent = middle(view.pictures.figure(unit, 100, spent=True))
    assert max(spent[:3]) - min(spent[:3]) < 40
    assert not area_of(view.pictures.figure(unit, 100), GOLD)
    assert area_of(view.pictures.figure(replace(unit, boss=True), 100), GOLD).top < 30


@pytest.mark.parametrize("cell_size", [2, 40])
def test_a_changed_file_shows_at_once(opened, tmp_path, cell_size):
    view, scenario = opened(encoded(filled(PINK), "bmp"), "own.bmp")
    file, painter = tmp_path / "own.bmp", Painter()
    camera = replace(Camera("square", 3, 1, (0, 0, 120, 40)), size=cell_size, corner=(0, 0))

    def shown():
        picture = painter.picture(camera, view.ground, ())
        while not painter.is_finished:
            picture = painter.picture(camera, view.ground, ())
        return picture.get_at((cell_size // 2,) * 2), middle(view.pictures.figure(unit, 40))

    unit, before = scenario.units[0], file.stat()
    assert all(is_near(color, PINK) for color in shown())
    file.write_bytes(encoded(filled(GREEN), "bmp"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))  # the same size and time
    assert view.use_pictures(tmp_path / "map.yaml", scenario) == []
    assert all(is_near(color, GREEN) for color in shown())


def test_an_unchanged_file_is_not_decoded_again(opened, monkeypatch):
    view, scenario = opened(encoded(filled(PINK)))
    MASTERS.clear()
    monkeypatch.delattr(Image, "open")
    assert view.pictures.refresh(scenario) == []


def test_a_picture_is_decoded_once_from_the_list_of_maps_to_the_battle(tmp_path, monkeypatch):
    decoded, decode = [], pictures.decode_picture
    monkeypatch.setattr(
        pictures, "decode_picture", lambda name, data: decoded.append(name) or decode(name, data)
    )
    MASTERS.clear()
    path = tmp_path / "map.yaml"
    path.with_name("own.png").write_bytes(encoded(filled(PINK)))
    scenario = load_any(path, MAP.format(name="own.png", shape="hex").encode()).content
    assert decoded == []
    preview(scenario, (150, 50), "", map_path=path)
    assert BoardView(scenario.field).use_pictures(path, scenario) == []
    assert decoded == ["own.png"]


def test_a_photo_stands_upright(opened):
    sideways = Image.new("RGB", (80, 40), GREEN[:3])
    sideways.paste(PINK[:3], (0, 0, 40, 40))
    view, scenario = opened(saved(sideways, "JPEG", exif=orientation(6)), "photo.jpg")
    shown = view.pictures.figure(scenario.units[0], 100)
    assert area_of(shown, PINK).centery < area_of(shown, GREEN).centery - 30


def test_the_colour_of_clear_pixels_does_not_seep_into_a_large_figure(opened):
    picture = Image.new("RGB", (2000, 2000), GREEN[:3])
    picture.paste(PINK[:3], (901, 901, 1100, 1100))
    view, _ = opened(saved(picture, "PNG", transparency=GREEN[:3]))
    shown = view.pictures.named("own.png").within(199, 199)
    assert pixels(shown) == bytes(PINK) * 199 * 199


@pytest.mark.parametrize(
    "data",
    [None, b"words", encoded(filled(PINK))[:40], encoded(filled(PINK, (4097, 1)))],
    ids=["gone", "no picture", "cut short", "too wide"],
)
def test_an_unusable_picture_is_named_and_the_built_in_look_returns(opened, tmp_path, data):
    view, scenario = opened(encoded(filled(PINK)))
    (tmp_path / "own.png").unlink()
    if data:
        (tmp_path / "own.png").write_bytes(data)
    assert view.pictures.refresh(scenario) == ["own.png"]
    assert view.pictures.figure(scenario.units[0], 40) is figure(
        "soldier", "blue", 40, False, None, False
    )
    assert view.ground.tile((0, 0), 40) is Ground(scenario.field).tile((0, 0), 40)


def test_no_name_leaves_the_folder(opened, tmp_path):
    _, scenario = opened(encoded(filled(PINK)))
    (tmp_path / "inner").mkdir()
    names = ["../own.png", str(tmp_path / "own.png")]
    classes = tuple(replace(scenario.classes[0], image=name) for name in names)
    refused = Pictures(tmp_path / "inner" / "map.yaml").refresh(replace(scenario, classes=classes))
    assert refused == ["own.png", *names]
    assert Pictures().refresh(scenario) == ["own.png"]


def test_a_vast_picture_is_kept_small(opened):
    MASTERS.clear()
    view, _ = opened(saved(Image.new("RGBA", (4096, 3001), PINK), "PNG", compress_level=1))
    assert MASTERS.used < 1 << 20
    assert is_near(middle(view.ground.tile((0, 0), 23)), PINK)


def test_pictures_stay_when_the_field_changes(opened):
    view, scenario = opened(encoded(filled(PINK)))
    view.show(scenario.field.with_cells({(2, 0): "s"}))
    assert is_near(middle(view.ground.tile((2, 0), 40)), PINK)


def test_a_preview_shows_pictures_if_it_knows_the_folder(opened, tmp_path):
    _, scenario = opened(encoded(filled(PINK)))
    assert not area_of(preview(scenario, (150, 50), ""), PINK)
    assert area_of(preview(scenario, (150, 50), "", map_path=tmp_path / "map.yaml"), PINK).w > 110


def test_the_example_pictures_suit_their_use():
    folder = ROOT / "maps" / "examples" / "salt-road" / "art"
    salt, mule = (pygame.image.load(folder / name) for name in ("salt.png", "mule.png"))
    assert salt.get_size() == mule.get_size() == (96, 96)
    assert pygame.mask.from_surface(salt).count() == 96 * 96
    assert mule.get_at((0, 0)).a == 0
