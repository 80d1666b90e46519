"""A table of a mapping's keys, from which it is read and written, and its schema is made."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from .value_types import Schema, Section, ValueType


@dataclass(frozen=True)
class Key:
    name: str
    type: ValueType[Any]
    about: str = ""  # shown by text editors, from the schema
    synonyms: str = ""  # words that people reach for, which spelling alone would not lead here
    attribute: str = ""  # of the object that the mapping stands for, if not ``name``
    usual: object = None  # as it is written; the key is then left out
    defines: bool = False  # names that the rest of the file uses


class Keys(Mapping[str, Key]):
    def __init__(self, *keys: Key) -> None:
        self._keys = {key.name: key for key in keys}
        self.meant = {word: key.name for key in keys for word in key.synonyms.split()}
        # A section has no attribute: its own reader and writer see to it.
        self.attributes = {
            key.name: key.attribute or key.name for key in keys if not isinstance(key.type, Section)
        }

    def __getitem__(self, name: str) -> Key:
        return self._keys[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def write(self, thing: object, **sections: object) -> dict[str, Any]:
        """The thing as plain data, in the order of the table."""
        written = {
            name: key.type.write(getattr(thing, self.attributes[name]))
            if name in self.attributes
            else sections.get(name)
            for name, key in self._keys.items()
        }
        return {
            name: value
            for name, value in written.items()
            if value is not None and value != self._keys[name].usual
        }

    def schema(self, *required: str) -> Schema:
        properties = {
            name: ({"description": key.about} if key.about else {}) | key.type.schema()
            for name, key in self._keys.items()
        }
        rule = {"type": "object", "additionalProperties": False, "properties": properties}
        return rule | ({"required": list(required)} if required else {})
