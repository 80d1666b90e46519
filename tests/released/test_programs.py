"""Every documented name, command and flag, used as a program written for a release uses it.

Add to it, and change nothing that is here.
"""

import json
from pathlib import Path

import pygame
import pytest

from game.cat import CATS, Board, hint, player_wins, winning_blocks
from game.cli import main
from game.files.maps import load_map
from game.pathfinding import Cell, Grid, Reach, Shape, find_path, movement_range
from game.pathfinding import Path as Way
from game.tactics.battle import Battle
from game.tactics.combat import forecast, forecast_for, targets
from game.tactics.commands import Act, EndTurn, IllegalCommandError, Move, Wait
from game.tactics.computer import plan_turn
from game.tactics.movement import moves_of
from game.tactics.rules import perform
from game.ui.system.window import GameWindow

DUEL = b"""
name: Duel
tiles: |
  ...f
  .X..
units:
  - {name: Ash, at: [0, 0]}
  - {class: healer, at: [0, 1]}
  - {class: rider, team: red, at: [3, 0]}
"""


def test_pathfinding():
    shape: Shape = "square"
    origin: Cell = (0, 0)
    grid = Grid(costs=[[1, 2, None], [1, 1, 1]], shape=shape)
    assert (grid.width, grid.height, grid.shape, grid.cost((1, 0))) == (3, 2, "square", 2)
    reach = movement_range(grid=grid, origin=origin, points=3)
    assert isinstance(reach, Reach)
    assert dict(reach) == {(0, 0): 3, (1, 0): 1, (0, 1): 2, (1, 1): 1, (2, 1): 0}
    assert (reach.origin, reach.points) == (origin, 3)
    assert reach.path_to(cell=(2, 1)) == [(0, 0), (0, 1), (1, 1), (2, 1)]
    assert set(movement_range(grid, origin, 3, blocked=[(1, 0)], stops={(0, 1)})) == {
        (0, 0),
        (0, 1),
    }
    way = find_path(grid=grid, start=origin, goal=(2, 1), blocked=[(0, 1)])
    assert isinstance(way, Way)
    assert (list(way.cells), way.cost) == ([(0, 0), (1, 0), (1, 1), (2, 1)], 4)
    assert find_path(grid, origin, (2, 0)) is None
    hexes = Grid.from_text(rows=[".#", "#."], legend={".": 1, "#": None}, shape="hex")
    assert list(movement_range(hexes, (1, 1), 9)) == [(1, 1)]


@pytest.mark.parametrize(
    "call",
    [
        lambda: Grid([[1, 1], [1]]),
        lambda: Grid([[0]]),
        lambda: movement_range(Grid([[1]]), (0, 0), -1),
        lambda: movement_range(Grid([[1]]), (1, 0), 1),
    ],
)
def test_pathfinding_refuses_with_a_value_error(call):
    with pytest.raises(ValueError, match=r"\w"):
        call()


def test_the_cat():
    board = Board(size=9, blocked=frozenset({(3, 3)}), cat=(4, 4))
    assert [CATS[name](board) in board.steps() for name in ("clever", "perfect")] == [True, True]
    assert CATS["classic"](board) == (4, 3)
    assert not player_wins(board=board, cat_to_move=False)
    assert (winning_blocks(board=board), hint(board=board)) == (frozenset(), None)
    pen = Board(9, frozenset(set(Board().steps()) - {(5, 4)}), (4, 4))
    assert player_wins(pen)
    assert hint(pen) in winning_blocks(pen)
    assert (pen.trapped, pen.with_block((5, 4)).trapped) == (False, True)
    assert pen.with_cat((0, 0)).escaped


def test_a_battle(tmp_path):
    (tmp_path / "duel.yaml").write_bytes(DUEL)
    file = load_map(path=Path("duel.yaml"), data=DUEL)
    assert (file.path, file.warnings) == (Path("duel.yaml"), ())
    scenario = file.content
    assert load_map(tmp_path / "duel.yaml").content == scenario
    battle = Battle.start(scenario)
    assert battle == Battle(scenario, scenario.units, 1, "blue", 0, None)
    ash, healer = battle.army("blue")
    rider = battle.unit_at((3, 0))
    assert (battle.unit(2), battle.field[3, 0].defense, battle.quiet_turns) == (rider, 2, 0)
    assert battle.with_unit(ash) == battle

    moves = moves_of(battle=battle, unit=ash, points=None)
    assert (moves.battle, moves.unit, moves.reach[2, 0], set(moves.zones)) == (
        battle,
        ash,
        3,
        set(),
    )
    assert moves.destinations() == {(0, 0): 5, (1, 0): 4, (2, 0): 3, (2, 1): 2, (3, 1): 1}
    assert (moves.can_stop((0, 1)), moves_of(battle, ash, 1).can_stop((2, 0))) == (False, False)
    route = moves.cheapest((2, 0))
    assert (route, moves.cost(route), moves.allows(route)) == (((0, 0), (1, 0), (2, 0)), 2, True)
    assert moves.steer(route, (1, 0)) == route[:2]
    [(target, cells)] = targets(moves=moves)
    assert (target, sorted(cells)) == (rider, [(2, 0), (3, 1)])
    said = forecast(field=battle.field, unit=ash, standing=(2, 0), target=rider)
    assert (said.damage, said.counter, said.healing) == (10, 10, 0)

    battle, events = perform(battle=battle, command=Act(unit=0, route=route, target=2))
    assert [type(event).__name__ for event in events] == ["Walked", "Struck", "Struck"]
    assert (events[0].route, events[1].amount, events[1].target.health) == (route, 10, 10)
    for command in (Move(unit=1, route=((0, 1), (0, 0))), Wait(unit=healer.id), EndTurn()):
        battle, events = perform(battle, command)
    assert (battle.team, battle.turn, battle.last_damage, events[0].team) == ("red", 1, 1, "red")
    with pytest.raises(IllegalCommandError) as refusal:
        perform(battle, Wait(0))
    assert isinstance(refusal.value, ValueError)
    while battle.outcome is None:
        level = {"blue": "easy", "red": "hard"}[battle.team]
        for command in plan_turn(battle=battle, level=level, seed=0):
            battle, _ = perform(battle, command)
    assert (battle.outcome.winner, battle.outcome.how) == ("red", "rout")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("duel.yaml").write_bytes(DUEL)

    def run(line, status=0):
        try:
            assert main(line.split()) == status
        except SystemExit as stop:
            assert stop.code == status  # noqa: PT017
        return capsys.readouterr()

    return run


def test_new_and_check(run):
    run("new mine.yaml")
    run("new mine.yaml", 1)
    lines = run("check mine.yaml duel.yaml the-ford the-gate").out.splitlines()
    assert [": ok: " in line for line in lines] == [True] * 4
    assert not run("--lang zh check duel.yaml").out.isascii()
    Path("bad.yaml").write_text("tiles: .q")
    assert run("--lang en check bad.yaml", 1).err.startswith("bad.yaml:1:9: ")
    assert run("--version").out.startswith("farstep ")
    assert "simulate" in run("--help").out
    run("range duel.yaml", 2)


def test_range(run):
    def cells(flags):
        answer = json.loads(run(f"range duel.yaml {flags} --json").out)
        return answer["origin"], answer["points"], [(c["at"], c["left"]) for c in answer["cells"]]

    one_step = [0, 0], 1, [([0, 0], 1), ([1, 0], 0)]
    assert [cells(f"--unit {name} --points 1") for name in ("Ash", "soldier", "0,0")] == [
        one_step
    ] * 3
    assert cells("--from 0,0 --points 1")[2] == [*one_step[2], ([0, 1], 0)]
    assert "  0 | @ 4 3 *" in run("range duel.yaml --unit Ash").out


def test_screenshot(run):
    run("screenshot duel.yaml a.png")
    run("screenshot duel.yaml b.png --unit Ash --size 640x480")
    assert [pygame.image.load(f"{n}.png").get_size() for n in "ab"] == [(1280, 720), (640, 480)]


def test_simulate(run):
    line = "simulate duel.yaml --blue easy --red hard --seed 3"
    one = json.loads(run(f"{line} --json").out)
    assert one["winner"] in ("blue", "red", None)
    assert (one["how"] in ("rout", "draw"), one["turns"] >= 1) == (True, True)
    many = json.loads(run(f"{line} --games 3 --json").out)
    assert many["blue"] + many["red"] + many["draws"] == many["games"] == 3
    assert many["mean_turns"] >= 1
    assert f"turn {one['turns']}" in run(line).out


@pytest.mark.parametrize(
    "line",
    [
        "",
        "duel.yaml",
        "play the-ford",
        "play the-gate",
        "edit duel.yaml",
        "--lang zh cat",
        "cat --level perfect --level hard --size 7 --seed 1",
        "cat --level clever --daily",
        "cat --code WHZA-RB",
    ],
)
def test_commands_that_open_the_window(run, monkeypatch, line):
    drawn = []

    def close_after_the_first_frame(window):
        drawn.append(pygame.image.tobytes(window.surface, "RGB"))
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(GameWindow, "flip", close_after_the_first_frame)
    assert run(line).err == ""
    assert len(set(drawn[0])) > 100


def test_a_forecast_in_a_battle_sees_the_unit_that_blocks_a_shove():
    units = "{at: [0, 0], traits: [shove]}, {at: [1, 0], team: red}, {at: [2, 0], team: red}"
    text = f"tiles: ....\nunits: [{units}]".encode()
    battle = Battle.start(load_map(Path("shove.yaml"), text).content)
    unit, target, _ = battle.units
    alone = forecast(battle.field, unit, unit.at, target)
    assert (alone.damage, alone.pushed_to) == (8, (2, 0))
    exact = forecast_for(moves=moves_of(battle, unit), standing=unit.at, target=target)
    assert (exact.damage, exact.counter, exact.healing, exact.pushed_to) == (11, 8, 0, None)
    assert forecast(battle.field, unit, unit.at, target, left=5, battle=battle) == exact
    assert perform(battle, Act(unit.id, (unit.at,), target.id))[0].unit(target.id).wounds == 11
