"""The settings in force: each change takes effect at once, and is stored."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.files.disk.places import typed_path
from game.files.user.settings import Settings, settings_slot
from game.files.user.stored import StoreError
from game.text.language import system_language
from game.text.phrases import Phrase, phrase
from game.text.texts import Texts
from game.ui.audio.sound import Sound
from game.ui.system.font_files import is_font
from game.ui.toolkit import fonts
from game.ui.toolkit.notices import Notices

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_NO_CHINESE = phrase("settings.no_chinese_font")


class Preferences:
    def __init__(self, texts: Texts, sound: Sound, notices: Notices) -> None:
        self.language = texts.language  # `--lang` holds until another is chosen, but is not stored
        self._sound, self._notices = sound, notices
        self._has_warned = False
        self._changes: dict[str, Any] = {}
        self.slot = settings_slot()
        self.settings = self.slot.load() or Settings()
        if self.slot.trouble:
            notices.trouble(phrase("settings.defaults", cause=self.slot.trouble))
        self.font = ""  # the settings' font file, unless it cannot be used
        if not self._use_font(self.settings.font):
            notices.trouble(phrase("settings.bad_font", file=self.settings.font))
        self._apply()

    @property
    def is_system_language(self) -> bool:
        return self.language == system_language()

    def change(self, **changes: Any) -> None:
        self.try_out(**changes)
        self.store()

    def try_out(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._changes |= changes
        if "language" in changes:
            self.language = self.settings.language or system_language()
        self._apply()

    def store(self) -> None:
        """Store only what has changed here since last time: another window may change the rest."""
        changes, self._changes = self._changes, {}
        try:
            self.slot.update(lambda stored: replace(stored, **changes))
        except StoreError as error:
            self._notices.trouble(error.cause)

    def toggle_full_screen(self) -> None:
        self.change(full_screen=not self.settings.full_screen)

    def choose_font(self, typed: str) -> Phrase | None:
        """Use a font file, or with no name the system's fonts. Return why not, if it is bad."""
        name = typed.strip().strip("\"'")  # a copied path may come in quotes
        path = str(typed_path(name).absolute()) if name else ""
        if not self._use_font(path):
            return phrase("settings.bad_font", file=name)
        self.change(font=path)
        return None

    def warn_of_missing_font(self, shown: Iterable[str]) -> None:
        """Warn, once, if Chinese text is shown and there is no font for it."""
        if (
            not self._has_warned
            and any(map(fonts.WIDE.search, shown))
            and not fonts.has_chinese(self.font)
        ):
            self._has_warned = True
            self._notices.trouble(_NO_CHINESE)

    def _use_font(self, path: str) -> bool:
        if is_usable := not path or is_font(Path(path)):
            self.font = path
        return is_usable

    def _apply(self) -> None:
        self._sound.volume = self.settings.volume / 100
        is_legible = self.language != "zh" or fonts.has_chinese(self.font)
        self.texts = Texts(self.language if is_legible else "en")
        if not is_legible:
            self._notices.trouble(_NO_CHINESE)
