"""What the cards edit: each value of a map, with its key in the table and the way to change it.

A field knows nothing of the screen. The field of a whole has fields for its parts, and changing
one of those changes the whole, and so on up to the map.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from game.files.maps.editing.refusals import refusal_of
from game.files.maps.keys import MAP_KEYS, NUMBER_KEYS, UNIT_KEYS
from game.files.maps.types.script import Tagged
from game.files.yamltext.keys import Entry, Key, Keys, keys_of, list_of
from game.files.yamltext.value_types import OrNone, Section, ValueType
from game.tactics.editing.conditions import SECTIONS, conditions_in, with_conditions
from game.tactics.editing.refusal import RefusedError
from game.tactics.editing.units import reclassed, with_names_followed
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.text.phrases import Phrase
from game.text.texts import Texts
from game.ui.scenes.editor.tools import Tools

T = TypeVar("T")
Put = Callable[[Any], Phrase | None]  # makes a change, or returns why not


@dataclass(frozen=True)
class Field:
    tools: Tools
    key: Key
    get: Callable[[], Any]
    put: Put
    name: str = ""  # of its control
    whole: "Field | None" = None

    @property
    def kind(self) -> ValueType[Any]:
        return self.key.type.some if isinstance(self.key.type, OrNone) else self.key.type

    @property
    def is_optional(self) -> bool:
        return self.key.usual == "" or isinstance(self.key.type, OrNone)

    def words(self, texts: Texts, ending: str = "") -> str:
        """Its label, or with an ending such as ``_tip`` more of its words; empty if there are none.

        A key with no label in the language files goes by its name.
        """
        name, scope = self.key.name + ending, self.whole.key.name if self.whole else ""
        known = next(filter(texts.has, (f"form.{scope}_{name}", f"form.{name}")), None)
        return texts(known) if known else "" if ending else name

    def within(self, kind: type[T]) -> T | None:
        """The nearest value of this kind that the field is a part of."""
        if self.whole is None:
            return None
        return value if isinstance(value := self.whole.get(), kind) else self.whole.within(kind)

    def parts(self) -> dict[str, "Field"]:
        """A field for each key of the value's table, if it has one."""
        kind, keys = self.kind, keys_of(self.kind)
        if isinstance(kind, Tagged):
            keys = kind.tables.get(getattr(self.get(), "key", ""))
        return {name: self._part(key) for name, key in (keys or {}).items()}

    def _part(self, key: Key) -> "Field":
        whole, attribute = self.get(), key.attribute or key.name
        holder = self
        if isinstance(whole, Unit) and key.name in NUMBER_KEYS:
            holder = self._part(Key("kind", Section({})))

        def get() -> Any:
            if key.name == "class":
                return self.get().kind.key
            if isinstance(whole, Scenario) and key.name in SECTIONS:
                return conditions_in(self.get(), key.name)
            return getattr(holder.get(), attribute)

        def put(value: Any) -> Phrase | None:
            if key.name == "class":
                scenario = self.tools.scenario
                kind = next(each for each in scenario.classes if each.key == value)
                return self.put(reclassed(scenario, self.get(), kind))
            if isinstance(whole, Scenario) and key.name in SECTIONS:
                return self.put(with_conditions(self.get(), key.name, value))
            return holder.put(replace(holder.get(), **{attribute: value}))

        return Field(self.tools, key, get, put, f"{self.name} {key.name}".strip(), self)

    def item(self, index: int) -> "Field":
        """The field of one item of a list. The one after the last has no value, until it is put."""
        listed = list_of(self.kind)
        assert listed

        def get() -> Any:
            return items[index] if index < len(items := self.get() or ()) else None

        def put(value: Any) -> Phrase | None:
            items = self.get() or ()
            return self.put((*items[:index], value, *items[index + 1 :]))

        key = replace(self.key, type=listed.each, usual=None)
        return Field(self.tools, key, get, put, f"{self.name} {index}", self)

    def remove(self, index: int) -> Phrase | None:
        items = self.get()
        return self.put((*items[:index], *items[index + 1 :]))

    def swap(self, index: int) -> Phrase | None:
        """Exchange an item of a list with the one after it."""
        items = self.get()
        return self.put((*items[:index], items[index + 1], items[index], *items[index + 2 :]))


def table_key(name: str, keys: Keys) -> Key:
    return Key(name, Entry(keys.schema(), keys))


def map_field(tools: Tools) -> Field:
    return Field(tools, table_key("map", MAP_KEYS), lambda: tools.scenario, partial(_put, tools))


def unit_field(tools: Tools) -> Field:
    """The field of the unit that is selected."""
    return Field(tools, table_key("unit", UNIT_KEYS), lambda: tools.chosen, tools.try_to_put)


def _put(tools: Tools, scenario: Scenario) -> Phrase | None:
    try:
        scenario = with_names_followed(tools.scenario, scenario)
    except RefusedError as refusal:
        return refusal.cause
    if not (cause := refusal_of(tools.scenario, scenario)):
        tools.change(scenario)
    return cause
