"""The app in a real window, until it closes; or on a surface, with no window."""

import sys
import time
from collections.abc import Iterable
from functools import partial

import pygame
from pygame import Surface
from pygame.event import Event

from game.files.user.crashes import write_log
from game.text.phrases import phrase
from game.text.texts import Texts

from .app import App
from .art.cat import cat
from .shell.requests import Request
from .system.background import making_a_frame
from .system.memory import MemoryTrimmer
from .system.screens import FIRST_SIZE
from .system.window import GameWindow
from .toolkit.dialog import Dialog
from .toolkit.input.events import typing_in
from .toolkit.theme import SMALLEST_WINDOW

_FRAME = 1 / 60
_LONGEST_STEP = 0.1  # after a stall, animations go on from where they were
_CRASH = phrase("crash.title")


def open_window(texts: Texts) -> GameWindow:
    """Open the game's window, or raise ``NoDisplayError``."""
    return GameWindow(texts("menu.title"), cat("sly", 48), SMALLEST_WINDOW)


def off_screen(texts: Texts, size: tuple[int, int] = FIRST_SIZE) -> App:
    pygame.font.init()
    return App(Surface(size), texts)


def run(texts: Texts, first: Request | None, dropped: Iterable[str] = ()) -> None:
    window = open_window(texts)
    app = App(window.surface, texts)
    app.services.sound.open()
    if first:
        app.services.go(first)
    for file in dropped:  # on the program, which is as good as on its window
        pygame.event.post(Event(pygame.DROPFILE, file=file))
    try:
        _loop(app, window)
    except BaseException:  # Ctrl+C too
        rescue(app)
        raise
    finally:
        app.services.sound.close()
        pygame.display.quit()


def _loop(app: App, window: GameWindow) -> None:
    preferences, memory = app.services.preferences, MemoryTrimmer()
    last = time.perf_counter()
    while app.is_running:
        began = time.perf_counter()
        typing = typing_in(app.canvas.hotspots)
        window.follow_typing(typing.caret if typing else None)
        window.follow_settings(preferences.settings, partial(preferences.change, full_screen=False))
        events = pygame.event.get()
        window.follow_screen(events)
        app.follow_window(window.surface, window.desktop_scale)
        with making_a_frame():
            if guarded_frame(app, events, min(began - last, _LONGEST_STEP)):
                window.flip()
        memory.follow(app.scene)
        last = began
        time.sleep(max(0.001, began + _FRAME - time.perf_counter()))


def guarded_frame(app: App, events: Iterable[Event], seconds: float) -> bool:
    """Make a frame. After an unexpected error, save what can be saved, and go on from the menu."""
    try:
        return app.frame(events, seconds)
    except Exception as error:
        if isinstance(app.services.dialog, Dialog) and app.services.dialog.title is _CRASH:
            raise  # not even the menu works
        where = write_log(error)
        print(f"farstep: {app.services.texts.say(where)}", file=sys.stderr)
        kept = "crash.saved" if rescue(app) else "crash.not_saved"
        app.start_over(Dialog(_CRASH, phrase(kept, log=where), width=600))
        return False


def rescue(app: App) -> bool:
    """Have every scene save what it can. False if one could not."""
    is_all_saved = True
    for scene in app.scenes:
        try:
            scene.rescue()
        except Exception as error:  # the fault may lie in the very thing being saved
            write_log(error)
            is_all_saved = False
    return app.services.store_the_rest() is None and is_all_saved
