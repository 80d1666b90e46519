import json
import os
import re
import shutil
from dataclasses import replace

import pytest

from game.files.disk.places import user_maps
from game.files.maps.catalog import find_map, saved_in_campaign
from game.files.maps.load import load_map
from game.files.user import replay_folder, replays
from game.files.user.replay_folder import add_recent, all_replays, is_kept, keep, recent_folder
from game.files.user.replays import outcome_of, read_replay, read_summary, record
from game.files.user.save_folder import SaveSlot
from game.files.user.saves import new_save
from game.files.user.stored import StoreError
from game.tactics import strike
from game.tactics.commands import Act, EndTurn
from tests.drawn import CASES

PINNED = CASES / "stored" / "replay-1.replay"
DUEL = "tiles: ...\nunits: [{at: [0, 0]}, {at: [1, 0], team: red, health: 12}]"


def duel(path, seed=0, text=DUEL):
    """Blue wins with its second blow."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    save = replace(new_save(path, load_map(path).content), seed=seed)
    blow = Act(save.battle.units[0].id, ((0, 0),), save.battle.units[1].id)
    for command in (blow, EndTurn(), EndTurn(), blow):
        save, _ = save.then(command)
    return save


@pytest.fixture
def won(tmp_path):
    return lambda seed=0: record(duel(tmp_path / "duel.yaml", seed), tmp_path / "duel.yaml")


def refusal(path):
    with pytest.raises(StoreError) as caught:
        read_replay(path)
    return caught.value.cause.key


def test_format_1_opens_to_the_same_battle_and_format_2_only_marks_its_rule():
    replay = read_replay(PINNED)
    assert outcome_of(replay.match.battle) == {"winner": "blue", "how": "rout", "turns": 7}
    assert [(unit.at, unit.health) for unit in replay.match.battle.army("blue")] == [
        ((14, 2), 20),
        ((13, 3), 23),
        ((12, 2), 12),
        ((10, 2), 13),
        ((12, 3), 15),
    ]
    again = record(replay.match, find_map("the-stolen-keep")).data
    unmarked = re.sub(rb', "old_rule": true|"old_rule": true,\n', b"", again)
    assert unmarked.split(b"\n")[2:-3] == PINNED.read_bytes().split(b"\n")[2:-3]


def test_it_opens_without_its_map_and_names_no_path(tmp_path):
    save = duel(tmp_path / "secret-folder" / "duel.yaml")
    (path := tmp_path / "sent.replay").write_bytes(record(save.turned_to(1), save.map_path).data)
    shutil.rmtree(save.map_path.parent)
    replay = read_replay(path)
    assert (replay.match.history, replay.falls) == (save.history, ((4, "red"),))
    assert not replay.match.is_fair_win
    assert not any(word in path.read_text() for word in ("secret", tmp_path.name, ".yaml"))


def test_a_listed_map_is_found_again_for_its_pictures(tmp_path):
    own = user_maps() / "private" / "duel.yaml"
    own.parent.mkdir(parents=True)
    shutil.copy(find_map("the-flats").with_name("art") / "mule.png", own.parent)
    save = duel(own, text=DUEL.replace("[0, 0]", "[0, 0], image: mule.png"))
    in_campaign = saved_in_campaign(own.with_name("campaign.yaml"), own)
    (path := tmp_path / "a.replay").write_bytes(record(save, in_campaign).data)
    assert read_replay(path).map_path == own
    assert "private" not in path.read_text()
    own.unlink()
    assert read_replay(path).map_path == path


def test_a_weaker_blow_is_noticed_even_where_the_battle_ends_alike(tmp_path, monkeypatch):
    save = duel(tmp_path / "duel.yaml", text=DUEL.replace("red,", "red, attack: 0,"))
    (path := tmp_path / "a.replay").write_bytes(record(save, save.map_path).data)
    monkeypatch.setattr(strike, "_bonus", lambda *_: -1)
    assert duel(save.map_path, text=save.map_path.read_text()).battle.units == save.battle.units
    assert refusal(path) == "replay.mismatch"


def test_a_whole_file_with_something_unknown_is_not_called_damaged(tmp_path, won):
    content = {**won().content, "players": {"blue": "person", "red": "oracle"}}
    content["checksum"] = replays._checksum(content)
    (path := tmp_path / "a.replay").write_text(json.dumps({"format": 1, **content}))
    assert refusal(path) == "replay.mismatch"


def test_no_cut_and_no_changed_digit_passes(tmp_path, won):
    path, data = tmp_path / "a.replay", won().data.strip()
    digits = [at for at in range(20, len(data)) if data[at : at + 1].isdigit()]
    changed = [data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in digits[::3]]
    for bad in (*changed, *(data[:at] for at in range(50, len(data), 37))):
        path.write_bytes(bad)
        assert refusal(path) == "replay.damaged"


def test_other_files_are_refused_by_cause(tmp_path, won):
    path = tmp_path / "a.replay"
    assert refusal(path) == refusal(tmp_path) == "replay.missing"
    for foreign in (b"", b"\x89PNG", (CASES / "stored" / "save-1.json").read_bytes()):
        path.write_bytes(foreign)
        assert refusal(path) == "replay.foreign"
    path.write_bytes(won().data.replace(b'"format": 2', b'"format": 3', 1))
    assert refusal(path) == "store.newer"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_survives_being_laid_out_anew(tmp_path, won, encoding):
    text = json.dumps(json.loads(won().data), indent=2, sort_keys=True).replace("\n", "\r\n")
    (path := tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert read_summary(path).winner == read_replay(path).match.battle.outcome.winner == "blue"


def test_a_battle_is_recorded_once_and_only_when_it_ends(tmp_path):
    save, slot = duel(tmp_path / "duel.yaml"), SaveSlot()
    slot.write(save.turned_to(3))
    assert not all_replays()
    for _ in range(2):
        slot.write(save)
    slot.clear()
    [path] = all_replays()
    assert read_replay(path).match.history == save.history


@pytest.mark.parametrize("new_name", ["my best.replay", "best-win-20270102.replay", "best-{}"])
def test_old_replays_make_way_but_never_the_kept_or_the_renamed(won, monkeypatch, new_name):
    monkeypatch.setattr(replay_folder, "MOST_RECENT", 2)
    paths = [recent_folder() / won(seed).file_name for seed in range(6)]
    for seed, path in enumerate(paths):
        add_recent(won(seed))
        os.utime(path, (seed, seed))
        if seed == 0:
            kept = keep(read_replay(path)).path
        elif seed == 1:
            renamed = path.rename(path.with_name(new_name.format(path.name[-15:])))
    add_recent(won(0))
    assert list(all_replays()) == [paths[5], paths[4], renamed, kept]
    assert is_kept(kept)


def test_after_the_clock_is_put_back_it_is_still_the_oldest_that_go(won, monkeypatch):
    monkeypatch.setattr(replay_folder, "MOST_RECENT", 3)
    paths = [recent_folder() / won(seed).file_name for seed in range(6)]
    for seed, path in enumerate(paths):
        add_recent(won(seed))
        os.utime(path, (4e9 if seed < 3 else 1e9 + seed,) * 2)
    assert set(all_replays()) == set(paths[3:])


def test_a_list_of_recent_replays_deletes_nothing_outside_their_folder(home, won, monkeypatch):
    monkeypatch.setattr(replay_folder, "MOST_RECENT", 1)
    kept = keep(won(1)).path
    listed = {"format": 1, "recent": [f"../{kept.name}", str(kept)]}
    (home / "recent-replays.json").write_text(json.dumps(listed))
    add_recent(won(2))
    assert set(all_replays()) == {kept, recent_folder() / won(2).file_name}


def test_keeping_copies_a_friends_file_and_writes_over_nothing(tmp_path, won):
    (sent := tmp_path / "sent.replay").write_bytes(won().data)
    first = keep(read_replay(sent)).path
    assert keep(read_replay(sent)).path == first
    first.write_text("something else")
    assert keep(read_replay(sent)).path.read_bytes() == sent.read_bytes()
    assert first.read_text() == "something else"
