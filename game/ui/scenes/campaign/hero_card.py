"""A hero's card, opened: its numbers, its traits, and what it gained after which battle."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.files.campaigns.journey import Hero, Journey
from game.tactics.model.events import Grant
from game.tactics.model.names import class_name
from game.tactics.session.heroes import STEPS, amounts_in
from game.text.texts import Texts
from game.ui.board.cards import reach_in_words
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import modal_card
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GAP, GOLD, GOOD, MUTED, SMALL

from .heroes import NUMBER_ICONS, draw_portrait, gains_in_words

_WIDTH, _MARGIN = 560, 20
_HEAD, _NUMBERS, _CAPTION = 88, 66, 30  # heights
_NAMES = 124  # the width of the column that names a trait or a gain


class _Row(NamedTuple):
    name: str
    color: theme.Color
    detail: str


class HeroCard:
    """The card of one of ``party``, who are as they fight in the battle ``index``."""

    def __init__(self, journey: Journey, index: int, party: Sequence[Hero], hero: Hero) -> None:
        self._journey, self._index, self._party, self._hero = journey, index, party, hero
        self._scroll = Scroll("hero card")

    def _turn(self, way: int) -> None:
        self._hero = self._party[(self._party.index(self._hero) + way) % len(self._party)]
        self._scroll.go_to(0)

    def draw(self, canvas: Canvas, close: Action) -> None:
        # As tall as the party's tallest, so that its buttons stay put from hero to hero.
        tallest = max(self._height_of_lists(canvas, hero) for hero in self._party)
        height = _HEAD + _NUMBERS + 2 * GAP + tallest + 2 * _MARGIN
        space = modal_card(canvas, _WIDTH, min(height, canvas.area.height - 20), close)
        self._draw_head(canvas, Space(space.top(_HEAD)))
        self._draw_numbers(canvas, space.top(_NUMBERS))
        lists = self._height_of_lists(canvas, self._hero)
        with self._scroll.showing(canvas, space.rest, lists) as content:
            self._draw_lists(canvas, Space(content))

    def _draw_head(self, canvas: Canvas, space: Space) -> None:
        hero, texts = self._hero, canvas.texts
        draw_portrait(canvas, hero, space.left(_HEAD, 16))
        corner = Space(space.right(76))  # under the button that closes the card
        if len(self._party) > 1:
            left, right = columns(corner.bottom(34), 2, 4)
            back, on = partial(self._turn, -1), partial(self._turn, 1)
            widgets.button(
                canvas, left, "campaign.previous_hero", back, icon="step_back", key="left"
            )
            widgets.button(canvas, right, "campaign.next_hero", on, icon="step", key="right")
        canvas.shortened(texts.say(hero.name), space.top(40, 0), 26, GOLD, bold=True)
        canvas.shortened(texts.say(class_name(hero.unit.kind)), space.top(22, 0))
        battle = self._journey.campaign.stages[self._index].title
        canvas.shortened(texts("campaign.as_in", name=battle), space.top(20), SMALL, MUTED)

    def _draw_numbers(self, canvas: Canvas, row: Rect) -> None:
        """Draw the numbers that the hero has a use for, in green where gains have raised them."""
        kind = self._hero.unit.kind
        numbers = {name: str(getattr(kind, name)) for name in STEPS}
        numbers["reach"] = reach_in_words(kind)
        shown = [name for name in numbers if name not in ("attack", "heal") or numbers[name] != "0"]
        raised = {name for each in self._hero.gained for name in amounts_in(each)}
        for name, tile in zip(shown, columns(row, len(shown), 6), strict=True):
            color = GOOD if name in raised else theme.TEXT
            canvas.fill(tile, theme.PANEL, 10)
            left = tile.centerx - canvas.measure(numbers[name], 20, bold=True) / 2 + 11
            canvas.icon(NUMBER_ICONS[name], (left - 13, tile.top + 23), MUTED)
            canvas.text(numbers[name], (left, tile.top + 22), 20, color, bold=True)
            words = canvas.texts(f"campaign.number_{name}")
            canvas.label(words, Space(tile, 4).bottom(22), SMALL, MUTED, align=0.5)

    def _lists(self, texts: Texts, hero: Hero) -> dict[str, list[_Row]]:
        """The rows under each caption. A caption with none is left out."""
        traits = [
            _Row(texts(f"trait.{trait}"), GOLD, texts(f"trait.{trait}_tip"))
            for trait in hero.unit.kind.traits
        ]
        gains = []
        for won, stage in enumerate(self._journey.campaign.stages[: self._index]):
            for gain in (each for each in self._journey.gains_of(won) if each.hero == hero.names):
                when = (
                    "campaign.earned_in"
                    if isinstance(gain.improvement, Grant)
                    else "campaign.after"
                )
                words = gains_in_words(texts, [gain.improvement], between="\n")
                gains.append(_Row(words, GOOD, texts(when, name=stage.title)))
        none_yet = _Row(texts("campaign.no_gains"), MUTED, texts("campaign.how_to_gain"))
        lists = {"campaign.own_traits": traits, "campaign.own_gains": gains or [none_yet]}
        return {caption: rows for caption, rows in lists.items() if rows}

    def _height_of_lists(self, canvas: Canvas, hero: Hero) -> int:
        lists = self._lists(canvas.texts, hero).values()
        return sum(_CAPTION + sum(_height(canvas, row) for row in rows) for rows in lists)

    def _draw_lists(self, canvas: Canvas, space: Space) -> None:
        for caption, rows in self._lists(canvas.texts, self._hero).items():
            widgets.caption(canvas, space.top(_CAPTION, 0), caption)
            for row in rows:
                line = Space(space.top(_height(canvas, row), 0))
                canvas.paragraph(row.name, line.left(_NAMES), color=row.color, bold=True)
                canvas.paragraph(row.detail, line.rest)


def _height(canvas: Canvas, row: _Row) -> int:
    detail = canvas.height_of(row.detail, _WIDTH - 2 * _MARGIN - _NAMES - GAP)
    return max(detail, canvas.height_of(row.name, _NAMES, bold=True)) + 4
