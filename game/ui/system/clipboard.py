"""The system's clipboard, where there is one. pygame-ce has calls for text; pygame, for bytes."""

import sys
from contextlib import suppress

import pygame

_TEXT = "text/plain;charset=utf-8"
_NO_CLIPBOARD = (pygame.error, NotImplementedError)


def _encoding() -> str:
    """The clipboard's encoding: UTF-16 on Windows, whatever the type's name says."""
    return "utf-16-le" if sys.platform == "win32" else "utf-8"


def copy(text: str) -> bool:
    text = text.encode(errors="replace").decode()  # a file's name may hold half a character
    with suppress(*_NO_CLIPBOARD):
        if hasattr(pygame.scrap, "put_text"):
            pygame.scrap.put_text(text)
        else:
            pygame.scrap.init()
            # pygame adds one zero byte, and UTF-16 ends with two.
            pygame.scrap.put(_TEXT, f"{text}\0".encode(_encoding()))
        return True
    return False


def paste() -> str:
    with suppress(*_NO_CLIPBOARD, UnicodeDecodeError):
        if hasattr(pygame.scrap, "get_text"):
            return str(pygame.scrap.get_text())
        pygame.scrap.init()
        # Windows gives the whole block of memory, with whatever lies after the text's end.
        return (pygame.scrap.get(_TEXT) or b"").decode(_encoding(), "replace").partition("\0")[0]
    return ""
