"""The editor for a Circle the Cat board. The verdict and par follow every click."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.cat import CATS, Board, editing
from game.cat.codes import LARGEST
from game.cat.verdict import judge_blocks
from game.files.maps.editing.edited_board import EditedBoard
from game.files.maps.live_file import LiveFile
from game.files.maps.load import MapFile
from game.pathfinding import Cell
from game.text.phrases import phrase
from game.ui.garden.advice import Advice, about_marks
from game.ui.garden.view import Garden
from game.ui.shell.requests import PlayMap
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot, Pixel
from game.ui.toolkit.layout import Space

from .base import BaseEditorScene
from .prompts import rename_map

_SIZES = range(3, LARGEST + 1)


class CatEditorScene(BaseEditorScene):
    topic = "cat_editor"

    def __init__(self, services: Services, edited: EditedBoard) -> None:
        self.edited, self.garden = edited, Garden()
        super().__init__(services, self)
        self._advice = Advice()
        self._hovered: Cell | None = None
        self._holds_cat = False

    def keep_selection(self, during: Callable[[], None]) -> None:
        during()

    def close(self) -> None:
        self._advice.keep_only([])
        super().close()

    def update(self, seconds: float) -> bool:
        self._advice.keep_only([self.edited.now.board], self.edited.now.cat)
        return self.saving.update(seconds) | self._advice.update()

    def _put(self, board: Board | None) -> None:
        if board:
            self.edited.change(replace(self.edited.now, board=board))
        else:
            self.services.notices.show(phrase("cat_editor.no_game"))

    def _hover(self, pixel: Pixel) -> None:
        self._hovered = self.garden.camera.cell_at(pixel)

    def _click(self, pixel: Pixel) -> None:
        board, cell = self.edited.now.board, self.garden.camera.cell_at(pixel)
        holds_cat, self._holds_cat = self._holds_cat, cell == board.cat and not self._holds_cat
        if cell and cell != board.cat:
            self._put((editing.with_cat_on if holds_cat else editing.toggled)(board, cell))

    def _drop(self, pixel: Pixel) -> None:
        self._holds_cat = True
        self._click(pixel)

    def draw(self, canvas: Canvas) -> None:
        screen, edited = Space(canvas.area), self.edited
        bar = self.top_bar(canvas, screen)
        play = self.services.way_to(PlayMap(LiveFile(MapFile(edited.path, edited.now, ()), None)))
        self.draw_buttons(canvas, bar, play, edited.step)
        self.title(canvas, bar, "• " * edited.has_edits + canvas.texts.say(edited.now.name))
        self._draw_panel(canvas, self.side_panel(canvas, screen))
        advice = canvas.texts("cat_editor.put_cat" if self._holds_cat else "cat_editor.advice")
        widgets.strip(canvas, screen.bottom(widgets.STRIP_HEIGHT, 0), advice)
        self._draw_board(canvas, screen.rest)
        self._problems.draw(canvas, screen.rest, self.saving.problems)

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        puzzle, garden = self.edited.now, self.garden
        hovered = self._hovered if canvas.hovered == "garden" else None
        with canvas.clipped(rect):
            garden.draw_ground(canvas, rect, puzzle.board, hovered)
            if blocks := self._advice.answer(judge_blocks, puzzle.board, puzzle.cat):
                garden.draw_verdicts(canvas, blocks)
            garden.draw_pieces(canvas, puzzle.board, self._holds_cat, hovered)

        def pick_up(pixel: Pixel) -> bool:
            return garden.camera.cell_at(pixel) == puzzle.board.cat

        spot = Hotspot("garden", rect, click=self._click, hover=self._hover)
        canvas.add(spot._replace(pick_up=pick_up, drop=self._drop))

    def _draw_panel(self, canvas: Canvas, space: Space) -> None:
        puzzle, texts = self.edited.now, canvas.texts
        board = puzzle.board
        widgets.button(canvas, space.bottom(36), "editor.save_as", self.saving.save_as, icon="save")
        rename = partial(rename_map, self.services, self.edited)
        widgets.button(canvas, space.bottom(36), "editor.rename", rename, icon="pencil")

        def resize(size: int) -> None:
            self._put(editing.resized(board, size))

        def choose(cat: str) -> None:
            self.edited.change(replace(puzzle, cat=cat))

        widgets.stepper(canvas, space.bottom(32, 10), "cat_editor.size", board.size, _SIZES, resize)
        widgets.choice(canvas, space.bottom(32, 2), "cat.level", tuple(CATS), puzzle.cat, choose)
        widgets.caption(canvas, space.bottom(20), "cat.cat_caption")
        card = widgets.card(canvas, space.top(200), 12)
        words, is_winnable = self._advice.verdict(board, puzzle.cat)
        if par := self._advice.par(board, puzzle.cat):
            row = card.top(30, 4)
            end = canvas.text(texts("cat.par", n=len(par.blocks)), row.midleft, 22, bold=True)
            how = texts("cat.par_fewest" if par.is_fewest else "cat.par_found")
            canvas.text(how, (end + 8, row.centery + 3), theme.SMALL, theme.MUTED)
        color = {True: theme.GOOD, False: theme.BAD, None: theme.MUTED}[is_winnable]
        widgets.note(canvas, card, texts.say(words), 14, color)
        if is_winnable and (blocks := self._advice.answer(judge_blocks, board, puzzle.cat)):
            widgets.note(canvas, card, texts.say(about_marks(blocks)))
