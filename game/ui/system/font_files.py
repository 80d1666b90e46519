"""Opening font files, including collections that hold a face for each region or weight."""

import mmap
import struct
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import IO, cast

import pygame
from pygame.font import Font

_COLLECTION = b"ttcf"
_FIRST_FACE = 12  # where a collection's list of faces starts
_FAMILY_NAME, _POSTSCRIPT_NAME = 1, 6
_MACINTOSH = 1  # its names have a byte to a letter


def is_font(path: Path) -> bool:
    """Whether a file is a font. pygame opens a bad one: drawing raises, and measuring crashes."""
    try:
        status = path.stat()
        return path.is_file() and _draws(path, status.st_mtime_ns, status.st_size)
    except (OSError, ValueError, pygame.error):
        return False


@cache
def _draws(path: Path, *_version: int) -> bool:
    """Whether the font draws a letter. It is asked for every size, and a Chinese one is slow."""
    return Font(path, 12).render("a", True, "white").get_height() > 0


def opened(path: Path, name: str, size: int) -> Font:
    """Open the face called ``name`` in a font file.

    pygame takes a collection's first face, which may be Japanese, or of another weight. So it is
    given a private view of the file in which the wanted face comes first.
    """
    with path.open("rb") as file:
        if not name or file.read(4) != _COLLECTION:
            return Font(path, size)
        view = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    [count] = struct.unpack_from(">I", view, _FIRST_FACE - 4)
    faces = struct.unpack_from(f">{count}I", view, _FIRST_FACE)
    named = (face for face in faces if name in _names(view, face))
    struct.pack_into(">I", view, _FIRST_FACE, next(named, faces[0]))
    return Font(cast(IO[bytes], view), size)


def _names(view: mmap.mmap, face: int) -> Iterator[str]:
    """The face's family and its PostScript name, in each language that it gives them in."""
    [count] = struct.unpack_from(">H", view, face + 4)
    tables = struct.iter_unpack(">4sIII", view[face + 12 : face + 12 + 16 * count])
    for table in (at for tag, _, at, _ in tables if tag == b"name"):
        count, strings = struct.unpack_from(">2H", view, table + 2)
        records = struct.iter_unpack(">6H", view[table + 6 : table + 6 + 12 * count])
        for platform, _, _, kind, length, offset in records:
            if kind in (_FAMILY_NAME, _POSTSCRIPT_NAME):
                at = table + strings + offset
                encoding = "mac-roman" if platform == _MACINTOSH else "utf-16-be"
                yield view[at : at + length].decode(encoding, "replace")
