import json
import subprocess
import sys

import pytest

from game.ui.shell.requests import Watch
from tests.drawn import CASES, ROOT

PINNED = CASES / "stored" / "replay-1.replay"


@pytest.mark.parametrize("limit", [(), ("--turns", 1)])
def test_a_recorded_game_replays_to_what_simulate_printed(run, tmp_path, limit):
    path = tmp_path / "game.replay"
    plain = run("simulate", "first-steps", "--json", *limit)[1]
    for _ in range(2):  # the second time, over the first
        assert run("simulate", "first-steps", "--json", "--record", path, *limit)[:2] == (0, plain)
    assert run("replay", path, "--json") == (0, plain, "")
    assert (json.loads(plain)["how"] == "unfinished") == bool(limit)


def test_recording_takes_one_game_and_spares_other_files(run, tmp_path):
    (path := tmp_path / "my-map.yaml").write_text("tiles: ..")
    status, _, error = run("simulate", "first-steps", "--record", path)
    assert (status, path.read_text()) == (1, "tiles: ..")
    assert "exists already" in error
    assert run("simulate", "first-steps", "--games", 2, "--record", tmp_path / "a")[0] == 2


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_bad_file_is_named_with_its_cause(run, tmp_path, flags):
    (path := tmp_path / "half.replay").write_bytes(PINNED.read_bytes()[:900])
    status, out, error = run("replay", path, *flags)
    assert (status, out) == (1, "")
    assert f"{path} has been cut short" in error


@pytest.mark.parametrize("command", [("replay",), ()])
def test_a_replay_opens_in_the_window(run, monkeypatch, command):
    opened = []
    monkeypatch.setattr("game.ui.loop.run", lambda _, first, dropped: opened.append(first))
    assert run(*command, PINNED)[0] == 0
    assert isinstance(opened[0], Watch)
    assert opened[0].source.path == PINNED


def test_the_outcome_needs_no_pygame():
    code = "import sys, game.cli; game.cli.main(sys.argv[1:]); assert 'pygame' not in sys.modules"
    command = [sys.executable, "-c", code, "replay", str(PINNED), "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
    assert json.loads(done.stdout)["winner"] == "blue"
