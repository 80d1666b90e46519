"""What the editor asks to have typed: names, the description, a size and numbers."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.files.maps import limits
from game.files.maps.editing.edited_file import EditedFile
from game.tactics.model.units import Unit
from game.text.phrases import Phrase, phrase
from game.ui.shell.services import Services
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.prompt import Prompt

from .tools import Tools

_LONGEST = 300  # a prompt would cut longer text short


def rename_unit(services: Services, tools: Tools, unit: Unit) -> None:
    language = services.texts.language

    def accept(text: str) -> Phrase | None:
        return tools.try_to_put(replace(unit, name=unit.name.reworded(language, text.strip())))

    services.ask(Prompt(phrase("editor.unit_name"), accept, unit.name.get(language)))


def rename_map(services: Services, edited: EditedFile[Any]) -> None:
    """Ask for the name of a map or a cat board, in the language that the game is showing."""
    language, name = services.texts.language, edited.now.name

    def accept(text: str) -> Phrase | None:
        if not text.strip():
            return phrase("editor.needs_name")
        edited.change(replace(edited.now, name=name.reworded(language, text.strip())))
        return None

    services.ask(Prompt(phrase("editor.rename_map"), accept, name.get(language)))


def describe_map(services: Services, tools: Tools) -> None:
    language, old = services.texts.language, tools.scenario.description
    in_one_line = old.get(language).replace("\n", " ")

    def accept(text: str) -> None:
        if text != in_one_line:
            tools.change(replace(tools.scenario, description=old.reworded(language, text.strip())))

    title = phrase("editor.description")
    if len(in_one_line) > _LONGEST:
        services.ask(Dialog(title, phrase("editor.long_description", most=_LONGEST)))
    else:
        services.ask(Prompt(title, accept, in_one_line, advice=phrase("editor.description_note")))


def for_number(label: str, value: int, span: range, change: Callable[[int], object]) -> Prompt:
    limit = phrase("editor.bad_number", least=span[0], most=span[-1])

    def accept(text: str) -> Phrase | None:
        typed = unicodedata.normalize("NFKC", text).strip()
        if not (re.fullmatch(r"-?[0-9]{1,9}", typed) and int(typed) in span):
            return limit
        change(int(typed))
        return None

    keypad = "1234567890" + "-" * (span[0] < 0)
    return Prompt(phrase("editor.number_title", label=label), accept, str(value), keypad, limit)


def type_size(services: Services, tools: Tools) -> None:
    def accept(text: str) -> Phrase | None:
        typed = unicodedata.normalize("NFKC", text).strip()
        found = re.fullmatch(r"([0-9]{1,9}) *[xX×*, ] *([0-9]{1,9})", typed)
        if not found or not all(1 <= int(side) <= limits.SIDE for side in found.groups()):
            return phrase("editor.bad_size", most=limits.SIDE)
        tools.resize(int(found[1]), int(found[2]))
        return None

    services.ask(Prompt(phrase("editor.size_title"), accept, keypad="1234567890x"))
