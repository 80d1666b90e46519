"""What the editor asks to have typed: names and other texts, a size and numbers."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.files.maps import limits
from game.files.maps.editing.edited_file import EditedFile
from game.tactics.model.units import Unit
from game.text.label import Label
from game.text.phrases import Phrase, phrase
from game.ui.shell.services import Services
from game.ui.toolkit.dialog import Dialog, Modal
from game.ui.toolkit.input.edited_line import LONGEST
from game.ui.toolkit.prompt import Prompt

from .tools import Tools

_CHINESE = re.compile("[\u3400-\u9fff]")


def for_label(
    title: Phrase,
    label: Label,
    language: str,
    put: Callable[[Label], Phrase | None],
    advice: Phrase | None = None,
) -> Modal:
    """The question for an author's text in the language that is showing. Others are kept."""
    in_one_line = label.get(language).replace("\n", " ")

    def accept(text: str) -> Phrase | None:
        if text == in_one_line and text:
            return None
        old, new = ("zh" if _CHINESE.search(each) else "en" for each in (in_one_line, text))
        if text.strip() and "" in dict(label.texts) and old != new == language:
            # The one text that served every language is being translated, so it stays.
            return put(Label(((old, label.get(old)), (new, text.strip()))))
        return put(label.reworded(language, text.strip()))

    if len(in_one_line) > LONGEST:  # a prompt would cut it short
        return Dialog(title, phrase("editor.long_text", most=LONGEST))
    return Prompt(title, accept, in_one_line, advice=advice)


def rename_unit(services: Services, tools: Tools, unit: Unit) -> None:
    def put(name: Label) -> Phrase | None:
        return tools.try_to_put(replace(unit, name=name))

    services.ask(for_label(phrase("editor.unit_name"), unit.name, services.texts.language, put))


def rename_map(services: Services, edited: EditedFile[Any]) -> None:
    """Ask for the name of a map or a cat board."""

    def put(name: Label) -> Phrase | None:
        if not name:
            return phrase("editor.needs_name")
        edited.change(replace(edited.now, name=name))
        return None

    title = phrase("editor.rename_map")
    services.ask(for_label(title, edited.now.name, services.texts.language, put))


def for_number(
    label: str, value: int, span: range, change: Callable[[int], Phrase | None]
) -> Prompt:
    limit = phrase("editor.bad_number", least=span[0], most=span[-1])

    def accept(text: str) -> Phrase | None:
        typed = unicodedata.normalize("NFKC", text).strip()
        if not (re.fullmatch(r"-?[0-9]{1,9}", typed) and int(typed) in span):
            return limit
        return change(int(typed))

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
