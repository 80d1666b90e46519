"""The log of an unexpected error."""

import platform
import traceback
from datetime import datetime

from game import __version__
from game.files.disk.places import user_folder
from game.files.disk.writing import unused_path, write_new
from game.text.phrases import Phrase, phrase


def write_log(error: Exception) -> Phrase:
    """Log the error, and return what to tell the player: where the log is, or else the error."""
    heading = f"Farstep {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
    text = heading + "".join(traceback.format_exception(error))
    try:
        path = unused_path(user_folder() / "logs" / f"error-{datetime.now():%Y%m%d-%H%M%S}.log")
        write_new(path, text.encode("utf-8", "backslashreplace"))
    except OSError:
        traceback.print_exception(error)
        return phrase("crash.not_logged", error=repr(error))
    return phrase("crash.logged", file=path)
