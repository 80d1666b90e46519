"""The real window and its loop; and the same scenes drawn to a file, with no window."""

import gc
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Surface

from game.files.texts import Texts

from .app import App
from .art.cat import cat

FIRST_SIZE = (1280, 720)
_FRAME = 1 / 60
_LONGEST_STEP = 0.1  # after a stall, animations go on from where they were


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Larger on a large desktop, and leaving room for a title bar and a task bar on a small one."""
    grow = max(1, min(desktop[0] * 0.66 / FIRST_SIZE[0], desktop[1] * 0.66 / FIRST_SIZE[1]))
    return (
        min(round(FIRST_SIZE[0] * grow), desktop[0] * 96 // 100),
        min(round(FIRST_SIZE[1] * grow), desktop[1] * 88 // 100),
    )


def run(texts: Texts, start: Callable[[App], object]) -> None:
    """Open the window, call ``start`` to choose the first scene, and play until it closes."""
    app = App(open_window(texts), texts)
    start(app)
    last, is_typing = time.perf_counter(), False
    while app.is_running:
        began = time.perf_counter()
        events = pygame.event.get()
        app.surface = pygame.display.get_surface() or app.surface
        if app.frame(events, min(began - last, _LONGEST_STEP)):
            pygame.display.flip()
        if is_typing != any(spot.typed for spot in app.canvas.hotspots):
            is_typing = not is_typing
            _allow_typing(is_typing)
        last = began
        time.sleep(max(0.001, began + _FRAME - time.perf_counter()))
    pygame.display.quit()


def _allow_typing(is_allowed: bool) -> None:
    """Off but for a prompt, or an input method would swallow the shortcut keys."""
    if is_allowed:
        pygame.key.start_text_input()
        pygame.key.set_repeat(350, 40)
    else:
        pygame.key.stop_text_input()
        pygame.key.set_repeat()


def open_window(texts: Texts) -> Surface:
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "farstep")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        with quiet():
            pygame.display.init()
        # With no display, SDL falls back on a driver that would run the game unseen.
        if not is_chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise NoDisplayError
        if pygame.display.get_driver() == "x11":
            # SDL would send each frame through OpenGL, which with no GPU costs 6 ms, not 0.2.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        pygame.display.set_caption(texts("menu.title"))
        pygame.display.set_icon(cat("sly", 48))
        pygame.display.set_allow_screensaver(True)
        surface = pygame.display.set_mode(
            first_size(pygame.display.get_desktop_sizes()[0]), pygame.RESIZABLE
        )
    except pygame.error as error:
        raise NoDisplayError from error
    _allow_typing(False)
    gc.freeze()  # the collector need never look through the modules again, in mid-frame
    return surface


@contextmanager
def quiet() -> Iterator[None]:
    """System libraries complain straight to standard error as SDL tries each in turn."""
    if sys.stderr is None:
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def off_screen(texts: Texts, size: tuple[int, int] = FIRST_SIZE) -> App:
    pygame.font.init()
    return App(Surface(size), texts)
