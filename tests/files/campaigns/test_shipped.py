"""The game's own campaign. Its recorded wins are replayed in tests/scripts/test_wins.py."""

import re

import pytest

from game.files.maps.catalog import short_name
from game.files.maps.load import load_map
from game.tactics.commands import Act, Said
from game.tactics.model.goals import OnTurn, Visit
from game.tactics.model.scenario import THEMES
from game.tactics.model.units import plain_names
from game.tactics.rules import perform
from game.tactics.session.heroes import as_heroes
from scripts.battles import in_campaign
from scripts.wins import games_in, record_of, replay

PATHS = {short_name(path): path for path in in_campaign()}


@pytest.fixture(scope="module")
def battles():
    return {name: load_map(path).content for name, path in PATHS.items()}


def heroes(battle):
    return {u.name.get("en"): u for u in as_heroes(battle) if u.team == "blue" and u.name}


def test_it_has_every_theme_and_both_shapes(battles):
    assert {battle.theme for battle in battles.values()} == set(THEMES)
    assert {battle.field.shape for battle in battles.values()} == {"square", "hex"}


def test_heroes_join_one_at_a_time_and_stay_as_they_are(battles):
    party = {}
    for battle in battles.values():
        now = {name: (unit.name, unit.kind) for name, unit in heroes(battle).items()}
        assert {name: now.get(name) for name in party} == party
        assert len(now) <= len(party) + 1
        party = now
    kinds = [kind for _, kind in party.values()]
    for key in ("look", "color", "traits"):
        assert len({getattr(kind, key) for kind in kinds}) == 5


@pytest.mark.parametrize("name", PATHS)
def test_a_starred_cell_has_something_to_say(battles, name):
    battle = battles[name]
    starred = {medal.cell for medal in battle.medals if isinstance(medal, Visit)}
    assert len(battle.medals) in (2, 3)
    assert starred <= {at for event in battle.events if event.say for at in event.when.places}


@pytest.mark.parametrize("name", PATHS)
def test_a_description_gives_the_true_turn_and_the_same_numbers_in_chinese(battles, name):
    battle = battles[name]
    english, chinese = map(battle.description.get, ("en", "zh"))
    eventful = [event.when for event in battle.events if event.change or event.arrive]
    assert {OnTurn(int(n)) for n in re.findall(r"turn (\d+)", english)} <= set(eventful)
    assert sorted(re.findall(r"\d+", english)) == sorted(re.findall(r"\d+", chinese))


@pytest.mark.parametrize("name", PATHS)
def test_nobody_speaks_of_new_ground_or_as_a_newcomer_before_it_is_seen(battles, name):
    for event in battles[name].events:
        assert not (event.say and event.change)
        speakers = plain_names(*(line.speaker for line in event.say))
        assert speakers.isdisjoint(plain_names(*(unit.name for unit in event.arrive)))


def test_grice_strikes_from_his_seat_and_then_rides_and_strikes(battles):
    [game, *_] = games_in(record_of(PATHS["milestone-zero"]))
    steps = replay(battles["milestone-zero"], game)
    blows = [(before.unit(c.unit), c.route) for before, c, _ in steps if isinstance(c, Act)]
    his = {(unit.name.get("en"), len(route) > 1) for unit, route in blows if unit.boss}
    assert his >= {("Lord Grice", False), ("Mr Grice", True)}


def test_the_story_ends_at_the_winning_blow(battles):
    [game, *_] = games_in(record_of(PATHS["milestone-zero"]))
    *_, (before, command, _) = replay(battles["milestone-zero"], game)
    said = [event.line for event in perform(before, command)[1] if isinstance(event, Said)]
    assert said[-1].text.get("en").endswith("A thousand.")
