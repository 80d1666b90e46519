"""How large a window may be on a screen."""

Size = tuple[int, int]

FIRST_SIZE = (1280, 720)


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
