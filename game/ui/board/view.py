"""A field on the screen, which the mouse can zoom and pan. Scenes draw their pieces over it."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.pathfinding import Cell
from game.tactics.battle import Battle
from game.tactics.model.scenario import Scenario, Theme
from game.tactics.model.teams import Team
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.ui.art import marks
from game.ui.art.figures import token
from game.ui.art.signs import Sign, sign
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot, Pixel, put
from game.ui.toolkit.layout import Space
from game.ui.toolkit.more_menu import Option
from game.ui.toolkit.theme import Color, Point

from .camera import DETAIL, Camera
from .figures import Figures
from .ground import Ground
from .overlay import Overlay
from .painter import Painter
from .pictures import Pictures

FIGURES_FROM = 12  # pixels to a cell
FLAG_PLACE = (0, -0.04), 0.66  # as `draw_sign` takes it
_READABLE = 20  # layout units to a cell
_ON_HEXES = 0.88  # a figure's size, beside that on squares
_SLACK = 60  # pixels
_PAN_KEYS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}


class BoardView:
    def __init__(self, field: Field, name: str = "board", has_sky: bool = True) -> None:
        self.name = name
        self.pictures = Pictures()
        self.ground = Ground(field, pictures=self.pictures)
        self.camera = Camera(field.shape, field.width, field.height, (0, 0, 1, 1))
        self.hovered: Cell | None = None
        self._is_fitted = True  # until the player moves it, the map follows the window's size
        self._focus: tuple[Cell, int] | None = None
        self._opening: Sequence[Sequence[Cell]] | None = None
        self._scale, self._is_dragged = 1.0, False
        self._idle_steps: tuple[object, Iterator[object]] = None, iter(())
        self._dragged_to = self._overshoot = 0, 0
        self._painter, self._figures = Painter(has_sky), Figures(self.pictures)

    @property
    def is_busy(self) -> bool:
        return not (self._painter.is_finished and self._figures.is_finished)

    @property
    def size(self) -> int:
        """The size to draw a cell's sprites at: never too small to see."""
        return max(DETAIL, int(self.camera.size))

    @property
    def figure_size(self) -> int:
        """The size to draw figures at. Rows of hexes overlap, so figures there are smaller.

        On a small cell a figure is drawn oversize, or it would be lost.
        """
        return max(18, round(self.size * (_ON_HEXES if self.camera.shape == "hex" else 1)))

    def show(self, field: Field) -> None:
        """Change the field and keep the camera."""
        if field is not self.ground.field:
            self.ground = self.ground.with_field(field)
            self._adjust(shape=field.shape, columns=field.width, rows=field.height)
            self.hovered = self.hovered if self.hovered and self.hovered in field else None

    def use_theme(self, chosen: Theme) -> None:
        if chosen != self.ground.theme:
            self.ground = Ground(self.ground.field, self.ground.font, self.pictures, chosen)

    def use_pictures(self, map_path: Path | None, scenario: Scenario) -> list[str]:
        """Use the map's theme and its own pictures. Return the names of those that are unusable."""
        self.use_theme(scenario.theme)
        self.pictures.map_path = map_path
        return self.pictures.refresh(scenario)

    def fit(self) -> None:
        self._is_fitted, self._opening = True, ()
        self._frame()

    def open_on(self, battle: Battle) -> None:
        """Where the whole map is too small to read, begin on the armies, or on the side to move.

        Only the first call counts: the view does not follow the units about.
        """
        if self._opening is None:
            flags = [goal.flag for goal in battle.scenario.goals if goal.flag]
            self._opening = (
                [*(unit.at for unit in battle.units), *flags],
                [unit.at for unit in battle.units if unit.team == battle.team],
            )

    def _frame(self) -> None:
        if self._focus:
            self.camera = self.camera.framing(*self._focus)
        else:
            self.camera = self.camera.opening(self._opening or (), _READABLE * self._scale)

    def focus(self, cell: Cell, radius: int) -> None:
        """From now on, fit these cells rather than the whole map."""
        self._focus = cell, radius
        if self._is_fitted:
            self.fit()

    def zoom(self, pixel: Point, notches: float) -> None:
        self.look(self.camera.zoomed(pixel, notches))

    def pan(self, start: Pixel, end: Pixel) -> None:
        self.look(self.camera.panned(end[0] - start[0], end[1] - start[1]))

    def _drag(self, start: Pixel, end: Pixel) -> None:
        """Pan the map. Dragged a little past its limit, it waits until the pointer comes back."""
        over_x, over_y = self._overshoot if start == self._dragged_to else (0, 0)
        dx, dy = end[0] - start[0] + over_x, end[1] - start[1] + over_y
        x, y = self.camera.corner
        self.look(self.camera.panned(dx, dy))
        over_x, over_y = x + dx - self.camera.corner[0], y + dy - self.camera.corner[1]
        self._dragged_to, self._is_dragged, self.hovered = end, True, None
        self._overshoot = max(-_SLACK, min(over_x, _SLACK)), max(-_SLACK, min(over_y, _SLACK))

    def bring_into_view(self, cell: Cell) -> None:
        if not self.camera.shows_all and not self.camera.shows(cell, margin=-0.5):
            self.look(self.camera.centred_on(cell))

    def look(self, camera: Camera) -> None:
        self.camera, self._is_fitted = camera, False

    def _adjust(self, **changes: object) -> None:
        camera = replace(self.camera, **changes)  # type: ignore[arg-type]
        if camera != self.camera:
            self.camera = camera.panned(0, 0)
            if self._is_fitted:
                self._frame()

    @contextmanager
    def drawing(
        self, canvas: Canvas, rect: Rect, overlays: Sequence[Overlay] = ()
    ) -> Iterator[None]:
        """Draws the ground; what the block draws is kept inside ``rect``."""
        if canvas.font != self.ground.font:
            self.ground = Ground(self.ground.field, canvas.font, self.pictures, self.ground.theme)
        viewport, self._scale = canvas.pixels(rect), canvas.scale
        self._adjust(viewport=(*viewport.topleft, max(1, viewport.width), max(1, viewport.height)))
        if canvas.hovered != self.name:
            self.hovered = None
        self._is_dragged &= bool(canvas.pressed)
        self._figures.begin_frame()
        spent = time.perf_counter() - canvas.began
        picture = self._painter.picture(self.camera, self.ground, overlays, spent)
        canvas.surface.blit(picture, viewport)
        with canvas.clipped(rect):
            yield

    def idle_steps_for(self, subject: object, idle_steps: Iterator[object]) -> Iterator[object]:
        """What is left of the first steps that were given for this subject, ground and zoom."""
        occasion = id(subject), self.ground, self.size, self._scale
        if occasion != self._idle_steps[0]:
            self._idle_steps = occasion, idle_steps
        return self._idle_steps[1]

    def hotspot(
        self,
        rect: Rect,
        click: Callable[[Cell | None], object],
        hover: Callable[[Cell], object] = lambda _: None,
        cancel: Action | None = None,
    ) -> Hotspot:
        def on_hover(pixel: Pixel) -> None:
            # Nothing is asked about a map on the move.
            cell, before = None if self._is_dragged else self.camera.cell_at(pixel), self.hovered
            self.hovered = cell
            if cell and cell != before:
                hover(cell)

        def on_wheel(pixel: Pixel, notches: float) -> None:
            self.zoom(pixel, notches)
            on_hover(pixel)

        return Hotspot(
            self.name,
            rect,
            click=lambda pixel: click(self.camera.cell_at(pixel)),
            right_click=cancel,
            hover=on_hover,
            drag=self._drag,
            wheel=on_wheel,
        )

    def zoom_options(self) -> list[Option]:
        """The ways to zoom with no wheel."""
        zoom = partial(self.zoom, Rect(self.camera.viewport).center)
        return [
            Option("board.zoom_out", partial(zoom, -2), "minus", "-", stays_open=True),
            Option("board.zoom_in", partial(zoom, 2), "plus", "=", stays_open=True),
            Option("board.fit", self.fit, "fit", "f"),
        ]

    def zoom_buttons(self, canvas: Canvas, space: Space) -> None:
        """Draw the ``zoom_options`` as buttons, at the right of ``space``, and add the pan keys."""
        for name, action, icon, key, *_ in reversed(self.zoom_options()):
            widgets.button(canvas, space.right(), name, action, icon=icon, key=key)
        self.add_pan_keys(canvas)

    def add_pan_keys(self, canvas: Canvas) -> None:
        for key, (x, y) in _PAN_KEYS.items():
            canvas.shortcut(key, partial(self.pan, (0, 0), (canvas.px(80 * x), canvas.px(80 * y))))

    def put(self, surface: Surface, sprite: Surface, cell: Cell) -> None:
        put(surface, sprite, self.camera.middle(cell))

    def draw_cursor(self, surface: Surface, cell: Cell | None, color: Color = theme.WHITE) -> None:
        if cell:
            self.put(surface, marks.cursor(self.camera.shape, self.size, color), cell)

    def draw_outline(self, surface: Surface, cell: Cell, color: Color, thinness: int = 12) -> None:
        """Draw a line all round a cell. Its width is the cell's, divided by ``thinness``."""
        size = max(self.size, 24)
        outline = marks.border(self.camera.shape, size, 0b111111, color, size / thinness)
        self.put(surface, outline, cell)

    def draw_ghost(self, surface: Surface, unit: Unit, cell: Cell, alpha: int = 190) -> None:
        """Draw a see-through figure on a cell where the unit may come to stand."""
        ghost = self.sprite(unit).copy()
        ghost.set_alpha(alpha)
        self.put(surface, ghost, cell)

    def draw_flag(self, surface: Surface, cell: Cell) -> None:
        self.draw_outline(surface, cell, theme.GOLD)
        self.draw_sign(surface, "flag", cell, *FLAG_PLACE)

    def draw_sign(
        self,
        surface: Surface,
        kind: Sign,
        cell: Cell,
        place: Point,
        across: float,
        holders: tuple[Team, ...] = (),
    ) -> None:
        """Draw a sign. Its place, from the cell's middle, and its width are given in cells."""
        (x, y), size = self.camera.middle(cell), max(self.size, 24)
        picture = sign(kind, round(size * across), holders)
        put(surface, picture, (x + place[0] * size, y + place[1] * size))

    def sprite(self, unit: Unit, spent: bool = False) -> Surface:
        if self.size < FIGURES_FROM:
            return token(unit.team, self.size)
        return self._figures.of(unit, self.figure_size, spent)

    def in_view(self, units: Iterable[Unit]) -> list[Unit]:
        """The units in view, top row first, so that a figure overlaps the one behind it."""
        view = Rect(self.camera.viewport)
        (left, top), (right, low) = map(self.camera.nearest, (view.topleft, view.bottomright))
        shown = (
            unit
            for unit in units
            if left - 1 <= unit.at[0] <= right + 1 and top - 1 <= unit.at[1] <= low + 1
        )
        return sorted(shown, key=lambda unit: unit.at[1])
