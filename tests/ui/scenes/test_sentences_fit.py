"""Cards grow to hold their sentences: the coach's, the risk, the goal and the medals."""

from dataclasses import replace
from functools import cache

import pygame
import pytest

from game.files.disk.places import user_maps
from game.files.maps.catalog import maps_in
from game.files.maps.load import load_map
from game.shipped import shipped
from game.tactics.battle import Battle
from game.tactics.model.names import in_words
from game.tactics.model.position import Outcome
from game.text.label import Label
from game.text.phrases import phrase
from tests.languages import templates
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

NAME = "Aldous the Younger, Warden of the Western Marches"
DUEL = """
    tiles: ['............', '............', '............']
    units: [{at: [0, 0]}, {at: [0, 2]}, {at: [3, 1], team: red, health: 16}]
"""


@pytest.fixture(params=[(800, 600), (1280, 720)], ids=str)
def size(request):
    return request.param


@pytest.fixture
def player(language, size):
    player = Player(size, language)
    player.app.services.preferences.change(animation="none")
    return player


def reading(player, *phrases):
    """A stop at which each phrase is on the screen from its first letter to its last."""
    player.post(pygame.WINDOWEXPOSED)
    screen = "".join("".join(written.text.split()) for written in player.app.canvas.written)
    for words in map(player.app.services.texts.say, phrases):
        assert "".join(words.split()) in screen
    return str(phrases)


def test_all_that_the_coach_can_say(player, write):
    values = dict.fromkeys(("unit", "target", "ally", "place"), Label.of("Captain Aldous"))
    values |= dict.fromkeys(("n", "back", "before", "units"), 120)
    values |= {
        "reason": phrase("hint.safer", **values),
        "remark": phrase("review.costliest", n=12),
        "cause": phrase("review.flag", **values),
    }
    said = [key for key in templates("en") if key.startswith(("hint.", "review."))]

    def stops():
        player.open(write(DUEL))
        yield reading(player, phrase("coach.has_win"))
        player.click((0, 0), (3, 1))
        player.settle()
        yield reading(player, phrase("coach.had_win"))
        player.press("coach.hint")
        player.settle()
        yield reading(player, phrase("coach.proven"))
        coach = player.scene.controls.coach
        coach.hint = replace(coach.hint, is_proven=False)
        for key in said:
            coach.reason = phrase(key, **values)
            yield reading(player, phrase("coach.judged"), coach.reason)

    assert_text_fits(player, stops())


@pytest.mark.parametrize("health", [20, 200])
def test_a_lethal_risk_with_large_numbers(player, write, health):
    red = f"team: red, health: 999, attack: {health // 2}, defense: 0"
    player.open(
        write(f"""
            tiles: ['......', '......', '......']
            units:
              - {{at: [0, 1], health: {health}, defense: 0}}
              - {{at: [3, 1], {red}}}
              - {{at: [4, 0], {red}}}
        """)
    )
    player.click((0, 1))

    def stops():
        for cell, left in (((1, 1), health), ((3, 1), health // 2)):
            player.hover(cell)
            player.settle()
            yield reading(player, phrase("risk.lethal", n=health, health=left))

    assert_text_fits(player, stops())


def test_cards_that_have_grown_leave_room_for_the_risk(player, write):
    player.open(
        write("""
            tiles: ['........', '........', '........']
            units:
              - {at: [0, 1], health: 200, defense: 0, traits: [charge, brace, shove, hit_and_run]}
              - {at: [3, 1], team: red, health: 1, attack: 100, name: Gorm}
              - {at: [4, 0], team: red, health: 999, attack: 120}
            goal: {defeat: Gorm}
        """)
    )
    player.click((0, 1))
    player.hover((2, 1))
    player.settle()
    risk = phrase("risk.lethal", n=218, health=200)
    assert_text_fits(player, [reading(player, phrase("coach.has_win"), risk)])


def test_every_shipped_medal_won_and_missed(player, write, monkeypatch):
    player.open(write("tiles: ..\nunits: [{at: [0, 0]}, {at: [1, 0], team: red, health: 1}]"))
    player.click((0, 0), (1, 0))
    player.settle()
    card = player.app.services.dialog

    def stops():
        for scenario in with_medals():
            won = replace(Battle.start(scenario), outcome=Outcome("blue", "rout", None))
            match = replace(card.match, history=replace(card.match.history, now=won))
            player.app.services.ask(replace(card, match=match))
            medals = [in_words(scenario, each) for each in scenario.medals]
            monkeypatch.setattr(Battle, "medals", scenario.medals)
            yield reading(player, *medals)
            monkeypatch.setattr(Battle, "medals", ())
            yield reading(player, *(phrase("ending.missed", what=each) for each in medals))

    assert_text_fits(player, stops())


@cache
def with_medals():
    shelves = (shipped("maps") / shelf for shelf in ("campaign", "battles", "examples"))
    scenarios = [load_map(path).content for shelf in shelves for path in maps_in(shelf)]
    assert any(scenario.medals for scenario in scenarios)
    return [scenario for scenario in scenarios if scenario.medals]


def test_a_sentence_with_a_long_name_in_it_wraps(player, write):
    player.open(
        write(f"""
            tiles: .f
            terrain: {{f: {{name: "{NAME}"}}}}
            units: [{{at: [0, 0]}}, {{at: [1, 0], team: red, health: 1, name: "{NAME}"}}]
            goal: {{defeat: "{NAME}"}}
            medals: [{{visit: [1, 0]}}]
        """)
    )
    name = Label.of(NAME)

    def stops():
        yield reading(player, phrase("goal.defeat", who=name))
        player.click((0, 0), (1, 0))
        player.settle()
        player.point((0, 0))
        yield reading(player, phrase("ending.missed", what=phrase("goal.visit", place=name)))

    assert_text_fits(player, stops())


def test_a_shortened_name_is_whole_in_its_tooltip_and_its_card_still_opens():
    user_maps().mkdir(parents=True)
    (user_maps() / "long.yaml").write_text(f"name: {NAME} and {NAME}\ntiles: ..", "utf-8")
    player = Player((800, 600))
    player.press("menu.maps", "maps.shelf_yours")
    player.settle()
    [cut] = [written for written in player.app.canvas.written if written.was_cut]
    player.point(cut.rect.center)
    player.wait(1)
    assert player.reads(f"{NAME} and {NAME}")
    player.click_at(cut.rect.center)
    assert player.scene.battle.scenario.name == Label.of(f"{NAME} and {NAME}")
