"""Puts edited rows into a map's text, spaced and quoted as its author wrote them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.files.maps import limits
from game.files.maps.load import Layout
from game.files.maps.sections.tiles import INVISIBLE, Row
from game.files.yamltext.patch import Patch
from game.files.yamltext.quoting import in_line
from game.files.yamltext.tree import Branch, Scalar, branch_in

_ROWS_COMPARED = 20


def patch_tiles(patch: Patch, layout: Layout, rows: Sequence[str]) -> None:
    old, node = layout.rows, layout.top["tiles"]
    if [row.symbols for row in old] == list(rows):
        return
    if isinstance(node, Branch):
        _patch_list(patch, node, old, rows)
        return
    models = _models(old, len(rows))
    lines = [_respaced(model, row) for model, row in zip(models, rows, strict=False)]
    if node.style not in ("|", ">"):
        patch.write(node.start, node.end, _quoted("\n".join(lines), node.style, in_brackets=True))
        return
    for row, line in zip(old, lines, strict=False):
        if line != row.typed:
            patch.write(row.start, row.start + len(row.typed), line)
    if len(rows) < len(old):
        kept, last = old[len(rows) - 1], old[-1]
        patch.write(kept.start + len(kept.typed), last.start + len(last.typed), "")
    patch.add_lines(old[-1].start, lines[len(old) :])


def _models(old: Sequence[Row], count: int) -> list[Row]:
    """The row to model each on. A new one takes that two above, so a hex map's stagger goes on."""
    models = list(old)
    while len(models) < count:
        models.append(models[-2:][0])
    return models


def _rows_gained_at_top(old: Sequence[Row], rows: Sequence[str]) -> int:
    """How many rows are new at the top, or cut if negative, so comments stay beside their rows."""

    def likeness(gained: int) -> int:
        first = max(0, -gained)
        pairs = zip(old[first : first + _ROWS_COMPARED], rows[first + gained :], strict=False)
        return sum(was.symbols in row or row in was.symbols for was, row in pairs)

    growth = len(rows) - len(old)
    return max(sorted(range(min(0, growth), max(0, growth) + 1), key=abs), key=likeness)


def _patch_list(patch: Patch, node: Branch, old: Sequence[Row], rows: Sequence[str]) -> None:
    def written(model: Row, symbols: str) -> str:
        if isinstance(model.node, Scalar):
            return _quoted(_respaced(model, symbols), model.node.style, node.in_brackets)
        return f"[{', '.join(_cell(model.node, symbol) for symbol in symbols)}]"

    nodes = {row.node for row in old}
    places = [index for index, item in enumerate(node.items) if item in nodes]  # not blank rows
    gained = _rows_gained_at_top(old, rows)
    above, cut = max(0, gained), max(0, -gained)
    patch.prepend(
        node, [written(old[:2][(y - above) % len(old[:2])], rows[y]) for y in range(above)]
    )
    removed, places, old, rows = places[:cut], places[cut:], old[cut:], rows[above:]
    models = _models(old, len(rows))
    for index, row, symbols in zip(places, old, rows, strict=False):
        if symbols == row.symbols:
            continue
        if isinstance(row.node, Branch) and index not in node.aliases:
            _patch_cells(patch, row.node, row.symbols, symbols)
        else:
            patch.retype(node, index, written(row, symbols))
    added = [written(models[y], rows[y]) for y in range(len(old), len(rows))]
    patch.resize(node, removed + places[len(rows) :], added)


def _patch_cells(patch: Patch, row: Branch, before: str, symbols: str) -> None:
    for x, (was, symbol) in enumerate(zip(before, symbols, strict=False)):
        if symbol != was:
            patch.retype(row, x, _cell(row, symbol, x))
    added = [_cell(row, symbol) for symbol in symbols[len(before) :]]
    patch.resize(row, range(len(symbols), len(before)), added)


def _cell(row: Branch, symbol: str, x: int = -1) -> str:
    model = row.items[x]
    assert isinstance(model, Scalar)
    return _quoted(symbol, model.style, in_brackets=True)


def _respaced(model: Row, symbols: str) -> str:
    """``symbols`` with the model's indent, and its spaces or commas between them."""
    cell = re.compile(f"[{re.escape(''.join(set(model.symbols)))}][{INVISIBLE}]*")
    spelled = {typed[0]: typed for typed in cell.findall(model.typed)}  # an emoji has a tail
    *before, after = cell.split(model.typed)
    before += [before[-1] if len(before) > 1 else ""] * (len(symbols) - len(before))
    return "".join(g + spelled.get(s, s) for g, s in zip(before, symbols, strict=False)) + after


@lru_cache(maxsize=256)
def _quoted(text: str, style: str, in_brackets: bool) -> str:
    """The text in quotes of that ``style``; with none, bare if YAML would read it back so."""
    if style:
        return in_line(text, style)
    root = branch_in(f"[{text}]" if in_brackets else f"- {text}", limits.DIALECT)
    read = root.items if root else []
    is_same = len(read) == 1 and isinstance(read[0], Scalar) and read[0].text == text
    return text if is_same else in_line(text, '"')
