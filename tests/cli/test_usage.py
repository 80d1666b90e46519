"""Help and complaints of bad usage follow the language."""

import re

import pytest

from game.balance.games import BLUE_STRATEGIES
from game.cat import CATS
from game.cat.dealing import GRADES
from game.files.yamltext.problems import columns
from game.tactics.model.scenario import THEMES
from game.tactics.skirmish.setup import SHAPES, SIZES

COMMANDS = ["", "play", "cat", "new", "edit", "check", "range", "screenshot", "simulate"]
COMMANDS += ["replay", "solve", "skirmish", "pack"]
# What is typed is the same in every language.
NAMES = ["farstep", "opponent", "yaml", "png", "zip", "master", *CATS, *GRADES]
NAMES += [*SIZES, *SHAPES, *THEMES, *BLUE_STRATEGIES, "person"]


def english_in(text):
    words = re.findall(r"(?<![-\w])[a-z]{3,}", text, re.ASCII)
    return set(words) - {*COMMANDS, *NAMES}


@pytest.mark.parametrize("command", COMMANDS)
def test_help(run, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "80")
    status, out, _ = run("--lang", "zh", *command.split(), "--help")
    assert (status, out.startswith("用法："), english_in(out)) == (0, True, set())
    assert max(map(columns, out.splitlines())) <= 80
    assert run(*command.split(), "--help")[1].startswith(f"usage: farstep {command}")


@pytest.mark.parametrize(
    "line",
    [
        "check",
        "range M",
        "range M --unit U --from 0,0",
        "range M --from 0,0",
        "range M --from Q",
        "range M --unit",
        "range M --unit U --json=1",
        "range M --unit U --points 1000",
        "cat --s 7",
        "cat --seed Q",
        "cat --size 8",
        "cat --level Q",
        "screenshot M O --size 1x1",
        "skirmish --seed -1",
        "skirmish --size Q",
        "skirmish --opponent person --save F",
        "skirmish --save=",
        "play M N",
        "Q M",
        "--lang Q",
        "--lang",
    ],
)
def test_bad_usage(run, monkeypatch, line):
    english = run(*line.split())
    monkeypatch.setenv("LANGUAGE", "zh")
    status, out, err = run(*line.split())
    assert (status, out, "错误" in err, english_in(err)) == (2, "", True, set())
    assert (english[0], ": error: " in english[2]) == (2, True)


@pytest.mark.parametrize("line", ["--lang=ZH -h", "-h --lang zh", "--la zh -h"])
def test_the_language_may_be_given_in_any_way(run, line):
    assert run(*line.split())[1].startswith("用法：")
