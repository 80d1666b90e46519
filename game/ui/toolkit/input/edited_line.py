"""One line of text with a cursor and a selection. It knows characters, not pixels."""

import re
import unicodedata

LONGEST = 300
_WORD = re.compile(r"[\w\u0300-\u036f]+|\S")


class EditedLine:
    """The selection runs from ``anchor`` to ``cursor``. At first it is all of the text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.anchor, self.cursor = 0, len(text)

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.cursor), max(self.anchor, self.cursor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def go_to(self, index: int, selecting: bool = False) -> None:
        self.cursor = min(max(index, 0), len(self.text))
        if not selecting:
            self.anchor = self.cursor

    def step(self, way: int, by_word: bool = False, selecting: bool = False) -> None:
        """Move the cursor left (-1) or right (1). A plain step stops at a selection's edge."""
        if self.selected and not (selecting or by_word):
            self.go_to(self.span[way > 0])
        else:
            self.go_to(self._next_word(way) if by_word else self._next_letter(way), selecting)

    def select_all(self) -> None:
        self.anchor, self.cursor = 0, len(self.text)

    def select_word(self, index: int) -> None:
        spans = (word.span() for word in _WORD.finditer(self.text) if word.start() <= index)
        self.anchor, self.cursor = max(spans, default=(index, index))

    def insert(self, typed: str) -> None:
        """Put text in place of the selection: as much of it as there is room for."""
        spaced = re.sub(r"\s", " ", " ".join(typed.splitlines()))
        if shown := "".join(filter(str.isprintable, spaced)):
            room = LONGEST - len(self.text) + len(self.selected)
            self._replace(shown[: max(room, 0)])

    def erase(self, way: int = -1, by_word: bool = False) -> None:
        """Erase the selection, or else the letter or word that lies that way."""
        if not self.selected:
            self.step(way, by_word, selecting=True)
        self._replace("")

    def clear(self) -> None:
        self.select_all()
        self._replace("")

    def _replace(self, text: str) -> None:
        start, end = self.span
        self.text = self.text[:start] + text + self.text[end:]
        self.go_to(start + len(text))

    def _next_letter(self, way: int) -> int:
        """The index one letter on. A combining accent stays with its letter."""
        index = self.cursor + way
        while 0 < index < len(self.text) and unicodedata.combining(self.text[index]):
            index += way
        return index

    def _next_word(self, way: int) -> int:
        words = _WORD.finditer(self.text)
        if way < 0:
            return max((word.start() for word in words if word.start() < self.cursor), default=0)
        return next((word.end() for word in words if word.end() > self.cursor), len(self.text))
