"""What the second release stored opens to the very same thing, and plays on."""

import json
import shutil
from datetime import date
from itertools import islice

import pytest

from game.files.campaigns.journey import Journey
from game.files.campaigns.load import load_campaign
from game.files.maps import load_map
from game.files.maps.catalog import find_map
from game.files.maps.skirmish import save_as_map
from game.files.user.cat_games import CatGames
from game.files.user.progress import Progress
from game.files.user.records import Records, map_key, par_key
from game.files.user.replays import read_replay, record
from game.files.user.save_folder import SaveSlot
from game.files.user.saves import read_save
from game.files.user.settings import Settings, settings_slot
from game.shipped import shipped
from game.tactics.commands import EndTurn
from game.tactics.computer import play_out
from scripts.wins import read_go
from tests.drawn import CASES
from tests.ui.player import Player

from . import describe

RELEASED = CASES / "released" / "6b06037"


def expected(name):
    return json.loads((RELEASED / f"{name}.json").read_bytes())


@pytest.fixture(autouse=True)
def _released_home(home):
    shutil.copytree(RELEASED / "home", home)


@pytest.mark.parametrize("name", expected("saves"))
def test_a_save_opens_to_every_state_that_it_had(home, name):
    assert describe.match(read_save(home / "saves" / name)) == expected("saves")[name]


@pytest.mark.parametrize("name", expected("saves"))
def test_a_save_plays_on_and_is_saved_and_recorded_with_its_past_as_it_was(home, name):
    path, slot = home / "saves" / name, SaveSlot()
    save = slot.open(path)
    past = describe.states_of(save.history)[: save.history.at + 1]
    for command, _ in islice(play_out(save.battle, {"blue": "easy", "red": "easy"}, 0), 6):
        save, _ = save.then(command)
    slot.write(save)
    (home / "sent.replay").write_bytes(record(save, save.map_path).data)
    for again in (read_save(path), read_replay(home / "sent.replay").match):
        assert (again.battle, describe.states_of(again.history)[: len(past)]) == (save.battle, past)
    assert save.history.at >= len(past)


def test_a_skirmish_is_saved_as_the_map_that_it_was_and_is_played_to_its_end(home):
    save = read_save(next((home / "saves").glob("skirmish-*")))
    assert load_map(save_as_map(save.battle.scenario)).content == save.battle.scenario
    *_, (_, last) = play_out(save.battle, {"blue": "hard", "red": "easy"}, 0)
    assert last.outcome.how in ("seize", "seized", "rout")


def test_an_arrival_keeps_the_cell_that_it_was_saved_on_until_its_turn_is_played_anew(home):
    [undone], [coming] = ((home / "saves").glob(f"{name}-*") for name in ("undone", "coming"))
    assert read_save(undone).history.last.units[-1].at == (0, 0)
    for path in (undone, coming):
        save = read_save(path).then(EndTurn())[0].then(EndTurn())[0]
        assert save.battle.units[-1].at == (2, 2)


@pytest.mark.parametrize("name", expected("replays"))
def test_a_replay_opens_to_every_state_that_it_had(home, name):
    replay = read_replay(home / "replays" / name)
    falls = [list(fall) for fall in replay.falls]
    assert describe.match(replay.match) | {"falls": falls} == expected("replays")[name]
    assert replay.data == (home / "replays" / name).read_bytes()


def test_the_battles_have_every_trait_order_and_trigger_of_that_release():
    casts = " ".join(line for save in expected("saves").values() for line in save["cast"])
    words = ("'aim'", "'brace'", "'charge'", "'hit_and_run'", "'shove'")
    words += ("hold[", "wait[", "guard[", "reach[", "charge[", "turn[", "enters[", "falls[")
    assert [word for word in words if word not in casts] == []


def test_a_campaign_has_its_wins_and_a_gain_of_every_kind(home):
    journey = Journey.of(load_campaign(home / "maps" / "road" / "campaign.yaml"), Progress())
    assert describe.journey(journey) == expected("campaigns")["road"]
    assert len({gain.improvement for gain in journey.gains.values()}) == 10


def test_the_shipped_campaign_has_its_wins_picks_and_save():
    campaign = load_campaign(shipped("maps") / "campaign" / "campaign.yaml")
    found = describe.journey(Journey.of(campaign, Progress()))
    assert found | {"heroes": None} == expected("campaigns")["shipped"]


def test_the_shipped_campaign_shows_its_medals_however_its_battles_have_been_redrawn():
    campaign = load_campaign(shipped("maps") / "campaign" / "campaign.yaml")
    journey = Journey.of(campaign, Progress())
    shown = [" ".join(medal.key for medal, has in journey.medals(at) if has) for at in range(6)]
    assert shown == [
        *("within", "no_losses visit", "within no_losses", "no_losses visit"),
        *("within no_losses visit", ""),
    ]
    picks = {at: (min(gain.hero), gain.improvement) for at, gain in journey.gains.items()}
    assert picks == {
        0: ("ida", "charge"),
        1: ("hob", "shove"),
        2: ("pim", "move"),
        4: ("maud", "move"),
    }
    for at, gain in journey.gains.items():
        assert gain.hero in [hero.names for hero in journey.candidates(at)]


# Both sides' orders, on the map as that release had it.
REST_OF_THE_OBSERVATORY = """\
blue
red 8,6>7,7x6,7 8,1>6,2x7,2 9,5>7,6 11,5>9,6
blue 4,5>4,3x3,1 7,2>3,2x3,1 4,7>3,5 5,7>4,7 6,7>7,3
red 7,6>5,7x4,7 7,7>6,8x5,8 9,6>7,5
blue 7,3>5,2x3,2 4,3>7,2x7,5 3,5>3,4 5,8>2,9 4,7>1,9
red 5,7>3,8 7,5>6,3 6,8>4,8
"""


def test_the_shipped_campaigns_battle_under_way_can_be_won_and_leads_on(home):
    slot = SaveSlot()
    save = slot.open(next((home / "saves").glob("the-observatory-*")))
    for line in REST_OF_THE_OBSERVATORY.splitlines():
        for command in read_go(save.battle, line):
            save, _ = save.then(command)
    slot.write(save)
    slot.release()
    player = Player()
    player.open(shipped("maps") / "campaign")
    for name in ("menu.continue", "menu.continue"):  # the campaign's button, and the save's
        player.press(name)
        player.settle()
    player.click((2, 9), (0, 9))
    player.settle()
    player.key("escape")  # past the story
    player.settle()
    player.press("ending.leave")
    assert [player.scene.journey.state(at) for at in (5, 6)] == ["won", "open"]


def test_cat_games():
    assert describe.cat_games(CatGames().now) == expected("cat-games")


def test_records():
    records, day = Records(), date(2027, 1, 2)
    keys = [
        par_key(find_map("the-gate")),
        map_key(find_map("the-stolen-keep"), is_helped=True),
        map_key(find_map("flood")),
    ]
    assert [records.best(key) for key in keys] == [5, 8, 4]
    assert (records.streak("cat", day), records.streak("win-in-one", day)) == (2, 1)


def test_settings():
    assert settings_slot().load() == Settings(
        language="zh",
        size=150,
        animation="fast",
        volume=35,
        danger_zone=True,
        end_turn_warning=False,
        knows_zones=True,
        skirmish_size="large",
        skirmish_shape="hex",
        skirmish_theme="winter",
        skirmish_opponent="master",
    )
