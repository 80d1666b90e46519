"""One item of a list as a row: a goal, an event, a line of dialogue or an effect."""

from functools import partial

from pygame import Rect

from game.files.maps.types.script import Tagged
from game.files.maps.types.units_and_ground import CellType
from game.files.yamltext.keys import list_of
from game.files.yamltext.value_types import Number
from game.tactics.model.events import Grant, Line, ScriptedEvent
from game.tactics.model.goals import All, Rout
from game.tactics.model.names import effects_in_words, grant_in_words, in_words, name_of
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.text.texts import Texts
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space

from .controls import STEPPER_WIDTH, draw_control, is_long_text, text_button
from .fields import Field
from .sheets import Sheets

_MOST_IN_A_ROW = 2  # keys; an entry with more shows the main ones, and has a sheet for the rest
_MAIN_KEYS = ("class", "team", "at", "unit", "count")


def is_wordy(item: object) -> bool:
    """Whether the item is shown as a sentence. These are also the ones whose order matters."""
    return isinstance(item, Line | ScriptedEvent)


def draw_item(card: Sheets, canvas: Canvas, listed: Field, index: int, rect: Rect) -> None:
    item, row, texts = listed.item(index), Space(rect), canvas.texts
    _draw_buttons(canvas, row, listed, index)
    parts = [*item.parts().values()] or [item] * isinstance(item.kind, CellType)
    has_more = len(parts) > _MOST_IN_A_ROW or any(list_of(part.kind) for part in parts)
    if has_more:
        parts = [part for part in parts if part.key.name in _MAIN_KEYS]
    has_label = isinstance(item.kind, Tagged) and not has_more
    take = row.right if has_label else row.left
    for part in reversed(parts) if has_label else parts:
        draw_control(card, canvas, part, row.rest if is_long_text(part) else take(_width(part), 6))
    if has_more:
        words = _in_words(item, texts)
        text_button(canvas, row.rest, item.name, words, partial(card.look_into, item))
    elif has_label:
        canvas.label(texts(f"form.{item.get().key}"), row.rest)


def _draw_buttons(canvas: Canvas, row: Space, listed: Field, index: int) -> None:
    items, kind, name = listed.get(), list_of(listed.kind), f"{listed.name} {index}"
    is_needed = items == (Rout(),) or (len(items) == 1 and kind and not kind.may_be_empty)
    can_go = not is_needed or listed.key.usual == []
    buttons = [("remove", "bin", partial(listed.remove, index) if can_go else None)]
    if is_wordy(items[index]) and len(items) > 1:
        buttons += [
            ("later", "down", partial(listed.swap, index) if index + 1 < len(items) else None),
            ("sooner", "up", partial(listed.swap, index - 1) if index else None),
        ]
    for does, icon, action in buttons:
        label = canvas.texts(f"form.{does}")
        widgets.button(canvas, row.right(32, 4), f"{name} {does}", action, icon=icon, label=label)
    row.right(4, 0)


def _width(part: Field) -> int:
    if isinstance(part.kind, Number):
        return STEPPER_WIDTH
    return 112 if isinstance(part.kind, CellType) or part.key.name == "team" else 160


def _in_words(item: Field, texts: Texts) -> str:
    """What the sheet of an item holds, in short."""
    match value := item.get():
        case ScriptedEvent():
            return event_in_words(item.tools.scenario, value, texts)
        case Grant():
            return texts.say(grant_in_words(value))
        case All():
            kinds = ", ".join(texts(f"option.{part.key}") for part in value.parts)
            return texts("form.of_these", n=len(value.parts), kinds=kinds)
        case Unit():
            return texts.say(value.name) or texts("form.more_of_unit")
    return texts("editor.more")


def event_in_words(scenario: Scenario, event: ScriptedEvent, texts: Texts) -> str:
    """When an event happens and what it does, with the first thing that is said."""
    when, what = in_words(scenario, event.when, "when"), effects_in_words(scenario, event)
    if not event.say:
        return texts("effect.note" if event.changes_play else "form.idle", when=when, what=what)
    line = event.say[0]
    who = name_of(scenario, texts.say(line.speaker)) or texts("form.speaker_none")
    key = "form.does_and_says" if event.changes_play else "form.says"
    return texts(key, when=when, what=what, who=who, text=line.text)
