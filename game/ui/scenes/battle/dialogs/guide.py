"""A battle's help, in three pages: the controls, the marks, and the sum with this map's classes."""

from dataclasses import dataclass, field
from functools import partial

from game.tactics.model.names import class_name
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, UnitClass
from game.text.texts import Texts
from game.ui.board.cards import bonuses_in_words, name_of_kind, reach_in_words
from game.ui.board.pictures import Pictures
from game.ui.shell.help_card import HelpPage
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import modal_card
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import BAR, Scroll
from game.ui.toolkit.theme import GOLD, MUTED, SMALL

from .marks_page import draw_marks_page

_PAGES = ("controls", "marks", "fighting")
_WIDTH, _HEIGHT, _ROW = 760, 580, 34
_INDENT = 38  # of a class's name, past its figure
_TEXT, _SPECIAL = 14, 11  # sizes
_COLUMNS = {
    "class": 150, "health": 64, "attack": 64, "defense": 68, "move": 64, "reach": 60, "movement": 84
}  # fmt: skip


@dataclass
class Guide:
    scenario: Scenario
    pictures: Pictures
    topic: str = "map"  # of its first page
    page: str = _PAGES[0]
    _scroll: Scroll = field(default_factory=partial(Scroll, "guide"))

    def draw(self, canvas: Canvas, close: Action) -> None:
        space = modal_card(canvas, _WIDTH, _HEIGHT, close)
        row = Space(space.top(36, 14)).left(480)
        widgets.choice(canvas, row, "guide.page", _PAGES, self.page, partial(setattr, self, "page"))
        widgets.button(canvas, space.bottom(40), "common.ok", close, key="return", primary=True)
        if self.page == "marks":
            draw_marks_page(canvas, space.rest)
        elif self.page == "fighting":
            HelpPage(canvas, "fighting", space.rest.width, _TEXT).draw(canvas, space)
            self._draw_classes(canvas, space)
        else:
            page = HelpPage(canvas, self.topic, space.rest.width - BAR, _TEXT)
            window = Space(space.rest).left(space.rest.width - BAR)
            with self._scroll.showing(canvas, window, page.height - 10) as content:
                page.draw(canvas, Space(content))

    def _draw_classes(self, canvas: Canvas, space: Space) -> None:
        """Draw the table of classes, with those that this map uses first."""
        used = {unit.kind.key for unit in self.scenario.cast}
        kinds = sorted(self.scenario.classes, key=lambda kind: kind.key not in used)
        head = Space(space.top(22, 2))
        for name, width in (*_COLUMNS.items(), ("special", 120)):
            canvas.label(canvas.texts(f"guide.{name}"), head.left(width, 0), SMALL, MUTED)
        window = space.left(space.rest.width - BAR)
        room = window.width - sum(_COLUMNS.values())
        heights = [
            max(_ROW, canvas.height_of(self._specials(canvas.texts, kind), room, _SPECIAL) + 4)
            + _height_of_description(canvas, kind, window.width)
            for kind in kinds
        ]
        with self._scroll.showing(canvas, window, sum(heights)) as content:
            rows = Space(content)
            for kind, height in zip(kinds, heights, strict=True):
                if (rect := rows.top(height - 2, 2)).colliderect(window):
                    canvas.fill(rect, theme.PANEL, 6)
                    row = Space(rect)
                    under = row.bottom(_height_of_description(canvas, kind, rect.width), 0)
                    words = canvas.texts.say(kind.description)
                    canvas.paragraph(words, under.inflate(-2 * _INDENT, 0), SMALL, MUTED)
                    self._draw_class(canvas, row, kind)

    def _draw_class(self, canvas: Canvas, row: Space, kind: UnitClass) -> None:
        texts, reach = canvas.texts, reach_in_words(kind)
        figure = self.pictures.figure(Unit(0, "blue", kind, (0, 0)), canvas.px(28))
        canvas.place(figure, (row.rest.left + 18, row.rest.centery))
        movement = texts.say(name_of_kind(kind.movement, self.scenario))
        values = texts.say(class_name(kind)), kind.health, kind.attack, kind.defense, kind.move
        for value, (name, width) in zip((*values, reach, movement), _COLUMNS.items(), strict=True):
            cell = Space(row.left(width - 4, 4))
            cell.left(_INDENT * (name == "class"), 0)
            canvas.shortened(str(value), cell.rest, _TEXT, bold=name == "class")
        canvas.label(self._specials(texts, kind), row.rest, _SPECIAL, GOLD)

    def _specials(self, texts: Texts, kind: UnitClass) -> str:
        special = [texts("guide.heals", n=kind.heal, times=kind.remedies)] if kind.heal else []
        special += bonuses_in_words(texts, kind, self.scenario)
        return " · ".join([*special, *(texts(f"trait.{trait}") for trait in kind.traits)])


def _height_of_description(canvas: Canvas, kind: UnitClass, row_width: int) -> int:
    words = canvas.texts.say(kind.description)
    return canvas.height_of(words, row_width - 2 * _INDENT, SMALL) + 4 if words else 0
