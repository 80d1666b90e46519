"""The system's clipboard, where there is one."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

_TEXT = "text/plain;charset=utf-8"


def _encoding() -> str:
    """The clipboard's encoding: UTF-16 on Windows, whatever the type's name says."""
    return "utf-16-le" if sys.platform == "win32" else "utf-8"


@contextmanager
def _trying() -> Iterator[None]:
    with warnings.catch_warnings(), suppress(pygame.error, NotImplementedError):
        warnings.simplefilter("ignore")  # pygame-ce has newer calls, which pygame lacks
        yield


def copy(text: str) -> bool:
    with _trying():
        pygame.scrap.init()
        # pygame adds one zero byte, and UTF-16 ends with two.
        pygame.scrap.put(_TEXT, f"{text}\0".encode(_encoding(), "replace"))
        return True
    return False


def paste() -> str:
    with _trying():
        pygame.scrap.init()
        # Windows gives the whole block of memory, with whatever lies after the text's end.
        return (pygame.scrap.get(_TEXT) or b"").decode(_encoding(), "replace").partition("\0")[0]
    return ""
