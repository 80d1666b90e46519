"""A card to pick one of the units that a goal can name."""

from collections.abc import Callable
from functools import partial

from game.tactics.editing import unique_names
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import heading, modal_card
from game.ui.toolkit.scroll import Scroll

from .grid import in_grid


class NamedUnits:
    def __init__(
        self,
        scenario: Scenario,
        language: str,
        team: Team | None,
        accept: Callable[[str], object],
        offers_anyone: bool,
    ) -> None:
        named = [
            name for unit, name in unique_names(scenario, language) if team in (None, unit.team)
        ]
        self._names = [""] * offers_anyone + named
        self._note = f"editor.who_{team or 'any'}"
        self._accept, self._scroll = accept, Scroll("named units")

    def draw(self, canvas: Canvas, close: Action) -> None:
        space = modal_card(canvas, 560, 400, close)
        heading(canvas, space, canvas.texts("editor.who"))
        widgets.note(canvas, space, canvas.texts(self._note), 14)
        widgets.button(canvas, space.bottom(38), "common.cancel", close)

        def pick(name: str) -> None:
            self._accept(name)
            close()

        for name, rect in in_grid(canvas, space.rest, self._scroll, self._names, 2, 6):
            label = name or canvas.texts("editor.anyone")
            widgets.button(
                canvas, rect, f"unit {name}", partial(pick, name), label=label, may_shorten=True
            )
