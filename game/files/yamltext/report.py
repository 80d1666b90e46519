"""Collects a file's problems as it is read, so that they can all be told at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from game.text.phrases import Phrase, phrase

from .problems import BadFileError, Problem
from .source import Source

MOST_PROBLEMS = 20


class MistakeError(Exception):
    """One value is wrong. ``at`` is its offset in the text."""

    def __init__(self, at: int, key: str, /, **values: object) -> None:
        super().__init__(at, key)
        self.at = at
        self.cause = phrase(key, **values)


class AlreadyReportedError(Exception):
    """A value cannot be made, for reasons that are in the report."""


class Report:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text  # with any typos mended, so that reading can go on past them
        self.errors = 0  # counts repeats too, so that an alias cannot keep us busy
        self._mended_lines: set[int] = set()
        self._problems: list[Problem] = []
        self._warned: list[tuple[int, Phrase, tuple[int, int] | None]] = []

    @property
    def problems(self) -> tuple[Problem, ...]:
        """All the problems: errors first, and each kind in the order of the file."""
        return tuple(sorted(self._problems, key=lambda p: (p.is_warning, p.line, p.column)))

    def line_of(self, at: int) -> int:
        return self.text.count("\n", 0, at) + 1

    def rest_of_line(self, at: int) -> str:
        end = self.text.find("\n", at)
        return self.text[at : end if end >= 0 else None]

    def error(self, at: int, key: str, /, **values: object) -> None:
        self.add(at, phrase(key, **values))

    def add(self, at: int, cause: Phrase) -> None:
        problem = self._locate(at, cause)
        self.errors += 1
        if problem in self._problems or problem.line in self._mended_lines:
            if self.errors < 10 * MOST_PROBLEMS:
                return
            raise BadFileError(self.problems)
        if sum(not known.is_warning for known in self._problems) == MOST_PROBLEMS:
            more = replace(problem, cause=phrase("problem.more"), typed="")
            raise BadFileError([*(p for p in self.problems if not p.is_warning), more])
        self._problems.append(problem)

    def warn(self, at: int, key: str, /, **values: object) -> None:
        self.add_warning(at, phrase(key, **values))

    def add_warning(self, at: int, cause: Phrase, cell: tuple[int, int] | None = None) -> None:
        # Aliases may repeat one very often, and finding its line is slow in a large file.
        if len(self._problems) < MOST_PROBLEMS and (at, cause, cell) not in self._warned:
            self._warned.append((at, cause, cell))
            self._problems.append(replace(self._locate(at, cause), is_warning=True, cell=cell))

    def go_on_with(self, mended: str, at: int) -> None:
        """Read ``mended`` from here on, and report nothing more about the line at ``at``."""
        self._mended_lines.add(self.line_of(at))
        self.text = mended

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note a mistake made inside the block, and carry on after it."""
        try:
            yield
        except MistakeError as mistake:
            self.add(mistake.at, mistake.cause)
        except AlreadyReportedError:
            pass

    def refusal(self) -> BadFileError:
        return BadFileError(self.problems)

    def _locate(self, at: int, cause: Phrase) -> Problem:
        start = self.text.rfind("\n", 0, at) + 1
        line = self.line_of(at)
        return Problem(self.source.name, cause, line, at - start + 1, self.rest_of_line(start))
