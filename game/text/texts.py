"""The words that people see, from ``assets/lang``."""

import re
import string
import unicodedata
from functools import cache
from itertools import chain

import yaml

from game.shipped import shipped

from .label import Label
from .phrases import Phrase

LANGUAGES = ("en", "zh")
_BEFORE_SECTION = re.compile(r"\n(?=\w)")


class TabLoader(yaml.BaseLoader):
    """For a PyYAML without libyaml: like that, it takes a tab for a space, but not to indent."""

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()


# The base loader leaves every value as the text that was typed.
TextLoader = getattr(yaml, "CBaseLoader", TabLoader)


@cache
def _typed_sections(language: str) -> dict[str, str]:
    """The text of each section of a language's files, by its name."""
    files = (shipped("assets") / "lang" / language).glob("*.yaml")
    parts = (_BEFORE_SECTION.split(file.read_text(encoding="utf-8")) for file in files)
    return {typed.partition(":")[0]: typed for typed in chain.from_iterable(parts)}


@cache
def _templates(language: str, section: str) -> dict[str, str]:
    """A section's templates. Each is parsed when it is first needed, as a command needs few."""
    typed = _typed_sections(language).get(section)
    entries = yaml.load(typed, TextLoader)[section] if typed else {}
    return {f"{section}.{key}": words for key, words in entries.items()}


class Texts(string.Formatter):
    """Says a text by its key: ``texts("cat.moves", n=3)``. ``{n:move|moves}`` picks by number."""

    def __init__(self, language: str = "en") -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        template = _templates(self.language, key.partition(".")[0])[key]
        return self.vformat(template, (), values) if "{" in template else template

    def has(self, key: str) -> bool:
        return key in _templates(self.language, key.partition(".")[0])

    def say(self, what: Phrase | Label) -> str:
        return what.get(self.language) if isinstance(what, Label) else self(what.key, **what.values)

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Phrase | Label):
            return self.say(value)
        if "|" in format_spec:
            return format_spec.split("|")[0 if value == 1 else 1]
        return format(value, format_spec)


def in_every_language(what: Phrase) -> Label:
    return Label(tuple((language, Texts(language).say(what)) for language in LANGUAGES))


def printable(text: str) -> str:
    """Text that cannot steer a terminal or upset a font."""
    if text.isprintable():
        return text
    return "".join(
        " " if char in "\t\n" else "?" if unicodedata.category(char) in ("Cc", "Cs") else char
        for char in text
    )
