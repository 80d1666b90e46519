"""The card on which the next board is chosen. Nothing changes until one of its buttons says so."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.cat import CATS
from game.cat.dealing import GRADES, SIZES
from game.ui.shell.requests import ListMaps
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import Choices, choice_buttons, close_then, heading, modal_card
from game.ui.toolkit.layout import Space, columns

from . import sharing
from .controls import Controls

_LABEL_WIDTH = 76


class NewBoardCard:
    def __init__(self, services: Services, controls: Controls) -> None:
        self._services, self._controls = services, controls
        self._kind = controls.usual_kind

    def draw(self, canvas: Canvas, close: Action) -> None:
        space = modal_card(canvas, 540, 416, close)
        heading(canvas, space, canvas.texts("cat.new"))
        self._draw_choice(canvas, space, "cat", "cat.level", tuple(CATS))
        self._draw_choice(canvas, space, "grade", "cat.grade", GRADES)
        sizes = {size: f"{size} × {size}" for size in SIZES}
        self._draw_choice(canvas, space, "size", "cat.size", sizes)
        self._draw_answers(canvas, space, close)

    def _draw_choice(
        self,
        canvas: Canvas,
        space: Space,
        field: str,
        name: str,
        options: Mapping[Any, str] | tuple[str, ...],
    ) -> None:
        """Draw the options for one field of the kind, and under them what the chosen one means."""

        def choose(option: Any) -> None:
            self._kind = self._kind._replace(**{field: option})

        row, chosen = Space(space.top(36, 1)), getattr(self._kind, field)
        canvas.label(canvas.texts(f"cat.{field}_caption"), row.left(_LABEL_WIDTH))
        widgets.choice(canvas, row.rest, name, options, chosen, choose)
        under = Space(space.top(20, 14)).right(row.rest.width)
        canvas.label(widgets.tip_for(canvas, f"{name}_{chosen}"), under, theme.SMALL, theme.MUTED)

    def _draw_answers(self, canvas: Canvas, space: Space, close: Action) -> None:
        services, controls, cat = self._services, self._controls, self._kind.cat
        others: Choices = [
            ("cat.daily", partial(controls.play_daily, cat)),
            ("cat.puzzles", services.way_to(ListMaps("puzzles"))),
            ("cat.enter_code", partial(sharing.ask_for_code, services, controls, cat)),
        ]
        choice_buttons(canvas, space.bottom(36, 12), others, "", close)
        canvas.fill(space.bottom(1, 12), theme.BUTTON)
        left, right = columns(space.bottom(42), 2)
        deal = partial(close_then, close, partial(controls.deal_new, self._kind))
        widgets.button(canvas, right, "cat.deal", deal, key="return", primary=True)
        swap = partial(close_then, close, partial(controls.choose_cat, cat))
        widgets.button(canvas, left, "cat.swap", swap if cat != controls.cat else None)
