import pytest

from game.cat import par_search
from game.ui.garden import advice
from game.ui.shell.requests import PlayCat
from tests.ui.player import Player
from tests.ui.scenes.cat.playing import DEAL, deal

PARS = {}


@pytest.fixture(autouse=True)
def _thinking_once(monkeypatch):
    """Many tests play the same few boards, which are dealt and solved only for the first."""

    def find_par(board, cat, solver, *patience):
        question = board, cat, patience
        if question not in PARS:
            PARS[question] = par_search.find_par(board, cat, solver, *patience)
        return PARS[question]

    monkeypatch.setattr(advice, "find_par", find_par)
    monkeypatch.setattr("game.ui.scenes.cat.controls.deal", deal)


@pytest.fixture
def player():
    player = Player((800, 600))
    player.app.services.preferences.change(animation="none")
    return player


@pytest.fixture
def cat(player):
    player.app.go(PlayCat(DEAL))
    player.settle()
    return player
