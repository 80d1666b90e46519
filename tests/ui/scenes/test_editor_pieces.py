"""Arrivals, changed cells, triggers, orders' cells and flags, moved and removed on the board."""

import pytest

from game.files.maps.load import load_map
from game.tactics.editing.pieces import pieces_in
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

MAP = """\
tiles: |
  .......
  .......
  ..~~...
  .......
units:
  - {name: Scout, at: [0, 0]}
  - {name: Gorm, team: red, at: [6, 3], orders: {guard: [6, 2]}}  # his post
goal:
  all: [{seize: [6, 0]}, {seize: [5, 0]}]  # both
events:
  - when: {turn: 2}
    arrive:
      - {name: Ulf, team: red, at: [4, 3]}  # by land
      - {team: red, at: [2, 2]}  # by the bridge
    change: {at: [2, 2], to: "="}
  - when: {enters: [[1, 0], [1, 1]]}  # the trap
    change: {at: [3, 3], to: f}
    orders: {unit: Gorm, to: {reach: [0, 3]}}
  - when: {enters: [3, 0]}
    leave: Ulf
"""


@pytest.fixture
def path(player, write):
    path = write(MAP)
    player.open(path)
    player.press("map.edit", "editor.tab_units", "editor.select")
    return path


def drag(player, *cells):
    player.drag(*map(player.pixel, cells))


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ((4, 3), "Ulf arrives here"),
        ((3, 3), "This cell becomes Forest"),
        ((1, 1), "sets off an event"),
        ((0, 3), "orders of Gorm"),
        ((6, 2), "orders of Gorm"),
        ((5, 0), "Goals"),
    ],
)
def test_a_drag_changes_just_that_cell_in_the_file_and_is_one_undo(player, path, cell, words):
    drag(player, cell, (2, 1), (4, 1))
    assert player.reads(words)
    player.press("editor.save")
    assert path.read_text() == MAP.replace(str(list(cell)), "[4, 1]")
    player.press("common.undo")
    assert (player.scene.tools.selected.cell, player.spot("common.undo").click) == (cell, None)


@pytest.mark.parametrize(
    ("cell", "to", "reason"),
    [
        ((4, 3), (3, 2), "Ulf cannot stand on Water"),
        ((2, 2), (4, 1), "Soldier cannot stand on Water"),  # the bridge, from under its arrival
        ((5, 0), (6, 0), "That cannot be"),
        ((0, 0), (6, 3), "Gorm"),
        ((1, 1), (-1, 1), "off the map"),
    ],
)
def test_a_drop_that_would_not_load_is_refused_and_leaves_no_trace(player, path, cell, to, reason):
    if cell == (2, 2):
        player.click(cell, cell)
    drag(player, cell, (2, 1), to)
    edited = player.scene.tools.edited
    assert player.reads(reason)
    assert (edited.has_edits, edited.can_step(-1), edited.can_step(1)) == (False, False, False)


def test_a_second_click_selects_the_next_thing_on_a_cell(player, path):
    kinds = []
    for _ in range(3):
        player.click((2, 2))
        kinds.append(player.scene.tools.selected.kind)
    assert (kinds, player.reads("has 2 things")) == (["arrival", "change", "arrival"], True)


@pytest.mark.parametrize("cell", [(2, 2), (3, 3), (1, 1), (0, 3), (6, 2), (5, 0), (3, 0)])
def test_remove_takes_that_piece_alone(player, path, cell):
    cells = [piece.cell for piece in pieces_in(load_map(path).content)]
    player.click(cell)
    player.press("editor.remove")
    assert player.reads("the event went too") == (cell == (3, 0))
    assert player.scene.tools.selected is None
    player.press("editor.save")
    cells.remove(cell)
    assert sorted(piece.cell for piece in pieces_in(load_map(path).content)) == sorted(cells)


@pytest.mark.parametrize(
    ("clicks", "reason"), [([(4, 3)], "An event names Ulf"), ([(2, 2)] * 2, "cannot stand on")]
)
def test_what_the_map_needs_is_not_removed(player, path, clicks, reason):
    player.click(*clicks)
    player.key("delete")
    assert (player.reads(reason), player.scene.tools.edited.has_edits) == (True, False)


def test_a_selected_arrival_opens_its_own_card_and_its_events(player, path):
    player.press("editor.place")
    player.click((4, 3))
    player.press("pieces.unit")
    assert player.app.services.dialog.pile[-1].subject.get().is_called("Ulf")
    player.press("editor.done", "pieces.event")
    assert (
        player.app.services.dialog.pile[-1].subject.get() == player.scene.tools.scenario.events[0]
    )


def test_the_panel_of_every_piece_fits_the_smallest_window(write, language):
    player = Player((800, 600), language)
    player.open(write(MAP))
    player.press("map.edit", "editor.tab_units", "editor.select")

    def stops():
        for piece in pieces_in(player.scene.tools.scenario):
            player.click(piece.cell)
            yield piece.kind

    assert_text_fits(player, stops())
