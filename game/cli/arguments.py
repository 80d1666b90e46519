"""A parser that speaks the game's languages, and the arguments that several commands take."""

import re
import sys
import unicodedata
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any, NoReturn

from game.text.texts import Texts, printable

BAD_USAGE = 2
# argparse can be given other words only for the whole process, so its English is recognised here.
_HEADINGS = (("usage", "usage: "), ("arguments", "positional arguments:"), ("options", "options:"))
_COMPLAINTS = (
    ("argument", r"argument (?P<name>\S+): (?P<cause>.*)"),
    ("required", r"the following arguments are required: (?P<names>.*)"),
    ("one_required", r"one of the arguments (?P<names>.*) is required"),
    ("unrecognized", r"unrecognized arguments: (?P<typed>.*)"),
    ("ambiguous", r"ambiguous option: (?P<typed>.*) could match (?P<names>.*)"),
    ("not_with", r"not allowed with argument (?P<name>.*)"),
    ("needs_value", r"expected one argument"),
    ("takes_no_value", r"ignored explicit argument (?P<typed>.*)"),
    ("bad_choice", r"invalid choice: (?P<typed>.*) \(choose from (?P<choices>.*)\)"),
    ("not_a_number", r"invalid int value: (?P<typed>.*)"),
)


class Parser(ArgumentParser):
    """A parser whose words are those under ``usage`` in the language files."""

    def __init__(self, texts: Texts, **settings: Any) -> None:
        super().__init__(add_help=False, **settings)
        self.texts = texts
        self.add_argument("-h", "--help", action="help", help=texts("usage.help"))

    def format_usage(self) -> str:
        return self._with_headings(super().format_usage())

    def format_help(self) -> str:
        return self._with_headings(super().format_help())

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        line = self.texts("usage.error", command=self.prog, cause=self._translated(message))
        self.exit(BAD_USAGE, f"{printable(line)}\n")

    def _with_headings(self, text: str) -> str:
        for key, english in _HEADINGS:
            text = text.replace(english, self.texts(f"usage.heading_{key}"), 1)
        return text

    def _translated(self, message: str) -> str:
        for key, pattern in _COMPLAINTS:
            if found := re.fullmatch(pattern, message, re.DOTALL):
                parts = found.groupdict()
                if "cause" in parts:
                    parts["cause"] = self._translated(parts["cause"])
                return self.texts(f"usage.{key}", **parts)
        return message


def add_map(parser: Parser) -> None:
    parser.add_argument("map", metavar="MAP", help=parser.texts("usage.map"))


def add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help=parser.texts("usage.json"))


def pair(texts: Texts, between: str, example: str) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        typed = unicodedata.normalize("NFKC", text).strip("[]() ").lower()
        if found := re.fullmatch(rf"(-?\d{{1,9}}) *{between} *(-?\d{{1,9}})", typed):
            return int(found[1]), int(found[2])
        raise ArgumentTypeError(texts("usage.not_a_pair", example=example))

    return read


def add_number(parser: Parser, flag: str, least: int, most: int, about: str) -> None:
    def read(text: str) -> int:
        if re.fullmatch(r"\d{1,9}", text.strip()) and least <= int(text) <= most:
            return int(text)
        raise ArgumentTypeError(parser.texts("usage.out_of_range", least=least, most=most))

    parser.add_argument(flag, type=read, metavar="N", help=about)
