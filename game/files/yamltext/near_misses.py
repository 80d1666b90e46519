"""Finds the names that a word differs from by one letter, without trying every name."""

from collections import defaultdict
from collections.abc import Iterable

from .values import less_a_letter

_MOST_ALIKE = 8  # keeps a look-up quick among thousands of numbered names


class NearMisses:
    """An index of names by what is left of each when one letter is taken out."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._by_remainder: dict[str, list[str]] = defaultdict(list)
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        for remainder in less_a_letter(name):
            if len(self._by_remainder[remainder]) < _MOST_ALIKE:
                self._by_remainder[remainder].append(name)

    def of(self, word: str) -> list[str]:
        """The names with a letter more, less or changed, or with two neighbours swapped."""
        alike = {name for rest in less_a_letter(word) for name in self._by_remainder.get(rest, ())}
        return sorted(name for name in alike if _differ_by_a_letter(word, name))


def _differ_by_a_letter(one: str, other: str) -> bool:
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    is_swapped = one[:2] == other[:2][::-1] and one[2:] == other[2:]
    return one != other and (is_swapped or one[1:] in (other, other[1:]) or one == other[1:])
