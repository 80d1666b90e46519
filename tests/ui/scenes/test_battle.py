import pytest

from game.files.maps.catalog import find_map
from game.files.user.save_folder import under_way
from game.tactics.commands import EndTurn
from scripts.wins import blues_orders
from tests.ui.player import Player

SKIRMISH = """
    opponent: easy
    tiles: |
      ..........
      ..........
      ..........
    units:
      - {at: [0, 1]}
      - {at: [0, 2], class: healer}
      - {at: [3, 1], team: red}
      - {at: [9, 1], team: red, move: 1}
"""


@pytest.fixture
def battle(player, write):
    player.open(write(SKIRMISH))
    return player


def health(player):
    return [unit.health for unit in player.scene.battle.units]


def end_turn(player):
    player.press("battle.end_turn")
    player.settle()


def test_one_click_attacks_from_the_steered_cell_as_forecast(battle):
    battle.click((0, 1))
    battle.hover((0, 0), (1, 0), (2, 0), (3, 0), (3, 1))
    assert battle.reads("Deals 8, takes 8")
    battle.click((3, 1))
    assert (battle.scene.battle.units[0].at, health(battle)) == ((3, 0), [12, 15, 12, 20])


def test_moving_first_then_attacking_then_healing(battle):
    battle.click((0, 1), (2, 1), (3, 1))
    battle.settle()
    assert battle.scene.controls.spent == {0}
    battle.click((0, 2), (2, 1))
    assert health(battle) == [20, 15, 12, 20]


def test_an_enemys_range_can_be_seen_but_it_takes_no_orders(battle):
    battle.click((3, 1))
    assert (5, 1) in battle.scene.controls.selection.moves.reach
    battle.click((5, 1))
    assert battle.scene.controls.match.history.at == 0


def test_undo_and_redo_cross_the_computers_turn(battle):
    start = battle.scene.battle
    end_turn(battle)
    second_turn = battle.scene.battle
    assert (second_turn.turn, second_turn.team) == (2, "blue")
    battle.press("common.undo")
    assert battle.scene.battle == start
    battle.key("ctrl+y")
    battle.settle()
    assert battle.scene.battle == second_turn


def test_skipping_animations_does_not_change_the_outcome(battle):
    end_turn(battle)
    watched = battle.scene.battle
    battle.press("battle.restart", "battle.end_turn", "battle.skip")
    battle.settle()
    assert battle.scene.battle == watched


def test_two_people_share_the_mouse(battle):
    battle.press("battle.players", "player.red_person", "common.ok")
    end_turn(battle)
    battle.click((3, 1), (5, 1))
    assert battle.scene.battle.unit_at((5, 1)).team == "red"


def test_the_click_that_closes_a_dialog_moves_nothing(battle):
    battle.press("battle.players", "common.ok")
    assert (
        battle.app.services.dialog,
        battle.scene.controls.selection,
        battle.scene.controls.match.history.at,
    ) == (
        None,
        None,
        0,
    )


@pytest.mark.painted
def test_the_danger_zone_of_all_and_of_one(battle):
    bare = battle.look((5, 0)), battle.look((8, 0))
    battle.press("battle.danger")
    battle.settle()
    assert battle.look((5, 0)) != bare[0]
    battle.press("battle.danger")
    battle.click((9, 1))
    battle.settle()
    assert (battle.look((5, 0)) == bare[0], battle.look((8, 0)) == bare[1]) == (True, False)


def test_continue_brings_back_the_battle_and_its_history_without_the_map_file(battle, tmp_path):
    end_turn(battle)
    (tmp_path / "map.yaml").unlink()
    later = Player()
    later.press("menu.continue")
    assert later.scene.controls.match.history == battle.scene.controls.match.history


def test_a_damaged_save_is_explained_and_hides_no_other(battle, write, home):
    end_turn(battle)
    write("{", home / "saves" / "zzz.json")
    later = Player()
    later.press("menu.continue")
    assert later.reads("is damaged")
    later.press("battle.earlier")
    assert later.scene.battle.turn == 2


def test_a_disk_that_takes_no_saves_is_a_notice(player, write, home):
    write("in the way", home / "saves")
    player.open(write(SKIRMISH))
    player.click((0, 1), (1, 1))
    assert (player.reads("Could not save"), player.scene.battle.units[0].at) == (True, (1, 1))


def test_a_battle_under_way_is_not_reloaded_without_asking(battle, write):
    battle.click((0, 1), (1, 1))
    write(SKIRMISH.replace("move: 1", "move: 2"))
    battle.wait(0.3)
    battle.press("map.keep")
    assert battle.scene.controls.match.history.at == 1
    battle.press("map.reload", "map.reload")
    assert (battle.scene.controls.match.history.at, battle.scene.battle.units[3].kind.move) == (
        0,
        2,
    )


def test_undo_gives_a_seized_flag_back(player, write):
    player.open(write(SKIRMISH + "    goal: {seize: [1, 0]}"))
    player.click((0, 1), (1, 0))
    player.settle()
    assert player.reads("Victory!")
    player.press("common.close", "common.undo")
    assert player.scene.battle.outcome is None


def test_winning_the_first_battle_by_mouse_is_recorded(player):
    player.open(find_map("first-steps"))
    for command in blues_orders(find_map("first-steps")):
        player.give(command)
        if command == EndTurn():
            player.settle()
    player.settle()
    turns = player.scene.battle.turn
    player.press("ending.next")
    assert (player.reads("The Ford"), under_way()) == (True, [])
    player.press("common.back", "menu.maps")
    player.settle()
    assert player.reads(f"Won in {turns} turns")


@pytest.mark.parametrize(("answer", "turn"), [("common.close", 2), ("battle.start_over", 1)])
def test_a_saved_battle_is_dropped_only_on_request(player, answer, turn):
    player.open(find_map("the-ford"))
    player.press("battle.end_turn")
    player.settle()
    player.open(find_map("the-ford"))
    player.press(answer)
    assert player.scene.battle.turn == turn


def test_a_zone_of_control_is_explained(player, write):
    player.open(write(SKIRMISH + "    zone_of_control: true"))
    assert player.reads("Zones of control")
    player.click((0, 1))
    player.hover((2, 1))
    assert player.reads("Costs 2 · zone of control")


def test_the_question_about_a_changed_file_goes_if_the_change_is_taken_back(player, write):
    player.open(write(SKIRMISH))
    player.click((0, 1), (1, 1))
    for text, is_asked in ((SKIRMISH.replace("move: 1", "move: 2"), True), (SKIRMISH, False)):
        write(text)
        player.wait(0.4)
        assert player.reads("has changed") == is_asked


def test_with_animations_off_a_loss_is_told(player, write):
    player.app.services.preferences.change(animation="none")
    player.open(
        write(
            SKIRMISH.replace("[0, 1]}", "[0, 1], health: 1, name: Tom}").replace(
                "class: healer", "defense: 99"
            )
        )
    )
    player.press("battle.end_turn")
    player.settle()
    assert player.reads("Blue lost a unit: Tom")
