"""The computer finds its way: at every level, by hints too, on both grids, and for either team.

The other side only ends its turns. Most maps are a corridor with a second road round it::

    . . . . . . . . .     the corridor, which has the obstacle
    . X X X X X X X .
    . . . . . . . . .     the road round
"""

import json
from random import Random

import pytest

from game.files.maps import load_map
from game.tactics.battle import Battle
from game.tactics.coach.hints import hints
from game.tactics.commands import Act, EndTurn
from game.tactics.computer import plan_turn
from game.tactics.computer.stops import ONLY_PASSING, costs_by_stops
from game.tactics.model.scenario import LEVELS
from game.tactics.movement import moves_of
from game.tactics.solver import solve
from tests.drawn import CASES, scenario
from tests.sizes import long, seeds
from tests.tactics.oracles import after

OTHER = {"blue": "red", "red": "blue"}
SHAPES = "square", "hex"


@pytest.fixture(params=LEVELS)
def level(request):
    return request.param


@pytest.fixture(
    params=[(shape, seed) for shape in SHAPES for seed in (0, 1)]
    + [long((shape, seed)) for shape in SHAPES for seed in range(2, 8)],
    ids=str,
)
def draw(request):
    return Drawing(*request.param)


class Drawing:
    """A map being drawn, on which the hero of ``team`` starts at the left and wins at the right."""

    def __init__(self, shape, seed):
        self.shape, self.dice = shape, Random(f"{shape} {seed}")
        self.team = ("blue", "red")[seed % 2]
        self.width, self.depth = self.dice.randint(13, 17), self.dice.randint(2, 5)
        self.flag, self.middle = [self.width - 1, 0], self.width // 2
        self.hero = {"name": "Hero", "team": self.team, "at": [self.dice.randint(0, 2), 0]}
        self.ground = {(x, 0): "." for x in range(self.width)}
        self.others, self.keys = [], {}

    def lay(self, symbol, columns, row=0):
        self.ground |= {(x, row): symbol for x in columns}

    def add_road_round(self):
        self.lay(".", range(self.width), self.depth)
        for row in range(self.depth):
            self.lay(".", [0, self.width - 1], row)

    def add_lava(self, length, damage):
        self.lay("L", range(3, 3 + length))
        self.keys["terrain"] = {"L": {"name": "lava", "cost": 1, "damage": damage}}

    def add(self, team, x, **keys):
        self.others.append({"team": team, "at": [x, 0], **keys})

    def add_gate(self, when):
        self.lay("X", [self.middle])
        self.keys["events"] = [{"when": when, "change": {"at": [self.middle, 0], "to": "."}}]

    def battle(self):
        """The battle, with one more enemy that is walled in, so that no rout can end it."""
        far = self.width + 4
        ground = self.ground | {(far, 0): "."}
        rows = [[ground.get((x, y), "X") for x in range(far + 1)] for y in range(self.depth + 1)]
        units = [self.hero, *self.others, {"team": OTHER[self.team], "at": [far, 0]}]
        flag = {"goal": {"seize": self.flag, "by": "Hero"}}
        flag = flag if self.team == "blue" else {"lose": {"seized": self.flag}}
        tiles = ["".join(row) for row in rows]
        keys = {"grid": self.shape, "tiles": tiles, "units": units, "draw_after": 30}
        return Battle.start(scenario(json.dumps(keys | flag | self.keys)))

    def won(self, level):
        """The end of the battle, which the hero's team must have won at the flag."""
        end = played(self.battle(), self.team, level)
        assert (end.winner, end.outcome.how[:5]) == (self.team, "seize")
        return end


def go(battle, player):
    if player == "hints":
        return [hint.command for hint in hints(battle)]
    return plan_turn(battle, player, 0)


def played(battle, team, player, turns=99):
    while not battle.outcome and battle.turn <= turns:
        battle = after(battle, go(battle, player) if battle.team == team else [EndTurn()])
    return battle


def case(name):
    return Battle.start(load_map(CASES / "computer" / f"{name}.yaml").content)


@pytest.mark.parametrize("player", [*LEVELS, "hints"])
@pytest.mark.parametrize(
    ("name", "team"),
    [
        ("blocked-flag", "blue"),
        ("blocked-reach", "red"),
        ("escort-on-flag", "blue"),
        ("lava-detour", "blue"),
        ("on-the-switch", "blue"),
        ("timed-gate", "blue"),
    ],
)
def test_it_wins_at_the_flag(name, team, player):
    end = played(case(name), team, player)
    assert (end.winner, end.outcome.how[:5]) == (team, "seize")


@pytest.mark.parametrize("player", [*LEVELS, "hints"])
def test_it_does_not_walk_its_leader_into_a_kill(player):
    assert solve(played(case("rash-leader"), "red", player, turns=1)).is_winnable is False


@pytest.mark.parametrize("is_sent", [False, True])
def test_it_goes_round_ground_that_would_kill_it(draw, level, is_sent):
    draw.add_road_round()
    draw.add_lava(*draw.dice.choice([(5, 20), (7, 99), (9, 30)]))
    draw.hero |= {"orders": {"reach": draw.flag}} if is_sent else {}
    assert draw.won(level).unit(0).wounds == 0


def test_it_goes_round_burns_that_would_add_up_to_its_death(draw, level):
    draw.add_road_round()
    draw.add_lava(9, damage=7)
    draw.hero["move"] = 3
    draw.won(level)


@pytest.mark.parametrize("is_sent", [False, True])
def test_it_runs_across_a_strip_that_it_need_not_stop_on(draw, level, is_sent):
    draw.add_lava(draw.dice.randint(1, 4), damage=99)
    draw.hero |= {"orders": {"reach": draw.flag}} if is_sent else {}
    assert draw.won(level).turn <= 4


@pytest.mark.parametrize("is_sent", [False, True])
def test_it_takes_a_burn_that_it_can_bear_where_there_is_no_other_way(draw, level, is_sent):
    damage = draw.dice.randint(1, 19)
    draw.add_lava(draw.dice.randint(5, 9), damage)
    draw.hero |= {"orders": {"reach": draw.flag}} if is_sent else {}
    end = draw.won(level)
    assert (end.unit(0).wounds, end.turn <= 5) == (damage, True)


def test_it_does_not_set_out_on_a_way_that_it_would_die_on(draw, level):
    draw.add_lava(9, damage=7)
    draw.hero["move"] = 3
    assert not played(draw.battle(), draw.team, level, turns=10).fallen


def test_it_goes_round_lava_to_an_enemy(draw, level):
    draw.add_road_round()
    draw.add_lava(7, damage=30)
    draw.add(OTHER[draw.team], draw.width - 2, attack=0, health=5)
    draw.keys |= {"goal": "rout", "lose": []}
    assert [unit.id for unit in played(draw.battle(), draw.team, level, turns=14).fallen] == [1]


@pytest.mark.parametrize("sentry", [{}, {"orders": "hold"}], ids=["idle", "holding"])
@pytest.mark.parametrize("hero", ["free", "unarmed", "sent"])
def test_it_goes_round_an_enemy_that_stands_in_its_way(draw, level, sentry, hero):
    draw.add_road_round()
    draw.add(OTHER[draw.team], draw.middle, **sentry, **{"class": "guard", "health": 99, "move": 1})
    draw.hero |= {"unarmed": {"attack": 0}, "sent": {"orders": {"reach": draw.flag}}}.get(hero, {})
    draw.keys["zone_of_control"] = draw.dice.random() < 0.5
    draw.won(level)


def test_it_fights_through_a_weak_enemy_rather_than_go_far_round(draw, level):
    draw.depth = 20
    draw.add_road_round()
    draw.add(OTHER[draw.team], draw.width - 3, orders="hold", attack=1, health=9)
    assert draw.won(level).turn <= 6


def test_a_runner_strikes_only_from_where_its_way_brings_it(draw, level):
    draw.hero |= {"at": [3, 0], "orders": {"reach": draw.flag}}
    draw.add(OTHER[draw.team], 1, name="Prize", health=1)
    draw.add(OTHER[draw.team], 9, health=1)
    draw.keys |= {"goal": {"defeat": "Prize"}} if draw.team == "blue" else {}
    draw.keys |= {"lose": {"falls": "Prize"}} if draw.team == "red" else {}
    battle = draw.battle()
    battle = battle if draw.team == "blue" else after(battle, [EndTurn()])
    assert [each.target for each in go(battle, level) if isinstance(each, Act)] == [2]


@pytest.mark.parametrize("obstacle", ["lava", "enemy"])
def test_a_guard_finds_its_way_back_to_its_post(draw, level, obstacle):
    draw.add_road_round()
    if obstacle == "lava":
        draw.add_lava(5, damage=30)
    else:
        draw.add(OTHER[draw.team], 4, health=99, attack=0)
    draw.hero["orders"] = {"guard": draw.flag}
    draw.keys |= {"goal": "rout", "lose": []}
    assert played(draw.battle(), draw.team, level, turns=7).unit(0).at[0] >= draw.width - 6


@pytest.mark.parametrize("is_sent", [False, True])
def test_it_waits_at_a_gate_that_opens_sooner_than_it_could_go_round(draw, level, is_sent):
    draw.depth = 9
    draw.add_road_round()
    draw.add_gate({"turn": (turn := draw.dice.randint(3, 4))})
    draw.hero |= {"orders": {"reach": draw.flag}} if is_sent else {}
    assert draw.won(level).turn == turn + 1


def test_it_goes_round_a_gate_that_opens_too_late(draw, level):
    draw.add_road_round()
    draw.add_gate({"turn": 12})
    assert draw.won(level).turn < 12


def test_it_waits_on_the_bank_for_a_bridge_over_lava(draw, level):
    draw.add_lava(8, damage=99)
    bridge = [{"at": [x, 0], "to": "="} for x in range(3, 11)]
    draw.keys["events"] = [{"when": {"turn": 4}, "change": bridge}]
    draw.hero["orders"] = {"reach": draw.flag}
    assert draw.won(level).turn <= 6


@pytest.mark.parametrize("on_it", ["nobody", "hero", "ally"])
def test_it_sets_off_the_switch_of_its_gate(draw, level, on_it):
    draw.team = draw.hero["team"] = "blue"
    draw.add_gate({"enters": [4, 0]})
    draw.lay("+", [draw.dice.randint(3, 5)])
    if on_it == "hero":
        draw.hero["at"] = [4, 0]
    if on_it == "ally":
        draw.add("blue", 4, attack=0)
    assert draw.won(level).turn <= 6


def test_it_fells_the_enemy_whose_fall_opens_its_gate(draw, level):
    draw.hero["at"] = [5, 0]
    draw.lay(".", [0], row=1)
    draw.lay(".", range(4), row=2)
    draw.others.append({"name": "Warden", "team": OTHER[draw.team], "at": [3, 2], "health": 5})
    draw.add(OTHER[draw.team], draw.middle + 1, health=5, attack=0)
    draw.add_gate({"falls": "Warden"})
    draw.won(level)


@pytest.mark.parametrize("move", [1, 5])
def test_an_idle_ally_lets_the_hero_by(draw, level, move):
    draw.team = draw.hero["team"] = "blue"
    draw.hero |= {"attack": 0, "move": move}
    draw.add("blue", draw.dice.randint(3, draw.width - 1))
    turns = -(-(draw.flag[0] - draw.hero["at"][0]) // move)
    assert draw.won(level).turn <= turns + 1


def test_it_goes_round_allies_that_hold_the_whole_of_its_way(draw, level):
    draw.add_road_round()
    for x in range(4, 9):
        draw.add(draw.team, x, orders="hold")
    draw.won(level)


@pytest.mark.parametrize("seed", seeds(20, 300))
def test_a_cell_has_a_cost_just_where_some_moves_reach_the_goal_alive(seed):
    dice = Random(seed)
    rows = [dice.choices(".fsLX", [20, 10, 30, 30, 10], k=8) for _ in range(4)]
    rows[0][0] = rows[3][7] = "."
    document = {
        "grid": SHAPES[seed % 2],
        "terrain": {"s": {"cost": 2, "damage": 4}, "L": {"cost": 1, "damage": 11}},
        "tiles": ["".join(row) for row in rows],
        "units": [{"at": [0, 0], "move": dice.randint(2, 4), "health": dice.randint(1, 20)}],
    }
    battle = Battle.start(scenario(json.dumps(document)))
    field, unit, goal = battle.field, battle.unit(0), (7, 3)
    cells = [(x, y) for x in range(8) for y in range(4) if rows[y][x] != "X"]
    taken = set(dice.sample(cells[:-1], 3))
    ranges = {cell: moves_of(battle, unit.changed(at=cell)).reach for cell in cells}

    least_harm = {goal: 0}  # from stopping on a cell onward
    for cell in cells * len(cells):
        onward = [least_harm[stop] for stop in ranges[cell] if stop in least_harm]
        if onward and cell != goal and cell not in taken:
            least_harm[cell] = min(least_harm.get(cell, 999), field[cell].harm + min(onward))

    costs = costs_by_stops(field, unit, [goal], cells, taken)
    assert {cell for cell in costs if costs[cell] < ONLY_PASSING} == {
        cell for cell in least_harm if least_harm[cell] < unit.health
    }
