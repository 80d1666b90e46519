"""Keys by the names that shortcuts go by, and by the names that are printed on them."""

import string
import sys

import pygame
from pygame.event import Event

_OTHER_SCRIPTS = range(0x250, 0x110000)  # the key codes of Greek, Cyrillic, Arabic, Thai and so on
_LETTER_PLACES = range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)
_SAME = {"enter": "return", "+": "="}
_SAME_CHORDS = {
    "ctrl+shift+z": "ctrl+y",
    "ctrl+insert": "ctrl+c",
    "shift+insert": "ctrl+v",
    "shift+delete": "ctrl+x",
}
_MAC_COMMANDS = {"left": "home", "right": "end"}
_MAC_BY_WORD = ("left", "right", "backspace", "delete")  # with the option key


def key_names(event: Event) -> list[str]:
    """The shortcuts that a key press may stand for, like ``ctrl+z``, the most exact first."""
    name, is_mac = _plain_name(event), sys.platform == "darwin"
    has_ctrl = bool(event.mod & pygame.KMOD_CTRL)
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        # It types a letter, or is the desktop's. On Windows, AltGr comes as Ctrl and Alt.
        if not (is_mac and name in _MAC_BY_WORD):
            return []
        has_ctrl = True
    elif event.mod & pygame.KMOD_META:
        if not is_mac:  # the Windows key
            return []
        name, has_ctrl = _MAC_COMMANDS.get(name, name), name not in _MAC_COMMANDS
    ctrl = "ctrl+" * has_ctrl
    chords = [f"{ctrl}shift+{name}"] if event.mod & pygame.KMOD_SHIFT else []
    chords.append(ctrl + name)
    if is_mac and chords[-1] == "backspace":  # the key that is marked "delete"
        chords.append("delete")
    return [_SAME_CHORDS.get(chord, chord) for chord in chords] if name else []


def _plain_name(event: Event) -> str:
    """A key's name. In a layout with no Latin letters, that of its place on a US keyboard."""
    if event.key in _OTHER_SCRIPTS and event.scancode in _LETTER_PLACES:
        return string.ascii_lowercase[_LETTER_PLACES.index(event.scancode)]
    name = pygame.key.name(event.key).removeprefix("[").removesuffix("]")
    return _SAME.get(name, name)


def key_label(name: str) -> str:
    """What a tooltip calls a shortcut."""
    if sys.platform == "darwin":
        name = name.replace("ctrl+y", "ctrl+shift+z").replace("ctrl+", "cmd+")
    return "+".join(part.capitalize() for part in name.replace("escape", "esc").split("+"))


def is_shift_held() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
