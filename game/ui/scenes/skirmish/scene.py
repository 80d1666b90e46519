"""The screen before a skirmish: the map, what may be chosen about it, and the armies."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.files.maps.skirmish import new_muster, scenario_of, skirmish_path
from game.files.user.save_folder import Listing, SaveSlot, under_way_on
from game.files.user.saves import new_save
from game.pathfinding import CellSet
from game.tactics.model.scenario import LEVELS
from game.tactics.model.teams import TWO_TEAMS, Team
from game.tactics.skirmish.land import Land
from game.tactics.skirmish.setup import Setup, any_seed
from game.text.phrases import Phrase, phrase
from game.ui.art.palette import TEAM
from game.ui.board import cards
from game.ui.board.overlay import Overlay
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.view import BoardView
from game.ui.shell.requests import Continue, FightSkirmish, KeepSkirmish
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot, Pixel
from game.ui.toolkit.dialog import Choices, Dialog
from game.ui.toolkit.layout import Space, centred

from . import map_choices
from .map_choices import MapChoices
from .placing import ArmyPlacing
from .roster import draw_roster

_REMEMBERED = "size", "shape", "theme", "opponent"
_CHOICES_WIDTH, _ADVICE_WIDTH, _TERRAIN_WIDTH = 620, 400, 220


class SkirmishScene(Scene):
    topic = "skirmish"

    def __init__(self, services: Services, setup: Setup | None) -> None:
        """Without a setup, it opens on a new map with the choices that were last made."""
        super().__init__(services)
        if setup is None:
            settings = services.preferences.settings
            last = {name: getattr(settings, f"skirmish_{name}") for name in _REMEMBERED}
            setup = Setup(any_seed(), **last)
        self.muster = new_muster(setup)
        self.placing = ArmyPlacing(self.muster)
        self.scenario = scenario_of(self.muster)
        self._choices = MapChoices(services, self._choose)
        self._script = ScriptMarks()
        self._show_land()
        self.resume()

    def resume(self) -> None:
        self._under_way = [each for each in under_way_on(skirmish_path()) if each.known_as]

    def go_to(self, seed: int) -> None:
        self._choices.go_to(seed, self.muster.setup)

    def _choose(self, **changes: object) -> None:
        self.muster.choose(**changes)
        if kept := {f"skirmish_{name}": changes[name] for name in _REMEMBERED if name in changes}:
            self.services.preferences.change(**kept)
        self.placing.show(self.placing.team if self.muster.is_persons("red") else "blue")
        self.scenario = scenario_of(self.muster)
        if self.scenario.field != self.board.ground.field:
            self._show_land()

    def _show_land(self) -> None:
        self.board = BoardView(self.scenario.field)
        self._camps = {team: _camp_overlay(self.muster.land, team) for team in TWO_TEAMS}

    def update(self, seconds: float) -> bool:
        return self.board.is_busy

    def _fight(self) -> None:
        """Begin the battle. There is one skirmish at a time, so ask before dropping another."""
        self.resume()
        if not self._under_way:
            self._begin()
            return
        old = self._under_way[0]
        choices: Choices = [
            ("skirmish.go_on", self.services.way_to(Continue([old.path]))),
            ("skirmish.replace", partial(self._begin, old)),
            ("common.cancel", None),
        ]
        text = phrase("skirmish.under_way_text", name=old.name, n=old.turn)
        self.services.ask(Dialog(phrase("skirmish.under_way"), text, choices))

    def _begin(self, instead_of: Listing | None = None) -> None:
        if instead_of:
            with self.services.storing():
                slot = SaveSlot()
                slot.open(instead_of.path)
                slot.clear()
        setup, save = self.muster.setup, new_save(skirmish_path(), self.scenario)
        save = replace(save.with_player("red", setup.opponent), seed=setup.seed)
        self.services.go(FightSkirmish(save))

    def draw(self, canvas: Canvas) -> None:
        if (scenario := scenario_of(self.muster)) != self.scenario:
            self.scenario = scenario
        screen, placing, trouble = Space(canvas.area), self.placing, self.muster.why_not_ready()
        self._draw_bar(
            canvas, self.top_bar(canvas, screen, placing.held and placing.let_go), trouble
        )
        panel = self.side_panel(canvas, screen)
        choices, advice = _foot(canvas, screen)
        self._draw_board(canvas, screen.rest)
        self._choices.draw(canvas, choices, self.muster.setup)
        self._draw_advice(canvas, advice, trouble)
        fight = None if trouble else self._fight
        rect = panel.bottom(44)
        widgets.button(
            canvas, rect, "skirmish.fight", fight, icon="sword", key="f", primary=True, size=18
        )
        opponents = widgets.named(canvas, "player.is", (*LEVELS, "person"))
        widgets.choice(
            canvas,
            panel.bottom(33, 2),
            "skirmish.opponent",
            opponents,
            self.muster.setup.opponent,
            lambda opponent: self._choose(opponent=opponent),
        )
        widgets.caption(canvas, panel.bottom(18, 4), "skirmish.opponent")
        draw_roster(canvas, panel, placing, self.scenario, self.board.pictures)

    def _draw_bar(self, canvas: Canvas, bar: Space, trouble: Phrase | None) -> None:
        keep = None if trouble else self.services.way_to(KeepSkirmish(self.scenario))
        widgets.button_at_right(canvas, bar, "skirmish.keep", keep, icon="save", key="m")
        if self._under_way:
            go_on = self.services.way_to(Continue([each.path for each in self._under_way]))
            widgets.button_at_right(canvas, bar, "skirmish.continue", go_on, icon="play")
        self.title(canvas, bar, canvas.texts.say(self.scenario.name))

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        board, placing, surface = self.board, self.placing, canvas.surface
        board.use_theme(self.scenario.theme)
        camps = [self._camps[team] for team in TWO_TEAMS if self.muster.is_persons(team)]
        with board.drawing(canvas, rect, camps):
            self._script.follow_plan(self.scenario)
            self._script.draw_under(surface, board)
            board.draw_cursor(surface, placing.held, theme.GOLD)
            goal = board.hovered
            if placing.held and goal:
                goal = self.muster.in_camp(placing.team, goal)
            board.draw_cursor(surface, goal if goal != placing.held else None)
            for unit in board.in_view(self.scenario.units):
                board.put(surface, board.sprite(unit), unit.at)
                if unit.at == board.hovered:
                    placing.point_at(unit.kind)
                if unit.at == placing.held and goal and goal != unit.at:
                    board.draw_ghost(surface, unit, goal, alpha=150)
            self._script.draw_over(surface, board, self.scenario.units)
        canvas.add(self._board_hotspot(rect))
        canvas.shortcut("delete", lambda: placing.dismiss_at(placing.held))

    def _board_hotspot(self, rect: Rect) -> Hotspot:
        board, placing = self.board, self.placing

        def pick_up(pixel: Pixel) -> bool:
            cell = board.camera.cell_at(pixel)
            return cell is not None and placing.pick_up(cell)

        spot = board.hotspot(rect, placing.click, cancel=lambda: placing.dismiss_at(board.hovered))
        return spot._replace(
            pick_up=pick_up,
            drop=lambda pixel: placing.put_down(board.camera.nearest(pixel)),
        )

    def _draw_advice(self, canvas: Canvas, rect: Rect, trouble: Phrase | None) -> None:
        """Draw what to do next; and beside it, the ground under the mouse."""
        space = Space(rect)
        if cell := self.board.hovered:
            place = centred(space.right(_TERRAIN_WIDTH), _TERRAIN_WIDTH, cards.LOW)
            cards.terrain_line(canvas, place, self.board.ground, cell, None, self.scenario)
        advice = phrase("skirmish.advice", n=self.scenario.counting_turn)
        advice = phrase("skirmish.advice_held") if self.placing.held else advice
        color = theme.BAD if trouble else theme.MUTED
        canvas.icon("warning" if trouble else "bulb", space.left(20, 6).center, color, 18)
        canvas.label(canvas.texts.say(trouble or advice), space.rest, theme.SMALL, color)


def _foot(canvas: Canvas, screen: Space) -> tuple[Rect, Rect]:
    """The places of the map's choices and of the advice: side by side, where there is room."""
    is_wide = screen.rest.width >= _CHOICES_WIDTH + _ADVICE_WIDTH - 20
    rect = screen.bottom(map_choices.HEIGHT + 18 + (0 if is_wide else cards.LOW + 4), 0)
    canvas.fill(rect, theme.PANEL)
    canvas.foot = rect.height
    space = Space(Rect(rect.left + 10, rect.top + 8, rect.width - 10, rect.height - 18))
    if is_wide:
        return space.left(
            min(_CHOICES_WIDTH, space.rest.width - _ADVICE_WIDTH - 24), 24
        ), space.rest
    return space.bottom(map_choices.HEIGHT, 6), space.rest


def _camp_overlay(land: Land, team: Team) -> Overlay:
    cells, rim = CellSet(land.camps[team]), theme.lighter(TEAM[team], 0.7)
    return Overlay(land.shape, cells, TEAM[team], "faint", rim)
