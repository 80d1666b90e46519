"""What the manual shows must work as it is typed."""

import re
import runpy
import shlex
import subprocess
import sys
from importlib import import_module

import pygame
import pytest

from game.cli import main
from game.files.maps.built_in import built_in
from game.files.maps.keys import EVENT_KEYS, MAP_KEYS, TERRAIN_KEYS, UNIT_KEYS
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn, Move
from game.tactics.computer import plan_turn
from game.tactics.model.goals import TRIGGERS
from game.tactics.model.terrain import MOVEMENTS
from game.tactics.rules import perform
from game.tactics.traits import TRAITS
from tests.drawn import ROOT, loaded

PAGES = {path: path.read_text("utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def blocks(text, kind):
    return re.findall(f"^```{kind}\n(.*?)^```", text, re.S | re.M)


@pytest.mark.parametrize("text", blocks("".join(PAGES.values()), "yaml"), ids=lambda t: t[:14])
def test_every_map_loads_without_a_warning(text):
    assert loaded(text).warnings == ()


def test_the_recipes_do_what_they_say():
    recipes = blocks(page("scenarios").partition("### Recipes")[2], "yaml")[:4]
    *starts, rescue = (Battle.start(loaded(text).content) for text in recipes)
    door, recruit, reward = (perform(each, Move(0, ((0, 0), (1, 0))))[0] for each in starts)
    assert door.field.rows == (".....",)
    assert perform(recruit, Move(1, ((2, 0), (3, 0))))[0].unit(1).team == "blue"
    assert (reward.unit(0).kind.attack, reward.unit(0).kind.traits) == (13, ("pierce",))
    rescue, _ = perform(rescue, EndTurn())
    for command in plan_turn(rescue, "hard", seed=0):
        rescue, _ = perform(rescue, command)
    assert rescue.winner == "blue"


def test_the_manual_has_every_word_that_an_author_can_type():
    words = *TERRAIN_KEYS, *UNIT_KEYS, *EVENT_KEYS, *TRIGGERS, *TRAITS
    manual = page("maps") + page("scenarios")
    assert [word for word in words if not re.search(f"`{{?{word}[`:]", manual)] == []


def test_every_command_works_and_prints_what_is_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    first, second, *_ = blocks(page("maps"), "yaml")
    (tmp_path / "meadow.yaml").write_text(first.replace("move", "mvoe"))
    assert main(["check", "meadow.yaml"]) == 1
    assert capsys.readouterr().err == blocks(page("maps"), "text")[0]
    (tmp_path / "meadow.yaml").write_text(second)
    lines = "".join(blocks("".join(PAGES.values()), "sh")).splitlines()
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("farstep ")]
    assert [main(command) for command in commands] == [0] * 8
    assert blocks(page("commands"), "json")[0] in capsys.readouterr().out


@pytest.mark.parametrize("name", ["cat-solver", "architecture"])
def test_the_example_runs(name, tmp_path, monkeypatch):
    [code] = blocks(page(name), "python")
    (tmp_path / "example.py").write_text(code, "utf-8")
    monkeypatch.chdir(ROOT)
    runpy.run_path(str(tmp_path / "example.py"), run_name="__main__")


def test_the_public_api_is_listed_whole_and_can_be_imported():
    rows = re.findall(r"^\| \[?`(game[.\w]+)`.*? \| (.*) \|$", page("architecture"), re.M)
    assert len(rows) == 10
    for name, listed in rows:
        module, names = import_module(name), set(re.findall(r"\w+", listed))
        assert names <= set(dir(module))
        if name in ("game.pathfinding", "game.cat", "game.files.maps"):
            assert names == set(module.__all__)


def test_the_pygame_example_shows_a_range_from_the_clicked_cell():
    _, code, _ = blocks(page("pathfinding"), "python")
    assert len(code.splitlines()) <= 20
    driver = """
import pygame
pygame.display.init()
from pygame.event import Event
events = [Event(pygame.QUIT), Event(pygame.MOUSEBUTTONDOWN, pos=(450, 270))]
pygame.display.flip = lambda: pygame.event.post(events.pop())
"""
    report = "print(*(screen.get_at(at)[:3] for at in [(30, 30), (390, 270)]))"
    command = [sys.executable, "-c", driver + code + report]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    tan = pygame.Color("tan")
    assert done.stdout == f"{tan[:3]} {tan.lerp('blue', 0.5)[:3]}\n"


def test_the_tables_have_the_games_own_numbers_and_keys():
    for kind in built_in().classes.values():
        numbers = kind.key, kind.health, kind.attack, kind.defense, kind.move, kind.movement
        assert " | ".join(map(str, numbers)) in page("rules")
    for symbol in ".=+fh^~X":
        terrain = built_in().terrain[symbol]
        costs = (terrain.cost(movement) or "blocked" for movement in MOVEMENTS)
        assert " | ".join(map(str, (f"`{symbol}`", *costs, terrain.defense))) in page("rules")
    assert all(f"`{key}`" in page("maps") for key in (*MAP_KEYS, *built_in().looks))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    prose = re.sub("(?s)```.*?```", "", PAGES[path])
    for file, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = (path.parent / file).resolve() if file else path
        assert target.exists()
        headings = re.findall("^#+ (.*)", PAGES.get(target, ""), re.M)
        assert heading in [
            "",
            *(text.lower().replace(",", "").replace(" ", "-") for text in headings),
        ]
