"""The lab's controls, over one run or two side by side."""

from functools import partial

from pygame import Rect

from game.files.maps.load import load_map
from game.pathfinding import Cell
from game.pathfinding.methods import METHODS
from game.shipped import shipped
from game.tactics.scenario import Scenario
from game.tactics.terrain import MOVEMENTS, Movement
from game.tactics.units import Unit
from game.ui.board.view import BoardView
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns

from .drawing import REPORT_HEIGHT, draw_report, draw_run
from .run import MOST_STEPS, Run

POINTS = range(31)
_FASTEST = 10_000  # steps a second; the slowest is 1
_STEPS_A_FRAME = 3_000  # when skipping to the end


class LabScene(Scene):
    topic = "lab"

    def __init__(self, services: Services, scenario: Scenario | None, unit: Unit | None) -> None:
        super().__init__(services)
        scenario = scenario or load_map(shipped("assets") / "lab.yaml").content
        field, unit = scenario.field, unit or next(iter(scenario.units), None)
        self.field = field
        self.origin = unit.at if unit else (field.width // 2, field.height // 2)
        self.movement: Movement = unit.kind.movement if unit else "foot"
        self.points = min(unit.kind.move, POINTS[-1]) if unit else 6
        self.methods = ["rings", "cheapest"]
        self.is_split = True
        self.is_playing = False
        self._boards = [BoardView(field, "board"), BoardView(field, "second board")]
        self._speed = 0.2  # from 0 to 1, on a logarithmic scale
        self._wanted = 1.0  # the step that the runs should be at
        self._begin()

    @property
    def board(self) -> BoardView:
        return self._boards[0]

    def _begin(self) -> None:
        grid = self.field.grid(self.movement)
        methods = self.methods[: 1 + self.is_split]
        self.runs = [Run(method, grid, self.origin, self.points) for method in methods]
        self._wanted = 1
        for board in self._boards:
            board.focus(self.origin, self.points + 1)

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._begin()

    def _choose_method(self, index: int, method: str) -> None:
        self.methods[index] = method
        self._begin()

    def _choose_origin(self, cell: Cell | None) -> None:
        if cell and self.field.grid(self.movement).cost(cell):
            self._set("origin", cell)

    @property
    def _at(self) -> int:
        return max(run.at for run in self.runs)

    @property
    def _is_over(self) -> bool:
        return all(run.is_over for run in self.runs)

    def _go_to(self, step: int) -> None:
        self._wanted, self.is_playing = max(1, step), False
        self._catch_up()

    def _play_or_pause(self) -> None:
        was_playing = self.is_playing
        self._go_to(1 if self._is_over else self._at)
        self.is_playing = not was_playing

    def _catch_up(self) -> bool:
        before = self._at
        for run in self.runs:
            run.go_to(min(int(self._wanted), before + _STEPS_A_FRAME))
        if self._is_over:
            self._wanted, self.is_playing = self._at, False
        return self._at != before

    def update(self, seconds: float) -> bool:
        if self.is_playing:
            self._wanted += seconds * _FASTEST**self._speed
        return self._catch_up() or any(board.is_busy for board in self._boards[: len(self.runs)])

    def draw(self, canvas: Canvas) -> None:
        screen = Space(canvas.area)
        bar = self.top_bar(canvas, screen)
        split = partial(self._set, "is_split", not self.is_split)
        widgets.switch(
            canvas,
            bar.right(canvas.measure(canvas.texts("lab.split")) + 56, 16),
            "lab.split",
            self.is_split,
            split,
        )
        kinds = {kind: canvas.texts(f"movement.{kind}") for kind in MOVEMENTS}
        widgets.choice(
            canvas,
            bar.right(210),
            "lab.movement",
            kinds,
            self.movement,
            partial(self._set, "movement"),
        )
        self.title(canvas, bar, canvas.texts("menu.lab"))
        self._draw_controls(canvas, screen.bottom(theme.BAR_HEIGHT, 0))
        for index, rect in enumerate(columns(screen.rest.inflate(-16, -16), len(self.runs), 12)):
            self._draw_side(canvas, Space(rect), index)

    def _draw_side(self, canvas: Canvas, space: Space, index: int) -> None:
        run, board = self.runs[index], self._boards[index]
        methods = widgets.named(canvas, "lab.method", tuple(METHODS))
        widgets.choice(
            canvas,
            space.top(34),
            f"lab.method{index}",
            methods,
            run.method,
            partial(self._choose_method, index),
        )
        draw_report(canvas, space.bottom(REPORT_HEIGHT), run)
        with board.drawing(canvas, space.rest):
            draw_run(canvas, board, run)
            board.draw_cursor(canvas.surface, board.hovered)
        canvas.add(board.hotspot(space.rest, self._choose_origin))

    def _draw_controls(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(rect, theme.PANEL)
        row, at = Space(rect, 8), self._at
        playing = "pause" if self.is_playing else "play"
        for name, icon, key, step in (
            ("restart", "retry", "r", 1),
            ("back", "step_back", "left", at - 1),
        ):
            action = partial(self._go_to, step) if at > 1 else None
            widgets.button(canvas, row.left(40, 5), f"lab.{name}", action, icon=icon, key=key)
        widgets.button(
            canvas,
            row.left(104, 5),
            f"lab.{playing}",
            self._play_or_pause,
            icon=playing,
            key="space",
            primary=True,
        )
        for name, icon, key, step in (
            ("step", "step", "right", at + 1),
            ("end", "fast", "end", MOST_STEPS),
        ):
            action = None if self._is_over else partial(self._go_to, step)
            widgets.button(canvas, row.left(40, 5), f"lab.{name}", action, icon=icon, key=key)
        widgets.stepper(
            canvas,
            row.right(170, 20),
            "lab.points",
            self.points,
            POINTS,
            partial(self._set, "points"),
        )
        row.left(6)
        widgets.slider(
            canvas,
            row.left(min(220, row.rest.width - 150)),
            "lab.speed",
            self._speed,
            partial(setattr, self, "_speed"),
        )
        speed = canvas.texts("lab.speed", n=round(_FASTEST**self._speed))
        canvas.text(speed, row.rest.midleft, theme.SMALL, theme.MUTED, width=row.rest.width)
