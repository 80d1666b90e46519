"""Circle the Cat: its screen, on which clicks become blocks."""

from functools import partial

from pygame import Rect

from game.cat.chase import Chase
from game.cat.clever import is_enclosed
from game.files.maps.editing.edited_board import EditedBoard
from game.pathfinding import Cell
from game.ui.art.cat import cat as cat_picture
from game.ui.art.cat import sign
from game.ui.board.arrow import draw_arrow
from game.ui.garden.advice import outlook
from game.ui.shell.file_problems import FileProblems
from game.ui.shell.requests import Back, EditMap
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot, Pixel
from game.ui.toolkit.layout import Space, centred
from game.ui.toolkit.more_menu import Groups, Option
from game.ui.toolkit.scroll import Passage, Scroll

from . import ending, sharing
from .buttons import draw_buttons
from .controls import Controls, Start
from .new_board import NewBoardCard
from .session import Session
from .status import draw_status

_BOARD_SHAPE = 1.2  # its width, to a height of 1
_NARROWEST_COLUMN = 200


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
            self.services.sound.play("heal")
        self._was_sealed = session.is_sealed
        # The card gives stars, so it waits for par.
        has_par = session.advice.about(outlook, session.start, session.cat).done()
        is_quiet = not (session.garden.is_moving or self.services.dialog)
        if self._is_newly_over and has_par and is_quiet:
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
        stop = controls.stop_watching if controls.demo else None
        self._draw_bar(canvas, self.top_bar(canvas, screen, stop))
        board, column = _board_and_column(screen.rest)
        with canvas.clipped(screen.rest):  # and not to the board, which the cat may run off
            self._draw_board(canvas, board)
        self._draw_column(canvas, Space(column))
        if controls.live:
            self._problems.draw(canvas, board, controls.live.problems)

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        controls = self.controls
        if not controls.session:
            canvas.place(cat_picture("blink", canvas.px(120)), rect.center)
            return
        if controls.demo:
            _draw_session(canvas, rect, controls.demo)
        else:
            hovered = self._hovered if canvas.hovered == "garden" else None
            helps = controls.is_coached, controls.shows_lines
            _draw_session(canvas, rect, controls.session, hovered, *helps)
        canvas.add(Hotspot("garden", rect, click=self._click, hover=self._hover))

    def _draw_column(self, canvas: Canvas, column: Space) -> None:
        controls = self.controls
        draw_buttons(canvas, column, controls)
        streak = self.services.records.streak("cat", controls.day) if controls.day else 0
        draw_status(canvas, column, controls, streak)
        if controls.live and column.rest.height > 0:
            text = canvas.texts.say(controls.live.file.content.description)
            passage = Passage(text, 14, theme.MUTED)
            self._briefing.show_text(canvas, column.rest.inflate(-20, 0), [passage])

    def _draw_bar(self, canvas: Canvas, bar: Space) -> None:
        controls, texts = self.controls, canvas.texts
        widgets.button_at_right(canvas, bar, "cat.new", self._choose_board, icon="plus", key="b")
        if controls.live:
            self._problems.draw_button(canvas, bar, controls.live.problems)
            title = texts.say(controls.live.file.content.name)
        elif controls.day:
            title = texts("cat.daily_title", day=controls.day)
        else:
            title = texts("menu.cat")
        kind = texts(f"cat.against_{controls.cat}")
        if controls.grade and not controls.live:
            kind += " · " + texts(f"cat.grade_{controls.grade}")
        canvas.text(kind, bar.right(canvas.measure(kind) + 6).midleft, color=theme.MUTED)
        self.title(canvas, bar, title)

    def more_options(self) -> Groups:
        controls, session = self.controls, self.controls.session
        watch = controls.watch_par if session and session.par else None
        share = partial(sharing.show_code, self.services, session.start) if session else None
        edit = self._edit if session and not Chase((session.start,)).is_over else None
        return [
            [Option(*controls.next_step, "step", "n"), Option("cat.watch", watch, "play", "w")],
            [Option("cat.code", share, "copy"), Option("cat.edit", edit, "pencil", "m")],
        ]

    def _choose_board(self) -> None:
        self.services.ask(NewBoardCard(self.services, self.controls))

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


def _board_and_column(area: Rect) -> tuple[Rect, Rect]:
    """The largest place for the board, and the column beside it: together, in the middle."""
    board_width = round(area.height * _BOARD_SHAPE)
    room = area.width - board_width - 2 * theme.GAP
    column_width = min(max(room, _NARROWEST_COLUMN), theme.PANEL_WIDTH)
    both = Space(area.clip(centred(area, board_width + column_width + 2 * theme.GAP, area.height)))
    both.right(0)
    column = both.right(column_width, 0).inflate(0, -4 * theme.GAP)
    return both.rest, column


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
    if shows_lines and is_at_rest and not hint:  # whose way out would cross them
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
