"""A short code for a board, such as ``7H4S-7JF0-6``.

The code holds the board itself rather than a seed, so it will mean the same in every release.
It is one number in base 32, and a last character that catches slips. From its lowest part up,
the number holds the format's version, the size, whether the cat is off the middle (and if so
its cell), and the place of the set of blocks among all sets, smaller sets first.
"""

import unicodedata
from math import comb

from .board import Board

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L, O or U, which are easily misread
LARGEST = 11
LONGEST_CODE = 40
_VERSION, _VERSIONS = 0, 2  # the other value is kept to announce any later format
_SIZES = range(3, LARGEST + 1)
_MISREADINGS = str.maketrans("OIL", "011", "- ")


def encode(board: Board) -> str:
    if board.size > LARGEST:
        raise ValueError(f"only a board of up to {LARGEST}x{LARGEST} has a code")
    cells = board.cells
    places = sorted(map(cells.index, board.blocked))
    number = sum(comb(len(cells), smaller) for smaller in range(len(places)))
    number += sum(comb(place, nth) for nth, place in enumerate(places, 1))
    if board.cat == board.middle:
        number *= 2
    else:
        number = (number * len(cells) + cells.index(board.cat)) * 2 + 1
    number = (number * len(_SIZES) + _SIZES.index(board.size)) * _VERSIONS + _VERSION
    digits: list[int] = []
    while number or not digits:
        number, digit = divmod(number, 32)
        digits.insert(0, digit)
    code = "".join(ALPHABET[digit] for digit in [*digits, _check(digits)])
    return "-".join(code[at : at + 4] for at in range(0, len(code), 4))


def decode(code: str) -> Board:
    """The board of a code, in any letter case or spacing. Raises ``ValueError`` for a bad one."""
    typed = unicodedata.normalize("NFKC", code).strip().upper().translate(_MISREADINGS)
    if not 2 <= len(typed) <= LONGEST_CODE or not set(typed) <= set(ALPHABET):
        raise ValueError(f"{code!r} is not a board code")
    *digits, check = map(ALPHABET.index, typed)
    number, version = divmod(sum(d << 5 * at for at, d in enumerate(reversed(digits))), _VERSIONS)
    if check != _check(digits) or version != _VERSION:
        raise ValueError(f"{code!r} is mistyped, or from a newer Farstep")
    number, size_index = divmod(number, len(_SIZES))
    size = _SIZES[size_index]
    cells = Board(size).cells
    number, is_off_middle = divmod(number, 2)
    cat = Board(size).middle
    if is_off_middle:
        number, cat_index = divmod(number, len(cells))
        cat = cells[cat_index]
    return Board(size, frozenset(cells[place] for place in _places(number, len(cells))), cat)


def _places(number: int, cells: int) -> list[int]:
    if number >= 1 << cells:
        raise ValueError("the code is too long for its board")
    count = 0
    while number >= comb(cells, count):
        number, count = number - comb(cells, count), count + 1
    places = []
    for nth in range(count, 0, -1):
        places.append(max(place for place in range(cells) if comb(place, nth) <= number))
        number -= comb(places[-1], nth)
    return places


def _check(digits: list[int]) -> int:
    """The check digit. Its weights are odd, so that any one wrong character changes it."""
    return (sum((2 * at + 3) * digit for at, digit in enumerate(digits)) + 7) % 32
