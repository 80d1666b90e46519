"""An author's text: one for every language, or ``{en: …, zh: …}``."""

import re

from game.files.yamltext import values
from game.files.yamltext.fields import entries
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Node, Scalar
from game.files.yamltext.typos import shortened, typo_in
from game.files.yamltext.value_types import Schema, ValueType
from game.files.yamltext.value_warnings import warn_of_stray_quote, warn_of_swallowed_key
from game.text.label import Label
from game.text.texts import LANGUAGES, printable

_LANGUAGE = re.compile("([a-z]{2})(?:_[a-z0-9_]+)?")


class LabelType(ValueType[Label]):
    may_be_empty = True

    def read(self, report: Report, node: Node) -> Label:
        if isinstance(node, Scalar):
            return Label.of(_text(report, node))
        if not node.is_mapping:
            raise values.wrong(node, "value.text")
        texts: dict[str, str] = {}
        for name, (key, value) in entries(report, node).items():
            language = language_of(name)
            if not language:
                raise values.wrong(key, "value.language")
            if not isinstance(value, Scalar):
                raise values.wrong(value, "value.text")
            if value.is_empty and report.text[key.end : key.end + 1] != ":":  # {en: Oh, no}
                report.warn(key.start, "key.after_comma", typed=key.text)
            texts.setdefault(language, _text(report, value))
        return Label(tuple(pair for pair in texts.items() if pair[1]))

    def write(self, value: Label) -> object:
        texts = dict(value.texts)
        return texts.get("", texts) or None

    def schema(self) -> Schema:
        by_language = {
            "type": "object",
            "propertyNames": {"pattern": "^[a-z]{2}$"},
            "properties": {language: {"type": "string"} for language in LANGUAGES},
        }
        return {"anyOf": [{"type": ["string", "number"]}, by_language]}


def language_of(key: str) -> str | None:
    """``zh`` for ``zh-CN``, ``ZH`` or ``cn``."""
    found = _LANGUAGE.fullmatch(values.folded(key))
    return found[1].replace("cn", "zh") if found else None


_HASH_AND_WORD = re.compile(r" (#[^\s#].*)")
_LANGUAGE_KEYS = {language: language for language in LANGUAGES}
_SWALLOWED_KEY = re.compile(
    r"(?:[，、；\n]|  )\s{0,40}+"
    r"((?i:at|team|class|move|health|attack|defen[sc]e|reach|cost|colou?r|look|grid|goal|zh|en)"
    r"(?:：|:(?=\S)))"
)


def _text(report: Report, node: Scalar) -> str:
    """The text typed, checked for typos that would pass unseen, as any text will do for a name."""
    if not node.style:
        if found := _SWALLOWED_KEY.search(report.text, node.start, node.end):
            typo = typo_in(
                found[0].strip(), found.start() if found[0][0] in "，、" else found.start(1)
            )
            raise typo or values.wrong(node, "value.text")
        if found := _HASH_AND_WORD.match(report.text, node.end):
            report.warn(node.end + 1, "value.cut_by_hash", typed=shortened(found[1]))
        warn_of_swallowed_key(report, node, _LANGUAGE_KEYS)
    warn_of_stray_quote(report, node)
    return "\n".join(printable(line) for line in node.text.strip().split("\n"))
