"""What the tests of Circle the Cat do again and again."""

from functools import cache

from game.cat import dealing, par_search
from game.cat.dealing import Deal
from tests.ui.player import Player

DEAL = Deal(7, "normal", 1)
deal, par = cache(dealing.deal), cache(par_search.par)


def board(player):
    return player.scene.controls.session.chase.board


def block(player, cell):
    player.click(cell)
    player.settle()


def block_any(player, index=0):
    block(player, [cell for cell in board(player).cells if board(player).is_free(cell)][index])


def play(player, blocks):
    for cell in blocks:
        block(player, cell)


def reopened():
    player = Player((800, 600))
    player.press("menu.cat")
    player.settle()
    return player


def change_cat(player, name):
    player.press("cat.new", f"cat.level_{name}", "cat.swap")
    player.settle()


def go_to_daily(player):
    player.press("cat.new", "cat.daily")
    player.settle()
