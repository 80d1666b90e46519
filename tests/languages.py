"""The language files, read whole."""

from functools import cache

import yaml

from game.shipped import shipped
from game.text.texts import TextLoader


@cache
def templates(language):
    """All of a language's files, flattened to ``section.key``."""
    files = sorted((shipped("assets") / "lang" / language).glob("*.yaml"))
    sections = yaml.load("".join(file.read_text(encoding="utf-8") for file in files), TextLoader)
    return {f"{name}.{key}": words for name in sections for key, words in sections[name].items()}
