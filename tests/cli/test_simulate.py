import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from game.files.yamltext.problems import columns
from tests.balance import maps
from tests.campaigns import FILES, JOURNEY, LAND, listing, write_campaign, write_files
from tests.drawn import ROOT

QUICKLY = "--blue", "easy", "--red", "idle", "--jobs", 1


@pytest.fixture
def road(tmp_path, monkeypatch):
    """A campaign whose order is not that of its files' names, with rules and a landscape."""
    monkeypatch.chdir(tmp_path)
    write_campaign(tmp_path / "road")
    files = {"campaign.yaml": listing(*FILES[::-1]) + JOURNEY, "land.yaml": LAND}
    write_files(tmp_path / "road", files)
    return [os.path.normpath(f"road/{name}") for name in FILES[::-1]]


def files_in(out):
    return [row["file"] for row in json.loads(out)["maps"]]


AS_A_SHELL_EXPANDS = "1-ford.yaml 2-mill.yaml campaign.yaml east land.yaml rules.yaml"


@pytest.mark.parametrize(
    "names",
    [
        "road",
        "road/campaign.yaml",
        ".",
        "road/*.yaml",
        "r*",
        "road/2-mill.yaml road road",
        " ".join(f"road/{name}" for name in AS_A_SHELL_EXPANDS.split()),
    ],
)
def test_a_campaign_is_its_battles_in_its_order_however_it_is_named(run, road, names):
    status, out, err = run("simulate", *names.split(), *QUICKLY, "--json")
    assert (status, files_in(out), err) == (0, road, "")


def test_a_zip_is_played_like_its_folder_and_a_damaged_one_is_explained(run, road, tmp_path):
    assert run("pack", "road", "sent.zip")[0] == 0
    out = run("simulate", "road", *QUICKLY, "--json")[1]
    assert run("simulate", "sent.zip", *QUICKLY, "--json")[1] == out.replace("road", "sent.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "sent.zip").read_bytes()[:100])
    status, out, err = run("simulate", "*.zip", *QUICKLY, "--json")
    assert (status, len(files_in(out)), json.loads(out)["failed"]) == (1, 3, ["cut.zip"])
    assert err.startswith("cut.zip:")


def test_a_row_has_the_counts_of_one_map_and_its_medals(run, road):
    flags = *QUICKLY, "--games", 2, "--json"
    alone = json.loads(run("simulate", road[2], *flags)[1])
    assert alone == {"games": 2, "blue": 2, "red": 0, "draws": 0, "mean_turns": 1}
    row = {"file": road[2], **alone, "medals": {"within 1": 2, "visit 1 1": 0}}
    assert json.loads(run("simulate", "road/1-*", *flags)[1]) == {"maps": [row]}


def test_the_table_lines_up_in_either_language(run, tmp_path):
    write_files(tmp_path, {"追击.yaml": maps.CHASE + "medals: [no_losses]", "b.yaml": maps.APART})
    assert run("simulate", tmp_path, *QUICKLY, "--games", 2)[1].splitlines() == [
        "map        easy  draws  turns of wins  wins with each medal",
        "b.yaml     0/2   2      -",
        "追击.yaml  2/2   0      3              no_losses: 2",
    ]
    head, _, row = run("--lang", "zh", "simulate", tmp_path, *QUICKLY)[1].splitlines()
    assert columns(head.partition("各")[0]) == columns(row.partition("no_losses")[0])


@pytest.mark.parametrize(
    ("broken", "rows"),
    [
        ({"2-mill.yaml": "tiles: .?."}, [0, 2]),
        ({"land.yaml": "tiles: .?."}, [0, 1, 2]),
        ({"campaign.yaml": listing(FILES[2], "gone.yaml", FILES[0])}, [0, 2]),
        ({"campaign.yaml": listing(FILES[2], "../out.yaml", FILES[0])}, [0, 2]),
        ({"campaign.yaml": "battles: ["}, []),
    ],
)
def test_a_broken_file_is_explained_and_loses_no_other_row(run, road, tmp_path, broken, rows):
    write_files(tmp_path / "road", broken)
    status, out, err = run("simulate", "road", *QUICKLY, "--json")
    assert (status, files_in(out)) == (1, [road[at] for at in rows])
    assert len(json.loads(out)["failed"]) == 1
    assert ".yaml:" in err


def test_what_is_no_battle_is_left_out_with_a_note(run):
    status, out, err = run("simulate", "open-field", "the-gate", "first-steps", *QUICKLY, "--json")
    assert (status, len(files_in(out)), err.count("was left out")) == (0, 1, 2)
    status, out, err = run("simulate", "open-field", "the-gate")
    assert (status, out, "nothing to play" in err) == (1, "", True)


def test_the_results_are_the_same_on_any_number_of_cores(run):
    line = "simulate", "first-steps", "the-ford", "--blue", "easy", "--games", 5, "--json"
    assert run(*line, "--jobs", 3) == run(*line, "--jobs", 1)


def test_verdicts_come_in_words_and_as_json(run, tmp_path):
    write_files(tmp_path, {"gate.yaml": maps.GATE, "puzzle.yaml": maps.PUZZLE})
    line = "simulate", tmp_path, "--verdict", "--games", 2, "--jobs", 1
    gate, puzzle = json.loads(run(*line, "--json")[1])["maps"]
    assert [gate["levels"][blue]["blue"] for blue in ("idle", "camp")] == [0, 2]
    assert [each["key"] for each in puzzle["verdicts"]] == ["solvable"]
    head, row, camping, *_ = run(*line)[1].splitlines()
    assert (head.split()[1:3], row.split()[:3]) == (["idle", "camp"], ["gate.yaml", "0/2", "2/2"])
    assert camping.strip() == gate["verdicts"][0]["message"]
    assert camping.startswith("  Won by camping. Blue won 2 of 2 games")
    assert "Nothing to balance" in run("simulate", "open-field", "--verdict")[1]


@pytest.mark.parametrize("name", ["toll", "toll/duel.yaml", "toll/d*.yaml", "toll.zip"])
def test_only_a_verdict_counts_what_the_heroes_bring_to_a_battle(run, tmp_path, name):
    write_files(tmp_path / "toll", maps.TOLL)
    run("pack", tmp_path / "toll", tmp_path / "toll.zip")
    line = "simulate", tmp_path / name, "--games", 2, "--jobs", 1, "--json"
    *first, duel = json.loads(run(*line, "--verdict")[1])["maps"]
    assert [each["key"] for each in duel["verdicts"]][-2:] == ["too_easy", "gains"]
    assert "Wren: +40 attack, Pierce." in duel["verdicts"][-1]["message"]
    assert "Wren" not in str(first)
    plain = json.loads(run(*line)[1])
    assert plain.get("maps", [plain])[-1]["blue"] == 0


@pytest.mark.parametrize("level", ["idle", "camp", "plain"])
def test_a_game_of_any_level_can_be_recorded(run, tmp_path, level):
    write_files(
        tmp_path, {"gate.yaml": maps.GATE.replace("{at", "{name: Ida, traits: [brace], at", 1)}
    )
    line = "simulate", tmp_path / "gate.yaml", "--blue", level, "--json"
    played = run(*line, "--record", tmp_path / "game.replay")[1]
    assert run("replay", tmp_path / "game.replay", "--json")[1] == played == run(*line)[1]


@pytest.mark.parametrize(
    "flags", ["the-ford --record a", "--verdict --record a", "--verdict --blue easy", "--red plain"]
)
def test_flags_that_cannot_go_together_are_refused(run, flags):
    assert run("simulate", "first-steps", *flags.split())[:2] == (2, "")


def test_a_terminal_sees_progress_which_is_wiped(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = run("simulate", "first-steps", *QUICKLY, "--games", 2)[2].split("\r")
    assert list(filter(None, shown))[:3] == ["played 0 of 2", "played 1 of 2", " " * 13]


def test_a_script_with_no_main_guard_is_not_run_again_by_the_workers(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "from game.cli import main\nprint('once')\n"
        "main('simulate first-steps --blue easy --games 2 --jobs 2'.split())"
    )
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, script], env=environment, capture_output=True, text=True)
    assert (done.stdout[:14], done.stdout.count("once"), done.stderr) == ("once\n2 games: ", 1, "")


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize(
    ("send", "sign", "status"), [("killpg", "SIGINT", 130), ("kill", "SIGKILL", -9)]
)
def test_an_interrupted_run_keeps_its_rows_and_leaves_no_worker(tmp_path, send, sign, status):
    endless = (
        "classes: {soldier: {health: 999, defense: 999, heal: 999, remedies: 999}}\n"
        "tiles: ..\nunits: [{at: [0, 0]}, {at: [1, 0], team: red}]"
    )
    write_files(tmp_path, {"a.yaml": maps.CHASE, "b.yaml": endless})
    command = [sys.executable, ROOT / "main.py", "simulate", tmp_path]
    command += ["--jobs", "2", "--games", "2", "--turns", "1000000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell's background job inherits an ignored Ctrl-C, and so would the command.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, start_new_session=True, preexec_fn=heed, **pipes) as process:
        assert [process.stdout.readline()[:3] for _ in range(2)] == ["map", "a.y"]
        getattr(os, send)(process.pid, getattr(signal, sign))
        assert process.communicate() == ("", "")  # a worker would hold the pipes open
    assert process.returncode == status
