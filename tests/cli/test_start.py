"""A command imports only what it needs, as importing is most of the time that it takes."""

import subprocess
import sys

import pytest

from tests.drawn import ROOT
from tests.test_imports import is_in

LISTING_MODULES = """
import atexit, sys
from game.cli import main
atexit.register(lambda: print(*filter(sys.modules.get, sys.modules), file=sys.stderr))
sys.exit(main())
"""
NOT_FOR_A_LOOK = {
    *("pygame", "PIL", "filelock", "multiprocessing", "logging", "hashlib", "ui", "balance"),
    *("tactics.computer", "tactics.solver", "tactics.session", "tactics.analysis.risk"),
    *("tactics.editing", "files.maps.editing", "files.campaigns.load", "files.user.saves"),
}
COMMANDS = [
    *("play", "skirmish", "replay", "cat", "new", "edit"),
    *("check", "pack", "range", "screenshot", "simulate", "solve"),
]


@pytest.mark.parametrize(
    ("command", "needless"),
    [
        ("--version", {*NOT_FOR_A_LOOK, "files.maps", "tactics.battle", "cat"}),
        ("--help", {*NOT_FOR_A_LOOK, "files.maps", "tactics.battle", "cat"}),
        ("check the-ford", {*NOT_FOR_A_LOOK, "tactics.battle", "tactics.commands"}),
        ("range river-valley --unit rider --json", {*NOT_FOR_A_LOOK, "tactics.rules", "zipfile"}),
        (
            "screenshot open-field {folder}/a.png --size 200x200",
            {"numpy", "pkg_resources", "multiprocessing", "ui.scenes.editor", "balance"},
        ),
    ],
)
def test_a_command_leaves_alone_what_it_does_not_need(command, needless, tmp_path):
    arguments = [word.format(folder=tmp_path) for word in command.split()]
    program = [sys.executable, "-c", LISTING_MODULES, *arguments]
    done = subprocess.run(program, cwd=ROOT, capture_output=True, text=True, check=True)
    modules = done.stderr.split()
    assert "game.cli.dispatch" in modules
    assert [name for name in modules if any(is_in(name, part) for part in needless)] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_is_listed_and_has_its_own_help(run, command):
    assert f"\n    {command}" in run("--help")[1]
    usage = run(command, "--help")[1].partition("\n\n")[0]
    assert usage.partition("[-h]")[2].strip()
