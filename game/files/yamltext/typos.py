"""Typos that YAML takes for something else, and their mends.

YAML's own errors come a line late and in a parser's words. So where it stops, the lines just
before are searched for a known typo. A typo is believed only if mending it lets the parser get
further. Reading then goes on from the mended text, to find the file's other problems.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

import yaml

from .quoting import as_yaml
from .report import MistakeError, Report
from .tree import Dialect, Tree, parse

_LINES_BACK = 6
_CHARACTERS_TO_REPARSE = 2_000_000  # bounds the time spent on trying mends
_WIDE = {"：": ": ", "，": ", ", "、": ", ", "【": "[", "】": "]", "“": '"', "”": '"'} | {
    char: unicodedata.normalize("NFKC", char) for char in "［］｛｝｜－＃＂\u3000\xa0"
}
_ODD_INDENT = re.compile(
    r"^ *+(?=\t\s*?\S)|^(?=[\u3000\xa0]+ *\S)|^ ++(?=[\u3000\xa0]+ *(?:- |[A-Za-z_]+:))", re.M
)


class _Typo(NamedTuple):
    """Group 1 of ``pattern`` is what was typed; ``mend`` gives what was meant."""

    key: str
    pattern: re.Pattern[str]
    mend: Callable[[str], str]

    def find(self, text: str, offset: int) -> MistakeError | None:
        found = self.pattern.search(text)
        if not found:
            return None
        key = "typo.wide_space" if found[1].isspace() else self.key
        typed, meant = shortened(found[1]), shortened(self.mend(found[1]).strip())
        return MistakeError(offset + found.start(1), key, typed=typed, meant=meant)

    def mended(self, line: str) -> str:
        def replace(found: re.Match[str]) -> str:
            return line[found.start() : found.start(1)] + self.mend(found[1])

        return self.pattern.sub(replace, line)


_PUNCTUATION = (
    _Typo("typo.wide", re.compile(f"([{''.join(_WIDE)}])"), _WIDE.__getitem__),
    _Typo("typo.space", re.compile(r"(\b[A-Za-z_]+:)(?=[^\s/])"), lambda key: key + " "),
)
_TYPOS = (
    *_PUNCTUATION,
    _Typo("typo.space", re.compile(r"^ *(-)(?=[A-Za-z{\[\"])"), lambda dash: dash + " "),
    _Typo("typo.fence", re.compile(r"^(```\w*)$"), lambda _: ""),
    _Typo("typo.equals", re.compile(r"^[ -]*[A-Za-z_]+( ?= ?)"), lambda _: ": "),
    _Typo("typo.quote", re.compile(r"^ +([^\w\s#])(?=:\s)"), as_yaml),
    _Typo("typo.quote", re.compile(r"[\[,] ?([#*@%&!?|>`-])(?= ?[,\]])"), as_yaml),
    _Typo("typo.quote", re.compile(r"[{,] ?\w+: +(#\w+)"), as_yaml),
    _Typo("typo.quote", re.compile(r"^ *- +([*@%&!|>`]\S*)"), as_yaml),
    # `- Name: some text: more text`, where the name is no lower-case key
    _Typo("typo.quote", re.compile(r"""^ *- +[^\s{\[a-z"'][^:]*: +([^\s{\["'].*: .*)"""), as_yaml),
)


def shortened(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def typo_in(text: str, offset: int) -> MistakeError | None:
    """The typo, if any, that made YAML read ``text`` as one value."""
    if text[:1] in ("\u3000", "\xa0"):
        return MistakeError(offset, "typo.wide_indent")
    return next(filter(None, (typo.find(text[:200], offset) for typo in _PUNCTUATION)), None)


def parse_explaining(report: Report, dialect: Dialect) -> Tree:
    """The tree, with any typos on the way noted in the report; or else ``BadFileError``."""
    tries = iter(range(min(200, _CHARACTERS_TO_REPARSE // (len(report.text) + 1))))
    result = _attempt(report.text, dialect)
    while not isinstance(result, Tree):
        if not isinstance(result, MistakeError) and _report_odd_indents(report, result):
            raise report.refusal()
        stopped = _stopped_at(result, report.text)
        for typo, mended in _possible_mends(report.text, result, dialect):
            if next(tries, None) is None:
                continue
            after = _attempt(mended, dialect)
            if isinstance(after, Tree) or (
                mended.count("\n", 0, _stopped_at(after, mended)) >= report.line_of(stopped)
            ):
                report.add(typo.at, typo.cause)
                report.go_on_with(mended, typo.at)
                result = after
                break
        else:
            mistake = (
                result
                if isinstance(result, MistakeError)
                else _in_plain_words(result, report.text, dialect)
            )
            report.add(mistake.at, mistake.cause)
            raise report.refusal()
    return result


_Failure = yaml.MarkedYAMLError | MistakeError


def _attempt(text: str, dialect: Dialect) -> Tree | _Failure:
    try:
        return parse(text, dialect)
    except (yaml.MarkedYAMLError, MistakeError) as failure:
        return failure


def _stopped_at(failure: _Failure, text: str) -> int:
    if isinstance(failure, MistakeError):
        return failure.at
    return min(failure.problem_mark.index if failure.problem_mark else 0, len(text))


def _suspect_lines(text: str, failure: _Failure) -> list[int]:
    """Where each line starts that may hold the real fault, nearest to the failure first."""
    starts = [text.rfind("\n", 0, _stopped_at(failure, text)) + 1]
    while starts[-1] and len(starts) < _LINES_BACK:
        starts.append(text.rfind("\n", 0, starts[-1] - 1) + 1)
    if isinstance(failure, yaml.MarkedYAMLError) and failure.context_mark:
        starts.append(text.rfind("\n", 0, failure.context_mark.index) + 1)
    return list(dict.fromkeys(starts))


def _possible_mends(
    text: str, failure: _Failure, dialect: Dialect
) -> Iterator[tuple[MistakeError, str]]:
    if isinstance(failure, MistakeError) and not failure.cause.key.endswith("alias"):
        return
    free_text = re.compile(rf"""^[ -]*(?i:{"|".join(dialect.text_keys)}): +([^{{\s"'!].*)""")
    for start in _suspect_lines(text, failure):
        line = text[start : start + 5_000].partition("\n")[0]
        for typo in (*_TYPOS, _Typo("typo.quote", free_text, as_yaml)):
            if found := typo.find(line, start):
                yield found, text[:start] + typo.mended(line) + text[start + len(line) :]


def _report_odd_indents(report: Report, failure: _Failure) -> bool:
    """Report any tabs and wide spaces that indent, and return whether they stopped the parser.

    They are not mended, as nobody can tell how deep one was meant to be.
    """
    if not any(_ODD_INDENT.match(report.text, at) for at in _suspect_lines(report.text, failure)):
        return False
    for found in _ODD_INDENT.finditer(report.text):
        is_tab = report.text[found.end()] == "\t"
        report.error(found.end(), "typo.tab" if is_tab else "typo.wide_indent")
    return True


def _in_plain_words(error: yaml.MarkedYAMLError, text: str, dialect: Dialect) -> MistakeError:
    """The parser's complaint in an author's words."""
    context, problem = error.context or "", error.problem or ""
    at = _stopped_at(error, text)
    began = error.context_mark.index if error.context_mark else at
    if "depth" in problem:  # the parser looks ahead, and may meet its own limit before ours
        return dialect.depth.passed_at(began)
    if "escape" in problem or "decimal" in problem:  # the two parsers mark different letters
        return MistakeError(text.rfind("\\", 0, at + 1), "yaml.backslash")
    if "quoted scalar" in context:
        return MistakeError(began, "yaml.open_quote")
    if "flow" in context:
        return MistakeError(began, "yaml.open_bracket")
    if "simple key" in context:
        return MistakeError(began, "yaml.no_colon")
    if "block scalar" in context:
        return MistakeError(at, "yaml.after_bar")
    starts_line = not text[text.rfind("\n", 0, at) + 1 : at].strip()
    if "mapping values" in problem or (starts_line and "block" in context):
        return MistakeError(at, "yaml.indent")
    return MistakeError(at, "yaml.other", detail=problem)
