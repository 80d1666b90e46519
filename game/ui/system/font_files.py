"""Opening font files, including collections that hold a face for each region."""

import mmap
import struct
from pathlib import Path
from typing import IO, cast

import pygame
from pygame.font import Font

_COLLECTION = b"ttcf"
_FIRST_FACE = 12  # where a collection's list of faces starts


def is_font(path: Path) -> bool:
    """pygame opens a bad file without a word. Drawing with it raises; measuring would crash."""
    try:
        return path.is_file() and Font(path, 12).render("a", True, "white").get_height() > 0
    except (OSError, ValueError, pygame.error):
        return False


def opened(path: Path, family: str, size: int) -> Font:
    """pygame takes a collection's first face, which in Noto Sans CJK has Japanese letter forms.

    So it is given a private view of the file in which ``family`` comes first.
    """
    with path.open("rb") as file:
        if not family or file.read(4) != _COLLECTION:
            return Font(path, size)
        view = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    [count] = struct.unpack_from(">I", view, _FIRST_FACE - 4)
    faces = struct.unpack_from(f">{count}I", view, _FIRST_FACE)
    named = (face for face in faces if family.encode("utf-16-be") in _names(view, face))
    struct.pack_into(">I", view, _FIRST_FACE, next(named, faces[0]))
    return Font(cast(IO[bytes], view), size)


def _names(view: mmap.mmap, face: int) -> bytes:
    [count] = struct.unpack_from(">H", view, face + 4)
    tables = struct.iter_unpack(">4sIII", view[face + 12 : face + 12 + 16 * count])
    return b"".join(view[at : at + length] for tag, _, at, length in tables if tag == b"name")
