"""A replay on the screen: the board, and under it the controls that move through time."""

import os
from functools import partial

from pygame import Rect

from game.files.user.replay_folder import is_kept, keep
from game.files.user.replays import Replay
from game.tactics.commands import Act, Move
from game.tactics.model.names import unit_name
from game.text.phrases import phrase
from game.ui.art.palette import DEEP
from game.ui.board.arrow import draw_arrow
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.view import BoardView
from game.ui.scenes.battle.animation.hero_fall import draw_hero_fall
from game.ui.scenes.battle.animation.pieces import draw_floating_words, draw_units
from game.ui.scenes.battle.board.wound_up import draw_wound_up
from game.ui.shell.requests import PlayOn, ShowFolder
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.more_menu import Groups, Option

from .scrubber import draw_scrubber
from .timeline import Timeline

_DECK = 132
_FAST = 3


class ReplayScene(Scene):
    topic = "replay"

    def __init__(self, services: Services, replay: Replay) -> None:
        super().__init__(services)
        self.replay, self.timeline = replay, Timeline(replay)
        self.timeline.toggle()
        self.board = BoardView(self.timeline.battle.field)
        # A picture that this machine lacks is no fault: the built-in look stands in for it.
        self.board.use_pictures(replay.map_path, self.timeline.battle.scenario)
        self._script = ScriptMarks()
        self._is_fast = False

    def update(self, seconds: float) -> bool:
        if self.services.dialog:
            return self.board.is_busy
        timeline, seconds = self.timeline, seconds * (_FAST if self._is_fast else 1)
        at = timeline.at
        changed = timeline.update(seconds, self.services.animated(seconds))
        if timeline.at != at:
            self._follow()
        if sight := timeline.playback.take_sight():
            self.board.bring_into_view(sight)
        while timeline.playback.sounds:
            self.services.sound.play(timeline.playback.sounds.pop())
        return changed or self.board.is_busy

    def _follow(self) -> None:
        if isinstance(self.timeline.order, Move | Act):
            self.board.bring_into_view(self.timeline.order.route[-1])

    def _step(self, way: int) -> None:
        self.timeline.step(way)
        self._follow()

    def _keep(self) -> None:
        with self.services.storing():
            self.replay = keep(self.replay)

    def _show_file(self) -> None:
        if not (self.replay.path and os.path.lexists(self.replay.path)):
            self._keep()
        if path := self.replay.path:
            self.services.notices.show(phrase("replay.is_file", file=path.name), seconds=10)
            self.services.go(ShowFolder(path.parent))

    def _play_on(self) -> None:
        self.timeline.jump(self.timeline.at)
        self.services.go(PlayOn(self.timeline.as_save()))

    def _toggle_fast(self) -> None:
        self._is_fast = not self._is_fast

    def more_options(self) -> Groups:
        fast = Option("battle.fast", self._toggle_fast, "fast", "s", self._is_fast, stays_open=True)
        folder = Option("replay.folder", self._show_file, "folder")
        return [[fast], self.board.zoom_options(), [folder]]

    def draw(self, canvas: Canvas) -> None:
        screen = Space(canvas.area)
        self.board.show(self.timeline.playback.shown.field)
        bar = self.top_bar(canvas, screen)
        self.board.add_pan_keys(canvas)
        kept = is_kept(self.replay.path)
        name = "replay.kept" if kept else "replay.keep"
        widgets.button_at_right(canvas, bar, name, None if kept else self._keep, icon="star")
        self.title(
            canvas, bar, canvas.texts("replay.title", name=self.timeline.battle.scenario.name)
        )
        deck = screen.bottom(_DECK, 0)
        self._draw_board(canvas, screen.rest)
        canvas.add(self.board.hotspot(screen.rest, lambda _: self.timeline.playback.skip()))
        canvas.fill(deck, theme.PANEL)
        space = Space(deck, 10)
        self._draw_caption(canvas, Space(space.top(28, 2)))
        draw_scrubber(canvas, space.top(36), self.timeline, self.replay.falls)
        self._draw_buttons(canvas, space)

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        board, surface, playback = self.board, canvas.surface, self.timeline.playback
        battle, order = playback.shown, self.timeline.order
        with board.drawing(canvas, rect):
            board.draw_cursor(surface, board.hovered)
            if isinstance(order, Move | Act) and len(order.route) > 1:
                draw_arrow(surface, board.camera, order.route)
            self._script.follow(battle)
            self._script.draw_under(surface, board)
            spent = {unit.id for unit in battle.units if unit.done and not battle.outcome}
            draw_units(surface, board, playback, spent, {})
            self._script.draw_over(surface, board, playback.units_in_place)
            draw_wound_up(surface, board, playback.still_to_land)
            draw_floating_words(canvas, board, playback)
            draw_hero_fall(canvas, rect, board, playback.hero_fall)

    def _draw_caption(self, canvas: Canvas, row: Space) -> None:
        timeline, texts, battle = self.timeline, canvas.texts, self.timeline.playback.shown
        turn = texts("battle.banner", team=phrase(f"team.{battle.team}"), n=battle.turn)
        chip = row.left(max(136, canvas.measure(turn, bold=True) + 20), 12)
        canvas.fill(chip, theme.darker(DEEP[battle.team], 0.35), 8)
        canvas.text(turn, chip.center, bold=True, align=0.5)
        count = texts("replay.count", n=timeline.at, total=timeline.length)
        at = row.right(canvas.measure(count) + 8).midright
        canvas.text(count, at, color=theme.MUTED, align=1)
        text = texts.say(timeline.caption)
        if unit := self.board.hovered and battle.unit_at(self.board.hovered):
            kind = unit.kind
            numbers = {"most": kind.health, "attack": kind.attack, "defense": kind.defense}
            text = texts("replay.unit", unit=unit_name(unit), health=unit.health, **numbers)
        canvas.shortened(text, row.rest.inflate(0, 8))  # two lines, unless a name is endless

    def _draw_buttons(self, canvas: Canvas, row: Space) -> None:
        timeline = self.timeline
        can_back, can_on = timeline.at > 0, timeline.at < timeline.length
        toggle = "pause" if timeline.is_playing else "play"
        for name, icon, key, action, is_able in (
            ("turn_back", "step_back", "shift+left", partial(timeline.step_turn, -1), can_back),
            ("order_back", "undo", "left", partial(self._step, -1), can_back),
            (toggle, toggle, "space", timeline.toggle, True),
            ("order_on", "redo", "right", partial(self._step, 1), can_on),
            ("turn_on", "step", "shift+right", partial(timeline.step_turn, 1), can_on),
        ):
            # Not the button's own key: its tip would hide the bar, and when greyed it would pan.
            canvas.shortcut(key, action)
            rect, enabled = row.left(100, 6), action if is_able else None
            widgets.button(
                canvas, rect, f"replay.{name}", enabled, icon=icon, primary=name == toggle
            )
        canvas.shortcut("home", partial(timeline.jump, 0))
        canvas.shortcut("end", partial(timeline.jump, timeline.length))
        play_on = None if timeline.battle.outcome else self._play_on
        widgets.button_at_right(canvas, row, "replay.play_on", play_on, icon="sword")
