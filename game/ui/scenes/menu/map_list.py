"""The maps to choose from: the shipped ones, and the user's own."""

import math
from functools import partial
from pathlib import Path

from pygame import Rect

from game.files.campaigns.shelf import on_shelf
from game.files.disk.places import real_path, user_maps
from game.files.disk.watching import Watcher
from game.files.maps.catalog import Kind
from game.files.maps.live_file import LiveFile
from game.files.user.save_folder import under_way
from game.shipped import shipped
from game.ui.shell.requests import EditMap, PlayMap, ShowFolder
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Scroll

from .campaign_card import CampaignCard
from .map_card import TEXT_HEIGHT, MapCard

SHELVES = ("battles", "puzzles", "examples", "yours")
_CARD_WIDTH, _GAP = 240, 14
_SECONDS_BETWEEN_LOOKS = 1


class MapListScene(Scene):
    topic = "maps"

    def __init__(self, services: Services, shelf: str = SHELVES[0]) -> None:
        super().__init__(services)
        self._cards: dict[Path, MapCard | CampaignCard] = {}
        self._waited = 0.0
        self._choose(shelf)

    def _choose(self, shelf: str) -> None:
        self._shelf = shelf
        self._scroll = Scroll("list")
        self.resume()

    def resume(self) -> None:
        self._turns = {save.known_as: save.turn for save in reversed(under_way())}
        self.services.progress.refresh()
        self._look_for_maps()
        for card in self._cards.values():
            if isinstance(card, CampaignCard):
                card.follow_progress()

    def _look_for_maps(self) -> None:
        folder = user_maps() if self._shelf == "yours" else shipped("maps") / self._shelf
        self._cards = {path: self._card(path, kind) for path, kind in on_shelf(folder).items()}
        for card in self._cards.values():
            card.refresh()

    def _card(self, path: Path, kind: Kind) -> MapCard | CampaignCard:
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
        # One card a frame, so that the list opens at once however many maps there are.
        return any(card.prepare(font) for card in self._cards.values()) or listed != list(
            self._cards
        )

    def draw(self, canvas: Canvas) -> None:
        screen = Space(canvas.area)
        bar = self.top_bar(canvas, screen)
        shelves = widgets.named(canvas, "maps.shelf", SHELVES)
        widgets.choice(
            canvas, bar.left(130 * len(SHELVES)), "maps.shelf", shelves, self._shelf, self._choose
        )
        self._draw_footer(canvas, screen.bottom(theme.BAR_HEIGHT, 0))
        window = screen.rest.inflate(-2 * _GAP, 0)
        if not self._cards:
            advice = canvas.texts("maps.none", folder=real_path(user_maps()))
            canvas.paragraph(
                advice, window.inflate(-160, -window.height // 2), 17, theme.MUTED, align=0.5
            )
            return
        across = min(5, max(1, window.width // (_CARD_WIDTH + _GAP - 2)))
        height = window.width // across * 11 // 20 + TEXT_HEIGHT
        cards = list(self._cards.values())
        total = math.ceil(len(cards) / across) * (height + _GAP) + _GAP
        with self._scroll.showing(canvas, window, total) as content:
            for index, card in enumerate(cards):
                top = content.top + _GAP + index // across * (height + _GAP)
                row = Rect(content.left, top, content.width, height)
                if row.colliderect(window):
                    self._draw_card(canvas, columns(row, across, _GAP)[index % across], card)

    def _draw_card(self, canvas: Canvas, rect: Rect, card: MapCard | CampaignCard) -> None:
        if isinstance(card, CampaignCard):
            card.draw(canvas, rect, self.services.way_to(PlayMap(card.path)))
        else:
            turn = self._turns.get(card.known_as)
            card.draw(canvas, rect, partial(self._play, card), self.services.records, turn)

    def _draw_footer(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(rect, theme.PANEL)
        space = Space(rect, 8)
        width = widgets.button_width(canvas, "maps.folder")
        widgets.button(canvas, space.right(width), "maps.folder", self._show_folder, icon="folder")
        width = widgets.button_width(canvas, "menu.new_map")
        widgets.button(
            canvas,
            space.right(width),
            "menu.new_map",
            self.services.way_to(EditMap()),
            icon="pencil",
        )
        at = (space.rest.left + 8, rect.centery)
        canvas.text(canvas.texts("maps.drop"), at, color=theme.MUTED, width=space.rest.width - 8)

    def _play(self, card: MapCard) -> None:
        """The card has loaded the map already, unless its file has changed since."""
        watcher = Watcher(card.path)
        card.refresh()
        self.services.go(PlayMap(LiveFile(card.file, watcher) if card.file else card.path))

    def _show_folder(self) -> None:
        self._choose("yours")
        self.services.go(ShowFolder(user_maps()))
