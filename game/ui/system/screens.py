"""How large a window may be on a screen, and how much the desktop enlarges things there."""

import ctypes
import sys

import pygame

Size = tuple[int, int]

FIRST_SIZE = (1280, 720)
_USUAL_DPI = 96


def desktop_scale() -> float:
    """How much the desktop enlarges the window's screen: 1.5 where Windows is set to 150%.

    macOS and Wayland enlarge the window's picture themselves, and X11 has no such setting.
    """
    if sys.platform == "win32" and (window := pygame.display.get_wm_info().get("window")):
        dpi: int = ctypes.windll.user32.GetDpiForWindow(ctypes.c_void_p(window))
        return max(1, dpi / _USUAL_DPI)
    return 1


def first_size(screen: Size, scale: float = 1) -> Size:
    """The window's first size: larger on a large screen, and never too large for a small one."""
    grow = max(scale, min(screen[0] * 0.66 / FIRST_SIZE[0], screen[1] * 0.66 / FIRST_SIZE[1]))
    return fitted(FIRST_SIZE, grow, screen)


def fitted(size: Size, factor: float, screen: Size) -> Size:
    """``size`` times ``factor``, but with room left for a title bar and a task bar."""
    return (
        min(round(size[0] * factor), screen[0] * 96 // 100),
        min(round(size[1] * factor), screen[1] * 88 // 100),
    )
