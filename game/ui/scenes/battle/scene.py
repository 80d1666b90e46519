"""The map scene's input: clicks become commands, and a saved file becomes a new battle."""

import math
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.files.disk.watching import Watcher
from game.files.maps.load import MapFile
from game.files.user.records import map_key
from game.files.user.saves import Save, slot_for
from game.pathfinding import Cell
from game.tactics.battle import Battle, Outcome
from game.tactics.combat import is_spent
from game.tactics.commands import Command, Move, TurnBegan
from game.tactics.history import History
from game.tactics.scenario import Scenario
from game.tactics.units import Team, Unit, other
from game.text.texts import phrase, unit_name
from game.ui.board.danger import DangerZone
from game.ui.board.view import BoardView
from game.ui.shell.file_problems import LiveFile
from game.ui.shell.scene import Scene
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import Space

from . import tutor
from .drawing import draw_banner, draw_battle
from .ending import ending_dialog
from .panel import draw_panel
from .players import PlayersDialog
from .runner import Match
from .selection import Selection

if TYPE_CHECKING:
    from game.ui.app import App

_FAST = 3


class BattleScene(Scene):
    """Without a ``watcher`` it is the editor's trial, which leaves saves and records alone."""

    topic = "map"

    def __init__(
        self, app: "App", file: MapFile[Scenario], watcher: Watcher | None, save: Save | None = None
    ) -> None:
        super().__init__(app)
        self.live = LiveFile(file, watcher)
        self.board = BoardView(file.content.field)
        self.danger = DangerZone()
        self.is_fast = False
        self.selection: Selection | None = None
        self.is_trial = watcher is None
        self.slot = None if self.is_trial else slot_for(file.path)
        self._spent: tuple[Battle | None, set[int]] = None, set()
        self._question: Dialog | None = None  # whether to reload
        self._ended: Battle | None = None  # the finished battle whose ending has been shown
        fresh = Save(
            file.path, History.start(file.content), {"blue": "person", "red": file.content.opponent}
        )
        self.take_up(save or fresh)

    def take_up(self, save: Save) -> None:
        self.match = Match(save, self.slot, self.app.notices.trouble)
        self.selection = None
        self.board.show(self.battle.field)
        for movement in {unit.kind.movement for unit in self.battle.units}:
            self.battle.field.grid(movement)  # now, rather than during the first click

    @property
    def battle(self) -> Battle:
        return self.match.battle

    @property
    def enemy(self) -> Team:
        """The team whose threats matter to whoever holds the mouse."""
        team, players = self.battle.team, self.match.save.players
        return team if players[team] != "person" == players[other(team)] else other(team)

    @property
    def spent(self) -> set[int]:
        """The units of the team to move that can do no more, as far as has been shown."""
        battle = self.match.playback.shown
        if self._spent[0] is not battle:
            self._spent = battle, {u.id for u in battle.army(battle.team) if is_spent(battle, u)}
        return self._spent[1]

    def select(self, unit: Unit | None) -> None:
        if unit is None:
            self.selection = None
            return
        battle = self.battle
        is_ready = unit.team == battle.team and not is_spent(battle, unit)
        takes_orders = battle.scenario.is_sandbox or (self.match.is_persons_turn and is_ready)
        self.selection = Selection.of(battle, unit, takes_orders)

    def order(self, command: Command) -> None:
        self.match.playback.skip()
        self.match.order(command)
        self.selection = None
        unit = self.battle.unit(command.unit) if isinstance(command, Move) else None
        if unit and unit.moved and self.match.is_persons_turn and not is_spent(self.battle, unit):
            self.select(unit)  # it can still attack or heal from where it now stands

    def step(self, way: int) -> None:
        self.match.step(way)
        self.selection = self._ended = None

    def restart(self) -> None:
        """Only a long undo, so redo can still bring the battle back."""
        self.match.turn_to(0)
        self.match.play_on()
        self.selection = self._ended = None

    def pin(self, unit: Unit) -> None:
        self.danger.pin(unit)
        self.selection = None

    def toggle_fast(self) -> None:
        self.is_fast = not self.is_fast

    def choose_players(self) -> None:
        self.selection = None
        self.app.ask(PlayersDialog(self.match))

    def show_ending(self) -> None:
        self.app.ask(ending_dialog(self))

    def close(self) -> None:
        self.match.close()

    def rescue(self) -> None:
        self.match.write()

    def _hover(self, cell: Cell) -> None:
        self.selection = self.selection and self.selection.steered(cell)

    def _click(self, cell: Cell | None) -> None:
        self.match.hurry()
        if self.match.is_computers_turn:
            return
        chosen = self.selection
        if command := chosen.command(cell) if chosen and cell else None:
            self.order(command)
        else:
            unit = self.battle.unit_at(cell) if cell else None
            self.select(None if chosen and unit == chosen.unit else unit)

    def update(self, seconds: float) -> bool:
        changed = self.live.update(seconds)
        if changed and self.live.has_new_version(self.battle.scenario):
            self._offer_reload()
        elif changed and self._question and self.app.dialog is self._question:
            self.app.ask(None)  # the change has been taken back
        if self.app.dialog is None:  # a battle does not go on behind a question
            changed |= self._play(seconds)
        return changed or self.board.is_busy

    def _play(self, seconds: float) -> bool:
        match = self.match
        before = match.playback.event
        shown, seconds = match.playback.shown, self.app.animated(seconds)
        changed = match.update(seconds * (_FAST if self.is_fast else 1))
        if changed and math.isinf(seconds):  # with no animation, a unit would just vanish
            self._tell_of_losses(shown, match.playback.shown)
        event = match.playback.event
        while match.playback.sounds:
            self.app.sound.play(match.playback.sounds.pop())
        if match.is_computers_turn:
            self.selection = None
            if event and event is not before and not isinstance(event, TurnBegan):
                self.board.bring_into_view(event.unit.at)
        if self.battle.outcome and event is None and self._ended is not self.battle:
            self._finish(self.battle.outcome)
        return changed

    def _tell_of_losses(self, before: Battle, after: Battle) -> None:
        standing = {unit.id for unit in after.units}
        for unit in before.units:
            if unit.id not in standing:
                team = phrase(f"team.{unit.team}")
                self.app.notices.show(phrase("battle.fell", team=team, unit=unit_name(unit)))

    def _finish(self, outcome: Outcome) -> None:
        self._ended, save, winner = self.battle, self.match.save, outcome.winner
        if winner == "blue" and save.is_fair and not self.is_trial:
            self.app.record(map_key(save.map_path), self.battle.turn)
        self.app.sound.play("win" if winner and save.players[winner] == "person" else "lose")
        self.show_ending()

    def _offer_reload(self) -> None:
        if self.match.is_under_way:
            choices = [("map.keep", None), ("map.reload", self._reload)]
            self._question = Dialog(phrase("map.changed"), phrase("map.changed_text"), choices)
            self.app.ask(self._question)
        else:
            self._reload()

    def _reload(self) -> None:
        self.start_over()
        self.app.notices.show(phrase("map.reloaded"))

    def start_over(self) -> None:
        """A new battle, on the map as its file now has it."""
        chosen, before, scenario = self.selection, self.match.save, self.live.file.content
        players = dict(before.players)
        if players["red"] == self.battle.scenario.opponent:
            players["red"] = scenario.opponent
        self.match.close()
        self.app.ask(None)
        self.take_up(
            replace(before, history=History.start(scenario), players=players, is_fair=True)
        )
        if chosen:
            self.select(_counterpart(chosen.unit, scenario.units))

    def draw(self, canvas: Canvas) -> None:
        screen = Space(canvas.area)
        clear = partial(self.select, None)
        bar = self.top_bar(canvas, screen, clear if self.selection else None)
        self.board.zoom_buttons(canvas, bar)
        lab = partial(
            self.app.go.lab, self.battle.scenario, self.selection.unit if self.selection else None
        )
        widgets.button(canvas, bar.right(), "map.lab", lab, icon="flask", key="l")
        if self.is_trial:
            rect = bar.right(widgets.button_width(canvas, "map.to_editor"))
            widgets.button(canvas, rect, "map.to_editor", self.app.back, icon="pencil", key="m")
        else:
            edit = partial(self.app.go.editor, self.live.file.path)
            widgets.button(canvas, bar.right(), "map.edit", edit, icon="pencil", key="m")
        self.live.draw_button(canvas, bar)
        if self.live.has_new_version(self.battle.scenario):
            widgets.button(
                canvas, bar.right(), "map.reload", self._offer_reload, icon="retry", primary=True
            )
        self.title(canvas, bar, canvas.texts.say(self.battle.scenario.name))
        panel = self.side_panel(canvas, screen)
        if self.battle.scenario.tutorial and not self.battle.scenario.is_sandbox:
            lesson = canvas.texts(f"lesson.{tutor.lesson(self)}")
            widgets.strip(canvas, screen.bottom(widgets.STRIP_HEIGHT, 0), lesson)
        self._draw_board(canvas, screen.rest)
        canvas.add(self.board.hotspot(screen.rest, self._click, self._hover, clear))
        self.live.draw_problems(canvas, screen.rest)
        draw_panel(canvas, panel, self)

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        playback = self.match.playback
        chosen = self.selection if playback.event is None else None
        leaving = chosen.unit if chosen and chosen.takes_orders and not chosen.unit.moved else None
        danger = self.danger.overlays(self.battle, self.enemy, leaving)
        with self.board.drawing(canvas, rect, (*(chosen.overlays if chosen else ()), *danger)):
            draw_battle(canvas, self.board, playback, chosen, self.spent, self.danger.pinned)
            if isinstance(playback.event, TurnBegan):
                draw_banner(canvas, rect, playback.event, playback.progress)


def _counterpart(unit: Unit, units: tuple[Unit, ...]) -> Unit | None:
    """The unit in a reloaded map that is most like the one that was selected."""

    def likeness(new: Unit) -> tuple[bool, ...]:
        is_same_kind = (new.team, new.kind.key) == (unit.team, unit.kind.key)
        return (
            bool(unit.name) and new.name == unit.name,
            new.at == unit.at,
            is_same_kind,
            new.id == unit.id,
        )

    return max((new for new in units if any(likeness(new))), key=likeness, default=None)
