"""A unit's card: its numbers, bonuses, look, traits and orders."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.files.maps import limits
from game.files.maps.keys import FIGURES
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.names import class_name, movement_name, unit_name
from game.tactics.model.orders import ORDERS
from game.tactics.model.units import Unit
from game.tactics.traits import TRAITS, combined
from game.text.phrases import Phrase, phrase
from game.ui.art.figures import figure
from game.ui.scenes.editor.palettes import Swatch, draw_palette
from game.ui.scenes.editor.tools import Tools
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.prompt import Prompt
from game.ui.toolkit.scroll import Scroll

from .form import Form, beside
from .grid import in_grid

_ANY = range(limits.NUMBER + 1)
_NUMBERS = {
    "move": range(limits.POINTS + 1),
    "attack": _ANY,
    "defense": _ANY,
    "heal": _ANY,
    "remedies": _ANY,
}
_ORDERS_WITH_A_CELL = ("guard", "reach")


class UnitForm(Form):
    """The card that edits the chosen unit."""

    def __init__(self, services: Services, tools: Tools) -> None:
        super().__init__(services, tools)
        self._pages: dict[str, Callable[[Canvas, Space, Unit], None]] = {
            "numbers": self._draw_numbers,
            "bonus": self._draw_bonuses,
            "look": self._draw_look,
            "traits": self._draw_traits,
            "orders": self._draw_orders,
        }
        self._page = "numbers"
        self._complaint: Phrase | None = None
        self._scrolls = {page: Scroll(f"unit {page}") for page in self._pages}

    def draw(self, canvas: Canvas, close: Action) -> None:
        unit = self.tools.chosen
        space = self.frame(canvas, close, canvas.texts.say(unit_name(unit)) if unit else "")
        turn_to = partial(setattr, self, "_page")
        widgets.choice(
            canvas, space.top(34, 14), "editor.page", tuple(self._pages), self._page, turn_to
        )
        if self._complaint:
            canvas.label(canvas.texts.say(self._complaint), space.bottom(40, 4), 14, theme.BAD)
        if unit:
            self._pages[self._page](canvas, space, unit)

    def _set_numbers(self, unit: Unit, **numbers: Any) -> None:
        """Change the unit, or say on the card why not: it would cover a notice."""
        self._complaint = self.tools.try_to_put(replace(unit, kind=replace(unit.kind, **numbers)))

    def _draw_numbers(self, canvas: Canvas, space: Space, unit: Unit) -> None:
        tools, texts = self.tools, canvas.texts
        places = [rect for _ in range(5) for rect in columns(space.top(34, 6), 2, 24)]

        def set_number(name: str, value: int) -> None:
            self._set_numbers(unit, **{name: value})

        def set_wounds(wounds: int) -> None:
            tools.put(replace(unit, wounds=wounds))

        spans = {"health": range(unit.wounds + 1, limits.NUMBER + 1), **_NUMBERS}
        for (name, span), rect in zip(spans.items(), places, strict=False):
            key, value = f"editor.unit_{name}", getattr(unit.kind, name)
            self.number(canvas, rect, key, texts(key), value, span, partial(set_number, name))
        (least, most), far = unit.kind.reach, range(1, limits.REACH + 1)
        reaches: list[tuple[str, int, Callable[[int], None]]] = [
            (
                "editor.unit_least",
                least,
                lambda n: tools.set_numbers(unit, reach=(n, max(n, most))),
            ),
            ("editor.unit_most", most, lambda n: tools.set_numbers(unit, reach=(min(n, least), n))),
        ]
        for (key, value, change), rect in zip(reaches, places[6:8], strict=True):
            self.number(canvas, rect, key, texts(key), value, far, change)
        key, span = "editor.unit_wounds", range(unit.kind.health)
        self.number(canvas, places[8], key, texts(key), unit.wounds, span, set_wounds)
        widgets.caption(canvas, space.top(26, 2), "editor.unit_movement")
        kinds = tools.scenario.all_movements
        for kind, rect in in_grid(canvas, space.rest, self._scrolls["numbers"], kinds, 4, 4):
            widgets.button(
                canvas,
                rect,
                f"movement {kind}",
                partial(tools.set_movement, unit, kind),
                label=texts.say(movement_name(tools.scenario, kind)),
                primary=kind == unit.kind.movement,
                may_shorten=True,
            )

    def _draw_bonuses(self, canvas: Canvas, space: Space, unit: Unit) -> None:
        scenario, bonuses = self.tools.scenario, unit.kind.bonuses
        widgets.note(canvas, space, canvas.texts("editor.bonus_note"), 14)
        names = {kind: movement_name(scenario, kind) for kind in scenario.all_movements}
        names |= {k.key: class_name(k) for k in scenario.classes if k.key not in names}

        def set_bonus(against: str, amount: int) -> None:
            kept = {key: n for key, n in {**bonuses, against: amount}.items() if n}
            self.tools.set_numbers(unit, bonuses=FrozenMap(kept))

        for key, rect in in_grid(canvas, space.rest, self._scrolls["bonus"], list(names), 2):
            label, change = canvas.texts.say(names[key]), partial(set_bonus, key)
            self.number(canvas, rect, f"bonus {key}", label, bonuses.get(key, 0), _ANY, change)

    def _draw_look(self, canvas: Canvas, space: Space, unit: Unit) -> None:
        swatches = [
            Swatch(
                f"look {look}",
                canvas.texts(f"class.{look}"),
                partial(figure, look, unit.team),
                look == unit.kind.look,
                partial(self.tools.set_numbers, unit, look=look),
            )
            for look in FIGURES
        ]
        draw_palette(canvas, space.top(140, 12), self._scrolls["look"], swatches, 11)
        toggle = partial(self.tools.put, replace(unit, boss=not unit.boss))
        row = Space(space.top(60, 6))
        widgets.switch(canvas, row.left(190, 20).inflate(0, -24), "editor.boss", unit.boss, toggle)
        beside(canvas, row, widgets.tip_for(canvas, "editor.boss"))
        if unit.kind.image:
            widgets.note(canvas, space, canvas.texts("editor.has_image"), 14)

    def _draw_traits(self, canvas: Canvas, space: Space, unit: Unit) -> None:
        def toggle(trait: str) -> None:
            others = [each for each in unit.kind.traits if each != trait]
            added = [] if trait in unit.kind.traits else [trait]  # first, so it wins any clash
            self._set_numbers(unit, traits=combined([*added, *others]))

        widgets.note(canvas, space, canvas.texts("editor.traits_note"), 14)
        for trait, rect in in_grid(canvas, space.rest, self._scrolls["traits"], [*TRAITS], 2, 96):
            is_on = trait in unit.kind.traits
            widgets.switch(canvas, rect, f"trait.{trait}", is_on, partial(toggle, trait))

    def _draw_orders(self, canvas: Canvas, space: Space, unit: Unit) -> None:
        texts, given = canvas.texts, unit.orders.key if unit.orders else "none"
        for key in ("none", *ORDERS):
            row, name = Space(space.top(40, 5)), f"editor.orders_{key}"
            label, cell = texts(name), getattr(unit.orders, "cell", None)
            if cell and key == given:
                label += " " + texts("map.cell", x=cell[0], y=cell[1])
            give = partial(self._give_orders, unit, key)
            widgets.button(canvas, row.left(190, 14), name, give, label=label, primary=key == given)
            beside(canvas, row, texts(f"{name}_note"))
        space.top(8, 0)
        row = Space(space.top(40))
        label = texts("editor.group_is" if unit.group else "editor.group", group=unit.group)
        ask = partial(self._ask_for_group, unit)
        widgets.button(
            canvas,
            row.left(190, 14),
            "editor.group",
            ask,
            icon="pencil",
            label=label,
            may_shorten=True,
        )
        beside(canvas, row, texts("editor.group_note"))

    def _give_orders(self, unit: Unit, key: str) -> None:
        kind: Any = ORDERS.get(key)

        def give(*cell: object) -> None:
            self.tools.put(replace(unit, orders=kind(*cell) if kind else None))

        if key in _ORDERS_WITH_A_CELL:
            self.ask_for_cell(phrase(f"editor.point_{key}", unit=unit_name(unit)), give)
        else:
            give()

    def _ask_for_group(self, unit: Unit) -> None:
        def accept(text: str) -> None:
            self.tools.put(replace(unit, group=text.strip()))

        groups = sorted({each.group for each in self.tools.scenario.cast} - {""})
        advice = phrase("editor.groups", groups=", ".join(groups)) if groups else None
        self.ask(Prompt(phrase("editor.group"), accept, unit.group, advice=advice))
