"""Sends a seeded stream of every kind of event at the game, and checks that it stays sane."""

import re
import shutil
from collections import Counter
from random import Random
from unittest.mock import patch

import pygame

from game.files.campaigns.load import load_campaign
from game.files.disk.places import user_maps
from game.files.maps.catalog import campaign_at, maps_in
from game.files.maps.load import load_any
from game.files.yamltext.problems import BadFileError
from game.shipped import shipped
from game.tactics.model.goals import Seize
from tests.drawn import CASES
from tests.ui.player import Player

SIZES = [(800, 600), (1280, 720), (1001, 777), (1920, 1080), (640, 400), (200, 150), (1, 1)]
KEYS = ["escape", "return", "space", "delete", "backspace", "f1", "f11", "ctrl+z", "ctrl+y"]
KEYS += ["ctrl+s", "ctrl+v", "left", "up", "end", "=", "-", *"bcdefghilmnprsuvw"]
TYPED = ["No", "a: b", "#1", "战棋", "12x9", "\0", "{n}", "~/none", " ", "7", "🐈"]
EDITS = [(".", "f"), ("f", "~"), ("hex", "square"), ("red", "blue"), (": ", ":"), ("", "")]
_LEAVES = ("common.back", "menu.quit", "ending.leave")


class Monkey(Player):
    paints = True  # in every run, as drawing is much of what it could break

    def __init__(self, seed, folder):
        """``folder`` is for its own maps, one of which changes behind the game's back."""
        super().__init__((800, 600), warns=True)
        self.dice = Random(seed)
        self.events = 0
        self.seen = Counter()
        typed = shutil.copytree(CASES / "typed-maps", folder / "typed")  # it may edit and save them
        self._files = [*maps_in(shipped("maps")), *maps_in(typed)[::4]]
        self._campaigns = shipped("maps") / "examples" / "salt-road", shipped("maps") / "campaign"
        self._files += [folder, folder / "none.yaml", folder / "none.ttf"]
        self._files += [CASES / "stored" / "replay-1.replay", folder / "none.replay"] * 2
        self._changing = folder / "changing.yaml"
        self._change_the_file()
        # It will hardly win a battle, and would otherwise never see what follows one.
        journey = self.app.services.journey(load_campaign(campaign_at(self._campaigns[1])))
        for index in range(3):
            name = journey.campaign.known_as
            self.app.services.progress.change(name, journey.stored_as(index), lambda win: win)

    def post(self, kind, **details):
        super().post(kind, **details)
        self.events += 1
        self.seen[type(self.scene).__name__] += 1
        self.app.is_running = True
        check(self.app)

    def play(self, events):
        dice = self.dice
        deeds = {
            self._press_something: 30,
            self._click_a_cell: 30,
            lambda: self.click_at(self._anywhere(), dice.randint(1, 3)): 4,
            lambda: self.point(self._anywhere()): 6,
            lambda: self.drag(*(self._anywhere() for _ in range(3)), button=dice.randint(1, 3)): 4,
            self._half_a_click: 3,
            lambda: self.wheel(self._anywhere(), dice.choice([-30, -2, -1, 0, 1, 2, 30])): 3,
            lambda: self.key(dice.choice(KEYS)): 10,
            lambda: self.post(pygame.TEXTINPUT, text=dice.choice(TYPED)): 3,
            lambda: self.resize(dice.choices(SIZES, [8, 3, 2, 1, 2, 1, 1])[0]): 1,
            lambda: self.post(dice.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE])): 2,
            lambda: self.post(pygame.DROPFILE, file=str(dice.choice(self._files))): 0.6,
            lambda: self.post(pygame.DROPFILE, file=str(self._changing)): 0.3,
            lambda: self.post(pygame.DROPFILE, file=str(dice.choice(self._campaigns))): 0.3,
            lambda: self.post(pygame.QUIT): 0.2,
            self._change_the_file: 1,
            lambda: self.wait(dice.choice([0.1, 0.3]), step=0.1): 12,
        }
        goal = self.events + events
        no_editor = patch("game.ui.shell.text_editor.opening_as_text", return_value=iter(()))
        with patch("game.ui.app.show_folder"), no_editor:  # they would open other programs
            while self.events < goal:
                dice.choices(list(deeds), list(deeds.values()))[0]()
        for path in maps_in(user_maps()):
            try:
                load_any(path)
            except BadFileError as error:
                raise AssertionError("the editor wrote a bad map") from error

    def _anywhere(self):
        return tuple(self.dice.randint(-5, side + 5) for side in self.app.surface.get_size())

    def _press_something(self):
        spots = self.app.canvas.hotspots
        top = max((index for index, spot in enumerate(spots) if spot.is_barrier), default=0)
        spots = [s for s in spots[top:] if s.rect and (s.action or s.stroke)]
        # Rarely the ways out, or it would never get far into a game.
        odds = [0.15 if s.name in _LEAVES or s.key in ("f1", "f2", "l", "m") else 1 for s in spots]
        if spots:
            self.click_at(self.dice.choices(spots, odds)[0].rect.center)
        elif min(self.app.surface.get_size()) < 100:
            self.resize(SIZES[0])

    def _click_a_cell(self):
        scene, dice, controls = self.scene, self.dice, getattr(self.scene, "controls", None)
        if not (getattr(controls, "session", None) or {"board", "garden"} & vars(scene).keys()):
            return
        cells = [(dice.randrange(self.camera.columns), dice.randrange(self.camera.rows))]
        if chosen := getattr(controls, "selection", None):
            cells = list(chosen.targets) or list(chosen.moves.reach)
        elif hasattr(scene, "battle"):
            cells += [unit.at for unit in scene.battle.units]
        self.click(dice.choice(cells))

    def _half_a_click(self):
        kind = self.dice.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        self.post(kind, pos=self._anywhere(), button=self.dice.randint(1, 7))

    def _change_the_file(self):
        source = self.dice.choice([p for p in self._files if p.is_relative_to(shipped("maps"))])
        old, new = self.dice.choice(EDITS)
        text = re.sub(
            re.escape(old), new, source.read_text("utf-8"), count=self.dice.randint(1, 40)
        )
        self._changing.write_text(text, "utf-8")


def check(app):
    assert type(app.scenes[0]).__name__ == "MenuScene"
    assert len(app.scenes) < 12
    scene, controls = app.scene, getattr(app.scene, "controls", None)
    if hasattr(scene, "battle"):
        check_units(scene.battle.field, scene.battle.units)
        assert not scene.controls.selection or scene.controls.selection.unit in scene.battle.units
    if hasattr(scene, "tools"):
        scenario = scene.tools.scenario
        check_units(scenario.field, scenario.units)
        assert not isinstance(scenario.goal, Seize) or scenario.goal.cell in scenario.field
    if session := getattr(controls, "session", None):
        board, first = session.chase.board, session.chase.boards[0]
        assert board.cat not in board.blocked
        assert len(board.blocked) == len(first.blocked) + session.chase.moves


def check_units(field, units):
    assert len({unit.at for unit in units}) == len({unit.id for unit in units}) == len(units)
    for unit in units:
        assert unit.at in field
        assert field[unit.at].cost(unit.kind.movement)
        assert 0 < unit.health <= unit.kind.health
