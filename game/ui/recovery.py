"""After an unexpected error: save what can be saved, write a log, and go on from the menu."""

import sys
from collections.abc import Iterable

from pygame.event import Event

from game.files.user.crashes import write_log
from game.text.phrases import phrase

from .app import App
from .toolkit.dialog import Dialog

_TITLE = phrase("crash.title")


def guarded_frame(app: App, events: Iterable[Event], seconds: float) -> bool:
    try:
        return app.frame(events, seconds)
    except Exception as error:
        if isinstance(app.services.dialog, Dialog) and app.services.dialog.title is _TITLE:
            raise  # not even the menu works
        where = write_log(error)
        print(f"farstep: {app.services.texts.say(where)}", file=sys.stderr)
        kept = "crash.saved" if rescue(app) else "crash.not_saved"
        app.start_over(Dialog(_TITLE, phrase(kept, log=where), width=600))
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
