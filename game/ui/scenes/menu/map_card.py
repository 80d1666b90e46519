"""One map in the list: its picture and name, or what is wrong with it."""

from concurrent.futures import Future
from functools import cached_property, partial
from pathlib import Path

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.cat.par_search import stars
from game.files.disk.watching import fingerprint
from game.files.maps.cat_puzzles import Puzzle
from game.files.maps.catalog import identity
from game.files.maps.load import MapFile, load_any
from game.files.user.records import Records, map_key, par_key
from game.files.yamltext.problems import BadFileError, Problem
from game.tactics.model.names import in_words
from game.tactics.model.scenario import Scenario
from game.tactics.puzzles import is_puzzle
from game.text.texts import Texts
from game.ui.art.awards import row_of_stars
from game.ui.board.preview import preview
from game.ui.garden.view import Garden
from game.ui.system.background import ends_in_time, in_background
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.layout import Space
from game.ui.toolkit.theme import SMALL

TEXT_HEIGHT = 98
_ROOM_FOR_FIGURES = 260  # pixels


class MapCard:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.file: MapFile[Scenario | Puzzle] | None = None
        self.problem: Problem | None = None
        self._loading: Future[MapFile[Scenario | Puzzle]] | None = None
        self._fingerprint: object = None
        self._picture = Surface((0, 0))
        self._wanted_size = (0, 0)

    # These ask the disk, and most cards of a long list are never drawn.
    @cached_property
    def known_as(self) -> str:
        return identity(self.path)

    @cached_property
    def _keys(self) -> tuple[str, str]:
        return map_key(self.path), map_key(self.path, is_helped=True)

    @cached_property
    def _par_key(self) -> str:
        return par_key(self.path)

    def is_won(self, records: Records) -> bool:
        return any(map(records.best, self._keys))

    def refresh(self) -> None:
        """Forget what was loaded if the file has changed."""
        if (self.file or self.problem) and fingerprint(self.path) != self._fingerprint:
            self.file = self.problem = None

    def load(self) -> bool:
        """Read the file, once the card has been drawn. False if there is no need."""
        if self.file or self.problem or not any(self._wanted_size):
            return False
        if not self._loading:
            self._fingerprint, self._picture = fingerprint(self.path), Surface((0, 0))
            self._loading = in_background(partial(load_any, self.path))
        if ends_in_time(self._loading):
            loaded, self._loading = self._loading, None
            try:
                self.file = loaded.result()
            except BadFileError as error:
                self.problem = error.problems[0]
        return True

    def prepare(self, font: str) -> bool:
        """Paint its picture at the size that it was last drawn. False if there is no need."""
        if not self.file or self._picture.get_size() == self._wanted_size:
            return False
        self._picture = _picture_of(self.file, self._wanted_size, font)
        return True

    def draw(
        self, canvas: Canvas, rect: Rect, play: Action, records: Records, turn: int | None
    ) -> None:
        """Draw the card. ``turn`` is that of any battle under way on its map."""
        name = f"map {self.path.name}"
        space = Space(widgets.face(canvas, rect, name, theme.CARD), 8)
        if self.problem:
            tip = draw_problem(canvas, space, self.path.name, self.problem)
        else:
            tip = self._draw_map(canvas, space, records, turn)
        canvas.add(Hotspot(name, rect, play, tip=tip))

    def _about(self, texts: Texts) -> str:
        """In place of a description: the file's name, and a battle's goal if it has just one."""
        content = self.file and self.file.content
        if not isinstance(content, Scenario) or content.is_sandbox or content.goals[1:]:
            return self.path.name
        return f"{self.path.name}\n{texts.say(in_words(content, content.goals[0]))}"

    def _draw_map(self, canvas: Canvas, space: Space, records: Records, turn: int | None) -> str:
        """Draw the map's picture, tags and caption, and return the card's tooltip."""
        frame = picture_frame(space)
        self._wanted_size = canvas.pixels(frame).size if not canvas.pressed else self._wanted_size
        canvas.fill(frame, theme.BACKDROP)
        title, text = self.path.name, ""
        if self.file:
            with canvas.clipped(frame):
                canvas.place(
                    self._picture, (frame.left + frame.width / 2, frame.top + frame.height / 2)
                )
            title = canvas.texts.say(self.file.content.name)
            text = canvas.texts.say(self.file.content.description) or self._about(canvas.texts)
        best, helped = map(records.best, self._keys)
        if self.file and (best or helped):
            won = "maps.won" if isinstance(self.file.content, Scenario) else "maps.circled"
            words = canvas.texts(won, n=best) if best else canvas.texts("maps.helped")
            if isinstance(self.file.content, Scenario) and is_puzzle(self.file.content):
                draw_solved(canvas, frame, is_unaided=bool(best))
            else:
                draw_tag(canvas, frame, words, "star", theme.GOLD)
        if best and (par := records.best(self._par_key)):
            earned = row_of_stars(canvas.px(20), stars(best, par))
            canvas.place(earned, (frame.right - 36, frame.top + 16))
        if turn:
            words = canvas.texts("maps.under_way", n=turn)
            draw_tag(canvas, Space(frame).bottom(32), words, "play", theme.TEXT)
        return draw_caption(canvas, space, title, text)


def picture_frame(card: Space) -> Rect:
    """Takes the picture's place from the top of a card, and leaves the caption's."""
    return card.top(card.rest.height + 11 - TEXT_HEIGHT, 6)


def draw_caption(canvas: Canvas, space: Space, name: str, description: str) -> str:
    """Draw a name and a description. Return a tooltip with whichever had to be shortened."""
    whole_name = canvas.shortened(name, space.top(24, 0), 16, bold=True)
    height = min(canvas.height_of(description, space.rest.width, SMALL), space.rest.height + 4)
    whole_description = canvas.shortened(description, space.top(height), SMALL, theme.MUTED)
    return "\n".join(filter(None, (whole_name, whole_description)))


def draw_problem(canvas: Canvas, space: Space, name: str, problem: Problem) -> str:
    """Draw what is wrong with a file, over the whole card, and return a tooltip."""
    head = Space(space.top(30, 4))
    canvas.icon("warning", head.left(26, 6).center, theme.BAD, 24)
    tip = canvas.shortened(name, head.rest, 16, bold=True)
    text = problem.message(canvas.texts)
    if problem.typed:
        text = canvas.texts("maps.problem", line=problem.line, cause=text)
    canvas.paragraph(text, space.rest, SMALL, theme.BAD)
    return tip


def picture_of_map(scenario: Scenario, size: tuple[int, int], font: str, path: Path) -> Surface:
    """A map's preview. A small puzzle's is drawn large first, so that units keep their figures."""
    if not is_puzzle(scenario) or size[0] > _ROOM_FOR_FIGURES:
        return preview(scenario, size, font, map_path=path)
    return smoothscale(preview(scenario, (2 * size[0], 2 * size[1]), font, map_path=path), size)


def _picture_of(file: MapFile[Scenario | Puzzle], size: tuple[int, int], font: str) -> Surface:
    content = file.content
    if isinstance(content, Scenario):
        return picture_of_map(content, size, font, file.path)
    picture = Surface(size)
    picture.fill(theme.BACKDROP)
    canvas, garden = Canvas(picture, Texts(), 1), Garden()
    garden.draw_ground(canvas, canvas.area, content.board, None)
    garden.draw_pieces(canvas, content.board, worried=False, watching=None)
    return picture


def draw_solved(canvas: Canvas, picture: Rect, is_unaided: bool) -> None:
    key, icon, color = (
        ("solved", "star", theme.GOLD) if is_unaided else ("with_hints", "bulb", theme.GOOD)
    )
    draw_tag(canvas, picture, canvas.texts(f"win_in_one.{key}"), icon, color)


def draw_tag(canvas: Canvas, frame: Rect, text: str, icon: str, color: theme.Color) -> None:
    tag = Rect(frame.left + 4, frame.top + 4, canvas.measure(text, SMALL, bold=True) + 36, 24)
    canvas.fill(tag, color, 12)
    canvas.icon(icon, (tag.left + 14, tag.centery), theme.INK, 15)
    canvas.text(text, (tag.left + 26, tag.centery), SMALL, theme.INK, bold=True)
