"""A map whose units move freely: click one, see its range, walk it, undo."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.files.maps import MapFile
from game.files.texts import phrase
from game.files.watching import Watcher
from game.pathfinding import Cell
from game.tactics.battle import Battle
from game.tactics.commands import Command, Move, Walked
from game.tactics.history import History
from game.tactics.movement import moves_of
from game.tactics.scenario import Scenario
from game.tactics.units import Unit

from ... import theme, widgets
from ...board.arrow import draw_arrow
from ...board.view import BoardView
from ...canvas import Canvas
from ...layout import Space, columns
from ...scene import Scene
from . import cards, pieces
from .live_file import LiveFile
from .playback import Playback
from .selection import Selection

if TYPE_CHECKING:
    from ...app import App


class MapScene(Scene):
    def __init__(self, app: "App", file: MapFile, watcher: Watcher) -> None:
        super().__init__(app)
        self.live = LiveFile(file, watcher)
        self.board = BoardView(file.content.field)
        self.selection: Selection | None = None
        self._set(History.start(file.content))

    @property
    def battle(self) -> Battle:
        return self.history.now

    def _set(self, history: History) -> None:
        self.history = history
        self.playback = Playback(history.now)
        self.selection = None
        self.board.show(history.now.field)

    def select(self, unit: Unit | None) -> None:
        self.selection = Selection.of(moves_of(self.battle, unit)) if unit else None

    def order(self, command: Command) -> None:
        self.history, events = self.history.then(command)
        self.playback.play(events, self.battle)
        self.selection = None

    def _hover(self, cell: Cell) -> None:
        self.selection = self.selection and self.selection.steered(cell)

    def _click(self, cell: Cell | None) -> None:
        self.playback.skip()
        unit = self.battle.unit_at(cell) if cell else None
        chosen = self.selection
        if cell and chosen and not unit and chosen.moves.can_stop(cell):
            self.order(Move(chosen.unit.id, chosen.steered(cell).route))
        else:
            self.select(None if chosen and unit == chosen.unit else unit)

    def update(self, seconds: float) -> bool:
        was_playing = self.playback.event is not None
        self.playback.update(seconds)
        reloaded = self.live.update(seconds)
        if reloaded and self.live.file.content != self.battle.scenario:
            self._reload(self.live.file.content)
        return was_playing or reloaded or self.board.is_busy

    def _reload(self, scenario: Scenario) -> None:
        chosen = self.selection
        self._set(History.start(scenario))
        self.select(self.battle.unit(chosen.unit.id) if chosen else None)
        self.app.notices.show(phrase("map.reloaded"))

    def draw(self, canvas: Canvas) -> None:
        screen = Space(canvas.area)
        clear = partial(self.select, None)
        bar = self.top_bar(canvas, screen, clear if self.selection else None)
        self.board.zoom_buttons(canvas, bar)
        self.live.draw_button(canvas, bar)
        self.title(canvas, bar, canvas.texts.say(self.battle.scenario.name))
        panel = self.side_panel(canvas, screen)
        self._draw_board(canvas, screen.rest)
        canvas.add(self.board.hotspot(screen.rest, self._click, self._hover, clear))
        self.live.draw_problems(canvas, screen.rest)
        self._draw_panel(canvas, panel)

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        board, chosen, event = self.board, self.selection, self.playback.event
        with board.drawing(canvas, rect, chosen.overlays if chosen else ()):
            route = chosen.route if chosen and chosen.route[-1] == board.hovered else ()
            board.draw_cursor(canvas.surface, board.hovered)
            board.draw_cursor(canvas.surface, chosen.unit.at if chosen else None, theme.GOLD)
            draw_arrow(canvas.surface, board.camera, route)
            for unit in board.in_view(self.playback.shown.units):
                if not (event and event.unit.id == unit.id):
                    pieces.draw_unit(canvas, board, unit, board.camera.middle(unit.at))
            if isinstance(event, Walked):
                at = pieces.walking_position(board, event, self.playback.progress)
                pieces.draw_unit(canvas, board, event.unit, at)
            if chosen and len(route) > 1:
                pieces.draw_cost(canvas, board, chosen, route)

    def _draw_panel(self, canvas: Canvas, space: Space) -> None:
        history, cell = self.history, self.board.hovered
        undo = partial(self._set, history.turned_to(history.at - 1)) if history.at else None
        widgets.button(
            canvas, columns(space.bottom(), 1)[0], "common.undo", undo, icon="undo", key="ctrl+z"
        )
        unit = self.selection.unit if self.selection else cell and self.battle.unit_at(cell)
        movement = unit.kind.movement if unit else None
        cards.terrain_card(
            canvas, space.top(cards.TERRAIN_HEIGHT), self.board.ground, cell, movement
        )
        if unit:
            cards.unit_card(canvas, space.top(cards.UNIT_HEIGHT), unit)
        widgets.note(canvas, space, canvas.texts.say(self.battle.scenario.description))
