"""A table of a mapping's keys, from which it is read and written, and its schema is made."""

from dataclasses import dataclass
from typing import Any

from .value_types import ListOf, Schema, Section, ValueType


@dataclass(frozen=True)
class Key:
    name: str
    type: ValueType[Any]
    about: str = ""  # shown by text editors, from the schema
    synonyms: str = ""  # words that people reach for, which spelling alone would not lead here
    attribute: str = ""  # of the object that the mapping stands for, if not ``name``
    usual: object = None  # as it is written; the key is then left out
    defines: bool = False  # names that the rest of the file uses


class Keys(dict[str, Key]):
    def __init__(self, *keys: Key) -> None:
        super().__init__({key.name: key for key in keys})
        self.meant = {word: key.name for key in keys for word in key.synonyms.split()}
        # A section has no attribute: its own reader and writer see to it.
        self.attributes = {
            key.name: key.attribute or key.name for key in keys if not isinstance(key.type, Section)
        }

    def write(self, thing: object, **sections: object) -> dict[str, Any]:
        """The thing as plain data, in the order of the table."""
        written = {
            name: key.type.write(getattr(thing, self.attributes[name]))
            if name in self.attributes
            else sections.get(name)
            for name, key in self.items()
        }
        return {
            name: value
            for name, value in written.items()
            if value is not None and value != self[name].usual
        }

    def schema(self, *required: str) -> Schema:
        properties = {
            name: ({"description": key.about} if key.about else {}) | key.type.schema()
            for name, key in self.items()
        }
        rule = {"type": "object", "additionalProperties": False, "properties": properties}
        return rule | ({"required": list(required)} if required else {})


@dataclass(frozen=True)
class Entry(Section):
    """A mapping that has a reader of its own, and this table of keys."""

    keys: Keys


@dataclass(frozen=True)
class Listing(Section):
    """A section that has a reader of its own, and holds a list."""

    items: ListOf[Any]


def keys_of(kind: ValueType[Any]) -> Keys | None:
    """The table of a type that is written as a mapping."""
    return getattr(kind, "keys", None)


def list_of(kind: ValueType[Any]) -> ListOf[Any] | None:
    """The list that a type is, or holds."""
    return kind if isinstance(kind, ListOf) else getattr(kind, "items", None)
