"""A zip in the user's folder. It has a card until it has been added, which then has its own."""

from concurrent.futures import Future
from pathlib import Path

from pygame import Rect

from game.files.disk.watching import fingerprint
from game.files.sharing.unpacking import Contents, contents_of, folder_holding
from game.files.sharing.zips import read_zip
from game.files.yamltext.problems import BadFileError, Problem
from game.ui.board.preview import LatePreview
from game.ui.shell.requests import PlayMap, PlayZip
from game.ui.shell.services import Services
from game.ui.system.background import ends_in_time, in_background
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space

from .map_card import draw_caption, draw_problem, draw_tag, picture_frame

_Found = Contents | Problem | Path  # a path: one of its files, as added


class ZipCard:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._found: _Found | None = None
        self._looking: Future[_Found] | None = None
        self._fingerprint: object = None
        self._picture = LatePreview()

    @property
    def is_shown(self) -> bool:
        return isinstance(self._found, Contents | Problem)

    def refresh(self) -> None:
        """Forget what was found if the zip has changed, has been added, or is added no longer."""
        found = self._found
        is_added = isinstance(found, Contents) and folder_holding(found.zip)
        is_removed = isinstance(found, Path) and not found.exists()
        if is_added or is_removed or fingerprint(self.path) != self._fingerprint:
            self._found = None

    def prepare(self, font: str) -> bool:
        """Look into the zip, or paint its picture. False if there is no need."""
        if self._found:
            return self._picture.prepare(font)
        if not self._looking:
            self._fingerprint, self._looking = fingerprint(self.path), in_background(self._look)
        if ends_in_time(self._looking):
            self._found, self._looking = self._looking.result(), None
        return True

    def _look(self) -> _Found:
        try:
            sent = read_zip(self.path)
            folder = folder_holding(sent)
            return folder / min(sent.files) if folder else contents_of(sent)
        except BadFileError as error:
            return error.problems[0]

    def draw(self, canvas: Canvas, rect: Rect, services: Services) -> None:
        name, found, texts = f"zip {self.path.name}", self._found, canvas.texts
        space = Space(widgets.face(canvas, rect, name, theme.CARD), 8)
        if isinstance(found, Problem):
            tip = draw_problem(canvas, space, self.path.name, found)
            canvas.add(Hotspot(name, rect, services.way_to(PlayMap(self.path)), tip=tip))
        elif isinstance(found, Contents):
            frame = picture_frame(space)
            canvas.fill(frame, theme.BACKDROP)
            if found.scenario:
                self._picture.draw(canvas, frame, found.scenario, self.path)
            else:
                canvas.icon("map", frame.center, theme.MUTED, 48)
            draw_tag(canvas, frame, texts("zip.tag"), "plus", theme.TEXT)
            about = texts.say(found.description) or self.path.name
            tip = draw_caption(canvas, space, texts.say(found.name), about)
            canvas.add(Hotspot(name, rect, services.way_to(PlayZip(found)), tip=tip))
