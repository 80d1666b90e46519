"""What the player can do in a battle, by the board or by the panel. It knows cells, not pixels."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pygame import Surface

from game.files.user.crashes import write_log
from game.files.user.records import map_key
from game.files.user.save_folder import SaveSlot
from game.files.user.saves import Save
from game.pathfinding import Cell
from game.tactics.analysis.turn_reminders import next_to_act
from game.tactics.battle import Battle
from game.tactics.coach.causes import cause_of
from game.tactics.coach.review import Mistake
from game.tactics.coach.threats import Threat
from game.tactics.combat import can_help, is_spent
from game.tactics.commands import Act, Command, EndTurn, Move
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.text.phrases import phrase
from game.ui.board.danger import DangerZone
from game.ui.scenes.battle.dialogs.end_turn_warning import threat_warning, unused_attack_warning
from game.ui.scenes.battle.dialogs.ending import EndingCard
from game.ui.scenes.battle.dialogs.ending_choices import EndingChoices
from game.ui.scenes.battle.dialogs.players import PlayersDialog
from game.ui.scenes.battle.panel.log_view import LogView
from game.ui.scenes.battle.runner import Runner
from game.ui.shell.campaign_battle import CampaignBattle
from game.ui.shell.services import Services
from game.ui.shell.verdict import own_team
from game.ui.system.background import ends_in_time, in_background
from game.ui.toolkit.dialog import Choices, Dialog

from .coach import Coach
from .hover_info import HoverCache
from .selection import Selection, counterpart


class Controls:
    is_puzzle = False

    def __init__(
        self,
        services: Services,
        match: Save,
        slot: SaveSlot | None,
        figure_of: Callable[[Unit, int], Surface],
        campaign_battle: CampaignBattle | None = None,
    ) -> None:
        self.campaign_battle = campaign_battle
        self._services, self._slot, self._figure_of = services, slot, figure_of
        self.danger = DangerZone()
        self.danger.shows_all = services.preferences.settings.danger_zone and not self.is_puzzle
        self.hover_cache = HoverCache()
        self.log = LogView()
        self.is_fast = False
        self.is_carrying = False  # the selected unit, by the mouse
        self._last_chosen: Unit | None = None
        self.selection: Selection | None = None
        self._selecting: Future[Selection] | None = None
        self.ended: Battle | None = None  # the finished battle whose ending has been shown
        self._spent: tuple[Battle | None, set[int]] = None, set()
        self.coach = Coach(services.notices, tells_of_wins=not self.is_puzzle)
        self._begin(match)

    def take_up(self, match: Save) -> None:
        self.runner.stop_thinking()
        self._begin(match)

    def close(self) -> None:
        self.coach.close()
        self.runner.close()

    def _begin(self, match: Save) -> None:
        slot = None if self.is_puzzle else self._slot  # a few orders are not worth a save
        notices = self._services.notices
        self.runner = Runner(match, slot, notices, self._store_result, self._report_failed_plan)
        self.select(None)
        for movement in {unit.kind.movement for unit in self.battle.units}:
            self.battle.field.grid(movement)  # now, rather than during the first click

    def _store_result(self) -> None:
        """Store what the finished battle has earned, or raise ``StoreError``."""
        if self.campaign_battle:
            self.campaign_battle.store_result(self.match)
        elif self.match.is_fair_win and self._slot:
            self._services.records.add(self.record_key, self.battle.turn)

    def _report_failed_plan(self, error: Exception) -> None:
        """Tell of a plan that failed, and let the battle go on without it."""
        text = phrase("crash.planning_text", log=write_log(error))
        choices: Choices = [
            ("crash.end_its_turn", self.runner.end_computers_turn),
            ("crash.choose_player", self.choose_players),
        ]
        self._services.ask(Dialog(phrase("crash.planning"), text, choices, width=600))

    @property
    def match(self) -> Save:
        return self.runner.match

    @property
    def battle(self) -> Battle:
        return self.match.battle

    @property
    def record_key(self) -> str:
        return map_key(self.match.map_path, self.match.is_helped)

    @property
    def spent(self) -> set[int]:
        """The ids of the moving team's units that can do no more, as far as has been shown."""
        battle = self.runner.playback.shown
        if self._spent[0] is not battle:
            self._spent = battle, {u.id for u in battle.army(battle.team) if is_spent(battle, u)}
        return self._spent[1]

    @property
    def is_busy(self) -> bool:
        return self._selecting is not None or self.danger.is_busy or self.hover_cache.is_busy

    def select(self, unit: Unit | None) -> None:
        """Select a unit, or none. A vast range shows only after a later ``update``."""
        self.selection = self._selecting = self.coach.threat = None
        self.coach.tells_trick = False
        self.log.dismiss()
        if unit:
            self._last_chosen = unit if unit.team == self.battle.team else self._last_chosen
            takes, obeys = self.match.takes_orders(unit), self.match.obeys_orders(unit.team)
            self._selecting = in_background(partial(Selection.of, self.battle, unit, takes, obeys))
            ends_in_time(self._selecting)
            self._take_selection()

    def _take_selection(self) -> bool:
        """Take up the selection that was asked for, and return True, if it has been worked out."""
        if not (self._selecting and self._selecting.done()):
            return False
        self.selection, self._selecting = self._selecting.result(), None
        return True

    def update(self) -> bool:
        """Return True if a redraw is due."""
        is_coaching = self.coach.update(self.match)
        has_news = self.danger.has_news or self.hover_cache.has_news
        return self._take_selection() or is_coaching or has_news

    def hover(self, cell: Cell) -> None:
        self.selection = self.selection and self.selection.steered(cell)

    def click(self, cell: Cell | None) -> None:
        self.runner.hurry()
        if self.runner.is_computers_turn:
            return
        chosen = self.selection
        if command := chosen.command(cell) if chosen and cell else None:
            self.order(command)
        else:
            unit = self.battle.unit_at(cell) if cell else None
            self.select(None if chosen and unit == chosen.unit else unit)

    def pick_up(self, cell: Cell) -> bool:
        unit = self.battle.unit_at(cell)
        if not (unit and self.match.takes_orders(unit)):
            return False
        self.runner.playback.skip()
        self.select(unit)
        self.is_carrying = True
        return True

    def put_down(self) -> None:
        self.is_carrying = False

    def drop(self, cell: Cell | None) -> None:
        """Order the carried unit to a cell. If it cannot go there, it stays selected."""
        if self.selection and cell and (command := self.selection.command(cell)):
            self.order(command)

    def select_next(self, show: Callable[[Cell], object]) -> None:
        """Select the next unit that has still to act. ``show`` brings a cell into view."""
        self.runner.playback.skip()
        unit = next_to_act(self.battle, self.spent, self._last_chosen)
        self.select(unit)
        if unit:
            show(unit.at)

    def end_turn(self, show: Callable[[Cell], object]) -> None:
        """End the turn, after a warning if one is due. ``show`` brings a cell into view."""
        end, preferences = partial(self.order, EndTurn()), self._services.preferences

        def look_at_unit(unit: Unit) -> None:
            self.select(unit)
            show(unit.at)

        def look_at_threat(threat: Threat) -> None:
            self.select(None)
            self.coach.threat = threat
            show(threat.steps[-1].route[-1])

        def warn(threat: Threat | None) -> None:
            figure_of = self._figure_of
            if threat:
                warning = threat_warning(threat, figure_of, partial(look_at_threat, threat), end)
                self._services.ask(warning)
            elif unused := unused_attack_warning(
                self.battle, preferences, figure_of, look_at_unit, end
            ):
                self._services.ask(unused)
            else:
                end()

        self.coach.look_for_threat(self.match, warn)

    def order(self, command: Command) -> None:
        self.runner.playback.skip()
        self.runner.order(command)
        self.select(None)
        unit = self.battle.unit(command.unit) if isinstance(command, Move | Act) else None
        if unit and (unit.moved or unit.has_struck) and self.match.takes_orders(unit):
            self.select(unit)  # it can still act from where it now stands, or run
        elif isinstance(command, Act) and unit and can_help(unit):
            friend = self.battle.unit(command.target)
            self.select(friend if friend and self.match.takes_orders(friend) else None)

    def step(self, way: int) -> None:
        self.runner.turn_to(self.match.stepped(way))
        self.select(None)
        self.ended = None

    def restart(self) -> None:
        """Undo to the start, so that redo can still bring the battle back."""
        self.runner.turn_to(self.match.turned_to(0))
        self.runner.play_on()
        self.select(None)
        self.ended = None

    def start_over(self, scenario: Scenario) -> None:
        chosen = self.selection
        self.runner.drop()
        self._services.ask(None)
        self.take_up(self.match.begun_anew(scenario))
        if chosen:
            self.select(counterpart(chosen.unit, scenario.units))

    def toggle_trick(self) -> None:
        was_told = self.coach.tells_trick
        self.runner.playback.skip()
        self.select(None)
        if not was_told:
            self.coach.tell_trick(self.match)

    def ask_for_hint(self) -> None:
        self.runner.playback.skip()
        self.select(None)
        self.runner.note_advice()
        self.coach.ask_for_hint(self.match)

    def review(self) -> None:
        """Go back to the turn of a defeat that cost most, with a hint. Redo returns to the end."""
        cause = cause_of(self.battle)

        def go_back(mistake: Mistake | None) -> None:
            if mistake:
                self.runner.turn_to(self.match.turned_to(mistake.at))
                self.ended = None
                self.ask_for_hint()
            self.coach.remark_on(cause, mistake)

        self.coach.review(self.match, own_team(self.match.players) or "blue", go_back)

    def toggle_danger(self) -> None:
        self.danger.toggle()
        self._services.preferences.change(danger_zone=self.danger.shows_all)

    def toggle_fast(self) -> None:
        self.is_fast = not self.is_fast

    def choose_players(self) -> None:
        self.select(None)
        self._services.ask(PlayersDialog(self.runner))

    @property
    def _ending(self) -> EndingChoices:
        is_trial = self._slot is None
        return EndingChoices(self._services, self.match, self.campaign_battle, is_trial)

    def show_ending(self) -> None:
        buttons = self._ending.buttons(self.restart, self.review, undo=partial(self.step, -1))
        self._services.ask(EndingCard(self.match, buttons, self._figure_of, self._ending.note))
