"""What the battle screen tells: the risk, why not, the sum, the last moves, and who is left."""

import pygame
import pytest

from game.files.maps.catalog import find_map
from game.tactics.commands import EndTurn
from tests.ui.player import Player

FIELD = """
    opponent: easy
    tiles: |
      ..............
      .....f...X....
      ..............
    units:
      - {at: [0, 1], name: Ann, health: 16}
      - {at: [0, 2], name: Ben, move: 1}
      - {at: [6, 1], name: Cob, team: red, move: 2}
      - {at: [8, 0], name: Dax, team: red, move: 3}
"""
NEAR = FIELD.replace("[0, 1]", "[1, 1]").replace("health: 16", "health: 16, move: 6")


@pytest.fixture
def player():
    """A small window with no animation, which is quicker."""
    player = Player((800, 600))
    player.app.services.preferences.change(animation="none")
    return player


@pytest.fixture
def battle(player, write):
    player.open(write(FIELD))
    return player


def point(player, cell):
    player.hover(cell)
    player.settle()


def lethal_cells(player):
    player.settle()
    controls = player.scene.controls
    return controls.hover_cache.risks(controls.match, controls.selection.unit, player.camera).lethal


def test_a_destination_shows_who_could_strike_there(player, write):
    player.open(write(FIELD.replace("move: 3", "move: 4")))
    player.click((0, 1))
    point(player, (1, 1))
    assert player.reads("Safe here")
    point(player, (4, 0))  # both could get to the same one cell beside it
    assert player.reads("Could lose 8 of 16")
    point(player, (4, 1))
    assert player.reads("Lethal: 16 damage, 16 health Cob 8 + Dax 8")
    assert lethal_cells(player) == {(4, 1)}


@pytest.mark.parametrize(
    ("health", "traits", "words"),
    [
        (20, [], "Safe while Hob stands. If Hob falls: 8. Cob 8"),
        (8, [], "Safe while Hob stands. If Hob falls: 8, lethal. Cob 8"),
        (20, ["shove"], "Safe while Hob stands. If Hob falls or is moved: 8."),
    ],
)
def test_a_risk_that_hangs_on_a_friend_names_it(player, write, health, traits, words):
    player.open(
        write(f"""
        tiles: ['X.XXX', '.....', 'X.XXX']
        units:
          - {{at: [0, 1], name: Ann, health: {health}}}
          - {{at: [1, 1], name: Hob, health: 8}}
          - {{at: [1, 0], team: red, traits: {traits}, orders: hold}}
          - {{at: [4, 1], name: Cob, team: red}}
        """)
    )
    point(player, (0, 1))
    assert player.reads(words)
    assert player.reads("if a friend in a red frame falls")


def test_a_target_shows_the_sum_and_the_risk_after_the_counter_blow(player, write):
    player.open(write(NEAR))
    player.click((1, 1))
    player.hover((4, 1), (5, 1))
    point(player, (6, 1))
    assert player.reads("11 attack – 3 defence = 8")
    assert player.reads("11 attack – 3 defence – 2 cover = 6")
    assert player.reads("Lethal: 12 damage, 10 health")
    assert player.scene.battle.unit_at((1, 1)).health == 16


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ((12, 2), "costs 13 points, and it has 5. That way takes 3 turns"),
        ((9, 1), "Wall is blocked"),
    ],
)
def test_a_cell_out_of_range_says_why(battle, cell, words):
    battle.click((0, 1))
    point(battle, cell)
    assert battle.reads(words)


def test_slow_answers_come_from_a_thread(player, write):
    rows = "".join(f"\n  {'.' * 80}" for _ in range(70))
    units = "[{at: [40, 30], move: 3, health: 8}, {at: [45, 30], team: red, move: 60}]"
    player.open(write(f"units: {units}\ntiles: |{rows}"))
    player.press("battle.next")
    assert len(lethal_cells(player)) == 25
    player.wheel(player.pixel((40, 30)), -4)
    point(player, (34, 30))
    assert player.reads("Costs 6: 2 turns")


@pytest.mark.painted
def test_the_danger_zone_runs_on_over_a_wall_so_that_its_edge_is_unbroken(battle):
    cells = (9, 1), (9, 0), (0, 0)
    before = list(map(battle.look, cells))
    battle.press("battle.danger")
    battle.settle()
    assert [battle.look(cell) != was for cell, was in zip(cells, before, strict=True)] == [
        True,
        True,
        False,
    ]


@pytest.mark.painted
def test_the_log_and_its_trails_follow_undo_redo_and_a_save(battle):
    bare = battle.look((8, 0))
    battle.press("battle.end_turn")
    battle.settle()
    assert battle.reads("Dax moved 3 cells")
    battle.press("common.undo")
    assert (battle.reads("Dax moved"), battle.look((8, 0))) == (False, bare)
    battle.press("common.redo")
    later = Player()
    later.press("menu.continue")
    for player in (battle, later):
        player.settle()
        assert player.reads("Dax moved 3 cells")
        trail = player.look((7, 0))
        player.press("log 2")
        player.point((1, 1))
        assert player.scene.controls.log.chosen.route[0] == (8, 0)
        assert player.look((7, 0)) != trail


def test_next_goes_round_those_still_to_act(battle):
    assert battle.reads("2 of 2 still to act")
    chosen = []
    for key in ("n", "tab", "w", "n", "n"):
        battle.key(key)
        selection = battle.scene.controls.selection
        chosen.append(selection and selection.unit.id)
    assert (chosen, battle.reads("1 of 2 still to act")) == ([0, 1, None, 0, 0], True)
    battle.click((0, 2))
    assert battle.reads("Where it could go next turn")


def test_a_word_before_an_attack_goes_unused(write):
    player = Player(warns=True)
    player.open(write(NEAR))
    player.press("battle.end_turn")
    assert player.reads("Ann could still attack")
    player.press("unused.look")
    assert player.scene.controls.selection.unit.at == (1, 1)
    player.press("battle.wait", "battle.end_turn")
    assert EndTurn() in player.scene.controls.match.history.commands
    player.press("battle.restart", "battle.end_turn", "unused.never")
    assert player.scene.controls.match.history.commands[0] == EndTurn()
    assert not Player(warns=True).app.services.preferences.settings.end_turn_warning


def test_dragging_moves_a_unit_along_the_way_of_the_mouse(battle):
    camera = battle.camera
    battle.drag(*map(battle.pixel, [(0, 1), (0, 0), (1, 0), (1, 1), (2, 1)]))
    [move] = battle.scene.controls.match.history.commands
    assert (move.route, battle.camera) == (((0, 1), (0, 0), (1, 0), (1, 1), (2, 1)), camera)


def test_a_drag_that_ends_badly_moves_nothing(battle):
    start, controls = battle.pixel((0, 1)), battle.scene.controls
    battle.drag(start, battle.pixel((12, 2)))
    battle.drag(start, battle.pixel((1, 1)), battle.spot("battle.end_turn").rect.center)
    battle.aim(start)
    battle.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    battle.hover((2, 1))
    battle.post(pygame.WINDOWFOCUSLOST)
    battle.post(pygame.MOUSEBUTTONUP, pos=battle.pixel((2, 1)), button=1)
    assert (controls.match.history.at, controls.is_carrying) == (0, False)


def test_the_danger_switch_and_the_lesson_on_zones_are_remembered(player, write):
    path = write(FIELD + "    zone_of_control: true")
    player.open(path)
    player.press("battle.danger", "lesson.got_it")
    later = Player()
    later.open(path)
    assert (later.scene.controls.danger.shows_all, later.spot("lesson.got_it")) == (True, None)


def test_the_panel_names_the_opponent_and_says_when_it_thinks(player, write):
    """The armies are large, so that the plan takes far longer than a frame."""
    pairs = (f"{{at: [8, {y}]}}, {{at: [12, {y}], team: red}}" for y in range(20))
    player.open(write(f"opponent: master\ntiles: {['.' * 20] * 20}\nunits: [{', '.join(pairs)}]"))
    assert (player.reads("Opponent: Master"), player.reads("is thinking")) == (True, False)
    player.end_turn()
    player.frame([], 0)
    assert player.reads("The computer is thinking")
    player.press("common.undo")
    assert not player.reads("is thinking")


def test_in_a_narrow_window_a_wide_map_gets_the_panel_under_it():
    player = Player((800, 600))
    player.open(find_map("the-citadel"))
    assert player.camera.extent[1] > 0.9 * player.camera.viewport[3]
    assert player.camera.size >= 30
    player.press("lesson.got_it")
    assert not player.spot("lesson.got_it")
    player.resize((1280, 720))
    assert player.spot("battle.end_turn").rect.left > player.camera.viewport[2]


def test_a_far_enemy_says_how_long_it_takes_to_strike_it(battle):
    battle.click((0, 1))
    battle.resize((1280, 720))
    point(battle, (8, 0))
    assert battle.reads("Out of reach this turn The cheapest way costs 8 points")
    assert battle.reads("Out of reach: 2 turns")


FLAG = """
    opponent: easy
    tiles: |
      ......
    units:
      - {at: [1, 0], name: Ann}
      - {at: [4, 0], name: Cob, team: red, orders: %s}
    lose: {seized: [2, 0]}
    medals: {visit: [2, 0]}
"""


def test_an_open_flag_is_always_told_but_not_an_attack_that_would_leave_it(player, write):
    player.open(write(FLAG % "charge"))
    player.press("battle.end_turn")
    player.settle()
    assert player.reads("the enemy has a way to win: Cob takes the flag")
    player.press("threat.look")
    player.click((1, 0), (2, 0))
    player.settle()
    assert player.reads("the medal is yours")
    player.press("battle.end_turn")
    player.settle()
    assert player.scene.battle.turn == 2


def test_a_keeper_is_not_urged_off_its_flag_and_a_pass_is_logged(player, write):
    player.press("settings.title", "settings.end_turn_warning", "common.ok")
    player.open(write((FLAG % "hold").replace("[1, 0]", "[2, 0]")))
    player.press("battle.end_turn")
    player.settle()
    assert player.reads("Red · turn 1: nobody moved")


def test_a_keeper_is_reminded_of_an_attack_from_its_flag(player, write):
    player.press("settings.title", "settings.end_turn_warning", "common.ok")
    player.open(write((FLAG % "hold").replace("[1, 0]", "[2, 0]").replace("[4, 0]", "[3, 0]")))
    player.press("battle.end_turn")
    assert player.reads("Ann could still attack")
