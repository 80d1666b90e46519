"""Circle the Cat: its screen, on which clicks become blocks."""

from functools import partial

from pygame import Rect

from game.cat.chase import Chase
from game.cat.clever import is_enclosed
from game.files.maps.editing.edited_board import EditedBoard
from game.pathfinding import Cell
from game.text.phrases import phrase
from game.ui.art.cat import cat as cat_picture
from game.ui.art.cat import sign
from game.ui.board.arrow import draw_arrow
from game.ui.garden.advice import outlook
from game.ui.shell.file_problems import FileProblems
from game.ui.shell.requests import Back, EditMap, ListMaps
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot, Pixel
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import Scroll

from . import ending, sharing
from .controls import Controls, Start
from .panel import draw_panel
from .session import Session


class CatScene(Scene):
    topic = "cat"

    def __init__(self, services: Services, start: Start, cat: str | None) -> None:
        super().__init__(services)
        self.controls = Controls(services, start, cat)
        self._problems = FileProblems()
        self._briefing = Scroll("briefing")
        self._hovered: Cell | None = None
        self._ended: object = None  # the finished chase whose ending has been shown
        self._was_sealed = True

    def close(self) -> None:
        """Store the game and any win, as the player may leave while the cat is still sulking."""
        if self._is_newly_over:
            self.controls.record_win()
        self.controls.store_game()
        self.controls.stop_thinking()

    def rescue(self) -> None:
        self.close()

    def _hover(self, pixel: Pixel) -> None:
        session = self.controls.session
        self._hovered = session.garden.camera.cell_at(pixel) if session else None

    def _click(self, pixel: Pixel) -> None:
        self._hover(pixel)
        session = self.controls.session
        if self.controls.demo:
            self.controls.stop_watching()
        elif session and self._hovered and not session.to_play and session.block(self._hovered):
            self.services.sound.play("block")

    def update(self, seconds: float) -> bool:
        if self.controls.update(seconds):
            return True
        session, demo = self.controls.session, self.controls.demo
        assert session is not None
        animated = self.services.animated(seconds)
        changed = session.update(seconds, animated) | bool(demo and demo.update(seconds, animated))
        self.controls.store_game()
        if session.is_sealed and not self._was_sealed:
            self.services.notices.show(phrase("cat.sealed"))
            self.services.sound.play("heal")
        self._was_sealed = session.is_sealed
        # The card gives stars, so it waits for par.
        has_par = session.advice.about(outlook, session.start, session.cat).done()
        if self._is_newly_over and has_par and not session.garden.is_moving:
            self._ended = session.chase
            self.controls.record_win()
            self.services.sound.play("win" if session.chase.board.trapped else "meow")
            self.services.ask(ending.card(self.services, self.controls, session))
        return changed

    @property
    def _is_newly_over(self) -> bool:
        session = self.controls.session
        return bool(session and session.chase.is_over and self._ended is not session.chase)

    def draw(self, canvas: Canvas) -> None:
        screen, controls = Space(canvas.area), self.controls
        session, stop = controls.session, controls.stop_watching if controls.demo else None
        self._draw_bar(canvas, self.top_bar(canvas, screen, stop))
        panel = self.side_panel(canvas, screen)
        if session:
            hovered = self._hovered if canvas.hovered == "garden" else None
            with canvas.clipped(screen.rest):
                if controls.demo:
                    _draw_session(canvas, screen.rest, controls.demo)
                else:
                    helps = controls.is_coached, controls.shows_lines
                    _draw_session(canvas, screen.rest, session, hovered, *helps)
            canvas.add(Hotspot("garden", screen.rest, click=self._click, hover=self._hover))
        else:
            canvas.place(cat_picture("blink", canvas.px(120)), screen.rest.center)
        if controls.live:
            self._problems.draw(canvas, screen.rest, controls.live.problems)
        streak = self.services.records.streak("cat", controls.day) if controls.day else 0
        draw_panel(canvas, panel, controls, self._briefing, streak)

    def _draw_bar(self, canvas: Canvas, bar: Space) -> None:
        services, controls = self.services, self.controls
        session = controls.session
        edit = self._edit if session and not Chase((session.start,)).is_over else None
        widgets.button(canvas, bar.right(), "cat.edit", edit, icon="pencil", key="m")
        share = partial(sharing.offer_code, services, controls, session.start) if session else None
        for name, action in (
            ("cat.code", share),
            ("cat.daily", controls.play_daily),
            ("cat.puzzles", services.way_to(ListMaps("puzzles"))),
        ):
            rect = bar.right(widgets.button_width(canvas, name, False) - 8)
            widgets.button(canvas, rect, name, action)
        if controls.live:
            self._problems.draw_button(canvas, bar, controls.live.problems)
            title = canvas.texts.say(controls.live.file.content.name)
        else:
            title = canvas.texts("cat.daily_title" if controls.day else "menu.cat")
        self.title(canvas, bar, title)

    def _edit(self) -> None:
        controls, language = self.controls, self.services.texts.language
        assert controls.session is not None
        controls.session.is_helped = True  # the editor marks the winning blocks
        if controls.is_trial:
            self.services.go(Back())
        elif controls.live:
            self.services.go(EditMap(controls.live.file.path))
        else:
            board = controls.session.start
            self.services.go(EditMap(EditedBoard.new(language, board, controls.cat)))


def _draw_session(
    canvas: Canvas,
    rect: Rect,
    session: Session,
    hovered: Cell | None = None,
    is_coached: bool = False,
    shows_lines: bool = False,
) -> None:
    garden, board = session.garden, session.shown
    is_busy = session.is_thinking or bool(session.to_play)
    can_block = hovered and session.chase.allows(hovered) and not is_busy
    garden.draw_ground(canvas, rect, board, hovered if can_block else None)
    is_at_rest = not (garden.is_moving or is_busy or session.chase.is_over)
    hint = session.hint() if is_at_rest else None
    shows_lines = shows_lines and is_at_rest and not hint  # whose way out would cross them
    if shows_lines:
        garden.draw_lines(canvas, board, session.cat == "classic")
    if is_at_rest and (is_coached or session.mistake):
        future = session.blocks()
        if blocks := future.result() if future.done() else None:
            garden.draw_verdicts(canvas, blocks)
    if hint:
        draw_arrow(canvas.surface, garden.camera, hint[1].route, theme.BAD)
        garden.put(canvas, sign("hint", garden.size), hint[0])
    if session.mistake:
        garden.put(canvas, sign("stop", round(garden.size * 1.4)), session.mistake)
    garden.draw_pieces(canvas, board, is_enclosed(board), hovered)
    if shows_lines:
        garden.draw_stops(canvas, board)
