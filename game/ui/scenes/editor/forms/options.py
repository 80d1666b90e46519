"""The values that a field can have, where they can be listed: in words, and some with pictures."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Surface

from game.files.maps.built_in import built_in
from game.files.maps.keys import CLASS_NAME
from game.files.maps.types.script import TEAM, Speaker, Symbol, Tagged, UnitName
from game.files.maps.types.units_and_ground import MovementType
from game.files.yamltext.value_types import Choice
from game.tactics.editing.units import unique_names
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.goals import Defeat, OnTurn, Seize, Won
from game.tactics.model.names import class_name, movement_name, name_of, terrain_name
from game.tactics.model.scenario import Theme
from game.tactics.model.terrain import Field as Land
from game.tactics.model.terrain import Terrain
from game.tactics.model.units import Unit
from game.text.label import Label
from game.text.texts import Texts
from game.ui.art.figures import figure
from game.ui.board.camera import Camera
from game.ui.board.ground import Ground
from game.ui.board.painter import Painter
from game.ui.scenes.editor.palettes import built_in_tile, terrain_on_offer
from game.ui.toolkit.pictures import cached

from .fields import Field

_LISTED = Choice, Tagged, MovementType, UnitName, Speaker, Symbol


def has_options(field: Field) -> bool:
    return isinstance(field.kind, _LISTED) or field.kind is CLASS_NAME


def options_of(field: Field, texts: Texts) -> list[Any]:
    """What the field can be set to. For a goal, a trigger or orders, it is the key of each kind."""
    scenario, none = field.tools.scenario, [None] * field.is_optional
    match field.kind:
        case Choice(choices):
            return [*none, *choices]
        case Tagged() as tagged:
            return [*none, *tagged.kinds]
        case MovementType():
            return list(scenario.all_movements)
        case Symbol():
            return [terrain.symbol for terrain in terrain_on_offer(field.tools)]
        case UnitName():
            return _names(field, texts)
        case Speaker():
            named = (Label.of(name) for _, name in unique_names(scenario, texts.language))
            spoken = (line.speaker for event in scenario.events for line in event.say)
            others = (each for each in spoken if not scenario.called(each.get(texts.language)))
            return list(dict.fromkeys([Label(), *named, *others]))
    return [kind.key for kind in scenario.classes]


def _names(field: Field, texts: Texts) -> list[str]:
    """The units that a field can name; first the empty name, where leaving it out has a meaning."""
    scenario, event = field.tools.scenario, field.within(ScriptedEvent)
    units = list(unique_names(scenario, texts.language))
    if goal := field.within(Seize) or field.within(Defeat):
        foes = scenario.sides.enemies_of("blue")
        units = [each for each in units if (each[0].team in foes) == isinstance(goal, Defeat)]
    has_no_cause = event and isinstance(event.when, OnTurn | Won) and field.key.name == "unit"
    return [""] * (field.is_optional and not has_no_cause) + [name for _, name in units]


def chosen_option(field: Field) -> Any:
    return getattr(field.get(), "key", None) if isinstance(field.kind, Tagged) else field.get()


def option_words(field: Field, option: Any, texts: Texts, ending: str = "") -> str:
    """What an option is called; or with an ending such as ``_tip``, more of its words, if any."""
    scenario, kind = field.tools.scenario, field.kind
    if not option:
        return field.words(texts, f"_none{ending}")
    if ending or (isinstance(kind, Choice | Tagged) and kind is not TEAM):
        keys = [f"option.{field.key.name}_{option}{ending}", f"option.{option}{ending}"]
        if field.key.name == "look":
            keys.append(f"{'class' if field.within(Unit) else 'terrain'}.{option}{ending}")
        elif field.key.name == "opponent":
            keys.append(f"player.is_{option}{ending}")
        known = next(filter(texts.has, keys), None)
        return texts(known) if known else "" if ending else option
    match kind:
        case Choice():
            return texts(f"team.{option}")
        case MovementType():
            return texts.say(movement_name(scenario, option))
        case Symbol():
            return texts.say(terrain_name(scenario.field.legend[option]))
        case UnitName():
            return texts.say(name_of(scenario, option))
        case Speaker():
            return texts.say(name_of(scenario, texts.say(option)))
    return texts.say(class_name(next(each for each in scenario.classes if each.key == option)))


def option_picture(field: Field, option: Any, font: str) -> Callable[[int], Surface] | None:
    """What draws an option at a size in pixels, if it is one that has a picture."""
    scenario, unit, terrain = field.tools.scenario, field.within(Unit), field.within(Terrain)
    if field.key.name == "theme":
        return partial(_landscape, option)
    if unit and field.kind is CLASS_NAME:
        return partial(figure, next(k.look for k in scenario.classes if k.key == option), unit.team)
    if unit and field.key.name == "look":
        return partial(figure, option, unit.team)
    if terrain and field.key.name == "look":
        terrain = replace(terrain, look=option, symbol=terrain.symbol or "?")
    elif isinstance(field.kind, Symbol):
        terrain = scenario.field.legend[option]
    else:
        return None
    return partial(built_in_tile, replace(terrain, image=None), font, scenario.theme)


@cached
def _landscape(shown: Theme, height: int) -> Surface:
    land = Land("square", ("f^.f~", "=+.~~", "..h~~"), built_in().terrain)
    window = 0, 0, height * 7 // 4, height
    camera = Camera(land.shape, land.width, land.height, window, height // 4 * 2 + 2)
    return Painter().picture(camera, Ground(land, theme=shown), ())
