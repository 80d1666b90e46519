"""Editing a cat board."""

from game.cat import Board
from game.files.maps.catalog import find_map
from game.files.maps.load import load_any
from game.files.user.records import Records, map_key
from tests.ui.scenes.cat.playing import DEAL, board, deal, par, play

BOARD = """# mine
game: cat
cat: clever  # for now
tiles: |
  . # # . .
   # . . # .
  . . 猫 . #
   # . . # .
  . # # . .
"""


def editor_click(player, *cells):
    player.click(*cells)
    player.settle()


def test_the_editor_judges_every_click_and_saves_only_the_edits(player, write):
    path = write(BOARD)
    player.open(path)
    player.press("common.more", "cat.edit")
    player.settle()
    assert player.reads(f"Par {len(par(player.scene.edited.now.board, 'clever'))} ")
    editor_click(player, (1, 0), (2, 0), (0, 1), (3, 1))
    assert player.reads("Nobody could catch the clever cat")
    player.press(*["common.undo"] * 4, "cat.level_perfect")
    editor_click(player, (0, 2), (2, 2), (1, 2))
    player.press("editor.save")
    assert path.read_text() == BOARD.replace("clever", "perfect").replace(". . 猫 .", "X 猫 . .")
    editor_click(player, (1, 2), (4, 4))
    assert player.reads("must start off the lawn")
    player.press("cat_editor.size+", "editor.save")
    assert load_any(path).content.board == Board(6, player.scene.edited.now.board.blocked, (1, 2))


def test_a_shipped_puzzle_is_tried_without_a_record_and_saved_as_a_copy(player, home):
    path = find_map("first-pots")
    before = path.read_bytes()
    player.open(path)
    player.press("common.more", "cat.edit")
    player.settle()
    editor_click(player, (0, 0))
    edited = player.scene.edited.now.board
    player.press("editor.play")
    player.settle()
    play(player, par(edited, "perfect"))
    player.press("map.to_editor", "editor.save")
    assert (path.read_bytes(), Records().best(map_key(path))) == (before, None)
    assert load_any(home / "maps" / "first-pots.yaml").content.board == edited


def test_a_dealt_board_is_kept_through_the_editor(cat, home):
    cat.press("common.more", "cat.edit", "editor.save", "common.back")
    cat.settle()
    assert cat.scene.controls.live.file.path == home / "maps" / "my-garden.yaml"
    assert board(cat) == deal(DEAL)
