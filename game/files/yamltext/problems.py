"""What is wrong with a file, where, and how to show it."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.text.phrases import Phrase
from game.text.texts import Texts, printable

_EXCERPT_WIDTH = 72


@dataclass(frozen=True)
class Problem:
    """A fault in a file. ``line`` and ``column`` count from 1. With warnings alone, it opens."""

    file: str
    cause: Phrase
    line: int = 1
    column: int = 1
    typed: str = ""  # the line as it stands in the file
    is_warning: bool = False
    cell: tuple[int, int] | None = None  # where the file describes a grid

    def message(self, texts: Texts) -> str:
        said = texts("problem.warning", cause=self.cause) if self.is_warning else None
        return printable(said or texts.say(self.cause))

    def excerpt(self) -> tuple[str, str]:
        """The part of the line before the fault and the part from it on, cut to fit."""
        at = self.column - 1
        start = max(0, min(at - _EXCERPT_WIDTH // 2, len(self.typed) - _EXCERPT_WIDTH))
        stop = start + _EXCERPT_WIDTH
        before = ("…" if start else "") + self.typed[start:at]
        after = self.typed[at:stop] + ("…" if stop < len(self.typed) else "")
        return printable(before), printable(after)

    def for_terminal(self, texts: Texts) -> str:
        head = f"{printable(self.file)}:{self.line}:{self.column}: {self.message(texts)}"
        if not self.typed.strip():
            return head
        before, after = self.excerpt()
        return f"{head}\n    {before}{after}\n    {' ' * columns(before)}^"


class BadFileError(Exception):
    """The file cannot be used. ``problems`` has at least one error."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        self.uses: tuple[Path, ...] = ()  # other files that the bad one names
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.for_terminal(Texts()) for problem in self.problems)


def file_error(file: Path | str, cause: Phrase) -> BadFileError:
    """An error about the file as a whole, and not about any line of it."""
    return BadFileError([Problem(str(file), cause)])


def columns(text: str) -> int:
    """The width of ``text`` in a terminal."""
    return sum(
        0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
    )
