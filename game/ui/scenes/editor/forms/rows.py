"""The rows that a field takes on a card, by the type of its value."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from pygame import Rect

from game.files.maps import limits
from game.files.maps.types.script import AlliesType, Speaker, Tagged, TwoNames, UnitName
from game.files.maps.types.units_and_ground import BonusType, CostsType, ReachType, TraitsType
from game.files.yamltext.keys import list_of
from game.files.yamltext.value_types import Choice, Switch
from game.tactics.editing.conditions import with_alliance
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.names import class_name, movement_name, team_name
from game.tactics.model.teams import TEAMS
from game.tactics.traits import TRAITS, combined
from game.text.phrases import Phrase
from game.ui.scenes.editor.palettes import Swatch, draw_swatch
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.layout import Space

from .controls import STEPPER_WIDTH, draw_control, is_long_text, stepper
from .fields import Field, Put
from .form import WIDTH, beside
from .list_rows import draw_item, is_wordy
from .options import chosen_option, has_options, option_picture, option_words, options_of
from .questions import ask_for_text, choose
from .sheets import Sheets


class Row(NamedTuple):
    """A piece of a card. Those that follow each other share a line, ``across`` at a time."""

    draw: Callable[[Rect], object]
    across: int = 1
    height: int = 34
    name: str = ""
    gap: int = 4


def is_list(field: Field) -> bool:
    """Whether the field is shown item by item, with a button that adds one."""
    has_own_control = isinstance(field.kind, TraitsType | AlliesType | TwoNames)
    return bool(list_of(field.kind)) and not has_own_control


def with_parts(field: Field) -> list[Field]:
    """The field; and for a trigger or orders, the fields of the kind that is chosen."""
    return [field, *field.parts().values()] if isinstance(field.kind, Tagged) else [field]


class Rows:
    def __init__(self, card: Sheets, canvas: Canvas) -> None:
        self._card, self._canvas, self._texts = card, canvas, canvas.texts

    def of(self, field: Field) -> Iterator[Row]:
        kind, value, label = field.kind, field.get(), field.words(self._texts)
        if isinstance(kind, Switch):
            yield self._switch(field.name, label, value, partial(field.put, not value), field)
        elif isinstance(kind, TraitsType):
            yield from self._traits(field)
        elif isinstance(kind, AlliesType):
            yield from self._allies(field)
        elif isinstance(kind, ReachType):
            yield from self._reach(field)
        elif isinstance(kind, BonusType | CostsType):
            yield from self._numbers_by_name(field)
        elif is_list(field):
            yield from self._heading(field) if value or field.words(self._texts, "_note") else ()
            for index in range(len(value)):
                draw = partial(draw_item, self._card, self._canvas, field, index)
                yield Row(draw, 1, 44 if is_wordy(value[index]) else 34, f"{field.name} {index}")
        elif has_options(field) and not self._is_one_button(field):
            yield from self._heading(field)
            yield from self._options(field, partial(choose, self._card, field))
        else:
            control = partial(draw_control, self._card, self._canvas, field)
            if is_long_text(field) or isinstance(kind, TwoNames):
                yield Row(partial(self._labelled, label, field, control, 500), 1, 40)
            else:
                yield Row(partial(self._labelled, label, field, control, STEPPER_WIDTH), 2, gap=24)

    @staticmethod
    def _is_one_button(field: Field) -> bool:
        is_seldom_set = isinstance(field.kind, Choice) and field.is_optional
        return is_seldom_set or isinstance(field.kind, UnitName)

    def of_question(self, field: Field) -> Iterator[Row]:
        """Yield the options of a field that is being asked for. Taking one ends the question."""
        card = self._card

        def answer(action: Callable[..., object], *option: Any) -> None:
            card.go_back()
            action(card, field, *option)

        if isinstance(field.kind, UnitName | Speaker):
            yield self._note(self._texts("form.names_note"))
        yield from self._options(field, partial(answer, choose))
        if isinstance(field.kind, Speaker):
            name, type_in = "form.someone_else", partial(answer, ask_for_text)
            yield Row(lambda at: widgets.button(self._canvas, at, name, type_in, icon="pencil"), 3)

    def _options(self, field: Field, take: Callable[[Any], object]) -> Iterator[Row]:
        options = options_of(field, self._texts)
        if option_picture(field, options[0], "") if options else None:
            across, height = (
                (11, 62) if field.key.name == "look" else (5 + 2 * bool(options[5:]), 92)
            )
        elif options and option_words(field, options[-1], self._texts, "_note"):
            across, height = 1, 38
        else:
            is_name = isinstance(field.kind, UnitName | Speaker)
            across, height = 3 if is_name else max(3, min(5, len(options))), 34
        for option in options:
            yield Row(
                partial(self._draw_option, field, option, partial(take, option)), across, height
            )

    def _draw_option(self, field: Field, option: Any, take: Action, rect: Rect) -> None:
        canvas, words = self._canvas, partial(option_words, field, option, self._texts)
        name = f"{field.name}={option if isinstance(option, str) else words()}"
        is_chosen = option == chosen_option(field) and (field.name != "pick" or bool(option))
        if picture := option_picture(field, option, canvas.font):
            caption = "" if field.key.name == "look" else words()
            draw_swatch(canvas, rect, Swatch(name, words(), picture, is_chosen, take), caption)
            return
        if note := words("_note"):
            row = Space(rect)
            rect = row.left(190, 14)
            beside(canvas, row, note)
        style: dict[str, Any] = {"primary": is_chosen, "size": 14, "may_shorten": True}
        widgets.button(canvas, rect, name, take, label=words(), tip=words("_tip"), **style)

    def _traits(self, field: Field) -> Iterator[Row]:
        traits = field.get()
        yield from self._heading(field)
        for trait in TRAITS:
            others = [each for each in traits if each != trait]
            added = [] if trait in traits else [trait]  # first, so it wins any clash
            toggle, name = partial(field.put, combined([*added, *others])), f"trait.{trait}"
            yield self._switch(name, self._texts(name), trait in traits, toggle)._replace(across=3)

    def _allies(self, field: Field) -> Iterator[Row]:
        yield from self._heading(field)
        for first, second in combinations(TEAMS, 2):
            is_on = any(first in group and second in group for group in field.get())
            toggle = partial(field.put, with_alliance(field.get(), first, second, not is_on))
            label = self._texts("common.two", first=team_name(first), second=team_name(second))
            yield self._switch(f"{field.name} {first} {second}", label, is_on, toggle)

    def _reach(self, field: Field) -> Iterator[Row]:
        (least, most), span = field.get(), range(1, limits.REACH + 1)
        label = partial(field.words, self._texts)
        yield self._number(
            "least", label("_least"), least, span, lambda n: field.put((n, max(n, most)))
        )
        yield self._number(
            "most", label("_most"), most, span, lambda n: field.put((min(n, least), n))
        )

    def _numbers_by_name(self, field: Field) -> Iterator[Row]:
        """Yield a cost for each movement; or a bonus against each movement and each class."""
        scenario, numbers = field.tools.scenario, field.get()
        is_cost = isinstance(field.kind, CostsType)
        names = {kind: movement_name(scenario, kind) for kind in scenario.all_movements}
        if not is_cost:
            names |= {k.key: class_name(k) for k in scenario.classes if k.key not in names}

        def change(name: str, number: int) -> Phrase | None:
            changed = {**numbers, name: number or None}
            return field.put(FrozenMap({k: n for k, n in changed.items() if n or is_cost}))

        yield from self._heading(field)
        span = range((limits.COST if is_cost else limits.NUMBER) + 1)
        for name, words in names.items():
            number = numbers.get(name) or 0
            shown = self._texts("map.blocked") if is_cost and not number else ""
            label, put = self._texts.say(words), partial(change, name)
            yield self._number(f"{field.name} {name}", label, number, span, put, shown)

    def _number(
        self,
        name: str,
        label: str,
        value: int,
        span: range,
        change: Put,
        shown: str = "",
    ) -> Row:
        card, canvas = self._card, self._canvas
        control = partial(stepper, card, canvas, name, label, value, span, change, shown=shown)
        return Row(partial(self._labelled, label, None, control, STEPPER_WIDTH), 2, gap=24)

    def _switch(
        self, name: str, label: str, is_on: bool, toggle: Action, field: Field | None = None
    ) -> Row:
        tip = field.words(self._texts, "_tip") if field else ""

        def draw(rect: Rect) -> None:
            widgets.switch(self._canvas, rect, name, is_on, toggle, label=label, tip=tip)

        return Row(draw, 2, gap=24)

    def _labelled(
        self,
        label: str,
        field: Field | None,
        control: Callable[[Rect], object],
        width: int,
        rect: Rect,
    ) -> None:
        row = Space(rect)
        control(row.right(width, 6))
        if field and (tip := field.words(self._texts, "_tip")):
            self._canvas.add(Hotspot(f"{field.name} label", row.rest, tip=tip))
        self._canvas.shortened(label, row.rest)  # it may name a class, or a kind of movement

    def _heading(self, field: Field) -> Iterator[Row]:
        if note := field.words(self._texts, "_note"):
            yield self._note(note)
        else:
            label = field.words(self._texts)
            yield Row(lambda at: self._canvas.label(label, at, 13, theme.MUTED, bold=True), 1, 18)

    def _note(self, text: str) -> Row:
        height = self._canvas.height_of(text, WIDTH - 60, 14)
        return Row(lambda at: self._canvas.paragraph(text, at, 14, theme.MUTED), 1, height)
