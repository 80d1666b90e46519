"""``check`` on folders and wildcards, and the note about a hidden map."""

import json
from pathlib import Path

import pytest

from game.cli import edit, play
from tests.sizes import long

GOOD = "tiles: ....\nunits: [{at: [0, 0]}, {at: [3, 0], team: red}]"
DOUBTFUL = "tiles: .X\nunits: [{at: [0, 0]}]"
BAD = "tiles: .q"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("maps/deep", "empty", "set [1]", "the-ford"):
        Path(folder).mkdir(parents=True)
    texts = {"maps/a.yaml": GOOD, "maps/b.yaml": BAD, "maps/deep/c.YML": DOUBTFUL}
    for name, text in (texts | {"maps/notes.txt": "?", "set [1]/d.yaml": GOOD}).items():
        Path(name).write_text(text)


def test_a_folder_is_checked_whole_and_summed_up(run):
    status, out, err = run("check", "maps")
    assert (status, [Path(line.split(": ")[0]).name for line in out.splitlines()]) == (
        1,
        ["a.yaml", "c.YML"],
    )
    assert err.splitlines()[-1] == "3 checked, 1 failed: 1 error, 1 warning"


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("maps/*.yaml", "a b"),
        ("maps/?.yaml", "a b"),
        ("maps/[ac].yaml", "a"),
        ("**/c.*", "c"),
        ("ma*", "a b c"),
        ("set [1]", "d"),
        ("set [1]/*.yaml", "d"),
        ("set [1]/d.yaml", "d"),
        ("the-ford", "2-the-ford"),
    ],
)
def test_what_an_argument_names(run, typed, names):
    checked = json.loads(run("check", typed, "--json")[1])["files"]
    assert [Path(entry["file"]).stem for entry in checked] == names.split()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("empty", "no .yaml"),
        ("./the-ford", "no .yaml"),
        ("*.yaml", "wildcard"),
        ("", "no such file"),
    ],
)
def test_naming_nothing_fails_and_the_rest_is_checked(run, typed, cause):
    status, out, err = run("check", typed, "maps/a.yaml")
    assert (status, cause in err, "a.yaml: ok" in out) == (1, True, True)


def test_json_has_every_problem_and_where_it_is(run):
    status, out, err = run("check", "maps", "nowhere.yaml", "--json")
    answer = json.loads(out)
    good, bad, doubtful, missing = answer.pop("files")
    assert answer == {"ok": False, "checked": 4, "failed": 2, "errors": 2, "warnings": 1}
    assert (status, err) == (1, "4 checked, 2 failed: 2 errors, 1 warning\n")
    assert (good["ok"], good["summary"], good["problems"]) == (True, "4 x 1 square, 2 units", [])
    [problem] = bad["problems"]
    assert (bad["ok"], problem["line"], problem["column"]) == (False, 1, 9)
    assert problem["message"].startswith("unknown symbol `q`")
    severities = [entry["problems"][0]["severity"] for entry in (doubtful, missing)]
    assert (doubtful["ok"], severities) == (True, ["warning", "error"])


@pytest.mark.parametrize(
    "line",
    [
        "check {} --json",
        "range {} --from 0,0 --points 1 --json",
        "simulate {} --json",
        long("screenshot {} out.png"),
        "play {}",
        "edit {}",
    ],
)
def test_a_hidden_map_gets_a_note_from_every_command(run, home, monkeypatch, line):
    for module in (play, edit):
        monkeypatch.setattr(module, "in_window", lambda *_: 0)

    def notes(name):
        status, out, err = run(*(word.format(name) for word in line.split()))
        assert (status, "note:" in out) == (0, False)
        return [note for note in err.splitlines() if note.startswith("note:")]

    (home / "maps").mkdir(parents=True)
    (home / "maps" / "mine.yaml").write_text(GOOD)
    assert notes("first-steps") == notes("mine") == notes(home / "maps" / "mine.yaml") == []
    (own := home / "maps" / "First-Steps.yaml").write_text(GOOD)
    [note] = notes("first-steps")
    assert (str(own) in note, notes(own)) == (True, [note])


def test_and_from_a_check_of_its_folder(run, home):
    (home / "maps").mkdir(parents=True)
    (home / "maps" / "the-gate.yaml").write_text(GOOD)
    assert run("check", home / "maps")[2].startswith("note: `the-gate` names the shipped map")
