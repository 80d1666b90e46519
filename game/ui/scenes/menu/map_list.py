"""The maps to choose from: the shipped ones, and the user's own."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import Rect

from game.files.campaigns.shelf import on_shelf, zips_on_shelf
from game.files.disk.places import real_path, user_maps
from game.files.disk.watching import Watcher
from game.files.maps import win_in_one
from game.files.maps.catalog import Kind
from game.files.maps.live_file import LiveFile
from game.files.user.save_folder import under_way
from game.shipped import shipped
from game.tactics.puzzles.odds import GRADES
from game.ui.shell.requests import EditMap, PlayMap, ShowFolder
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Scroll

from . import daily_card
from .campaign_card import CampaignCard
from .map_card import TEXT_HEIGHT, MapCard
from .zip_card import ZipCard

SHELVES = ("battles", win_in_one.NAME, "puzzles", "examples", "yours")
_CARD_WIDTH, _PUZZLE_WIDTH, _GAP = 240, 150, 14
_HEADING = 26
_SECONDS_BETWEEN_LOOKS = 1

_Card = MapCard | CampaignCard | ZipCard
_Row = tuple[int, Callable[[Rect], None]]  # its height, and what draws it


class MapListScene(Scene):
    topic = "maps"

    def __init__(self, services: Services, shelf: str = SHELVES[0]) -> None:
        super().__init__(services)
        self._cards: dict[Path, _Card] = {}
        self._waited = 0.0
        self._daily = daily_card.DailyCard(services)
        self._choose(shelf)

    def _choose(self, shelf: str) -> None:
        self._shelf = shelf
        self._scroll = Scroll("list")
        self._daily.stop()
        self.resume()

    def resume(self) -> None:
        self._turns = {save.known_as: save.turn for save in reversed(under_way())}
        self.services.progress.refresh()
        self._look_for_maps()
        for card in self._cards.values():
            if isinstance(card, CampaignCard):
                card.follow_progress()

    def close(self) -> None:
        self._daily.stop()

    def _look_for_maps(self) -> None:
        folder = user_maps() if self._shelf == "yours" else shipped("maps") / self._shelf
        zips = {path: self._cards.get(path) or ZipCard(path) for path in zips_on_shelf(folder)}
        self._cards = {path: self._card(path, kind) for path, kind in on_shelf(folder).items()}
        self._cards |= zips
        for card in self._cards.values():
            card.refresh()

    def _card(self, path: Path, kind: Kind) -> _Card:
        known = self._cards.get(path)
        if kind == "map":
            return known if isinstance(known, MapCard) else MapCard(path)
        if isinstance(known, CampaignCard):
            return known
        return CampaignCard(path, self.services.progress)

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        listed, font = list(self._cards), self.services.preferences.font
        if self._shelf == "yours" and self._waited > _SECONDS_BETWEEN_LOOKS:
            self._waited = 0
            self._look_for_maps()
        if self._shelf == win_in_one.NAME and self._daily.update():
            return True
        # One card a frame, so that the list opens at once however many maps there are. Names
        # come before pictures, which take longer.
        if any(isinstance(card, MapCard) and card.load() for card in self._cards.values()):
            return True
        return any(card.prepare(font) for card in self._cards.values()) or listed != list(
            self._cards
        )

    def draw(self, canvas: Canvas) -> None:
        screen = Space(canvas.area)
        bar = self.top_bar(canvas, screen)
        keys = {shelf: f"maps.shelf_{shelf}" for shelf in SHELVES} | {
            win_in_one.NAME: "win_in_one.title"
        }
        shelves = {shelf: canvas.texts(key) for shelf, key in keys.items()}
        widgets.choice(
            canvas,
            bar.left(min(bar.rest.width, 130 * len(SHELVES))),
            "maps.shelf",
            shelves,
            self._shelf,
            self._choose,
        )
        self._draw_footer(canvas, screen.bottom(theme.BAR_HEIGHT, 0))
        window = screen.rest.inflate(-2 * _GAP, 0)
        if not self._cards:
            advice = canvas.texts("maps.none", folder=real_path(user_maps()))
            canvas.paragraph(
                advice, window.inflate(-160, -window.height // 2), 17, theme.MUTED, align=0.5
            )
            return
        rows = list(self._rows(canvas, window.width))
        total = sum(height + _GAP for height, _ in rows) + _GAP
        with self._scroll.showing(canvas, window, total) as content:
            space = Space(content.move(0, _GAP))
            for height, draw in rows:
                if (row := space.top(height, _GAP)).colliderect(window):
                    draw(row)

    def _rows(self, canvas: Canvas, width: int) -> Iterator[_Row]:
        cards = [c for c in self._cards.values() if not isinstance(c, ZipCard) or c.is_shown]
        if self._shelf != win_in_one.NAME:
            across = min(5, max(1, width // (_CARD_WIDTH + _GAP - 2)))
            yield from self._grid(canvas, cards, across, width // across * 11 // 20)
            return
        across = 8 if width > 8 * (_PUZZLE_WIDTH + _GAP) else 4  # either leaves no row half full
        yield daily_card.HEIGHT, partial(self._daily.draw, canvas)
        for grade in GRADES:
            graded = [card for card in cards if win_in_one.shipped_grade(card.path) == grade]
            yield _HEADING, partial(self._draw_heading, canvas, grade, graded)
            yield from self._grid(canvas, graded, across, width // across * 13 // 20)

    def _grid(self, canvas: Canvas, cards: list[_Card], across: int, tall: int) -> Iterator[_Row]:
        """Yield the rows of cards. ``tall`` is the height of each card's picture."""

        def draw(some: list[_Card], row: Rect) -> None:
            for card, rect in zip(some, columns(row, across, _GAP), strict=False):
                self._draw_card(canvas, rect, card)

        for first in range(0, len(cards), across):
            yield tall + TEXT_HEIGHT, partial(draw, cards[first : first + across])

    def _draw_heading(self, canvas: Canvas, grade: str, cards: list[_Card], row: Rect) -> None:
        texts, records, row = canvas.texts, self.services.records, row.move(0, 5)
        end = canvas.text(texts(f"win_in_one.grade_{grade}"), row.midleft, theme.HEADING, bold=True)
        canvas.text(
            texts(f"win_in_one.about_{grade}"), (end + 12, row.centery + 1), color=theme.MUTED
        )
        solved = sum(isinstance(card, MapCard) and card.is_won(records) for card in cards)
        words = texts("win_in_one.progress", n=solved, total=len(cards))
        canvas.text(words, row.midright, color=theme.GOLD if solved else theme.MUTED, align=1)

    def _draw_card(self, canvas: Canvas, rect: Rect, card: _Card) -> None:
        if isinstance(card, CampaignCard):
            card.draw(canvas, rect, self.services.way_to(PlayMap(card.path)))
        elif isinstance(card, ZipCard):
            card.draw(canvas, rect, self.services)
        else:
            turn = self._turns.get(card.known_as)
            card.draw(canvas, rect, partial(self._play, card), self.services.records, turn)

    def _draw_footer(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(rect, theme.PANEL)
        space = Space(rect, 8)
        widgets.button_at_right(canvas, space, "maps.folder", self._show_folder, icon="folder")
        new_map = self.services.way_to(EditMap())
        widgets.button_at_right(canvas, space, "menu.new_map", new_map, icon="pencil")
        space.left(0)
        canvas.label(canvas.texts("maps.drop"), space.rest, color=theme.MUTED)

    def _play(self, card: MapCard) -> None:
        """Open a card's map, which it has loaded already, unless its file has changed since."""
        self._daily.stop()
        watcher = Watcher(card.path)
        card.refresh()
        self.services.go(PlayMap(LiveFile(card.file, watcher) if card.file else card.path))

    def _show_folder(self) -> None:
        self._choose("yours")
        self.services.go(ShowFolder(user_maps()))
