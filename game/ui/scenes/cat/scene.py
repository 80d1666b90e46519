"""Circle the Cat: clicks become blocks."""

from functools import partial
from typing import TYPE_CHECKING

from game.cat import CATS
from game.cat.chase import Chase
from game.cat.dealing import deal
from game.files.texts import phrase
from game.pathfinding import Cell

from ... import widgets
from ...art.cat import Mood, cat
from ...canvas import Canvas, Hotspot, Pixel
from ...dialog import Dialog
from ...layout import Space
from ...scene import Scene
from .garden import Garden

if TYPE_CHECKING:
    from ...app import App


class CatScene(Scene):
    def __init__(self, app: "App", seed: int) -> None:
        super().__init__(app)
        self.garden = Garden()
        self._hovered: Cell | None = None
        self._shows_lines = False
        self._deal(seed)

    def _deal(self, seed: int) -> None:
        self._seed = seed
        self.chase = Chase((deal(seed),))

    def _back_to(self, moves: int) -> None:
        self.chase = self.chase.back_to(moves)
        self.garden.settle()

    def _hover(self, pixel: Pixel) -> None:
        self._hovered = self.garden.camera.cell_at(pixel)

    def _click(self, pixel: Pixel) -> None:
        cell, before = self.garden.camera.cell_at(pixel), self.chase.board
        if cell and self.chase.allows(cell):
            self.chase = self.chase.after_block(cell, CATS["classic"])
            self.garden.animate(before, self.chase.board)

    def update(self, seconds: float) -> bool:
        was_moving = self.garden.is_moving
        changed = self.garden.update(seconds)
        if was_moving and not self.garden.is_moving and self.chase.is_over:
            end = "won" if self.chase.board.trapped else "lost"
            mood: Mood = "sulk" if end == "won" else "glee"
            choices = [
                ("cat.new", partial(self._deal, self._seed + 1)),
                ("cat.retry", partial(self._back_to, 0)),
            ]
            text = phrase(f"cat.{end}_text", n=self.chase.moves)
            self.app.ask(Dialog(phrase(f"cat.{end}"), text, choices, partial(cat, mood)))
        return changed

    def draw(self, canvas: Canvas) -> None:
        screen, board, moves = Space(canvas.area), self.chase.board, self.chase.moves
        self.title(canvas, self.top_bar(canvas, screen), canvas.texts("menu.cat"))
        space = self.side_panel(canvas, screen)
        canvas.text(canvas.texts("cat.moves", n=moves), space.top().midleft, 22, bold=True)
        toggle = partial(setattr, self, "_shows_lines", not self._shows_lines)
        widgets.switch(canvas, space.top(), "cat.lines", self._shows_lines, toggle)
        widgets.button(canvas, space.top(), "common.undo", partial(self._back_to, moves - 1))
        widgets.button(canvas, space.top(), "cat.retry", partial(self._back_to, 0))
        widgets.button(canvas, space.top(), "cat.new", partial(self._deal, self._seed + 1))
        cell = self._hovered if canvas.hovered == "garden" else None
        with canvas.clipped(screen.rest):
            self.garden.draw_ground(canvas, screen.rest, board, cell)
            if self._shows_lines:
                self.garden.draw_lines(canvas, board)
            self.garden.draw_pieces(canvas, board, False, cell)
            if self._shows_lines:
                self.garden.draw_stops(canvas, board)
        canvas.add(Hotspot("garden", screen.rest, click=self._click, hover=self._hover))
