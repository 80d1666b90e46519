"""A battle on the screen: its parts laid out, time passing, and a saved file becoming a new one."""

import math
from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import Rect

from game.files.maps.live_file import LiveFile
from game.files.maps.win_in_one import day_of
from game.files.user.save_folder import SaveFile, SaveSlot, read_save_file, under_way_on
from game.files.user.saves import Save, new_save
from game.files.user.stored import StoreError
from game.tactics.battle import Battle
from game.tactics.coach.hints import Hint
from game.tactics.commands import Act, GroundChanged, Move, Said, TurnBegan
from game.tactics.model.names import in_words, team_name, unit_name
from game.tactics.model.scenario import Scenario
from game.tactics.puzzles import is_puzzle
from game.text.phrases import phrase
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.view import BoardView
from game.ui.scenes.battle.board.drawing import draw_battle
from game.ui.scenes.battle.dialogs.dialogue import Dialogue
from game.ui.scenes.battle.dialogs.guide import Guide
from game.ui.scenes.battle.input.controls import Controls
from game.ui.scenes.battle.panel.layout import PanelAreas, goes_under, under_the_board
from game.ui.scenes.battle.panel.side_panel import Panel
from game.ui.scenes.battle.puzzle.controls import PuzzleControls
from game.ui.scenes.battle.puzzle.panel import PuzzlePanel
from game.ui.shell.campaign_battle import CampaignBattle
from game.ui.shell.file_problems import FileProblems
from game.ui.shell.requests import Back, EditMap, OpenLab
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot, Pixel
from game.ui.toolkit.dialog import Choices, Dialog, Modal
from game.ui.toolkit.layout import Space
from game.ui.toolkit.more_menu import Groups, Option

from .panel import top_bar, tutor

_FAST = 3


class BattleScene(Scene):
    """A battle. If its file is not watched, it is a trial, with no save or record.

    A trial comes from the editor; or, with a ``save``, it is played on from a replay.
    """

    topic = "map"

    def __init__(
        self,
        services: Services,
        live: LiveFile[Scenario],
        save: Save | None = None,
        slot: SaveSlot | None = None,
        campaign_battle: CampaignBattle | None = None,
    ) -> None:
        super().__init__(services)
        path = campaign_battle.saved_as if campaign_battle else live.file.path
        scenario = live.file.content
        self._campaign_battle = campaign_battle
        self.live = live
        self._is_daily = day_of(path) is not None
        self.is_trial = live.watcher is None and not self._is_daily
        self._way_back = "common.back"
        if self.is_trial:
            self._way_back = "replay.to_replay" if save else "map.to_editor"
        self._slot = None if self.is_trial else slot or SaveSlot()
        match = save or (
            campaign_battle.new_match() if campaign_battle else new_save(path, scenario)
        )
        self.board = BoardView(match.battle.field)
        self._problems = FileProblems()
        self._script = ScriptMarks()
        self._set_up(match, as_puzzle=is_puzzle(scenario) and not save)
        self._question: Dialog | None = None  # whether to reload
        self._hinted: Hint | None = None  # the hint that the view has gone to
        self._pictured: Scenario | None = None
        self._load_pictures()

    def _set_up(self, match: Save, as_puzzle: bool) -> None:
        controls, panel = (PuzzleControls, PuzzlePanel) if as_puzzle else (Controls, Panel)
        self.controls: Controls = controls(
            self.services, match, self._slot, self.board.pictures.figure, self._campaign_battle
        )
        self._panel: Panel = panel(self.controls, self.board, self._script)

    @property
    def battle(self) -> Battle:
        return self.controls.battle

    def _load_pictures(self) -> None:
        self._pictured = self.battle.scenario
        for name in self.board.use_pictures(self.live.file.path, self._pictured):
            self.services.notices.trouble(phrase("image.missing", file=name))

    def offer_save(self, skipped: Sequence[Path] = ()) -> None:
        """Offer the newest battle under way on this map; any others are a click away, in turn."""
        if self._slot is None or self.controls.is_puzzle:
            return
        paths = [listing.path for listing in under_way_on(self.controls.match.map_path)]
        if path := next((path for path in paths if path not in skipped), None):
            offer = partial(self._offer, self._slot, paths, paths[: paths.index(path) + 1])
            self.services.when_done(partial(read_save_file, path), offer)

    def _offer(
        self, slot: SaveSlot, paths: list[Path], seen: list[Path], file: Future[SaveFile]
    ) -> None:
        try:
            save = slot.take_up(file.result())
        except StoreError as error:
            self.services.notices.trouble(error.cause)
            self.offer_save(seen)
            return
        # Taken up at once, so that just closing the question loses nothing.
        self.controls.take_up(save)
        choices: Choices = [("menu.continue", None), ("battle.start_over", self._start_over)]
        if len(paths) > 1:
            skipped = seen if seen != paths else []
            choices.append(("battle.other_save", partial(self.offer_save, skipped)))
        if save.battle.outcome:  # release 1.0 did not mark these
            self._start_over()
        else:
            text = phrase("battle.saved_text", n=save.battle.turn)
            if self.live.differs_from(save.battle.scenario):
                text = phrase("battle.saved_older", text=text)
            self.services.ask(Dialog(phrase("battle.saved"), text, choices))

    def close(self) -> None:
        self.controls.close()

    def rescue(self) -> None:
        try:
            self.controls.runner.write()
        finally:
            self.close()

    def update(self, seconds: float) -> bool:
        changed = self.live.update(seconds)
        if changed and self.live.differs_from(self.battle.scenario):
            self._offer_reload()
        elif changed and self._question and self.services.dialog is self._question:
            self.services.ask(None)  # the change has been taken back
        if changed or self.battle.scenario is not self._pictured:
            self._load_pictures()
            changed = True
        if self.services.dialog is None:  # a battle does not go on behind a question
            changed |= self._play(seconds)
        changed |= self.controls.update()
        hint = self.controls.coach.hint
        if hint and hint is not self._hinted and isinstance(hint.command, Move | Act):
            self.board.bring_into_view(hint.command.route[0])
        self._hinted = hint
        return changed or self.board.is_busy

    def _play(self, seconds: float) -> bool:
        runner = self.controls.runner
        if runner.playback.lines:
            lines, runner.playback.lines = runner.playback.lines, []
            self.services.ask(Dialogue(lines, runner.playback.shown, self.board))
            return True
        before = runner.playback.event
        shown, seconds = runner.playback.shown, self.services.animated(seconds)
        changed = runner.update(seconds * (_FAST if self.controls.is_fast else 1))
        if changed and math.isinf(seconds):  # with no animation, a unit would just vanish
            self._tell_of_losses(shown, runner.playback.shown)
        self._tell_of_visits(shown, runner.playback.shown)
        event = runner.playback.event
        while runner.playback.sounds:
            self.services.sound.play(runner.playback.sounds.pop())
        if runner.is_computers_turn:
            self.controls.select(None)
            if (
                event
                and event is not before
                and not isinstance(event, TurnBegan | GroundChanged | Said)
            ):
                self.board.bring_into_view(event.unit.at)
        if sight := runner.playback.take_sight():
            self.board.bring_into_view(sight)
        if runner.playback.lines:
            return True
        if self.battle.outcome and event is None and self.controls.ended is not self.battle:
            self._finish()
        return changed

    def _tell_of_losses(self, before: Battle, after: Battle) -> None:
        for unit in after.fallen[len(before.fallen) :]:
            team = team_name(unit.team)
            self.services.notices.show(phrase("battle.fell", team=team, unit=unit_name(unit)))

    def _tell_of_visits(self, before: Battle, after: Battle) -> None:
        for medal in after.medals if after.visitors != before.visitors else ():
            if medal not in before.medals and not after.outcome:
                what = in_words(after.scenario, medal)
                self.services.notices.show(phrase("script.medal_earned", what=what))

    def _finish(self) -> None:
        match = self.controls.match
        self.controls.ended = match.battle
        people = (team for team, player in match.players.items() if player == "person")
        self.services.sound.play("win" if any(map(match.battle.is_won_by, people)) else "lose")
        self.controls.show_ending()

    def _offer_reload(self) -> None:
        if self.controls.match.is_under_way:
            choices = [("map.keep", None), ("map.reload", self._reload)]
            self._question = Dialog(phrase("map.changed"), phrase("map.changed_text"), choices)
            self.services.ask(self._question)
        else:
            self._reload()

    def _reload(self) -> None:
        self._start_over()
        self.services.notices.show(phrase("map.reloaded"))

    def _start_over(self) -> None:
        """Begin again, on the map as its file now has it."""
        scenario = self.live.file.content
        self.controls.start_over(scenario)
        if is_puzzle(scenario) != self.controls.is_puzzle:
            self.controls.close()
            self._set_up(new_save(self.controls.match.map_path, scenario), is_puzzle(scenario))
        if self._campaign_battle:
            self.controls.take_up(self.controls.match.with_opponent(self._campaign_battle.opponent))

    def draw(self, canvas: Canvas) -> None:
        screen, controls = Space(canvas.area), self.controls
        self.board.show(controls.runner.playback.shown.field)
        self.board.open_on(self.battle)
        clear, chosen = partial(controls.select, None), controls.selection
        bar = self.top_bar(canvas, screen, clear if chosen else None, self._way_back)
        self.board.add_pan_keys(canvas)
        if self.is_trial:
            canvas.shortcut("m", self.services.way_to(Back()))
        if goes_under(screen, self.battle.scenario, self.board.camera):
            areas = under_the_board(canvas, screen)
        else:
            areas = PanelAreas(*[self.side_panel(canvas, screen)] * 3)
        is_still = controls.runner.playback.event is None
        chosen, cell = (chosen, self.board.hovered) if is_still else (None, None)
        is_asking = canvas.hovered == self.board.name and not controls.coach.threat  # one at a time
        cell = cell if is_asking else None
        hover = controls.hover_cache.info_at(controls.match, chosen, cell)
        preferences = self.services.preferences
        tutor.draw_lesson(canvas, screen, controls, hover, is_silent=bool(self.services.dialog))
        draw_battle(
            canvas, screen.rest, self.board, controls, hover, self._script, preferences.settings
        )
        canvas.add(self._board_hotspot(screen.rest, clear))
        self._problems.draw(canvas, screen.rest, self.live.problems)
        lesson = tutor.zones_card(canvas, areas.cards.rest.width, controls, preferences)
        self._panel.draw(canvas, areas, hover, lesson)
        self._draw_bar(canvas, bar)

    def _draw_bar(self, canvas: Canvas, bar: Space) -> None:
        """Fill the top bar. Call it after the board is drawn, as that settles the camera."""
        scenario = self.battle.scenario
        top_bar.draw_undo(canvas, bar, self.controls)
        if scenario.is_sandbox:  # which is for trying things out, so its tools stay in sight
            for name, action, icon, key, *_ in reversed(self._tools()):
                widgets.button(canvas, bar.right(), name, action, icon=icon, key=key)
        if not self.board.camera.shows_all:
            widgets.button(canvas, bar.right(), "board.fit", self.board.fit, icon="fit", key="f")
        self._problems.draw_button(canvas, bar, self.live.problems)
        if self.live.differs_from(scenario):
            widgets.button(
                canvas, bar.right(), "map.reload", self._offer_reload, icon="retry", primary=True
            )
        top_bar.draw_opponent(canvas, bar, self.controls)
        self.title(canvas, bar, canvas.texts.say(scenario.name))

    def more_options(self) -> Groups:
        tools = [] if self.battle.scenario.is_sandbox else self._tools()
        return [top_bar.play_options(self.controls), self.board.zoom_options(), tools]

    def _tools(self) -> list[Option]:
        """The ways into the editor and the lab."""
        chosen, way_to = self.controls.selection, self.services.way_to
        edit = way_to(EditMap(self.live.file.path))
        lab = way_to(OpenLab(self.battle.scenario, chosen.unit if chosen else None))
        tools = [Option("map.edit", edit, "pencil", "m"), Option("map.lab", lab, "flask", "l")]
        return tools[1:] if self.is_trial or self._is_daily else tools

    def _board_hotspot(self, rect: Rect, cancel: Action) -> Hotspot:
        board, controls = self.board, self.controls

        def pick_up(pixel: Pixel) -> bool:
            cell = board.camera.cell_at(pixel)
            board.hovered = cell  # so that the cell under the mouse steers the new arrow
            return cell is not None and controls.pick_up(cell)

        return board.hotspot(rect, controls.click, controls.hover, cancel)._replace(
            pick_up=pick_up,
            drop=lambda pixel: controls.drop(board.camera.cell_at(pixel)),
            release=controls.put_down,
        )

    def help_card(self) -> Modal:
        """A battle's help also has the marks, and this map's classes."""
        topic = "win_in_one" if self.controls.is_puzzle else "map"
        return Guide(self.battle.scenario, self.board.pictures, topic)
