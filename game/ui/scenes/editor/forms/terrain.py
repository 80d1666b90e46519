"""A card that makes a kind of terrain, or changes one. Nothing happens to the map until OK."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.files.maps import limits
from game.files.maps.built_in import built_in
from game.files.maps.keys import LOOKS
from game.tactics.editing.ground import PLAIN, free_symbol
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.names import movement_name, terrain_name
from game.tactics.model.terrain import Movement, Terrain
from game.text.phrases import Phrase, phrase
from game.ui.scenes.editor.palettes import Swatch, built_in_tile, draw_palette
from game.ui.scenes.editor.tools import Tools
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import heading, modal_card
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.prompt import Prompt
from game.ui.toolkit.scroll import Scroll

from .form import WIDTH, Form
from .grid import in_grid

_COSTS = range(limits.COST + 1)  # 0 stands for blocked
_NUMBERS = {
    "defense": range(-limits.COST, limits.COST + 1),
    "heal": range(limits.NUMBER + 1),
    "damage": range(limits.NUMBER + 1),
}


class TerrainForm(Form):
    def __init__(self, services: Services, tools: Tools, old: Terrain | None = None) -> None:
        super().__init__(services, tools)
        plain = tools.scenario.field.legend[PLAIN]
        costs = FrozenMap({**plain.cost_by_movement, **built_in().terrain["."].cost_by_movement})
        self._old, self._draft = old, old or Terrain("", "sand", costs)
        self._complaint: Phrase | None = None
        self._looks, self._costs = Scroll("looks"), Scroll("costs")

    def draw(self, canvas: Canvas, close: Action) -> None:
        texts, draft = canvas.texts, self._draft
        space = modal_card(canvas, WIDTH, 570, close)
        title = "editor.terrain_title" if self._old else "editor.new_terrain_title"
        heading(canvas, space, texts(title, symbol=draft.symbol))
        foot = Space(space.bottom(40, 10))
        widgets.button(canvas, foot.right(110), "common.cancel", close)
        finish = partial(self._finish, close)
        widgets.button(canvas, foot.right(110), "common.ok", finish, key="return", primary=True)
        if self._complaint:
            widgets.note(canvas, foot, texts.say(self._complaint), color=theme.BAD)
        elif draft.image:
            widgets.note(canvas, foot, texts("editor.has_image"))
        label = texts("editor.name_is", name=terrain_name(draft))
        widgets.button(
            canvas,
            space.top(34),
            "editor.terrain_name",
            self._rename,
            icon="pencil",
            label=label,
            may_shorten=True,
        )
        shown = replace(draft, symbol=self._symbol(), image=None)
        swatches = [
            Swatch(
                f"look {look}",
                texts(f"terrain.{look}"),
                partial(
                    built_in_tile, replace(shown, look=look), canvas.font, self.tools.scenario.theme
                ),
                look == draft.look,
                partial(self._set, "look", look),
            )
            for look in LOOKS
        ]
        draw_palette(canvas, space.top(140), self._looks, swatches, 11)
        switches = columns(space.bottom(30, 4), 2, 24)
        costs, effects = map(Space, columns(space.rest, 2, 24))
        self._draw_costs(canvas, costs)
        widgets.caption(canvas, effects.top(22, 4), "editor.terrain_effects")
        for name, span in _NUMBERS.items():
            key, change = f"editor.terrain_{name}", partial(self._set, name)
            rect = effects.top(34, 6)
            self.number(canvas, rect, key, texts(key), getattr(draft, name), span, change)
        widgets.note(canvas, effects, texts("editor.effects_note"))
        for name, rect in zip(("blocks_shots", "deadly"), switches, strict=True):
            is_on = getattr(draft, name)
            flip = partial(self._set, name, not is_on)
            widgets.switch(canvas, rect, f"editor.terrain_{name}", is_on, flip)

    def _draw_costs(self, canvas: Canvas, space: Space) -> None:
        scenario = self.tools.scenario
        widgets.caption(canvas, space.top(22, 4), "editor.terrain_costs")
        for kind, rect in in_grid(canvas, space.rest, self._costs, scenario.all_movements, 1):
            label, cost = canvas.texts.say(movement_name(scenario, kind)), self._draft.cost(kind)
            shown = "" if cost else canvas.texts("map.blocked")
            change = partial(self._set_cost, kind)
            self.number(canvas, rect, f"cost {kind}", label, cost or 0, _COSTS, change, shown)

    def _set(self, name: str, value: Any) -> None:
        self._draft, self._complaint = replace(self._draft, **{name: value}), None

    def _set_cost(self, kind: Movement, cost: int) -> None:
        costs = {**self._draft.cost_by_movement, kind: cost or None}
        self._set("cost_by_movement", FrozenMap(costs))

    def _symbol(self) -> str:
        name = self._draft.name.get("en") or self._draft.look
        return self._draft.symbol or free_symbol(self.tools.scenario, name)

    def _rename(self) -> None:
        language, name = self.services.texts.language, self._draft.name

        def accept(text: str) -> Phrase | None:
            new = name.reworded(language, text.strip())
            if not new and self._old and self._old.name:  # a file cannot unsay an included name
                return phrase("editor.terrain_needs_name")
            self._set("name", new)
            return None

        self.ask(Prompt(phrase("editor.terrain_name"), accept, name.get(language)))

    def _finish(self, close: Action) -> None:
        self._complaint = self.tools.set_terrain(replace(self._draft, symbol=self._symbol()))
        if self._complaint is None:
            close()
