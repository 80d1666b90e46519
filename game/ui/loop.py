"""The app in a real window, until it closes; or on a surface, with no window."""

import time
from functools import partial

import pygame
from pygame import Surface

from game.text.texts import Texts

from .app import App
from .art.cat import cat
from .recovery import guarded_frame, rescue
from .shell.requests import Request
from .system.window import FIRST_SIZE, Window, open_window
from .toolkit.theme import SMALLEST_WINDOW

_FRAME = 1 / 60
_LONGEST_STEP = 0.1  # after a stall, animations go on from where they were


def in_window(texts: Texts) -> App:
    """Raises ``NoDisplayError``."""
    return App(open_window(texts("menu.title"), cat("sly", 48)), texts)


def off_screen(texts: Texts, size: tuple[int, int] = FIRST_SIZE) -> App:
    pygame.font.init()
    return App(Surface(size), texts)


def run(texts: Texts, first: Request | None) -> None:
    app = in_window(texts)
    app.services.sound.open()
    try:
        if first:
            app.go(first)
        _loop(app)
    except BaseException:  # Ctrl+C too
        rescue(app)
        raise
    finally:
        app.services.sound.close()
        pygame.display.quit()


def _loop(app: App) -> None:
    window, preferences = Window(SMALLEST_WINDOW), app.services.preferences
    last = time.perf_counter()
    while app.is_running:
        began = time.perf_counter()
        window.follow_typing(next((spot.rect for spot in app.canvas.hotspots if spot.typed), None))
        window.follow_settings(preferences.settings, partial(preferences.change, full_screen=False))
        events = pygame.event.get()
        app.surface = pygame.display.get_surface() or app.surface
        if guarded_frame(app, events, min(began - last, _LONGEST_STEP)):
            pygame.display.flip()
        last = began
        time.sleep(max(0.001, began + _FRAME - time.perf_counter()))
