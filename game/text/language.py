"""The system's language."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from .texts import LANGUAGES

_WINDOWS_CHINESE = 0x04  # the low ten bits of a language's id


def system_language() -> str:
    """The first of the system's languages that the game has; or else English."""
    codes = (name[:2].lower() for name in _asked_for())
    return next((code for code in codes if code in LANGUAGES), "en")


def _asked_for() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        language_id = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return ["zh"] if language_id & 0x3FF == _WINDOWS_CHINESE else []
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    return []
