"""Under the map: its size, shape, theme and seed."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.tactics.model.scenario import THEMES
from game.tactics.skirmish.setup import SEEDS, SHAPES, SIZES, Setup, any_seed
from game.text.phrases import Phrase, phrase
from game.ui.shell.services import Services
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.prompt import Prompt

HEIGHT = 72


class MapChoices:
    """``choose`` takes the fields of the setup that are to change."""

    def __init__(self, services: Services, choose: Callable[..., None]) -> None:
        self._services, self._choose = services, choose
        self._earlier: list[int] = []  # seeds

    def go_to(self, seed: int, setup: Setup) -> None:
        if seed != setup.seed:
            self._earlier.append(setup.seed)
            self._choose(seed=seed)

    def _go_back(self) -> None:
        self._choose(seed=self._earlier.pop())

    def _ask_for_seed(self, setup: Setup) -> None:
        def accept(text: str) -> Phrase | None:
            typed = unicodedata.normalize("NFKC", text).strip()
            if not (re.fullmatch("[0-9]{1,20}", typed) and int(typed) in SEEDS):
                return phrase("skirmish.bad_seed", most=SEEDS[-1])
            self.go_to(int(typed), setup)
            return None

        title, advice = phrase("skirmish.seed_title"), phrase("skirmish.seed_advice")
        self._services.ask(Prompt(title, accept, str(setup.seed), "1234567890", advice))

    def draw(self, canvas: Canvas, rect: Rect, setup: Setup) -> None:
        space = Space(rect)
        first, second = Space(space.top(33, 6)), Space(space.top(33))
        back = self._go_back if self._earlier else None
        seed = first.right(rect.width // 3 - 8, 10)
        label = canvas.texts("skirmish.seed", n=setup.seed)
        ask = partial(self._ask_for_seed, setup)
        widgets.button(canvas, seed, "skirmish.seed", ask, icon="pencil", label=label, size=14)
        maps = Space(second.right(seed.width, 10))
        widgets.button(canvas, maps.left(30, 3), "skirmish.earlier", back, icon="undo", key="b")

        def another() -> None:
            self.go_to(any_seed(), setup)

        widgets.button(
            canvas, maps.rest, "skirmish.another", another, icon="retry", key="n", size=14
        )
        self._choice(canvas, first.right(first.rest.width * 2 // 5 - 4, 8), "shape", SHAPES, setup)
        self._choice(canvas, first.rest, "size", SIZES, setup)
        self._choice(canvas, second.rest, "theme", THEMES, setup)

    def _choice(
        self, canvas: Canvas, rect: Rect, field: str, options: tuple[str, ...], setup: Setup
    ) -> None:
        def choose(option: str) -> None:
            self._choose(**{field: option})

        widgets.choice(canvas, rect, f"skirmish.{field}", options, getattr(setup, field), choose)
