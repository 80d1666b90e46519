"""What the editor asks to have typed: names, and a size."""

import re
import unicodedata
from dataclasses import replace

from game.files.maps import limits
from game.tactics.units import Unit
from game.text.phrases import Phrase, phrase
from game.ui.shell.services import Services
from game.ui.toolkit.prompt import Prompt

from .tools import Tools


def rename_unit(services: Services, tools: Tools, unit: Unit) -> None:
    language = services.texts.language

    def accept(text: str) -> None:
        tools.put(replace(unit, name=unit.name.reworded(language, text.strip())))

    services.ask(Prompt(phrase("editor.unit_name"), accept, unit.name.get(language)))


def rename_map(services: Services, tools: Tools) -> None:
    language, name = services.texts.language, tools.scenario.name

    def accept(text: str) -> Phrase | None:
        if not text.strip():
            return phrase("editor.needs_name")
        tools.change(replace(tools.scenario, name=name.reworded(language, text.strip())))
        return None

    services.ask(Prompt(phrase("editor.rename_map"), accept, name.get(language)))


def type_size(services: Services, tools: Tools) -> None:
    def accept(text: str) -> Phrase | None:
        typed = unicodedata.normalize("NFKC", text).strip()
        found = re.fullmatch(r"([0-9]{1,9}) *[xX×*, ] *([0-9]{1,9})", typed)
        if not found or not all(1 <= int(side) <= limits.SIDE for side in found.groups()):
            return phrase("editor.bad_size", most=limits.SIDE)
        tools.resize(int(found[1]), int(found[2]))
        return None

    services.ask(Prompt(phrase("editor.size_title"), accept, keypad="1234567890x"))
