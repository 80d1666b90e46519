"""The rows of a map, however they were written."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.files.maps import limits
from game.files.yamltext import values
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.tree import Branch, Node, Scalar
from game.files.yamltext.typos import shortened

INVISIBLE = "\u200b\ufe0f\ufeff"  # come along with pasted text and emoji
SPACES = " \t\u3000\xa0" + INVISIBLE
_COMMAS = ",，、;；"
_LOOK_ALIKES = {"。": ".", "·": ".", "×": "X", "…": "."}


class Row(NamedTuple):
    """A row of tiles. ``typed`` is at ``start`` in the text, unless it is a list or has escapes."""

    symbols: str
    start: int
    typed: str
    node: Node
    is_verbatim: bool

    def offsets(self) -> list[int]:
        """Where each symbol stands in the text."""
        if isinstance(self.node, Branch):
            return [item.start for item in self.node.items]
        if not self.is_verbatim:
            return [self.start] * len(self.symbols)
        kept = set(self.symbols)
        return [self.start + at for at, char in enumerate(self.typed) if char in kept]


class RowReader:
    def __init__(
        self, report: Report, symbols: Collection[str], complaint: str = "tiles.unknown_symbol"
    ) -> None:
        self._complaint = complaint
        self._report = report
        self._symbols = set(symbols)
        self._only_known = re.compile(f"[{re.escape(''.join(symbols))}]*")
        commas = "".join(char for char in _COMMAS if char not in symbols)
        self._separators = SPACES + commas
        self._drop_separators = str.maketrans("", "", self._separators)
        self._empty_cell = re.compile(f"^ *[{commas}]|([\t{commas}]) *\\1")
        self._told: set[str] = set()

    def read(self, key: Scalar, node: Node) -> list[Row]:
        """Rows of known symbols and of one width; or none, with the reasons in the report."""
        errors = self._report.errors
        rows: list[Row] = []
        with self._report.noting():
            for row in self._list(node) if isinstance(node, Branch) else self._text(key, node):
                if len(rows) == limits.SIDE or len(row.symbols) > limits.SIDE:
                    raise MistakeError(row.start, "limit.side", limit=limits.SIDE)
                rows.append(row)
            if not rows and self._report.errors == errors:
                raise MistakeError(key.start, "tiles.none")
            if rows:
                self._check_shape([row for row in rows if self._check_symbols(row)], node)
        return rows if self._report.errors == errors else []

    def _text(self, key: Scalar, node: Scalar) -> Iterator[Row]:
        text = self._report.text
        if node.style in ("|", ">"):
            # From the file and not from the value, in which `>` has joined the rows up.
            first = text.find("\n", node.start, node.end) + 1 or node.end
            for line in re.compile(r"^.*\S.*", re.M).finditer(text, first, node.end):
                yield from self._row(line[0], line.start(), node, is_verbatim=True)
        elif node.style and "\n" in node.text.strip():
            for typed in node.text.split("\n"):
                yield from self._row(typed, node.start, node, is_verbatim=False)
        elif "\n" in text[key.start : node.end] or node.is_empty:
            raise MistakeError(key.start, "tiles.no_bar")
        else:
            yield from self._scalar_row(node)

    def _list(self, node: Branch) -> Iterator[Row]:
        if node.is_mapping:
            raise MistakeError(node.start, "tiles.no_bar")
        for item in node.items:
            with self._report.noting():
                if isinstance(item, Scalar):
                    yield from self._scalar_row(item)
                else:
                    yield self._row_of_cells(item)

    def _row_of_cells(self, node: Branch) -> Row:
        if node.is_mapping or not node.items:
            raise values.wrong(node, "tiles.not_a_row")
        symbols = []
        for item in node.items:
            symbol = tidy_symbol(item.text) if isinstance(item, Scalar) else ""
            if len(symbol) != 1:
                raise values.wrong(item, "tiles.not_one_symbol")
            symbols.append(symbol)
        return Row("".join(symbols), node.start, "", node, is_verbatim=False)

    def _scalar_row(self, node: Scalar) -> Iterator[Row]:
        comment = re.match(r"\s*(#.*)", self._report.rest_of_line(node.end))
        if comment and not node.style:
            is_row_number = re.fullmatch(r"# \d+\s*", comment[1]) and " " not in node.text
            if node.is_empty or (self._could_be_cells(comment[1]) and not is_row_number):
                raise MistakeError(node.end + comment.start(1), "tiles.hash_in_list")
        if "\n" in node.text.strip() or "\n" in self._report.text[node.start : node.end].strip():
            raise MistakeError(node.start, "tiles.row_runs_on")
        start = node.end - len(node.text) - bool(node.style)
        is_verbatim = start >= node.start and self._report.text.startswith(node.text, start)
        yield from self._row(node.text, start if is_verbatim else node.start, node, is_verbatim)

    def _row(self, typed: str, start: int, node: Node, is_verbatim: bool) -> Iterator[Row]:
        symbols = typed.translate(self._drop_separators)
        if not symbols:
            return  # a blank line, or a spreadsheet's empty row
        cells = typed.rstrip(self._separators).lstrip(SPACES)
        indent = len(typed) - len(typed.lstrip(SPACES))
        if len(cells) > len(symbols) <= limits.SIDE:
            # Either would shift the rest of the row sideways, unseen if every row did it.
            if found := self._empty_cell.search(cells):
                at = start + (indent + found.end() - 1) * is_verbatim
                raise MistakeError(at, "tiles.empty_cell")
            found = re.search(r"(?<![^\s,])[0-9]{2}(?![^\s,])", cells)
            if found and re.search(r"(?<![^\s,])[^\s,](?![^\s,])", cells) and "#" not in cells:
                at = start + (indent + found.start()) * is_verbatim
                raise MistakeError(at, "tiles.two_digits", typed=found[0])
        yield Row(symbols, start, typed, node, is_verbatim)

    def _could_be_cells(self, text: str) -> bool:
        return set(text.translate(self._drop_separators)) <= self._symbols

    def _check_symbols(self, row: Row) -> bool:
        """Report each unknown symbol once. False if the row is too muddled to have a width."""
        if self._only_known.fullmatch(row.symbols):
            return True
        unknown, offsets = set(row.symbols) - self._symbols, row.offsets()
        comment = re.search(r"(?:^|\s)(#)", row.typed)
        if comment and self._could_be_cells(row.typed[: comment.start()]) and len(unknown) > 1:
            self._report.error(row.start + comment.start(1) * row.is_verbatim, "tiles.comment")
            return False
        for symbol in sorted(unknown - self._told, key=row.symbols.index):
            self._told.add(symbol)
            at = offsets[row.symbols.index(symbol)]
            narrow = _LOOK_ALIKES.get(symbol) or unicodedata.normalize("NFKC", symbol)
            meant = [near for near in (narrow, narrow.swapcase()) if near in self._symbols]
            if meant:
                self._report.error(at, "tiles.near_symbol", typed=symbol, meant=meant[0])
            else:
                self._report.error(at, self._complaint, typed=symbol)
        return True

    def _check_shape(self, rows: list[Row], node: Node) -> None:
        if not rows:
            return
        [(width, _)] = Counter(len(row.symbols) for row in rows).most_common(1)
        for row in rows:
            if len(row.symbols) != width:
                at = row.offsets()[min(width, len(row.symbols) - 1)]
                self._report.error(at, "tiles.ragged", count=len(row.symbols), width=width)
        if isinstance(node, Scalar):
            self._check_vanished_rows(node, width)

    def _check_vanished_rows(self, node: Scalar, width: int) -> None:
        """Refuse a row that starts with a wall and sticks out to the left: to YAML, a comment."""
        following = re.compile(r"\s*+(#.*)").match(self._report.text, node.end)
        if following and self._could_be_cells(following[1]):
            symbols = following[1].translate(self._drop_separators)
            if len(symbols) == width:
                typed = shortened(following[1].rstrip())
                raise MistakeError(following.start(1), "tiles.vanished", typed=typed)


def tidy_symbol(typed: str) -> str:
    return typed.strip(INVISIBLE)


def first_staggered(text: str, rows: Sequence[Row]) -> Row | None:
    """The second row, if every other row is set in from its neighbours, as hexes are drawn."""
    indents = [_indent(text, row) for row in rows]
    steps = [(below - above) * (-1) ** y for y, (above, below) in enumerate(pairwise(indents))]
    return rows[1] if steps and (min(steps) > 0 or max(steps) < 0) else None


def _indent(text: str, row: Row) -> int:
    """The spaces before a row's first symbol, with those after the dash of a list."""
    before = text[max(0, row.start - 20) : row.start]
    after_dash = len(before) - len(before.rstrip(" ")) if before.rstrip(" ").endswith("-") else 1
    return after_dash + len(row.typed) - len(row.typed.lstrip(SPACES))
