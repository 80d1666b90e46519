"""The one card that edits anything in the table of keys, and the ways to open it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from pygame import Rect

from game.files.maps.built_in import built_in
from game.files.maps.keys import TERRAIN_KEYS
from game.tactics.editing.conditions import SECTIONS
from game.tactics.editing.ground import PLAIN, free_symbol
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.names import terrain_name, unit_name
from game.tactics.model.terrain import Terrain
from game.tactics.model.units import Unit
from game.ui.scenes.editor.tools import Tools
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import heading, modal_card
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import BAR

from .fields import Field, map_field, table_key, unit_field
from .form import WIDTH
from .questions import ways_to_add
from .rows import Row, Rows, is_list, with_parts
from .sheets import REST, UNIT_PAGES, Pages, Sheet, Sheets

_HEIGHT = 620  # where the window has room
_GOAL_PAGES: Pages = {"goal": ("rout_wins", "goal"), "lose": ("lose",), "medals": ("medals",)}
_DETAIL_PAGES: Pages = {
    "story": ("description", "hint", "author", "theme"),
    "rules": ("opponent", REST, "allies"),
}
_NOT_DETAILS = ("name", "zone_of_control", "rout_wins", "events", *SECTIONS)


def open_unit(services: Services, tools: Tools) -> None:
    Card(services, Sheet(unit_field(tools), UNIT_PAGES, "numbers")).open()


def open_goals(services: Services, tools: Tools) -> None:
    Card(services, Sheet(map_field(tools), _GOAL_PAGES, "goal", "form.goals_title")).open()


def open_details(services: Services, tools: Tools) -> None:
    title = "form.details_title"
    Card(services, Sheet(map_field(tools), _DETAIL_PAGES, "story", title, _NOT_DETAILS)).open()


def open_events(
    services: Services, tools: Tools, event: int | None = None, arrival: int | None = None
) -> None:
    """Open the list of events; or the card of the event at an index, or of one of its arrivals."""
    card = Card(services, Sheet(map_field(tools), {"": ("events",)}, title="form.events"))
    if event is not None:
        field = card.pile[0].subject.parts()["events"].item(event)
        card.look_into(field if arrival is None else field.parts()["arrive"].item(arrival))
        del card.pile[0]  # so that Done goes back to the board
    card.open()


class Card(Sheets):
    """Its changes are made at once, and each is a step to undo."""

    def draw(self, canvas: Canvas, close: Action) -> None:
        sheet, texts = self.pile[-1], canvas.texts
        leave = self.go_back if self.pile[1:] else close
        space = modal_card(canvas, WIDTH, min(_HEIGHT, canvas.area.height - 24), leave)
        heading(canvas, space, self._title(canvas, sheet), may_shorten=True)
        if len(sheet.pages) > 1:
            pages = tuple(sheet.pages)
            widgets.choice(canvas, space.top(34, 12), "form.page", pages, sheet.page, sheet.turn_to)
        if sheet.is_question:
            widgets.button(canvas, Space(space.bottom(38)).right(130), "common.cancel", leave)
            rows = list(Rows(self, canvas).of_question(sheet.subject))
        else:
            fields = [each for field in sheet.fields() for each in with_parts(field)]
            self.draw_foot(canvas, space, [field for field in fields if is_list(field)], leave)
            rows = [row for field in fields for row in Rows(self, canvas).of(field)]
        if self.complaint:
            canvas.shortened(texts.say(self.complaint), space.bottom(42, 4), 14, theme.BAD)
        elif _has_picture(sheet.subject.get()) and any(f.key.name == "look" for f in fields):
            canvas.label(texts("editor.has_image"), space.bottom(22, 4), 14, theme.MUTED)
        _draw_rows(canvas, space.rest, sheet, rows)

    def _title(self, canvas: Canvas, sheet: Sheet) -> str:
        subject, texts = sheet.subject, canvas.texts
        if sheet.title:
            return texts(sheet.title)
        if isinstance(value := subject.get(), Unit):
            return texts.say(unit_name(value))
        if isinstance(value, Terrain):
            key = "editor.terrain_title" if value.symbol else "editor.new_terrain_title"
            return texts(key, symbol=value.symbol, name=terrain_name(value))
        return subject.words(texts, "_title") or subject.words(texts)

    def draw_foot(
        self, canvas: Canvas, space: Space, lists: Sequence[Field], leave: Action
    ) -> None:
        """Draw Done, and beside it the buttons that add to the lists on the page."""
        ways = [way for field in lists for way in ways_to_add(self, field).items()]
        across = 3 if len(ways) in (3, 5, 6) else 4
        lines = [ways[at : at + across] for at in range(0, len(ways), across)]
        foot = Space(space.bottom(max(1, len(lines)) * 42 - 4, 10))
        done = Space(foot.right(110 if ways else 160, 16)).bottom(38)
        widgets.button(canvas, done, "editor.done", leave, key="return", primary=True)
        for line in lines:
            places = columns(foot.top(38, 4), across, 4)
            for (name, (words, add)), rect in zip(line, places, strict=False):
                label = canvas.texts(words) if canvas.texts.has(words) else name
                style: dict[str, Any] = {"icon": "plus", "size": 14}
                tip = widgets.tip_for(canvas, words)
                widgets.button(canvas, rect, f"add {name}", add, label=label, tip=tip, **style)


class TerrainCard(Card):
    """Makes a kind of terrain, or changes one. Nothing happens to the map until OK."""

    def __init__(self, services: Services, tools: Tools, old: Terrain | None = None) -> None:
        plain = tools.scenario.field.legend[PLAIN]
        costs = FrozenMap({**plain.cost_by_movement, **built_in().terrain["."].cost_by_movement})
        self._draft = old or Terrain("", "sand", costs)
        key, put = table_key("terrain", TERRAIN_KEYS), partial(setattr, self, "_draft")
        pages = {"": ("name", "look", REST, "cost")}
        super().__init__(services, Sheet(Field(tools, key, lambda: self._draft, put), pages))

    def draw_foot(
        self, canvas: Canvas, space: Space, lists: Sequence[Field], leave: Action
    ) -> None:
        def finish() -> None:
            draft = self._draft
            name = draft.name.get("en") or draft.look
            symbol = draft.symbol or free_symbol(self.tools.scenario, name)
            self.complaint = self.tools.set_terrain(replace(draft, symbol=symbol))
            if not self.complaint:
                leave()

        foot = Space(space.bottom(38, 6))
        widgets.button(canvas, foot.right(110), "common.cancel", leave)
        widgets.button(canvas, foot.right(110), "common.ok", finish, key="return", primary=True)


def _has_picture(value: object) -> bool:
    return bool(getattr(value.kind if isinstance(value, Unit) else value, "image", None))


def _draw_rows(canvas: Canvas, window: Rect, sheet: Sheet, rows: Sequence[Row]) -> None:
    """Draw the rows that are in view. They scroll, as a map may have more than fit."""
    lines, top = [], 0
    for (across, height), alike in groupby(rows, lambda row: (row.across, row.height)):
        run = list(alike)
        for at in range(0, len(run), across):
            if run[at].name and run[at].name == sheet.wanted_row:
                sheet.scroll.go_to(top + height - window.height)
            lines.append((top, run[at : at + across]))
            top += height + 6
    sheet.wanted_row = ""
    if top - 6 > window.height:
        window = Rect(window.topleft, (window.width - BAR, window.height))
    with sheet.scroll.showing(canvas, window.inflate(8, 0), top - 6) as content:
        for y, line in lines:
            rect, across = (
                Rect(window.left, content.top + y, window.width, line[0].height),
                line[0].across,
            )
            if rect.colliderect(window):
                for row, place in zip(line, columns(rect, across, line[0].gap), strict=False):
                    row.draw(place)
