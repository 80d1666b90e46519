from dataclasses import replace

from tests.ui.player import Player
from tests.ui.scenes.test_skirmish import SETUP, setting_up, win


def test_the_ending_leads_to_another_map_with_the_same_choices(monkeypatch):
    monkeypatch.setattr("game.ui.app.any_skirmish_seed", lambda: 15)
    player = setting_up()
    player.press("skirmish.fight")
    win(player)
    player.press("ending.next")
    assert (len(player.app.scenes), player.scene.muster.setup) == (2, replace(SETUP, seed=15))


def test_the_choices_are_remembered():
    setting_up().press("skirmish.size_large", "skirmish.opponent_easy")
    player = Player((800, 600))
    player.press("menu.skirmish")
    setup = player.scene.muster.setup
    assert (setup.size, setup.opponent) == ("large", "easy")
