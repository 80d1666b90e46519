"""The first screen."""

from contextlib import suppress

from pygame import Rect

from game.files.campaigns.load import Campaign, load_campaign
from game.files.campaigns.shelf import on_shelf
from game.files.disk.places import user_maps
from game.files.maps.catalog import campaign_at, campaign_of_save, locate
from game.files.maps.load import load_map
from game.files.user.replay_folder import all_replays
from game.files.user.save_folder import under_way
from game.files.yamltext.problems import BadFileError
from game.shipped import shipped
from game.ui.art.cat import cat
from game.ui.shell.requests import (
    Continue,
    EditMap,
    ListMaps,
    ListReplays,
    OpenLab,
    PlayCat,
    PlayMap,
    PlaySkirmish,
    Quit,
    Request,
)
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.system.background import in_background
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.fonts import lettering
from game.ui.toolkit.layout import Space, centred, columns

from .landscape import Landscape

_COLUMN = 340
_CAT = 190  # its height
_MOST_CAPTION = 40  # two lines
_LOADS_AHEAD_AFTER = 0.2  # seconds


class MenuScene(Scene):
    topic = "menu"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.landscape = Landscape(load_map(shipped("assets") / "menu.yaml").content)
        self._held: list[Campaign] = []
        self.resume()

    def resume(self) -> None:
        self._saves = under_way()
        self._has_replays = bool(all_replays())
        self._shown_for = 0.0

    def _load_ahead(self) -> None:
        """Read what a click may open. While a campaign is held, it is not loaded again."""
        saved = (campaign_of_save(locate(save.known_as)) for save in self._saves[:1])
        folders = [*(found[0] for found in saved if found), shipped("maps") / "campaign"]
        with suppress(BadFileError):  # the click will say why
            self._held = [load_campaign(path) for path in map(campaign_at, folders) if path]
        on_shelf(user_maps())  # which remembers what kind each file is

    def update(self, seconds: float) -> bool:
        if self._shown_for <= _LOADS_AHEAD_AFTER < self._shown_for + seconds:
            in_background(self._load_ahead)
        self._shown_for += seconds
        return self.landscape.update(self.services.animated(seconds))

    def draw(self, canvas: Canvas) -> None:
        screen = Space(canvas.area)
        column = screen.left(max(_COLUMN, canvas.area.width * 3 // 10), 0)
        self.landscape.draw(canvas, screen.rest)
        self._draw_cat(canvas)
        canvas.fill(column, theme.PANEL)
        canvas.fill(Rect(column.right - 4, 0, 4, column.height), theme.GOLD)
        games, saved = self._games(), next((s for s in self._saves[:1] if s.name), None)
        caption = canvas.texts("menu.saved", name=saved.name, n=saved.turn) if saved else ""
        caption_height = min(canvas.height_of(caption, _COLUMN - 64, 14), _MOST_CAPTION)
        height = 110 + 48 * len(games) + caption_height + 92
        space = Space(centred(column, _COLUMN - 64, height).move(0, -22))
        row = space.top(64, 0)
        shadow = lettering(canvas.texts("menu.title"), canvas.px(58), theme.INK, True, canvas.font)
        canvas.place(shadow, row.move(0, 4).center)
        canvas.text(canvas.texts("menu.title"), row.center, 58, theme.GOLD, bold=True, align=0.5)
        canvas.paragraph(
            canvas.texts("menu.motto"), space.top(38).move(0, 4), color=theme.MUTED, align=0.5
        )
        for index, (name, icon, action) in enumerate(games):
            rect = space.top(42, 6)
            widgets.button(canvas, rect, name, action, icon=icon, primary=index == 0, size=17)
            if saved and index == 0:
                row = space.top(caption_height, 0).move(0, -4)
                canvas.shortened(caption, row, 14, theme.MUTED, align=0.5)
        space.top(10, 0)
        for pair in self._tools():
            for (name, request), rect in zip(pair, columns(space.top(34, 6), 2, 6), strict=True):
                widgets.button(canvas, rect, name, self.services.way_to(request), size=14)
        foot = Space(Space(column, 12).bottom().move(-4, 0))
        self.common_buttons(canvas, foot)
        if self._has_replays:
            rect = foot.left(widgets.button_width(canvas, "menu.replays")).move(4, 0)
            show = self.services.way_to(ListReplays())
            widgets.button(canvas, rect, "menu.replays", show, icon="step_back")

    def _games(self) -> list[tuple[str, str, Action]]:
        way_to = self.services.way_to
        go_on = way_to(Continue([save.path for save in self._saves]))
        return [
            *([("menu.continue", "play", go_on)] if self._saves else []),
            ("menu.campaign", "flag", way_to(PlayMap(shipped("maps") / "campaign"))),
            ("menu.maps", "map", way_to(ListMaps())),
            ("menu.skirmish", "sword", way_to(PlaySkirmish())),
            ("menu.win_in_one", "target", way_to(ListMaps("win-in-one"))),
            ("menu.cat", "paw", way_to(PlayCat())),
        ]

    def _tools(self) -> list[list[tuple[str, Request]]]:
        valley = shipped("maps") / "examples" / "river-valley.yaml"
        return [
            [("menu.range", PlayMap(valley)), ("menu.lab", OpenLab())],
            [("menu.new_map", EditMap()), ("menu.quit", Quit())],
        ]

    def _draw_cat(self, canvas: Canvas) -> None:
        """Draw the cat, which cheers up when it is pointed at, and opens its game."""
        size, rect = canvas.px(_CAT), Rect(0, 0, _CAT * 4 // 5, _CAT)
        rect.center = canvas.area.right - 120, canvas.area.bottom - 84
        is_hovered = canvas.hovered == "the cat"
        canvas.place(cat("glee", size) if is_hovered else cat("sly", size, (-1, 0)), rect.center)
        play = self.services.way_to(PlayCat())
        canvas.add(Hotspot("the cat", rect, play, tip=canvas.texts("menu.cat")))
