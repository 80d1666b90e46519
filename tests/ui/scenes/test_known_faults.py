"""Faults that players have reported in other tactics games. Some more are tested by topic."""

import pygame
import pytest

DUEL = """
    tiles: |
      ..........
      ..........
      ..........
    units:
      - {at: [0, 1], move: %d}
      - {at: [9, 1], team: red, move: 2}
"""


def test_the_danger_zone_is_next_turns_even_after_the_enemy_has_moved(player, write):
    player.open(write(DUEL % 1))
    player.press("battle.players", "player.red_person", "common.ok", "battle.end_turn")
    player.settle()
    player.click((9, 1), (7, 1))
    player.settle()
    battle = player.scene.battle
    player.press("battle.danger")
    [zone] = player.scene.controls.danger.overlays(battle, "blue", None)
    assert battle.unit_at((7, 1)).moved
    assert min(x for x, _ in zone.cells) == 4


@pytest.mark.painted
def test_a_unit_with_no_movement_lights_only_its_own_cell(player, write):
    player.open(write(DUEL % 0))
    cells = [(x, y) for x in range(10) for y in range(3)]
    before = {cell: player.look(cell) for cell in cells}
    player.click((0, 1))
    lit = {cell for cell in cells if player.look(cell) != before[cell]}
    assert lit == {(0, 1)}


@pytest.mark.parametrize("size", [(800, 600), (1999, 1111)])
def test_the_last_row_of_pixels_can_be_clicked(player, write, size):
    player.resize(size)
    player.open(write("tiles: |\n" + f"  {'.' * 40}\n" * 40))
    player.wheel((size[0] // 3, size[1] // 2), 6)
    corner = (0, size[1] - 1)
    player.post(pygame.MOUSEMOTION, pos=corner)
    assert player.scene.board.hovered is not None
