import subprocess
import sys

import pytest

from game.files.maps import load_map
from game.tactics.skirmish.setup import Setup
from game.ui.shell.requests import PlaySkirmish
from tests.drawn import ROOT


def test_it_writes_the_chosen_map_which_passes_check(run, tmp_path):
    choices = ["--size", "small", "--shape", "HEX", "--theme", "dusk", "--opponent", "easy"]
    status, out, _ = run("skirmish", "--seed", 7, *choices, "--save", tmp_path / "mine")
    path = tmp_path / "mine.yaml"
    assert (status, out) == (0, f"Wrote {path}\n")
    scenario = load_map(path).content
    assert (scenario.field.width, scenario.field.shape) == (15, "hex")
    assert (scenario.theme, scenario.opponent) == ("dusk", "easy")
    assert "seed 7" in scenario.description.get("en")
    assert run("check", path)[::2] == (0, "")


def test_it_never_overwrites(run, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("mine")
    status, _, err = run("skirmish", "--size", "small", "--save", path)
    assert (status, "exists already" in err, path.read_text()) == (1, True, "mine")


@pytest.mark.parametrize("seed", ["-1", "1000000000", "1.5", "x"])
def test_a_bad_seed_is_explained(run, seed):
    status, _, err = run("skirmish", f"--seed={seed}")
    assert (status, "from 0 to 999999999" in err) == (2, True)


def test_without_a_file_it_opens_the_window(run, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.loop.run", lambda _, first, dropped: opened.append(first))
    assert run("skirmish", "--seed", 7, "--opponent", "person")[0] == 0
    assert opened == [PlaySkirmish(Setup(7, opponent="person"))]


def test_another_process_writes_the_same_file_and_needs_no_pygame(run, tmp_path):
    code = "import sys; from game.cli import main; main(); assert 'pygame' not in sys.modules"
    line = ["skirmish", "--seed", "3", "--save"]
    subprocess.run([sys.executable, "-c", code, *line, tmp_path / "a.yaml"], cwd=ROOT, check=True)
    run("--lang", "zh", *line, tmp_path / "b.yaml")
    assert (tmp_path / "a.yaml").read_bytes() == (tmp_path / "b.yaml").read_bytes()
