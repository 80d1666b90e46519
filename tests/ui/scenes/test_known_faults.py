"""Faults that players have reported in other tactics games. Some more are tested by topic."""

import pygame
import pytest

from game.files.maps.built_in import built_in

DUEL = """
    tiles: |
      ..........
      ..........
      ..........
    units:
      - {at: [0, 1], move: %d}
      - {at: [9, 1], team: red, move: 2}
"""
# Rows of weights for red, green and blue: plain greyscale, and red and green as one.
SIGHTS = {"grey": [(0.3, 0.59, 0.11)], "red-green": [(0.4, 0.6, 0), (0, 0.2, 0.8)]}


def test_the_danger_zone_is_next_turns_even_after_the_enemy_has_moved(player, write):
    player.open(write(DUEL % 1))
    player.press("battle.players", "player.red_person", "common.ok", "battle.end_turn")
    player.settle()
    player.click((9, 1), (7, 1))
    player.settle()
    battle = player.scene.battle
    player.press("battle.danger")
    [zone] = player.scene.controls.danger.overlays(battle, "red", None)
    assert battle.unit_at((7, 1)).moved
    assert min(x for x, _ in zone.cells) == 4


@pytest.mark.painted
def test_a_unit_with_no_movement_lights_only_its_own_cell_and_its_reach(player, write):
    player.open(write(DUEL % 0))
    cells = [(x, y) for x in range(10) for y in range(3)]
    before = {cell: player.look(cell) for cell in cells}
    player.click((0, 1))
    lit = {cell for cell in cells if player.look(cell) != before[cell]}
    assert lit == {(0, 1), (0, 0), (0, 2), (1, 1)}


@pytest.mark.painted
@pytest.mark.parametrize("look", built_in().looks)
def test_range_and_danger_show_on_every_terrain_without_colour(player, write, look):
    def spread(was, now, weights):
        """A flat tint would change every pixel alike; a number or a pattern does not."""
        changes, (red, green, blue) = [b - a for a, b in zip(was, now, strict=True)], weights
        pixels = zip(changes[::3], changes[1::3], changes[2::3], strict=True)
        seen = [r * red + g * green + b * blue for r, g, b in pixels]
        return max(seen) - min(seen)

    player.open(write(f"\n    terrain: {{.: {{look: {look}, cost: 1}}}}" + DUEL % 2))
    marked = {"range": (1, 1), "edge": (2, 1), "strike": (3, 1), "danger": (7, 1)}
    before = {name: player.look(cell) for name, cell in marked.items()}
    player.press("battle.danger")
    player.click((0, 1))
    player.settle()
    for name, cell in marked.items():
        for sight, rows in SIGHTS.items():
            spreads = [spread(before[name], player.look(cell), row) for row in rows]
            assert max(spreads) > 20, (name, sight)


@pytest.mark.parametrize("size", [(800, 600), (1999, 1111)])
def test_the_last_row_of_pixels_can_be_clicked(player, write, size):
    player.resize(size)
    player.open(write("tiles: |\n" + f"  {'.' * 40}\n" * 40))
    player.wheel((size[0] // 3, size[1] // 2), 6)
    corner = (0, size[1] - 1)
    player.post(pygame.MOUSEMOTION, pos=corner)
    assert player.scene.board.hovered is not None
