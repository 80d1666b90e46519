"""Controls. Each call draws one and makes it clickable for this frame.

A control's name is also its key in the language file: ``name`` is its label, and ``name_tip``,
if there is one, its tooltip.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.ui.system.keys import key_label

from . import theme
from .canvas import Action, Canvas, Hotspot
from .layout import Space, centred, columns
from .theme import BODY, BUTTON, GOLD, INK, MUTED, SMALL, TEXT, Color, darker, lighter, mix

T = TypeVar("T")
STRIP_HEIGHT = 64


def face(canvas: Canvas, rect: Rect, name: str, color: Color, enabled: bool = True) -> Rect:
    """Draw a raised plate that lights under the mouse and sinks when pressed. Returns its top."""
    is_down = enabled and canvas.pressed == name == canvas.hovered
    if not enabled:
        color = mix(BUTTON, theme.PANEL, 0.65)
    elif canvas.hovered == name:
        color = darker(color, 0.08) if is_down else lighter(color, 0.15)
    top = Rect(rect.left, rect.top + 3 * is_down, rect.width, rect.height - 3)
    canvas.fill(Rect(rect.left, rect.top + 3, *top.size), darker(color, 0.45), 8)
    canvas.fill(top, color, 8)
    return top


def button(
    canvas: Canvas,
    rect: Rect,
    name: str,
    action: Action | None,
    *,
    icon: str = "",
    key: str = "",
    label: str | None = None,
    primary: bool = False,
    size: int = BODY,
    may_shorten: bool = False,
    tip: str = "",
) -> None:
    """Draw a button, which is greyed out if it has no action.

    If only the icon fits, the label is its tip. ``may_shorten`` is for a label that has a user's
    own text in it.
    """
    label = canvas.texts(name) if label is None else label
    top = face(canvas, rect, name, GOLD if primary else BUTTON, action is not None)
    color = mix(MUTED, theme.PANEL, 0.45) if action is None else INK if primary else TEXT
    icon_room = size + 10 if icon else 0
    room = centred(top, rect.width - 12 - icon_room, top.height - 2)
    shown = "" if icon and room.width < 16 else label
    whole = ""
    if shown:
        if icon:  # the icon and the words are centred together
            lines, fitted_size, _ = canvas.fit(shown, room, size, bold=True)
            width = max(canvas.measure(line, fitted_size, bold=True) for line in lines)
            room.left = top.centerx + (icon_room - width) // 2
        write = canvas.shortened if may_shorten else canvas.label
        whole = write(shown, room, size, color, bold=True, align=0 if icon else 0.5) or ""
    if icon:
        x = room.left - (icon_room + 7) / 2 if shown else top.centerx
        canvas.icon(icon, (x, top.centery), color, icon_room - 7)
    tip = whole or tip or tip_for(canvas, name) or (label if key or not shown else "")
    canvas.add(Hotspot(name, rect, action, key, tip))


def button_at_right(
    canvas: Canvas, row: Space, name: str, action: Action | None, icon: str = "", key: str = ""
) -> None:
    """Draw a button as wide as its label needs, and take its room from the right of ``row``."""
    rect = row.right(button_width(canvas, name, with_icon=bool(icon)))
    button(canvas, rect, name, action, icon=icon, key=key)


def button_width(canvas: Canvas, name: str, with_icon: bool = True) -> int:
    return canvas.measure(canvas.texts(name), bold=True) + (54 if with_icon else 32)


def tip_for(canvas: Canvas, name: str) -> str:
    return canvas.texts(f"{name}_tip") if canvas.texts.has(f"{name}_tip") else ""


def switch(
    canvas: Canvas,
    rect: Rect,
    name: str,
    is_on: bool,
    toggle: Action,
    key: str = "",
    short: str = "",
    *,
    label: str = "",
    tip: str = "",
) -> None:
    label = label or canvas.texts(name)
    if canvas.hovered == name:
        canvas.fill(rect.inflate(8, 0), theme.CARD, 8)
    track = Rect(rect.right - 40, rect.centery - 11, 40, 22)
    canvas.fill(track, GOLD if is_on else darker(theme.PANEL, 0.6), 11)
    knob = Rect(track.left + (21 if is_on else 3), track.top + 3, 16, 16)
    canvas.fill(knob, INK if is_on else MUTED, 8)
    size = SMALL if short else BODY
    canvas.label(short or label, Space(rect).left(rect.width - 43), size)
    canvas.add(Hotspot(name, rect, toggle, key, tip or tip_for(canvas, name) or label * bool(key)))


def choice(
    canvas: Canvas,
    rect: Rect,
    name: str,
    options: Mapping[T, str] | tuple[T, ...],
    chosen: T | None,
    choose: Callable[[T], object],
) -> None:
    """Draw a row of options, one of them lit. Those that come without labels are ``named``."""
    options = named(canvas, name, options) if isinstance(options, tuple) else options
    cells = columns(rect, len(options), 3)
    needs = [canvas.measure(label, SMALL - 1, bold=True) + 13 for label in options.values()]
    if max(needs) > cells[0].width:  # then short labels give up their room to long ones
        spare, space = (sum(cell.width for cell in cells) - sum(needs)) // len(needs), Space(rect)
        cells = [space.left(need + spare, 3) for need in needs]
    for (option, label), cell in zip(options.items(), cells, strict=True):
        action = partial(choose, option)
        lit = option == chosen
        button(canvas, cell, f"{name}_{option}", action, label=label, primary=lit, size=SMALL + 1)


def tabs(
    canvas: Canvas,
    rect: Rect,
    name: str,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """Draw a quieter ``choice``: headings, with a line under the one whose page is showing."""
    canvas.fill(Rect(rect.left, rect.bottom - 1, rect.width, 1), BUTTON)
    for (option, label), cell in zip(options.items(), columns(rect, len(options), 0), strict=True):
        is_lit = option == chosen or canvas.hovered == f"{name}_{option}"
        canvas.label(
            label, cell.move(0, -1), SMALL, TEXT if is_lit else MUTED, bold=True, align=0.5
        )
        if option == chosen:
            canvas.fill(Rect(cell.left, cell.bottom - 2, cell.width, 2), GOLD)
        canvas.add(Hotspot(f"{name}_{option}", cell, partial(choose, option)))


def named(canvas: Canvas, name: str, options: tuple[T, ...]) -> dict[T, str]:
    """Options for ``choice`` whose labels are in the language file as ``name_option``."""
    return {option: canvas.texts(f"{name}_{option}") for option in options}


def stepper(
    canvas: Canvas, rect: Rect, name: str, value: int, span: range, change: Callable[[int], object]
) -> None:
    """Draw a label, and a number with buttons to lower and raise it. The wheel works too."""

    def step(by: int) -> Action | None:
        stepped = min(max(value + by, span[0]), span[-1])
        return None if stepped == value else partial(change, stepped)

    def roll(_: object, notches: float) -> None:
        if action := step(round(notches) * span.step):
            action()

    canvas.add(Hotspot(name, rect, wheel=roll))
    space = Space(rect)
    button(canvas, space.right(32, 0), f"{name}+", step(span.step), icon="plus", label="")
    canvas.text(str(value), space.right(44, 0).center, bold=True, align=0.5)
    button(canvas, space.right(32, 4), f"{name}-", step(-span.step), icon="minus", label="")
    canvas.label(canvas.texts(name), space.rest)


def slider(
    canvas: Canvas,
    rect: Rect,
    name: str,
    share: float,
    change: Callable[[float], object],
    let_go: Action | None = None,
) -> None:
    """Draw a slider, with its knob at ``share``, which runs from 0 to 1."""
    track = Rect(rect.left + 9, rect.centery - 3, rect.width - 18, 6)
    knob = Rect(track.left + round(track.width * share) - 9, rect.centery - 9, 18, 18)
    canvas.fill(track, darker(theme.PANEL, 0.6), 3)
    canvas.fill(Rect(track.topleft, (knob.centerx - track.left, 6)), GOLD, 3)
    canvas.fill(knob, theme.WHITE if name in (canvas.hovered, canvas.pressed) else GOLD, 9)
    span = canvas.pixels(track)

    def slide(_: object, to: tuple[int, int]) -> None:
        change(min(1, max(0, (to[0] - span.left) / max(1, span.width))))

    canvas.add(Hotspot(name, rect, stroke=slide, release=let_go))


def progress_bar(canvas: Canvas, rect: Rect, share: float) -> None:
    canvas.fill(rect, theme.PANEL, 5)
    canvas.fill(Space(rect).left(round(rect.width * share)), GOLD, 5)


def card(canvas: Canvas, rect: Rect, margin: int = 10) -> Space:
    canvas.fill(rect, theme.CARD, 10)
    return Space(rect, margin)


def caption(canvas: Canvas, row: Rect, name: str) -> None:
    canvas.label(canvas.texts(name), row, SMALL, MUTED, bold=True)


def note(canvas: Canvas, space: Space, text: str, size: int = SMALL, color: Color = MUTED) -> None:
    """Write wrapped text at the top of ``space``, and take its room from it."""
    space.top(canvas.paragraph(text, space.rest, size, color))


def strip(canvas: Canvas, rect: Rect, text: str, icon: str = "bulb") -> None:
    """Draw advice under a board, growing upwards if long."""
    plate = rect.inflate(-20, -10).move(0, -4)
    width = plate.width - 52
    growth = max(0, min(canvas.height_of(text, width) + 8, canvas.area.height // 2) - plate.height)
    plate = Rect(plate.left, plate.top - growth, plate.width, plate.height + growth)
    is_warning = icon == "warning"
    canvas.fill(plate, GOLD if is_warning else TEXT, 10)
    space = Space(plate.inflate(-16, 0))
    canvas.icon(icon, space.left(28).center, INK if is_warning else darker(GOLD, 0.35), 24)
    canvas.label(text, space.rest, color=INK)


def tooltip(canvas: Canvas, spot: Hotspot) -> None:
    key = key_label(spot.key)
    text = canvas.texts("common.tip_with_key", tip=spot.tip, key=key) if key else spot.tip
    width = min(280, canvas.measure(text, SMALL) + 2)
    if canvas.height_of(text, width, SMALL) > canvas.area.height // 3:
        width = canvas.area.width - 40
    height = min(canvas.height_of(text, width, SMALL), canvas.area.height - 20)
    rect = Rect(0, 0, width + 20, height + 12)
    rect.midtop = (
        round(spot.rect.centerx / canvas.scale),
        round(spot.rect.bottom / canvas.scale) + 6,
    )
    if rect.bottom > canvas.area.bottom:
        rect.bottom = round(spot.rect.top / canvas.scale) - 6
    rect.clamp_ip(canvas.area.inflate(-8, -8))
    canvas.fill(rect.inflate(2, 2), INK, 7)
    canvas.fill(rect, TEXT, 6)
    canvas.paragraph(text, rect.inflate(-20, -12), SMALL, INK)
