"""The menu's units and its cat answer to the mouse."""

import pytest

from game.tactics.movement import moves_of
from game.ui.scenes.cat.scene import CatScene

RIDER, RED_GUARD, RIVER = (4, 5), (7, 5), (6, 2)


@pytest.fixture
def menu(player):
    """A player whose cells are those of the menu's map."""
    player.scene.board = player.scene.landscape.board
    return player


def looks(player):
    player.point((0, 0))
    player.settle()
    field = player.scene.landscape.battle.field
    cells = ((x, y) for x in range(field.width) for y in range(field.height))
    return {cell: player.look(cell) for cell in cells if player.camera.shows(cell, margin=-0.3)}


@pytest.mark.painted
@pytest.mark.parametrize("at", [RIDER, RED_GUARD])
def test_a_unit_shows_its_range_with_the_points_left_until_a_click_beyond_it(menu, at):
    battle, before = menu.scene.landscape.battle, looks(menu)
    left = moves_of(battle, battle.unit_at(at)).destinations()
    menu.click(at)
    marked = {cell for cell, look in looks(menu).items() if look != before[cell]}
    assert marked - battle.taken_cells == left.keys() & before.keys() - {at}
    [numbers] = [each.number for each in menu.scene.landscape.overlays if each.number]
    assert all(numbers(cell) == left[cell] for cell in left if cell != at)
    menu.click(RIVER)
    assert looks(menu) == before


@pytest.mark.parametrize("animation", ["normal", "none"])
def test_a_unit_walks_where_it_is_sent_and_then_the_menu_rests(menu, animation):
    menu.app.services.preferences.change(animation=animation)
    menu.click(RIDER, (3, 2))
    menu.wait(2)
    landscape = menu.scene.landscape
    assert landscape.moves.unit == landscape.battle.unit_at((3, 2))
    assert landscape.battle.unit_at(RIDER) is None
    assert not any(menu.frame([], 0.1) for _ in range(50))


@pytest.mark.painted
@pytest.mark.parametrize(
    ("name", "tip"), [("unit 0", "Click to see how far it can go"), ("the cat", "Circle the Cat")]
)
def test_what_can_be_clicked_shows_it_when_pointed_at(menu, name, tip):
    spot = menu.spot(name)
    before = menu.app.surface.subsurface(spot.rect).copy()
    menu.point(spot.rect.center)
    after = menu.app.surface.subsurface(spot.rect).copy()
    assert (after.get_buffer().raw != before.get_buffer().raw, spot.tip) == (True, tip)


def test_the_cat_opens_its_game(menu):
    menu.press("the cat")
    assert isinstance(menu.scene, CatScene)
