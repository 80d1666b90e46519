"""Settings and fonts."""

from pathlib import Path

import pygame
import pytest

from game.files.maps.catalog import find_map
from game.ui.toolkit import fonts, wrapping
from tests.ui.player import Player

LATIN_FONT = Path(pygame.__file__).with_name("freesansbold.ttf")


def test_settings_act_at_once_and_are_remembered(chinese):
    player = Player((1920, 1200))
    player.press("settings.title", "settings.language_zh", "settings.size_200")
    player.press("settings.animation_none", "settings.full_screen")
    slider = player.spot("settings.volume").rect
    player.drag(slider.center, slider.midleft)
    for app in (player.app, Player((1920, 1200), "zh").app):
        assert (app.services.texts("menu.cat"), app.services.sound.volume) == ("围住神经猫", 0)
        assert app.canvas.scale == pytest.approx(2)
        assert (app.services.animated(0), app.services.preferences.settings.full_screen) == (
            float("inf"),
            True,
        )


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 1, "size": 9000}', '{"format": 2}'])
def test_damaged_settings_give_defaults_and_a_notice_and_are_kept(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    player = Player()
    assert player.reads("default settings")
    player.press("settings.title", "settings.animation_fast")
    assert (home / "settings.json").read_text() == text
    assert Player().app.services.preferences.settings.animation == "fast"


def test_with_animations_off_the_computer_finishes_its_turn(player):
    player.press("settings.title", "settings.animation_none", "common.ok")
    player.open(find_map("the-ford"))
    player.press("battle.end_turn")
    player.settle()
    assert (player.scene.battle.turn, player.scene.battle.team) == (2, "blue")


def test_a_font_file_is_used_and_a_bad_one_refused(player, write):
    width = player.app.canvas.measure("Farstep", 20)
    player.press("settings.title", "settings.font")
    player.post(pygame.TEXTINPUT, text=str(write("not a font", "bad.ttf")))
    player.press("common.ok")
    assert player.reads("is not a font file")
    player.post(pygame.DROPFILE, file=str(LATIN_FONT))
    assert player.app.services.preferences.settings.font == str(LATIN_FONT)
    assert player.app.canvas.measure("Farstep", 20) != width


def test_a_chinese_name_is_drawn_in_the_english_interface(chinese):
    drawn = [pygame.image.tobytes(fonts.lettering(c, 20, (0, 0, 0)), "RGBA") for c in "渡口"]
    assert drawn[0] != drawn[1]


def test_with_no_chinese_font_the_game_says_what_to_install(use_fonts, write):
    use_fonts("CHINESE", ())
    player = Player(language="zh")
    assert player.reads("Circle the Cat")
    assert player.reads("fonts-noto-cjk")
    player = Player()
    assert not player.reads("fonts-noto-cjk")
    player.open(write("name: 渡口\ntiles: ..."))
    player.point((1, 1))
    assert player.reads("fonts-noto-cjk")


def test_chinese_wraps_between_characters_and_keeps_punctuation_with_its_word(chinese):
    text = "点击一格，把它堵住。“提示”会帮你（Hint）。"
    for width in range(90, 200, 7):
        lines = wrapping.wrap(text, width, 15)
        assert "".join(lines) == text
        assert all(fonts.width_of(line, 15) <= width for line in lines)
        assert not any(line[0] in "，。”）" or line[-1] in "“（" for line in lines)
