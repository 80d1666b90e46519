"""An event's lines as their author meant them, where YAML has split, joined or misplaced them.

A line written with the key ``text`` is always taken as it stands. Saves and replays hold only
that form, so they open to the lines that they were made with.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.files.maps.types.labels import language_of
from game.files.yamltext.fields import entries
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Branch, Node, Scalar
from game.files.yamltext.typos import shortened
from game.files.yamltext.value_types import items_of
from game.tactics.model.events import Line
from game.tactics.model.units import plain_name
from game.text.label import Label
from game.text.texts import LANGUAGES

_NAME_AND_WORDS = re.compile(r"([^:：\n]{1,200}+)(?!(?<=\d):\d\d)[:：]\s*+(.+)", re.DOTALL)
_COMMA = re.compile(" *+, *+")
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_SENTENCE_ENDS = tuple(".!?…。！？”’\"')）」』")
_NEXT_LINE = re.compile(r"\n *+(-) ?[^\s-]|[\n，、；] *+(?=([^\n，、；:：]{1,40}+)[:：])")
_SIGNS_OF_A_SENTENCE = re.compile(
    r"""
      \ (?:reads?|says?|said|shouts?|whispers?|writes?|wrote|written|asks?|replies|cries)$
    | \ (?:is|are|was|were|has|have|had|will|must|this|you|it|me|us)\b
    | ^(?:I|You|We|They|He|She|It|There)\ [a-z]
    | (?:\S++\ ){6}                    # seven words
    | ..(?:[写刻]着|[说喊写问答叫]道|[他她]说)$
    | [一-鿿]{13}
    | \w[!?。！？：]\ ?\w
    """,
    re.VERBOSE,
)


class TypedLine(NamedTuple):
    """A line, and the entries of ``say`` that it was made from."""

    line: Line
    nodes: tuple[Node, ...]
    is_spelt_out: bool  # with the key `text`
    bare_text: Label  # all that was typed, if no key names a speaker


def as_meant(
    report: Report, say: Node, lines: Iterable[Line], names: Collection[str]
) -> list[TypedLine]:
    """The lines as meant. ``lines`` has each entry of ``say`` by itself; ``names`` are units'."""
    typed = []
    for line, node in zip(lines, items_of(say), strict=True):
        is_spelt_out = isinstance(node, Branch) and "text" in entries(report, node)
        typed.append(TypedLine(line, (node,), is_spelt_out, Label()))
        if not is_spelt_out:
            _warn_of_speakers(report, node, line, names)
    if isinstance(say, Branch) and say.in_brackets:
        typed = _joined_at_commas(report, typed, names)
    return [_with_speaker(each, names) for each in _joined_by_language(report, typed)]


def line_in(text: Label, names: Collection[str]) -> Line:
    """The line for a text: a unit's if it starts with its name and a colon, else the narrator's."""
    parts = {code: found for code, words in text.texts if (found := _NAME_AND_WORDS.match(words))}
    if len(parts) < len(text.texts) or not any(plain_name(p[1]) in names for p in parts.values()):
        return Line(text)
    return Line(
        Label(tuple((code, found[2]) for code, found in parts.items())),
        Label(tuple((code, found[1].strip()) for code, found in parts.items())),
    )


def _with_speaker(typed: TypedLine, names: Collection[str]) -> TypedLine:
    if typed.is_spelt_out or typed.line.speaker:
        return typed
    return typed._replace(line=line_in(typed.line.text, names), bare_text=typed.line.text)


def _joined_at_commas(
    report: Report, typed: list[TypedLine], names: Collection[str]
) -> list[TypedLine]:
    """Join lines that brackets split at the comma of ``1,000``, and warn of other likely splits."""
    joined = typed[:1]
    for each in typed[1:]:
        before, [node] = joined[-1], each.nodes
        left, right = _edge(before.nodes[-1], -1), _edge(node, 0)
        if not (left and right and _COMMA.fullmatch(report.text, left.end, right.start)):
            joined.append(each)
        elif right is node and _THOUSANDS.match(report.text, left.end - 1):
            [(code, start)], end = before.line.text.texts, each.line.text.get("")
            line = replace(before.line, text=Label(((code, f"{start},{end}"),)))
            joined[-1] = before._replace(line=line, nodes=(*before.nodes, node))
        else:
            if _continues(left.text, right.text, each.line, names):
                report.warn(left.end, "event.comma", typed=shortened(right.text))
            joined.append(each)
    return joined


def _edge(node: Node, index: int) -> Scalar | None:
    """The text that an entry starts or ends with, unless quotes or braces mark that edge."""
    if isinstance(node, Branch):
        has_braces = node.start != node.items[0].start
        return None if has_braces else _unquoted(node.items[index])
    return _unquoted(node)


def _unquoted(node: Node) -> Scalar | None:
    return node if isinstance(node, Scalar) and not node.style else None


def _continues(left: str, right: str, line: Line, names: Collection[str]) -> bool:
    """Whether ``right``, with which ``line`` starts, looks like the rest of ``left``."""
    if line.speaker:
        return right[0].islower() and plain_name(right) not in names
    if line.text != Label.of(right) or line_in(line.text, names).speaker:
        return False  # `right` is a key such as `zh`, or starts with a unit's name
    return right[0].islower() or not left.endswith(_SENTENCE_ENDS)


def _joined_by_language(report: Report, typed: list[TypedLine]) -> Iterator[TypedLine]:
    """Join ``- en: …`` and ``- zh: …`` into one line, whether they take turns or come in blocks."""
    for (has_language, _), run in groupby(typed, lambda t: (bool(_language(t)), t.line.speaker)):
        lines, by_language = list(run), dict[str, list[TypedLine]]()
        for each in lines:
            by_language.setdefault(_language(each), []).append(each)
        if not has_language:
            yield from lines
        elif len({len(some) for some in by_language.values()}) > 1:
            report.warn(lines[0].nodes[0].start, "event.languages")
            yield from lines
        else:
            for same in zip(*by_language.values(), strict=True):
                text = Label(tuple(each.line.text.texts[0] for each in same))
                nodes = tuple(node for each in same for node in each.nodes)
                line = replace(same[0].line, text=text) if same[1:] else same[0].line
                yield same[0]._replace(line=line, nodes=nodes)


def _language(typed: TypedLine) -> str:
    """The one language that a line is marked as being in, if there is just one."""
    texts = typed.line.text.texts
    return texts[0][0] if len(texts) == 1 and not typed.is_spelt_out else ""


def _warn_of_speakers(report: Report, node: Node, line: Line, names: Collection[str]) -> None:
    speaker = line.speaker.get("")
    if plain_name(speaker) not in names and _SIGNS_OF_A_SENTENCE.search(speaker[:200]):
        report.warn(node.start, "event.not_a_speaker", typed=shortened(speaker))
    if isinstance(node, Branch) and not speaker:
        # `Jo` and `Al` pass for languages.
        keys = [key for key, _ in entries(report, node).values()]
        if any(language_of(k.text) not in LANGUAGES and k.text.istitle() for k in keys):
            report.warn(keys[-1].start, "event.one_speaker")
    words = node.items[-1] if isinstance(node, Branch) else node
    if isinstance(words, Scalar) and words.style not in ("'", '"'):
        _warn_of_swallowed_line(report, words, names)


def _warn_of_swallowed_line(report: Report, words: Scalar, names: Collection[str]) -> None:
    """Warns where a later row of one text starts with a dash, or as a unit's line does."""
    start = words.start
    if words.style:  # a block, whose text starts on the next row
        start = report.text.find("\n", start, words.end) + 1
    for found in _NEXT_LINE.finditer(report.text, start, words.end):
        is_dash = found[1] and not words.style
        is_speaker = found[2] and plain_name(found[2]) in names
        if is_dash or is_speaker:
            report.warn(found.start(1 if is_dash else 2), "event.runs_on")
            return
