"""Stored progress, and what it opens and gives as the author changes the campaign."""

import shutil
from dataclasses import replace

import pytest

from game.files.campaigns.journey import Journey
from game.files.campaigns.load import load_campaign
from game.files.maps.dump import as_document
from game.files.maps.load import load_document
from game.files.user import slot
from game.files.user.progress import Progress, Win
from game.files.user.stored import StoreError
from game.tactics.battle import Battle
from game.tactics.session.heroes import Gain, differs_only_by_gains, kept_rewards, with_gains
from tests.campaigns import FILES, battle, listing, write_campaign, write_files
from tests.drawn import CASES


@pytest.fixture
def path(home):
    return write_campaign(home / "maps" / "road")


def journey(path):
    return Journey.of(load_campaign(path), Progress())


def states(path):
    now = journey(path)
    return " ".join(now.state(index) for index in range(len(now.campaign.stages)))


def win(path, index, hero=None, improvement="health"):
    now, gain = journey(path), hero and Gain(frozenset([hero]), improvement)
    Progress().change(now.campaign.known_as, now.stored_as(index), lambda w: replace(w, gain=gain))


def gained(path, index):
    return {min(hero.names): hero.gained for hero in journey(path).heroes_in(index)}


def test_version_1_still_opens(home, path):
    shutil.copy(CASES / "stored" / "campaigns-1.json", home / "campaigns.json")
    now = journey(path)
    assert states(path) == "won won open"
    assert (now.wins[0].turns, [has for _, has in now.medals(0)]) == (4, [False, True])
    assert (now.heroes_in(2)[0].unit.kind.traits, now.unpicked_before(2)) == (("shove",), 1)


def test_a_battle_has_just_the_gains_from_before_it_in_any_language(path):
    win(path, 0, "tomas", "attack")
    win(path, 1, "elin")
    assert [gained(path, index) for index in range(3)] == [
        {"elin": (), "tomas": ()},
        {"elin": ()},
        {"elin": ("health",), "tomas": ("attack",)},
    ]


def test_a_wounded_recruit_is_a_hero_and_keeps_only_what_it_can_have(path):
    recruit = (
        "events: [{when: {turn: 1}, join: Gorm, grant: {unit: Gorm, traits: [relay, pull]}}]\n"
    )
    later = battle(
        "Gate", more="events: {when: {turn: 2}, join: Gorm, grant: {unit: Gorm, traits: pull}}\n"
    )
    later = later.replace("orders: hold", "class: healer, attack: 5, wounds: 14")
    write_files(path.parent, {FILES[0]: battle("Ford", more=recruit), FILES[2]: later})
    assert [min(hero.names) for hero in journey(path).candidates(0)] == ["elin", "gorm"]
    first, _, third = (stage.file.content for stage in journey(path).campaign.stages)
    rewards = kept_rewards(Battle.start(first))
    win(path, 0, "gorm", "health")
    Progress().change(
        journey(path).campaign.known_as, FILES[0], lambda w: replace(w, rewards=rewards)
    )
    win(path, 1, "gorm", "shove")
    played = with_gains(third, journey(path).gains_before(2))
    gorm = played.called("Gorm")
    assert (gorm.team, gorm.health, gorm.kind.traits) == ("red", 5, ("pull",))
    assert differs_only_by_gains(third, played, rewards)
    picked = with_gains(third, [Gain(frozenset(["gorm"]), "shove")])  # against the map's grant
    assert load_document(path, as_document(picked)) == picked


def test_only_a_hero_who_has_been_met_and_fights_again_can_be_improved(path):
    write_files(path.parent, {FILES[2]: battle("Gate", ("Tomas", "Stranger"))})
    picks = [[min(hero.names) for hero in journey(path).candidates(at)] for at in range(3)]
    assert picks == [["elin", "tomas"], ["tomas"], []]


def test_a_pick_that_has_come_to_mean_nothing_is_given_back(path):
    win(path, 0, "elin", "shove")
    win(path, 1, "elin", "shove")
    assert journey(path).unpicked_before(2) == 1
    win(path, 0, "renamed")
    assert journey(path).unpicked_before(2) == 0


def test_progress_survives_inserting_renumbering_retitling_and_reordering(path):
    win(path, 0, "elin")
    win(path, 1, "elin", "move")
    (path.parent / FILES[1]).unlink()
    files = {"2-new.yaml": battle("New"), "3-mill.yaml": battle("The Old Mill")}
    write_files(path.parent, files | {"campaign.yaml": listing(FILES[0], *files, FILES[2])})
    assert (states(path), gained(path, 3)["elin"]) == ("won open won open", ("health", "move"))
    win(path, 2, "elin", "attack")
    write_files(path.parent, {"campaign.yaml": listing("3-mill.yaml", FILES[0], FILES[2])})
    assert (states(path), gained(path, 1)["elin"]) == ("won won open", ("attack",))


@pytest.mark.parametrize(
    ("medals", "earned"),
    [
        ("{within: 3}, no_losses, {visit: [3, 3]}", [True, False, True]),
        ("{within: 1}, {within: 2}, {visit: [3, 3]}, {visit: [1, 1]}", [True, False, False, True]),
    ],
)
def test_the_only_medal_of_its_kind_stays_when_the_author_changes_it(path, medals, earned):
    won = Win(1, frozenset(["within 1", "visit 1 1"]))
    Progress().change(journey(path).campaign.known_as, FILES[0], won.added_to)
    changed = battle("Ford").replace("{within: 1}, {visit: [1, 1]}", medals)
    write_files(path.parent, {FILES[0]: changed})
    assert [has for _, has in journey(path).medals(0)] == earned


def test_the_way_leads_past_a_broken_battle(path):
    write_files(path.parent, {FILES[1]: "tiles: q"})
    assert states(path) == "open broken locked"
    win(path, 0)
    assert states(path) == "won broken open"


def test_progress_moves_with_the_users_folder(home, path, monkeypatch):
    win(path, 0)
    moved = home.rename(home.with_name("moved"))
    monkeypatch.setenv("FARSTEP_HOME", str(moved))
    assert states(moved / path.relative_to(home)) == "won open locked"


def test_two_windows_keep_the_best_of_both():
    first, second = Progress(), Progress()
    first.change("c", "a", lambda win: win.with_result(3, frozenset(["x"])))
    second.change("c", "a", lambda win: win.with_result(5, frozenset(["y"])))
    assert Progress().wins("c") == {"a": Win(3, frozenset("xy"))}


@pytest.mark.parametrize(
    ("text", "key"),
    [("{", "damaged"), ('{"format": 1, "campaigns": [1]}', "damaged"), ('{"format": 3}', "newer")],
)
def test_a_file_that_cannot_be_read_is_explained_and_kept(home, path, text, key):
    (home / "campaigns.json").write_text(text)
    assert Progress().trouble.key == f"store.{key}"
    win(path, 0)
    assert (states(path), (home / "campaigns.json").read_text()) == ("won open locked", text)


def test_a_win_that_cannot_be_written_holds_and_is_written_with_the_next(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    progress = Progress()
    progress.change("c", "a", lambda win: win)
    with monkeypatch.context() as patch:
        patch.setattr(slot, "write_atomically", full)
        with pytest.raises(StoreError):
            progress.change("c", "b", lambda win: win)
    progress.refresh()
    assert list(progress.wins("c")) == ["a", "b"]
    progress.change("c", "c", lambda win: win)
    assert list(Progress().wins("c")) == ["a", "b", "c"]


def test_each_campaign_keeps_its_difficulty_beside_what_other_windows_store(path):
    one, other = Progress(), Progress()
    one.set_difficulty("user:road", "master")
    other.change("user:road", FILES[0], lambda win: win)
    assert (journey(path).difficulty, states(path)) == ("master", "won open locked")
    assert Progress().difficulty("user:another") == "normal"
