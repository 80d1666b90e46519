"""Warnings about values that are legal, but that YAML may have read otherwise than was meant."""

import re
from collections.abc import Mapping

from .report import Report
from .tree import Node, Scalar
from .typos import shortened
from .values import folded, plain

_KEY_IN_TEXT = re.compile(r"(?<![A-Za-z0-9_])([A-Za-z_]{1,20}+|[一-鿿]{2,3}+) ?[:：=]")
_ROW_LIKE_AN_ENTRY = re.compile(r"\n( *+)(?:- |[^\n:]{1,40}+:\s)")
_SHORTENED_WORD = re.compile(r"(?i)(?:tis|twas|twere|twill|twould|til) ")


def warn_of_swallowed_key(report: Report, node: Node, keys: Mapping[str, str]) -> None:
    """Warns of ``name: Tom team：red``. ``keys`` gives the key that each word would stand for."""
    if not isinstance(node, Scalar) or node.style:
        return
    for found in _KEY_IN_TEXT.finditer(report.text, node.start, node.end):
        if key := keys.get(folded(found[1])):
            report.warn(found.start(), "value.swallowed_key", typed=found[0], key=key)
            return


def warn_of_stray_quote(report: Report, node: Scalar) -> None:
    """Warns where an apostrophe, or a quote left open, has made one text of all up to the next."""
    if node.style not in ("'", '"'):
        return
    if row := _swallowed_row(report.text, node):
        typed = shortened(report.rest_of_line(row).strip())
        report.warn(node.start, "value.quote_runs_on", quote=node.style, typed=typed)
    elif node.style == "'" and _SHORTENED_WORD.match(node.text):
        report.warn(node.start, "value.apostrophe")


def _swallowed_row(text: str, node: Scalar) -> int | None:
    """Where a row inside the quotes starts that looks, and is indented, like an entry."""
    rows = list(_ROW_LIKE_AN_ENTRY.finditer(text, node.start, node.end))
    if not rows:
        return None
    before = text[text.rfind("\n", 0, node.start) + 1 : node.start]
    margin = len(before) - len(before.lstrip(" -"))
    # Text that has no key before it may go on straight below its quote.
    deepest = margin if before[margin:] else margin - 1
    return next((row.end(1) for row in rows if len(row[1]) <= deepest), None)


def warn_of_plus(report: Report, node: Node, inherited: object) -> None:
    """Warns of ``+2`` in place of an inherited number, or of one in a mapping or a pair."""
    if isinstance(node, Scalar):
        first = next(iter(inherited.values()), 0) if isinstance(inherited, Mapping) else inherited
        _warn_of_one_plus(report, node, first)
    elif node.is_mapping and isinstance(inherited, Mapping):
        for key, value in node.pairs:
            _warn_of_one_plus(report, value, inherited.get(folded(plain(key))))
    elif not node.is_mapping and isinstance(inherited, tuple):
        for item, number in zip(node.items, inherited, strict=False):
            if isinstance(number, int) and number > 0:
                _warn_of_one_plus(report, item, number)


def _warn_of_one_plus(report: Report, node: Node, inherited: object) -> None:
    if not (isinstance(inherited, int) and inherited):  # added to nothing, it is the same
        return
    if found := re.fullmatch(r"\+([0-9]{1,12})(?:\.0*)?", plain(node)):
        number = int(found[1])
        report.warn(node.start, "value.plus", n=number, old=inherited, sum=inherited + number)
