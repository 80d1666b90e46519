"""The lab's controls, over one run or two side by side."""

from functools import partial

from pygame import Rect

from game.files.maps.load import load_map
from game.pathfinding import Cell, movement_range
from game.pathfinding.geometry import distance
from game.shipped import shipped
from game.tactics.model.names import movement_name
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import MOVEMENTS, Movement
from game.tactics.model.units import Unit
from game.ui.board.view import BoardView
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns

from .drawing import AXIS, draw_axes, draw_run
from .report import QUEUE_WIDTH, REPORT_HEIGHT, draw_queue, draw_report
from .run import MOST_STEPS, NAMES, Question, Run

POINTS = range(31)
_SLOWEST, _FASTEST = 1 / 4, 10_000  # steps a second
_READABLE = 1 / 2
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
        shown = MOVEMENTS if self.movement in MOVEMENTS else (*MOVEMENTS[:2], self.movement)
        self._kinds = {kind: movement_name(scenario, kind) for kind in shown}
        self.points = min(unit.kind.move, POINTS[-1]) if unit else 6
        reach = movement_range(field.grid(self.movement), self.origin, self.points + 2)
        self.goal = max(reach, key=lambda cell: (distance(field.shape, self.origin, cell), cell))
        self.targets = frozenset({self.origin, self.goal})
        self._moves_start = False  # beside A*, a click moves the flag unless this is set
        self.methods = ["rings", "cheapest"]
        self.is_split = True
        self.is_playing = False
        # With no sky, as the axes are written beside the map.
        self._boards = [BoardView(field, name, has_sky=False) for name in ("board", "second board")]
        for board in self._boards:
            board.use_theme(scenario.theme)
        self._speed = 0.3  # from 0 to 1, on a logarithmic scale
        self._wanted = 1.0  # the step that the runs should be at
        self._begin()

    @property
    def board(self) -> BoardView:
        return self._boards[0]

    def _begin(self) -> None:
        grid = self.field.grid(self.movement)
        question = Question(grid, self.origin, self.points, self.goal, self.targets)
        methods = self.methods[: 1 + self.is_split]
        self.runs = [Run(method, question) for method in methods]
        self._wanted = 1
        for board in self._boards:
            board.focus(self.origin, self.points + 2)

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._begin()

    def _choose_method(self, index: int, method: str) -> None:
        self.methods[index] = method
        self._begin()

    def _click(self, method: str, cell: Cell | None) -> None:
        if not (cell and self.field.grid(self.movement).cost(cell)):
            return
        if method == "distances":
            self._set("targets", self.targets ^ {cell} or self.targets)
        else:
            self._set("goal" if method == "astar" and not self._moves_start else "origin", cell)
        self._moves_start = False

    @property
    def _rate(self) -> float:
        return float(_SLOWEST * (_FASTEST / _SLOWEST) ** self._speed)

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
            self._wanted += seconds * self._rate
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
        kinds = {kind: canvas.texts.say(name) for kind, name in self._kinds.items()}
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
        cells = [cell for _ in range(2) for cell in columns(space.top(30, 3), 3, 3)]
        for method, cell in zip(NAMES, cells, strict=False):
            name, label = f"lab.method{index}_{method}", canvas.texts(f"lab.method_{method}")
            choose = partial(self._choose_method, index, method)
            widgets.button(
                canvas, cell, name, choose, label=label, primary=method == run.method, size=14
            )
        if run.method == "astar":
            arm = partial(setattr, self, "_moves_start", not self._moves_start)
            name, label = f"lab.move_start{index}", canvas.texts("lab.move_start")
            widgets.button(
                canvas, cells[-1], name, arm, label=label, primary=self._moves_start, size=14
            )
        space.top(0, 4)
        is_racing = self.is_playing and self._rate > _READABLE
        draw_report(canvas, space.bottom(REPORT_HEIGHT), run, is_racing)
        draw_queue(canvas, space.right(QUEUE_WIDTH, 4), run)
        space.left(AXIS, 0)
        space.top(AXIS - 6, 0)
        with board.drawing(canvas, space.rest):
            draw_run(canvas, board, run)
            board.draw_cursor(canvas.surface, board.hovered)
        draw_axes(canvas, board, space.rest)
        canvas.add(board.hotspot(space.rest, partial(self._click, run.method)))

    def _draw_controls(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(rect, theme.PANEL)
        row, at = Space(rect, 8), self._at
        playing = "pause" if self.is_playing else "play"

        def step_button(name: str, icon: str, key: str, step: int, is_able: bool) -> None:
            action = partial(self._go_to, step) if is_able else None
            widgets.button(canvas, row.left(40, 5), name, action, icon=icon, key=key)

        step_button("lab.restart", "retry", "r", 1, at > 1)
        step_button("lab.back", "step_back", "left", at - 1, at > 1)
        widgets.button(
            canvas,
            row.left(104, 5),
            f"lab.{playing}",
            self._play_or_pause,
            icon=playing,
            key="space",
            primary=True,
        )
        step_button("lab.step", "step", "right", at + 1, not self._is_over)
        step_button("lab.end", "fast", "end", MOST_STEPS, not self._is_over)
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
        speed = canvas.texts("lab.speed", n=round(self._rate))
        if self._rate < 0.7:
            speed = canvas.texts("lab.slow", n=max(2, round(1 / self._rate)))
        canvas.label(speed, row.rest, theme.SMALL, theme.MUTED)
