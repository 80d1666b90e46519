"""Every shipped puzzle, and the daily, is held to one standard."""

import hashlib
from collections import Counter
from concurrent.futures import CancelledError
from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from game.checkpoints import at_checkpoints
from game.files.maps import load_map
from game.files.maps.catalog import find_map, following_map, maps_in, short_name
from game.files.maps.win_in_one import FOLDER, daily, day_of, shipped_grade
from game.shipped import shipped
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.coach.hints import SOLVER_WORK
from game.tactics.computer import plan_turn
from game.tactics.model.goals import Rout
from game.tactics.model.names import class_name
from game.tactics.model.scenario import THEMES
from game.tactics.puzzles import is_puzzle
from game.tactics.puzzles.appraisal import appraise
from game.tactics.puzzles.daily import puzzle_of
from game.tactics.puzzles.lessons import LESSONS, lesson_of, without
from game.tactics.puzzles.odds import GRADES, grade_of
from game.tactics.puzzles.prover import Prover, is_won
from game.tactics.puzzles.solutions import another_win
from game.tactics.solver import WORK, solve
from game.text.texts import Texts
from tests.sizes import long
from tests.tactics.oracles import after

PUZZLES = maps_in(FOLDER)
NEEDS = {
    "the-last-straw": ["pierce"],
    "gone-fishing": ["pull"],
    "bad-company": ["splash", "move_or_strike"],
    "a-horse-a-horse": ["events"],
    "two-out-of-three": ["all"],
    "the-hostage": ["ally", "wounds"],
    "marching-orders": ["relay"],
    "old-friends": ["events"],
    "all-together-now": ["splash", "pull"],
    "hide-and-seek": ["sight"],
    "walking-wounded": ["no_counter", "wounds"],
    "mind-the-step": ["deadly", "pull"],
}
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
    blue = (*battle.army("blue"), *after(battle, orders).army("blue"))  # with any recruit
    assert {order.unit for order in orders} == {unit.id for unit in blue}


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
    """Each grade ends with four that are built on one rule each, and those rise anew."""
    for is_on_a_rule in (False, True):
        run = [path for path in PUZZLES[::step] if (short_name(path) in NEEDS) == is_on_a_rule]
        odds = [appraised(path).odds for path in run]
        assert odds == sorted(odds)
    assert Counter(map(shipped_grade, PUZZLES)) == dict.fromkeys(GRADES, 16)
    assert [short_name(path) for path in PUZZLES if int(path.name[1:3]) > 12] == [*NEEDS]
    assert [following_map(path) for path in PUZZLES] == [*PUZZLES[1:], None]


def less(puzzle, rule):
    """The puzzle as it would be without a rule."""
    ground = {key: replace(each, blocks_shots=False) for key, each in puzzle.field.legend.items()}
    changes = {
        "sight": {"field": replace(puzzle.field, legend=ground)},
        "wounds": {"units": tuple(unit.changed(wounds=0) for unit in puzzle.units)},
        "ally": {"units": tuple(unit for unit in puzzle.units if unit.team != "green")},
        "events": {"events": ()},
        "all": {"goal": Rout()},
    }
    return replace(puzzle, **changes[rule]) if rule in changes else without(puzzle, rule)


@pytest.mark.parametrize(
    ("name", "rule"), [long(name, rule) for name, rules in NEEDS.items() for rule in rules]
)
def test_without_its_rule_a_puzzle_has_no_win_or_another(name, rule):
    found = appraised(find_map(name))
    battle, prover = Battle.start(less(found.battle.scenario, rule)), Prover(WorkBudget(), WORK)
    assert not prover.win(battle) or another_win(prover, battle, found.solution.deeds)


@pytest.mark.parametrize("name", [*map(long, NEEDS)])
def test_after_any_first_blow_the_hint_knows_whether_the_win_is_lost(name):
    assert_hint_knows(Battle.start(load_map(find_map(name)).content))


def assert_hint_knows(battle):
    acts = [act for act, _ in Prover(WorkBudget(), WORK).acts(battle)]
    verdicts = {solve(after(battle, [act]), work=SOLVER_WORK).is_winnable for act in acts}
    assert False in verdicts
    assert None not in verdicts


def test_the_same_figure_means_the_same_traits_here_and_in_the_bestiary():
    beasts = load_map(shipped("maps") / "campaign" / "any", b"include: bestiary.yaml\ntiles: .")
    by_figure = {kind.look: kind for kind in beasts.content.classes if kind.traits}
    by_traits = {kind.traits: kind for kind in by_figure.values()}
    names = {kind.name.get("en") for kind in by_figure.values()}
    kinds = {unit.kind for path in PUZZLES for unit in load_map(path).content.cast}
    for kind in kinds:
        twin = by_figure.get(kind.look) or (kind.movement != "sea" and by_traits.get(kind.traits))
        if twin:
            assert (kind.name, kind.look, kind.traits) == (twin.name, twin.look, twin.traits)
        else:
            assert Texts("en").say(class_name(kind)) not in names
    assert len({kind.look for kind in kinds} & {*by_figure}) == 6
    traits = {(kind.look, kind.color, kind.traits) for kind in kinds}
    assert len(traits) == len({(look, color) for look, color, _ in traits})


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
        ("2026-12-25", "42f2d681eb9b"),
        ("2026-12-26", "45f8f3c447cf"),
        long("2026-12-27", "d637b9d54c8d"),
        long("2026-12-28", "1a36e96913dd"),
        long("2026-12-29", "f5c817d4ff13"),
        long("2026-12-30", "0065fee3ddbe"),
        long("2026-12-31", "9edcef71eb44"),
    ],
)
def test_a_days_puzzle_is_sound_and_the_same_for_everyone(day, pinned):
    """If this fails, players of different releases no longer share their daily puzzle."""
    made = daily(date.fromisoformat(day))
    found = appraise(Battle.start(made.file.content))
    assert_sound(found)
    assert (digest(made.file.content), made.grade) == (pinned, grade_of(found.odds))
    assert_hint_knows(found.battle)
    assert day_of(made.file.path).isoformat() == day
    puzzle, rule = made.file.content, lesson_of(date.fromisoformat(day)).rule or "sight"
    plainer, prover = Battle.start(less(puzzle, rule)), Prover(WorkBudget(), WORK)
    if rule == "sight":
        assert len([*prover.acts(plainer)]) > len([*prover.acts(found.battle)])
    else:
        assert not prover.win(plainer, found.solution.deeds.__contains__)


def test_seven_days_in_a_row_turn_on_seven_rules():
    assert [lesson_of(date(2026, 12, day)) for day in range(25, 32)] in [
        [*LESSONS[first:], *LESSONS[:first]] for first in range(7)
    ]


def test_a_day_whose_work_runs_out_still_has_a_puzzle():
    rules = load_map(PUZZLES[0]).content
    assert_sound(appraise(Battle.start(puzzle_of(date(2027, 1, 1), rules, work=0).puzzle)))


def test_making_one_can_be_called_off():
    def call_off(_):
        raise CancelledError

    with pytest.raises(CancelledError), at_checkpoints(call_off):
        daily(date(2027, 1, 1))
