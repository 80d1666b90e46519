"""The system's clipboard, where there is one."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

_TYPES = ("text/plain;charset=utf-8", pygame.SCRAP_TEXT)


@contextmanager
def _trying() -> Iterator[None]:
    with warnings.catch_warnings(), suppress(pygame.error, NotImplementedError):
        warnings.simplefilter("ignore")  # pygame-ce has newer calls, which pygame lacks
        yield


def copy(text: str) -> bool:
    for kind in _TYPES:
        with _trying():
            pygame.scrap.init()
            pygame.scrap.put(kind, text.encode())
            return True
    return False


def paste() -> str:
    for kind in _TYPES:
        with _trying():
            pygame.scrap.init()
            if data := pygame.scrap.get(kind):
                return data.decode("utf-8", "replace").strip("\0")
    return ""
