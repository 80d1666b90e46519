"""Every shipped puzzle, and the daily, is held to one standard."""

import hashlib
from collections import Counter
from concurrent.futures import CancelledError
from datetime import date
from functools import cache

import pytest

from game.checkpoints import at_checkpoints
from game.files.maps import load_map
from game.files.maps.catalog import following_map, maps_in, short_name
from game.files.maps.win_in_one import FOLDER, daily, day_of, shipped_grade
from game.shipped import shipped
from game.tactics.battle import Battle
from game.tactics.computer import plan_turn
from game.tactics.model.scenario import THEMES
from game.tactics.puzzles import is_puzzle
from game.tactics.puzzles.appraisal import appraise
from game.tactics.puzzles.daily import puzzle_of
from game.tactics.puzzles.odds import GRADES, grade_of
from game.tactics.puzzles.prover import is_won
from tests.sizes import long
from tests.tactics.oracles import after

PUZZLES = maps_in(FOLDER)
pytestmark = pytest.mark.xdist_group("puzzles")  # so that each is appraised once


@cache
def appraised(path):
    return appraise(Battle.start(load_map(path).content))


def assert_sound(found):
    battle, orders = found.battle, found.solution.orders
    assert is_puzzle(battle.scenario)
    assert (found.is_only, found.falls_to_greed) == (True, False)
    assert is_won(after(battle, orders))
    assert not is_won(after(battle, plan_turn(battle, "easy", 0)))
    assert {order.unit for order in orders} == {unit.id for unit in battle.army("blue")}


@pytest.mark.parametrize(
    "path",
    [p if at % 6 == 0 else long(p) for at, p in enumerate(PUZZLES)],
    ids=lambda path: path.stem,
)
def test_a_puzzle_has_one_solution_that_greed_misses_and_no_idle_unit(path):
    found = appraised(path)
    assert_sound(found)
    assert shipped_grade(path) == grade_of(found.odds)
    assert after(found.battle, found.solution.orders).outcome.how == found.battle.scenario.goal.key


@pytest.mark.parametrize("step", [6, long(1)])
def test_they_grow_harder_and_each_leads_to_the_next(step):
    odds = [appraised(path).odds for path in PUZZLES[::step]]
    assert odds == sorted(odds)
    assert Counter(map(shipped_grade, PUZZLES)) == dict.fromkeys(GRADES, 12)
    assert [following_map(path) for path in PUZZLES] == [*PUZZLES[1:], None]


def test_they_have_every_theme_and_shape_and_names_of_their_own():
    scenarios = [load_map(path).content for path in PUZZLES]
    assert {each.theme for each in scenarios} == {*THEMES}
    assert {each.field.shape for each in scenarios} == {"square", "hex"}
    names = Counter(map(short_name, maps_in(shipped("maps"))))
    assert [path.name for path in PUZZLES if names[short_name(path)] > 1] == []


def digest(puzzle):
    units = [(unit.kind.key, unit.at, unit.health) for unit in puzzle.units]
    facts = puzzle.field.shape, puzzle.field.rows, puzzle.theme, puzzle.zone_of_control, units
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("day", "pinned"),
    [
        ("2026-12-25", "6dc760526018"),
        ("2026-12-26", "d059e51e8d02"),
    ],
)
def test_a_days_puzzle_is_sound_and_the_same_for_everyone(day, pinned):
    """If this fails, players of different releases no longer share their daily puzzle."""
    made = daily(date.fromisoformat(day))
    found = appraise(Battle.start(made.file.content))
    assert_sound(found)
    assert (digest(made.file.content), made.grade) == (pinned, grade_of(found.odds))
    assert day_of(made.file.path).isoformat() == day


def test_a_day_whose_work_runs_out_still_has_a_puzzle():
    rules = load_map(PUZZLES[0]).content
    assert_sound(appraise(Battle.start(puzzle_of(date(2027, 1, 1), rules, work=0).puzzle)))


def test_making_one_can_be_called_off():
    def call_off():
        raise CancelledError

    with pytest.raises(CancelledError), at_checkpoints(call_off):
        daily(date(2027, 1, 1))
