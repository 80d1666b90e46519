"""Properties of seeded games on generated scenarios."""

from functools import cache, reduce
from itertools import takewhile
from typing import get_args

import pytest

from game.files.maps.dump import as_map_text
from game.files.user.save_folder import SaveSlot, under_way
from game.files.user.saves import Save, read_save
from game.pathfinding import movement_range
from game.tactics.analysis.danger import Threats
from game.tactics.battle import Battle
from game.tactics.combat import targets
from game.tactics.commands import Act, EndTurn, Event, Move
from game.tactics.computer import plan_turn, play_out
from game.tactics.model.goals import GOALS, LOSSES
from game.tactics.model.orders import Await, Guard, Hold, MakeFor, Reckless
from game.tactics.model.scenario import LEVELS
from game.tactics.movement import moves_of
from game.tactics.rules import after_event, perform
from game.tactics.script.obey_orders import post_of
from game.tactics.session.history import History
from game.tactics.traits import traits_of
from tests.drawn import scenario
from tests.sizes import seeds
from tests.tactics.oracles import check_forecasts

from .generated import scripted, with_any_numbers

GAMES = 83
SEEDS = seeds(7, GAMES)
pytestmark = pytest.mark.xdist_group("self-play")  # so that each game is played once


@cache
def game(seed):
    """Each state with the command given in it. An illegal command would raise."""
    start = Battle.start(scripted(seed))
    levels = {"blue": ("easy", "hard")[seed % 2], "red": ("easy", "hard")[seed // 2 % 2]}
    commands, states = zip(*play_out(start, levels, seed), strict=True)
    return list(zip((start, *states), commands, states, strict=False))


@pytest.mark.parametrize("seed", SEEDS)
def test_it_ends_with_no_illegal_state_and_its_events_tell_all(seed):
    def seen(battle):
        return battle.field, [(unit.id, unit.at, unit.health) for unit in battle.units]

    assert game(seed)[-1][2].turn < 60
    for before, command, after in game(seed):
        assert (
            len({unit.at for unit in after.units})
            == len({u.id for u in after.units})
            == len(after.units)
        )
        assert all(
            after.field.can_stand(u.at, u.kind.movement) and 0 < u.health <= u.kind.health
            for u in after.units
        )
        assert seen(reduce(after_event, perform(before, command)[1], before)) == seen(after)


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_it_is_saved_and_opens_again(seed, tmp_path):
    history = History.start(scripted(seed), [command for _, command, _ in game(seed)[:-1]])
    save = Save(history, {"blue": "person", "red": "hard"}, map_path=tmp_path / "gone.yaml")
    SaveSlot().write(save)
    assert read_save(under_way()[0].path) == save
    assert scenario(as_map_text(scripted(seed)).encode()) == scripted(seed)


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_the_forecast_is_what_happens(seed):
    for battle, _, _ in game(seed)[::2]:
        check_forecasts(battle)


@pytest.mark.parametrize("seed", SEEDS)
def test_orders_are_obeyed_and_no_blow_comes_from_outside_the_danger_zone(seed):
    for battle, command, _ in game(seed):
        unit = battle.unit(getattr(command, "unit", None))
        if isinstance(command, EndTurn):
            for idle in battle.army(battle.team):
                foes = [t for t, _ in targets(moves_of(battle, idle)) if t.team != idle.team]
                assert not (
                    idle.orders == Reckless() and foes and not idle.moved and not idle.has_struck
                )
            continue
        end, orders = command.route[-1], unit.orders
        target = battle.unit(command.target) if isinstance(command, Act) else None
        is_blow = target is not None and target.team != unit.team
        if is_blow and not traits_of(unit).delayer:  # whose blow is yet to come
            assert target.at in Threats().of(battle, unit.changed(next_points=unit.points))
        if orders == Hold() or (orders == Await() and not is_blow):
            assert end == unit.at
        if isinstance(orders, Guard):
            post = movement_range(
                battle.field.grid(unit.kind.movement), orders.cell, unit.kind.move
            )
            assert end in post or unit.at not in post_of(moves_of(battle, unit))
        if isinstance(orders, MakeFor) and unit.at == orders.cell:
            assert end == unit.at


@pytest.mark.parametrize("seed", seeds(7, 120))
def test_every_level_gives_legal_orders_whatever_the_numbers(seed):
    """An illegal command would raise. With 999 health a game is long, so it is cut short."""
    start = Battle.start(with_any_numbers(seed))
    levels = {"blue": LEVELS[seed % 2], "red": LEVELS[seed % 3]}
    for _, battle in takewhile(lambda step: step[1].turn <= 3, play_out(start, levels, seed)):
        assert len({unit.at for unit in battle.units}) == len(battle.units)
        assert all(0 < unit.health <= unit.kind.health for unit in battle.units)


@pytest.mark.parametrize("level", LEVELS)
def test_a_unit_that_cannot_move_takes_its_turn(level):
    tower = "{team: red, at: [1, 0], move: 0, health: 9}"
    start = Battle.start(scenario(f"tiles: ...\nunits: [{{at: [0, 0], health: 12}}, {tower}]"))
    battle, _ = perform(start, EndTurn())
    assert {plan_turn(battle, level, seed)[-1] for seed in range(20)} == {EndTurn()}


@pytest.mark.long
def test_the_games_reach_every_ending_and_use_every_kind_of_event():
    steps = [step for seed in range(GAMES) for step in game(seed)]
    endings = {after.outcome.how for _, _, after in steps if after.outcome}
    assert endings == {*GOALS, *LOSSES, "draw"}
    assert {type(e) for battle, command, _ in steps for e in perform(battle, command)[1]} == set(
        get_args(Event)
    )
    assert any(isinstance(c, Move) and battle.unit(c.unit).has_struck for battle, c, _ in steps)
