"""How a value of each type is asked for: a cell on the map, a text, or one of some options.

A new entry is a draft, whose first keys are asked for in turn. It is put once it has them all.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.files.maps.keys import CHANGE_KEYS, EVENT_KEYS, UNIT_KEYS
from game.files.maps.sections.units import DEFAULT_CLASS
from game.files.maps.types.labels import LabelType
from game.files.maps.types.script import EffectType, LineType, Speaker, Tagged, TwoNames
from game.files.maps.types.units_and_ground import CellType, ShortText
from game.files.yamltext.keys import keys_of, list_of
from game.files.yamltext.value_types import Number
from game.tactics.model.events import Change, Grant, Line, ScriptedEvent
from game.tactics.model.goals import OnTurn, Rout
from game.tactics.model.units import Unit
from game.text.label import Label
from game.text.phrases import Phrase, phrase
from game.ui.scenes.editor import prompts
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.prompt import Prompt

from .fields import Field
from .options import chosen_option, has_options
from .sheets import Sheets

_FIRST_NUMBERS = {"survive": 8, "after": 15, "within": 8, "turn": 2}
# The ways to start an event: the key that is asked for, and the turn in which it happens.
_EVENT_STARTS = {"say": 1, "arrive": 2, "when": 1}


def ask_for(card: Sheets, field: Field) -> None:
    """Ask for a field's value; or if it is a list, for one more item."""
    kind, texts = field.kind, card.services.texts
    if has_options(field):
        card.offer(field)
    elif isinstance(kind, CellType):
        hint = field.words(texts, "_point") or texts("form.point")
        card.ask_for_cell(phrase("form.as_is", words=hint), field.put)
    elif isinstance(kind, LabelType | ShortText):
        ask_for_text(card, field)
    elif isinstance(kind, Number):
        field.put(_FIRST_NUMBERS.get(field.key.name, kind.least))
    elif isinstance(kind, TwoNames):

        def ask_for_second(first: tuple[str]) -> None:
            ask_for(card, replace(field, get=lambda: first).item(1))

        ask_for(card, replace(field, put=ask_for_second).item(0))
    elif list_of(kind):
        ask_for(card, _new_item(card, field))
    else:
        _fill_in(card, field, *_draft_for(field))


def ask_for_text(card: Sheets, field: Field) -> None:
    texts, old = card.services.texts, field.get()
    title = phrase("form.as_is", words=field.words(texts))
    advice = phrase("form.as_is", words=field.words(texts, "_tip"))
    needed = field.words(texts, "_needed")
    if isinstance(field.kind, Speaker) and old and field.tools.scenario.called(texts.say(old)):
        old = None  # someone else is to speak, so the unit's name is nothing to translate

    def put(text: Label) -> Phrase | None:
        # A file cannot unsay the name that an included one gives a terrain.
        if needed and not text and (old or field.key.name != "name"):
            return phrase("form.as_is", words=needed)
        return field.put(text)

    if isinstance(field.kind, LabelType):
        card.ask(prompts.for_label(title, old or Label(), texts.language, put, advice))
    else:
        card.ask(Prompt(title, lambda text: field.put(text.strip()), old, advice=advice))


def choose(card: Sheets, field: Field, option: Any) -> None:
    """Take one of a field's options. A kind of goal, trigger or orders then asks for its value."""
    if not (isinstance(field.kind, Tagged) and option):
        field.put(option)
    elif option not in field.kind.tables:
        field.put(field.kind.kinds[option]())
    elif option != chosen_option(field) or field.name == "pick":
        _fill_in(card, field, field.kind.kinds[option](None), [option])


def ways_to_add(card: Sheets, field: Field) -> dict[str, tuple[str, Action | None]]:
    """The buttons that add to a list: for each one's name, the key of its words, and its action."""
    listed, items, new = list_of(field.kind), field.get(), _new_item(card, field)
    assert listed
    ways: dict[str, tuple[str, Callable[[], object]]]
    if isinstance(listed.each, Tagged):
        kinds, tables = listed.each.kinds, listed.each.tables
        if field.key.name == "goal" and items == (Rout(),):  # which is what no goal at all means
            new = replace(field.item(0), get=lambda: None)
        offered = (key for key, kind in kinds.items() if key in tables or kind() not in items)
        ways = {key: (f"option.{key}", partial(choose, card, new, key)) for key in offered}
    elif keys_of(listed.each) is EVENT_KEYS:
        ways = {
            key: (
                f"form.start_{key}",
                partial(_fill_in, card, new, ScriptedEvent(OnTurn(n)), [key]),
            )
            for key, n in _EVENT_STARTS.items()
        }
    else:
        ways = {field.key.name: (f"form.{field.key.name}_add", partial(ask_for, card, new))}
    has_room = len(items) < listed.most
    return {name: (words, add if has_room else None) for name, (words, add) in ways.items()}


def _new_item(card: Sheets, listed: Field) -> Field:
    """The field after a list's last. Once it is put it is brought into view, or opened."""
    item = listed.item(len(listed.get() or ()))

    def put(value: Any) -> Phrase | None:
        if not (cause := item.put(value)):
            card.pile[-1].wanted_row = item.name
            if isinstance(value, ScriptedEvent | Grant):
                card.look_into(item)
        return cause

    return replace(item, put=put)


def _fill_in(card: Sheets, field: Field, draft: object, keys: Sequence[str]) -> Phrase | None:
    if not keys:
        return field.put(draft)
    go_on = partial(_fill_in, card, field, keys=keys[1:])
    part = replace(field, get=lambda: draft, put=go_on).parts()[keys[0]]
    ask_for(card, replace(part, get=lambda: None) if has_options(part) else part)
    return None


def _draft_for(field: Field) -> tuple[object, Sequence[str]]:
    """What a new entry starts as, and the keys to ask for. An arrival is like the one before it."""
    kind, scenario = field.kind, field.tools.scenario
    if isinstance(kind, EffectType):
        return kind.blank, ("unit", *kind.required)
    if isinstance(kind, LineType):
        return Line(), ("speaker", "text")
    if keys_of(kind) is CHANGE_KEYS:
        return Change((0, 0), ""), ("at", "to")
    assert keys_of(kind) is UNIT_KEYS
    soldier = next(each for each in scenario.classes if each.key == DEFAULT_CLASS)
    draft = Unit(0, scenario.sides.main_enemy("blue"), soldier, (0, 0))
    if (event := field.within(ScriptedEvent)) and event.arrive:
        draft = replace(event.arrive[-1], name=Label(), boss=False)
    return draft, ("at",)
