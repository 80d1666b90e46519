"""The card of goals, ways to lose and medals."""

from collections.abc import Callable, Collection
from dataclasses import fields, replace
from functools import partial
from typing import Any

from pygame import Rect

from game.files.maps import limits
from game.tactics.editing.conditions import SECTIONS, Section, conditions_in
from game.tactics.editing.units import unique_names
from game.tactics.model.goals import All, Condition, Rout
from game.tactics.model.names import name_of
from game.tactics.model.teams import TEAMS, Team
from game.text.phrases import phrase
from game.ui.scenes.editor.tools import Tools
from game.ui.shell.services import Services
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import heading, modal_card
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Scroll

from .form import Form
from .grid import in_grid

_TURNS = range(1, limits.NUMBER + 1)
_FIRST_TURNS = {"survive": 8, "after": 15, "within": 8}


class GoalsForm(Form):
    def __init__(self, services: Services, tools: Tools) -> None:
        super().__init__(services, tools)
        self._section: Section = "goal"
        self._scroll = Scroll("conditions")

    def draw(self, canvas: Canvas, close: Action) -> None:
        section, texts = self._section, canvas.texts
        space = self.frame(canvas, close, texts("editor.goals_title"))
        turn_to = partial(setattr, self, "_section")
        widgets.choice(canvas, space.top(34), "editor.section", tuple(SECTIONS), section, turn_to)
        is_strict = section == "goal" and not self.tools.scenario.rout_wins
        note = "editor.no_rout_note" if is_strict else f"editor.section_{section}_note"
        widgets.note(canvas, space, texts(note), 14)
        listed, kinds = conditions_in(self.tools.scenario, section), SECTIONS[section]
        for kind, rect in zip(kinds.values(), columns(space.bottom(36, 2), 4, 4), strict=False):
            is_there = not fields(kind) and kind() in listed
            add = None if is_there or len(listed) >= limits.CONDITIONS else partial(self._add, kind)
            label = texts(f"editor.kind_{kind.key}")
            widgets.button(canvas, rect, f"add {kind.key}", add, icon="plus", label=label, size=14)
        widgets.caption(canvas, space.bottom(22, 6), "editor.add")
        for index, rect in in_grid(canvas, space.rest, self._scroll, range(len(listed)), 1):
            self._draw_row(canvas, rect, index, listed[index], can_go=listed != (Rout(),))

    def _draw_row(
        self, canvas: Canvas, rect: Rect, index: int, condition: Condition, can_go: bool
    ) -> None:
        tools, texts, values = self.tools, canvas.texts, vars(condition)
        row = Space(rect)
        remove = partial(tools.set_condition, self._section, index, None) if can_go else None
        widgets.button(
            canvas,
            row.right(36, 12),
            f"remove {index}",
            remove,
            icon="bin",
            label=texts("editor.remove"),
        )
        if isinstance(condition, All):
            kinds = ", ".join(texts(f"editor.kind_{part.key}") for part in condition.parts)
            n, count = len(condition.parts), condition.needed
            canvas.shortened(texts("editor.row_all", count=count, n=n, kinds=kinds), row.rest)
            return
        label = texts(f"editor.row_{condition.key}")

        def adjust(field: str, value: object) -> None:
            changed: dict[str, Any] = {field: value}
            tools.set_condition(self._section, index, replace(condition, **changed))

        if "turns" in values:
            change = partial(adjust, "turns")
            self.number(canvas, row.rest, f"turns {index}", label, values["turns"], _TURNS, change)
            return
        for field in reversed(values):
            ask = partial(self._ask_for, condition.key, field, partial(adjust, field))
            if cell := field == "cell" and values[field]:
                shown, icon, width = texts("map.cell", x=cell[0], y=cell[1]), "flag", 148
            else:
                name = texts.say(name_of(tools.scenario, values[field]))
                shown, icon, width = name or texts("editor.anyone"), "person", 220
            place, name = row.right(width, 6), f"{field} {index}"
            widgets.button(canvas, place, name, ask, icon=icon, label=shown, may_shorten=True)
        canvas.label(label, row.rest)

    def _add(self, kind: Any) -> None:
        def add(*value: object) -> None:
            self.tools.add_condition(self._section, kind(*value))

        if not fields(kind):
            add()
        elif kind.key in _FIRST_TURNS:
            add(_FIRST_TURNS[kind.key])
        else:
            self._ask_for(kind.key, fields(kind)[0].name, add)

    def _ask_for(self, key: str, field: str, accept: Callable[[Any], object]) -> None:
        if field == "cell":
            self.ask_for_cell(phrase(f"editor.point_{key}"), accept)
        else:
            scenario = self.tools.scenario
            sides: dict[str, tuple[str, Collection[Team]]] = {
                "seize": ("blue", ["blue"]),
                "defeat": ("enemy", scenario.sides.enemies_of("blue")),
            }
            side, teams = sides.get(key, ("any", TEAMS))  # anyone may fall
            units = unique_names(scenario, self.services.texts.language)
            names = [name for unit, name in units if unit.team in teams]
            self.ask(_UnitPicker([""] * (field == "by") + names, side, accept))


class _UnitPicker:
    """Asks for one of ``names``, of which an empty one stands for anyone."""

    def __init__(self, names: list[str], side: str, use: Callable[[str], object]) -> None:
        self._names, self._note = names, f"editor.who_{side}"
        self._accept, self._scroll = use, Scroll("named units")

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
