"""Large maps, campaigns and user's folders, written to the disk for the other benchmarks."""

import os
import shutil
from pathlib import Path

from game.balance.games import Setup, play
from game.files.maps import load_map
from game.files.maps.catalog import maps_in
from game.files.sharing.packing import packed
from game.files.user.replay_folder import keep
from game.files.user.replays import record
from game.files.user.save_folder import SaveSlot
from game.files.user.saves import Save
from game.shipped import shipped
from game.tactics.session.history import History

from .generated import mirrored_text

PLAYERS = {"blue": "person", "red": "hard"}


def write_maps(folder, count, seed):
    folder.mkdir(parents=True)
    paths = [folder / f"map-{number}.yaml" for number in range(count)]
    for path in paths:
        path.write_text(mirrored_text(f"{seed}/{path.stem}"))
    return paths


def write_largest(path, seed):
    """A map at the limits: 1000x1000, with 2,000 units."""
    path.write_text(mirrored_text(seed, 1000, 1000, army=1000))
    return path


def write_long_campaign(folder, count):
    """The shipped campaign, with its battles repeated until there are that many."""
    shutil.copytree(shipped("maps") / "campaign", folder)
    battles = [path for path in maps_in(folder) if path.name[0].isdigit()]
    copies = [folder / f"battle-{number}.yaml" for number in range(count)]
    for number, copy in enumerate(copies):
        shutil.copy(battles[number % len(battles)], copy)
    for path in battles:
        path.unlink()
    (folder / "campaign.yaml").write_text(f"battles: [{', '.join(p.name for p in copies)}]")
    return folder


def fill_home(home, seed):
    """Give a user 300 maps, a campaign of 100 battles, a zip, 200 saves and 300 replays."""
    os.environ["FARSTEP_HOME"] = str(home)
    own = write_maps(home / "maps" / "many", 300, seed)
    write_long_campaign(home / "maps" / "long", 100)
    (home / "maps" / "sent.zip").write_bytes(packed(shipped("maps") / "campaign" / "campaign.yaml"))
    listed = [*maps_in(shipped("maps") / "battles"), *maps_in(shipped("maps") / "win-in-one")]
    for path in [*listed, *own][:200]:
        slot, history = SaveSlot(), History.start(load_map(path).content, [])
        slot.write(Save(history, PLAYERS, map_path=path))
        slot.release()
    scenario = load_map(own[0]).content
    commands, _ = play(scenario, Setup("hard", "hard", seed, None))
    replay = keep(record(Save(History.start(scenario, commands), PLAYERS, map_path=own[0]), own[0]))
    for number in range(299):
        shutil.copy(replay.path, Path(replay.path).with_stem(f"copy-{number}"))
