"""Changes to a YAML file that leave the rest of it as it was typed, comments included.

The tree knows where each value stands in the text, so a change is a replacement of one stretch
of text. They are collected first and made together, so that none shifts another.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, filterfalse
from typing import NamedTuple

from .quoting import in_block, in_line
from .source import LINE_END, Source
from .tree import Branch, Node, Scalar
from .values import folded, is_nothing

Span = tuple[int, int]
_Tidier = Callable[[str], str | None]  # a key as typed -> what it stands for
_DASHES = re.compile(r"[ :-]*-(?!\S)")
_ANCHOR_OR_TAG = re.compile(r"(?:[&!]\S*[ \t]*)*")


class _Change(NamedTuple):
    start: int
    end: int
    rank: int  # among additions at one place, the innermost comes first
    text: str


class Patch:
    def __init__(self, source: Source, root: Branch) -> None:
        self._source, self._root = source, root
        self._text = source.text
        self._changes: list[_Change] = []
        self._new_values: dict[Node, object] = {}

    def result(self) -> Source:
        """The file's text with the changes made, in its own line ends."""
        source = self._source
        line_ends = LINE_END.findall(source.typed)
        breaks = [found.start() for found in re.finditer("\n", self._text)]
        extra = [0, *accumulate(len(end) - 1 for end in line_ends)]
        pieces, done = [], 0
        for change in sorted(self._changes, key=lambda change: change[:3]):
            line = bisect_left(breaks, change.start)
            line_end = line_ends[min(line, len(line_ends) - 1)] if line_ends else "\n"
            pieces += [source.typed[done : change.start + extra[line]]]
            pieces += [change.text.replace("\n", line_end)]
            done = change.end + extra[bisect_left(breaks, change.end)]
        return Source(
            source.name, "".join(pieces) + source.typed[done:], source.encoding, source.mark
        )

    def write(self, start: int, end: int, text: str, rank: int = 0) -> None:
        self._changes.append(_Change(start, end, rank, text))

    def follows_anchor(self, parent: Branch, index: int, value: object) -> bool:
        """Note an item's new value, and say if it is an alias whose anchor has got the same."""
        if index in parent.aliases:
            return self._new_values.get(parent.items[index]) == value
        self._new_values[parent.items[index]] = value
        return False

    def touches(self, node: Node) -> bool:
        return any(node.start <= end and start <= node.end for start, end, _, _ in self._changes)

    def set(self, mapping: Branch, key: str, value: object, tidy: _Tidier = folded) -> None:
        """Give a key a value. One that is missing, or only merged in, is added at the end."""
        index = index_of(mapping, key, tidy)
        if index is None:
            self.resize(mapping, added=[f"{in_line(key)}: {in_line(value)}"])
        else:
            self.replace(mapping, index, value)

    def start_section(self, mapping: Branch, key: str, items: Sequence[str], brackets: str) -> None:
        """Start a list, ``[]``, or a mapping, ``{}``, under a key that is missing or empty."""
        lead = "- " if brackets == "[]" else ""
        indent = " " * (self._column(mapping.start) + 2)
        text = "".join(f"\n{indent}{lead}{_indented(item, len(indent + lead))}" for item in items)
        text = f" {brackets[0]}{', '.join(items)}{brackets[1]}" if mapping.in_brackets else text
        index = index_of(mapping, key)
        if index is None:
            self.resize(mapping, added=[f"{key}:{text}"])
        else:
            self._replace_from_colon(mapping, index, text)

    def replace(self, parent: Branch, index: int, value: object) -> None:
        """Change an item as little as can be: of ``[3, 4]``, only the number that differs."""
        node = None if index in parent.aliases else parent.items[index]
        if isinstance(node, Branch) and (parts := _matching_parts(node, value)):
            for inner, part in parts:
                self.replace(node, inner, part)
        elif not (isinstance(node, Scalar) and node.text == str(value)):
            style = node.style if isinstance(node, Scalar) else ""
            text = in_line(value, style)
            has_letters = text.encode(self._source.encoding, "ignore").decode(self._source.encoding)
            self.retype(parent, index, text if has_letters == text else in_line(value))

    def retype(self, parent: Branch, index: int, text: str) -> None:
        node, (start, end) = parent.items[index], self._span(parent, index)
        is_block = isinstance(node, Branch) and not node.in_brackets
        if parent.is_mapping and (is_block or start == end):
            self._replace_from_colon(parent, index, " " + text)
        else:
            anchor = _ANCHOR_OR_TAG.match(self._text, start, end)
            self._cut(anchor.end() if anchor else start, end, text)

    def resize(
        self, branch: Branch, removed: Collection[int] = (), added: Sequence[str] = ()
    ) -> None:
        """Take items out of a list, and add items or ``key: value`` pairs at the end."""
        if branch.in_brackets:
            self._resize_in_brackets(branch, removed, added)
            return
        for index in removed:
            start, end = self._span(branch, index)
            line = self._text.rfind("\n", 0, self._dash_before(start))
            self._drop_lines(line, self._line_end(end))
        if added:
            start, end = self._span(branch, len(branch.items) - 1)
            if branch.is_mapping:
                depth = self._column(branch.items[0].start)
                text = "".join(f"\n{' ' * depth}{pair}" for pair in added)
            else:
                depth = self._column(self._dash_before(start)) + 2
                text = _dashed(added, depth - 2)
            at = self._line_end(end)
            self.write(at, at, text, -depth)

    def drop(self, mapping: Branch, keys: Collection[str]) -> None:
        """Take some of a mapping's own keys out, but not all. Their comments stay."""
        removed = [index // 2 for key in keys if (index := index_of(mapping, key))]
        if mapping.in_brackets:
            self._resize_in_brackets(mapping, removed, ())
            return
        for start, end in (self._spans(mapping)[pair] for pair in removed):
            if self._starts_line(start):
                self._drop_lines(start - self._column(start) - 1, self._line_end(end))
            else:
                self._cut(start, end, "")

    def arrange(self, mapping: Branch, key: str, order: Sequence[object]) -> None:
        """Make the list under a key as in ``order``: indexes of ``own_items``, and new values.

        An item that moves takes its comments along, and any changes that have been made in it.
        """
        places = own_items(mapping, key)
        holder = places[0][0] if places else mapping
        kept = [item for item in order if isinstance(item, int)]
        write = in_line if holder.in_brackets else in_block
        gaps: list[list[str]] = [[]]  # the new items before each that is kept, and after the last
        for item in order:
            if isinstance(item, int):
                gaps.append([])
            else:
                gaps[-1].append(write(item))
        if not order:
            self.set(mapping, key, [])
        elif holder is not mapping:
            slots = sorted(kept)
            moves = [(slot, item) for slot, item in zip(slots, kept, strict=True) if slot != item]
            depth = len(self._text) if holder.in_brackets else self._column(holder.start)
            texts = {i: self._take(*self._with_comments(holder, i), depth) for _, i in moves}
            for slot, item in moves:
                self.write(*self._with_comments(holder, slot), texts[item])
            for slot, added in zip(slots, gaps, strict=False):
                self.prepend(holder, added, slot)
            self.resize(holder, set(range(len(places))) - set(kept), gaps[-1])
        elif not kept:
            self.start_section(mapping, key, gaps[0], "[]")
        elif len(order) > 1:
            self._put_in_list(mapping, places[0][1], *gaps)

    def _put_in_list(
        self, mapping: Branch, index: int, before: Sequence[str], after: Sequence[str]
    ) -> None:
        """Make a list of a value that stands alone, with more items before and after it."""
        start, end = self._span(mapping, index)
        if mapping.in_brackets:
            items = [*before, self._take(start, end, len(self._text)), *after]
            self.write(start, end, f"[{', '.join(items)}]")
            return
        end, depth = self._line_end(end), self._column(mapping.items[0].start)
        from_key = len(self._text[:start].rstrip())
        if self._starts_line(start):
            column, own = self._column(start), _indented(self._take(from_key, end, depth), 2)
            own = re.sub(r"(\n *)  (?=[^\s#])", r"\1- ", own, count=1)
        else:
            column = depth + 2
            own = f"\n{' ' * column}- {_indented(self._take(start, end, depth), 2)}"
        self.write(from_key, end, _dashed(before, column) + own + _dashed(after, column))

    def _with_comments(self, items: Branch, index: int) -> Span:
        """An item's span; under a dash, its whole lines and the comments right above them."""
        start, end = self._span(items, index)
        if items.in_brackets:
            return start, end
        start = self._dash_before(start)
        start -= self._column(start)
        limit = self._span(items, index - 1)[1] if index else 0
        while (above := start - 1 - self._column(start - 1)) >= limit:
            if not self._text[above:start].lstrip().startswith("#"):
                break
            start = above
        return start, self._line_end(end)

    def _take(self, start: int, end: int, depth: int) -> str:
        """A stretch with the changes inside it made, which are then no longer pending.

        What is added at its very end is inside it only if it is indented by more than ``depth``.
        """

        def is_inside(change: _Change) -> bool:
            is_after = change.start == end and -change.rank <= depth
            return start <= change.start and change.end <= end and not is_after

        inside = list(filter(is_inside, self._changes))
        self._changes = list(filterfalse(is_inside, self._changes))
        pieces = []
        for change in sorted(inside, key=lambda change: change[:3]):
            pieces += [self._text[start : change.start], change.text]
            start = change.end
        return "".join(pieces) + self._text[start:end]

    def prepend(self, branch: Branch, items: Sequence[str], index: int = 0) -> None:
        """Add items before one of a list."""
        if not items:
            return
        at = self._span(branch, index)[0]
        if branch.in_brackets:
            gap = f",\n{self._indent(at)}" if self._starts_line(at) else ", "
            self.write(at, at, "".join(text + gap for text in items), 1)
            return
        at = self._dash_before(at)
        indent = " " * self._column(at)
        lines = [f"- {_indented(text, len(indent) + 2)}\n" for text in items]
        if self._starts_line(at):  # above the item's comments, which are its own
            at = self._with_comments(branch, index)[0]
            self.write(at, at, "".join(indent + line for line in lines), -1)
        else:
            self.write(at, at, "".join(line + indent for line in lines), 1)

    def add_lines(self, after: int, lines: Sequence[str]) -> None:
        """Add lines to a block of text, below the line that holds ``after``."""
        at = self._line_end(after)
        self.write(at, at, "".join(f"\n{line}" for line in lines), -len(self._text))

    def comments(self, start: int = 0, end: int | None = None) -> list[str]:
        end = len(self._text) if end is None else end
        if self._text.find("#", start, end) < 0:
            return []
        return [text for at, text in self._comments if start <= at < end]

    @cached_property
    def _comments(self) -> list[tuple[int, str]]:
        """Every ``#`` that is not inside a value."""
        found, at = [], 0
        for start, end in [*self._value_spans(self._root), (len(self._text), 0)]:
            matches = re.compile("#.*").finditer(self._text, at, start) if start > at + 2 else ()
            found += [(match.start(), match[0].rstrip()) for match in matches]
            at = end
        return found

    def _value_spans(self, branch: Branch) -> Iterator[Span]:
        for index, node in enumerate(branch.items):
            if index in branch.aliases:
                continue
            if isinstance(node, Branch):
                yield from self._value_spans(node)
            else:  # a comment may follow the `|` of a block
                is_block = node.style in ("|", ">")
                yield self._line_end(node.start) if is_block else node.start, node.end

    def _resize_in_brackets(
        self, branch: Branch, removed: Collection[int], added: Sequence[str]
    ) -> None:
        spans = self._spans(branch)
        last_kept = max((i for i in range(len(spans)) if i not in removed), default=-1)
        for index in removed:
            self._cut(*spans[index], "")
            if index < last_kept:
                self._drop_comma(spans[index][1], spans[index + 1][0])
            elif index:
                self._drop_comma(spans[index - 1][1], spans[index][0])
        at = spans[-1][1] if spans else branch.end - 1
        comment = re.compile(r" *(,?) *#.*").match(self._text, at, branch.end)
        if added and comment and last_kept == len(spans) - 1 >= 0:  # keep it beside its item
            lines = "".join(f"\n{self._indent(at)}{text}," for text in added)
            self.write(at, at, "" if comment[1] else ",", -branch.start)
            self.write(comment.end(), comment.end(), lines, -branch.start)
        elif added:
            between = self._text[spans[-2][1] : spans[-1][0]] if len(spans) > 1 else ""
            between = between if re.fullmatch(r",\s*", between) else ", "
            self.write(at, at, between * (last_kept >= 0) + between.join(added), -branch.start)
        elif spans and last_kept < 0:
            self._drop_comma(at, branch.end - 1)

    def _drop_comma(self, start: int, end: int) -> None:
        gap = self._text[start:end]
        self.write(start, end, re.sub(r"(#.*)|,", r"\1", gap) if "#" in gap else "")

    def _drop_lines(self, start: int, end: int) -> None:
        indent = self._indent(start + 1)
        self.write(start, end, "".join(f"\n{indent}{note}" for note in self.comments(start, end)))

    def _replace_from_colon(self, mapping: Branch, index: int, text: str) -> None:
        colon = self._text.find(":", mapping.items[index - 1].end)
        self._cut(colon + 1, max(colon + 1, self._span(mapping, index)[1]), text)

    def _cut(self, start: int, end: int, text: str) -> None:
        """Replace a stretch. Any comments inside it move to lines of their own above it."""
        if notes := self.comments(start, end):
            line, indent = start - self._column(start), self._indent(start)
            self.write(line, line, "".join(f"{indent}{note}\n" for note in notes))
        self.write(start, end, text, -len(self._text) - 1)

    def _span(self, parent: Branch, index: int) -> Span:
        """Where an item starts and ends, without the blank lines and comments after a block."""
        if index in parent.aliases:
            return parent.aliases[index]
        node = parent.items[index]
        if isinstance(node, Scalar):
            return node.start, node.start + len(self._text[node.start : node.end].rstrip(" \n"))
        last = len(node.items) - 1
        return node.start, node.end if node.in_brackets else self._span(node, last)[1]

    def _spans(self, branch: Branch) -> list[Span]:
        """The span of each item of a list, or of each key of a mapping with its value."""
        spans = [self._span(branch, index) for index in range(len(branch.items))]
        pairs = zip(spans[::2], spans[1::2], strict=False)
        return [(key[0], value[1]) for key, value in pairs] if branch.is_mapping else spans

    def _starts_line(self, at: int) -> bool:
        return len(self._indent(at)) == self._column(at)

    def _dash_before(self, at: int) -> int:
        """The ``-`` of the list item that starts at ``at``, perhaps on an earlier line."""
        line = at - self._column(at)
        while not (found := _DASHES.match(self._text, line, at)) and line:
            line = self._text.rfind("\n", 0, line - 1) + 1
        return found.end() - 1 if found else at

    def _column(self, at: int) -> int:
        return at - self._text.rfind("\n", 0, at) - 1

    def _indent(self, at: int) -> str:
        line = self._text[at - self._column(at) : self._line_end(at)]
        return " " * (len(line) - len(line.lstrip(" ")))

    def _line_end(self, at: int) -> int:
        end = self._text.find("\n", at)
        return end if end >= 0 else len(self._text)


def own_branch(mapping: Branch, key: str, tidy: _Tidier = folded) -> Branch | None:
    """The list or mapping under ``key``, if it is typed there: not merged in, and not an alias."""
    index = index_of(mapping, key, tidy)
    node = None if index is None or index in mapping.aliases else mapping.items[index]
    return node if isinstance(node, Branch) else None


def own_items(mapping: Branch, key: str) -> list[tuple[Branch, int]]:
    """The parent and index of each item typed under ``key``. One may stand there with no list."""
    index = index_of(mapping, key)
    if index is None or index in mapping.aliases or is_nothing(node := mapping.items[index]):
        return []
    if isinstance(node, Branch) and not node.is_mapping:
        return [(node, at) for at in range(len(node.items))]
    return [(mapping, index)]


def _dashed(items: Sequence[str], column: int) -> str:
    """Items of a list, each on a new line, with its dash in that column."""
    return "".join(f"\n{' ' * column}- {_indented(item, column + 2)}" for item in items)


def _indented(text: str, by: int) -> str:
    return text.replace("\n", "\n" + " " * by)


def index_of(mapping: Branch, key: str, tidy: _Tidier = folded) -> int | None:
    """The index of the value under one of the mapping's own keys, if it has that key."""
    keys: Sequence[Node] = mapping.items[::2]
    found = (i for i, own in enumerate(keys) if isinstance(own, Scalar) and tidy(own.text) == key)
    return next((2 * i + 1 for i in found), None)


def _matching_parts(node: Branch, value: object) -> list[tuple[int, object]]:
    """Where each part of ``value`` goes, if it has the shape that ``node`` has."""
    if isinstance(value, list) and node.is_mapping and len(value) == 2:
        value = dict(zip("xy", value, strict=True))  # a pair may be written {x: 3, y: 4}
    if isinstance(value, list) and not node.is_mapping and len(value) == len(node.items):
        return list(enumerate(value))
    if isinstance(value, dict) and node.is_mapping and 2 * len(value) == len(node.items):
        parts = [(index, value[key]) for key in value if (index := index_of(node, key))]
        return parts if len(parts) == len(value) else []
    return []
