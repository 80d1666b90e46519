"""Every key of a map. Loading, saves, the editor's patches and the schema all go by this table.

A key stands for the attribute of the same name, in ``Scenario``, ``Terrain``, ``UnitClass``
or ``Unit``. After a change here, run ``python -m scripts.make_schema``.
"""

from dataclasses import fields, replace
from typing import Any

from game.cat.cats import CATS
from game.files.yamltext.keys import Entry, Key, Keys, Listing
from game.files.yamltext.value_types import (
    Choice,
    Color,
    ListOf,
    Number,
    OrNone,
    Schema,
    Section,
    Switch,
)
from game.pathfinding import Shape
from game.tactics.model.events import Grant, Join, Leave, NewOrders
from game.tactics.model.goals import LOSSES, MEDALS, TRIGGERS
from game.tactics.model.orders import ORDERS
from game.tactics.model.scenario import LEVELS, THEMES
from game.tactics.model.teams import USUAL_ALLIES
from game.tactics.model.terrain import MOVEMENTS

from . import limits
from .types.labels import LabelType
from .types.script import (
    TEAM,
    AlliesType,
    EffectType,
    GoalType,
    LineType,
    Symbol,
    Tagged,
    UnitName,
    with_all,
)
from .types.units_and_ground import (
    BonusType,
    CellType,
    CostsType,
    CostType,
    ImageType,
    MovementType,
    ReachType,
    ShortText,
    TraitsType,
)

SHAPES: tuple[Shape, ...] = ("square", "hex")
BUILT_IN_CLASSES = ("soldier", "archer", "guard", "healer", "rider", "flyer")
FIGURES = (
    *BUILT_IN_CLASSES,
    *("netter", "ram", "drummer", "crossbow", "cutthroat", "bruiser", "hook", "catapult"),
    *("boat", "punt", "mage", "leader", "ironclad", "militia", "villager"),
)
LOOKS = (
    *("plain", "road", "fort", "forest", "hill", "mountain", "water", "wall"),
    *("marsh", "sand", "snow", "ice", "lava", "ground"),
    *("village", "throne", "door", "gate", "chest", "floor", "well"),
)
GAMES = Choice(("tactics", "cat"))

_ANY_NUMBER = Number(0, limits.NUMBER)
_NAME = Key("name", LabelType(), synonyms="title 名称 名字")
CLASS_NAME = Section({"type": "string", "examples": list(BUILT_IN_CLASSES)})
_ORDERS = OrNone(Tagged(ORDERS, "value.orders"))
_IMAGE = Key("image", OrNone(ImageType()), "A picture in the map's folder.", "picture sprite icon")

MOVEMENT_KEYS = Keys(
    _NAME, Key("base", Section({"type": "string", "examples": ["blocked", *MOVEMENTS]}))
)
TERRAIN_KEYS = Keys(
    _NAME,
    Key("cost", CostsType(), attribute="cost_by_movement"),
    Key("defense", Number(-limits.COST, limits.COST), synonyms="def"),
    Key("heal", _ANY_NUMBER, "Health restored as a unit's go begins here.", usual=0),
    Key("damage", _ANY_NUMBER, "Health lost as a unit's go begins here.", usual=0),
    Key("blocks_shots", Switch(), "No blow or heal passes over it.", "opaque", usual=False),
    Key("deadly", Switch(), "Who cannot stand here falls if pushed in.", "lethal", usual=False),
    Key("color", Color()),
    Key("look", Choice(LOOKS)),
    replace(_IMAGE, usual="none"),
)

# Both a class and a single unit may set these.
NUMBER_KEYS = Keys(
    Key("move", Number(0, limits.POINTS), "Movement points.", "mp points speed steps 移动 移动力"),
    Key("movement", MovementType()),
    Key("health", Number(1, limits.NUMBER), synonyms="hp"),
    Key("attack", _ANY_NUMBER, "0: cannot attack or strike back.", "atk"),
    Key("defense", _ANY_NUMBER, synonyms="def"),
    Key("reach", ReachType(), "[least, greatest] distance, or the greatest alone.", "range"),
    Key("bonus", BonusType(), "Extra attack against a movement or a class.", attribute="bonuses"),
    Key("heal", _ANY_NUMBER, "Health that one heal restores."),
    Key("remedies", _ANY_NUMBER, "Heals in one battle."),
    Key("traits", TraitsType(), synonyms="skills abilities"),
    Key("look", Choice(FIGURES)),
    Key("color", OrNone(Color())),
    _IMAGE,
)
CLASS_KEYS = Keys(
    _NAME,
    Key("description", LabelType(), "What it does, and the answer to it. `base` does not give it."),
    Key("base", CLASS_NAME, "The class to start from."),
    *NUMBER_KEYS.values(),
)
PLACING_KEYS = Keys(
    _NAME,
    Key("class", CLASS_NAME, synonyms="type kind job 职业 兵种"),
    Key("team", TEAM, "", "side faction 阵营"),
    Key("at", CellType(), synonyms="pos position location cell x y 位置 坐标"),
    Key(
        "wounds", Number(0, limits.NUMBER - 1), "Health lost at the start.", "wounded hurt", usual=0
    ),
    Key("orders", _ORDERS, "They bind the computer.", "ai behavior behaviour", usual="none"),
    Key("group", ShortText(), "Units that wait in one group wake together.", usual=""),
    Key("boss", Switch(), usual=False),
)
UNIT_KEYS = Keys(*PLACING_KEYS.values(), *NUMBER_KEYS.values())


def _entries(keys: Keys, most: int, *required: str) -> Listing:
    several = ListOf(Entry(keys.schema(*required), keys), most)
    return Listing(several.schema(), several)


CHANGE_KEYS = Keys(Key("at", CellType()), Key("to", Symbol(), "A terrain's symbol."))
_WHOM = Key("unit", UnitName(), "A name; or else the unit that set it off.", "who name", usual="")
_GRANTED = (replace(NUMBER_KEYS[f.name], usual=0) for f in fields(Grant) if f.type is int)
_JOIN_KEYS = Keys(_WHOM, Key("team", TEAM, synonyms="to side"))
_GRANT_KEYS = Keys(_WHOM, *_GRANTED, replace(NUMBER_KEYS["traits"], usual=[]))
_NEW_ORDERS_KEYS = Keys(_WHOM, Key("to", _ORDERS, synonyms="orders"))
EFFECTS: dict[str, EffectType[Any]] = {
    "join": EffectType(Join(), _JOIN_KEYS, "value.join", may_be_a_name=True),
    "grant": EffectType(Grant(), _GRANT_KEYS, "value.grant"),
    "orders": EffectType(NewOrders(), _NEW_ORDERS_KEYS, "value.new_orders", required=("to",)),
    "leave": EffectType(Leave(""), Keys(_WHOM), "value.leave", may_be_a_name=True),
}


def _effects(name: str, about: str, synonyms: str = "") -> Key:
    several = ListOf(EFFECTS[name], limits.EFFECTS, may_be_empty=False)
    return Key(name, several, about, synonyms, usual=[])


EVENT_KEYS = Keys(
    Key("when", Tagged(TRIGGERS, "value.when"), synonyms="on if trigger"),
    Key("say", ListOf(LineType(), limits.LINES), synonyms="dialogue text talk", usual=[]),
    Key("change", _entries(CHANGE_KEYS, limits.CHANGES, "at", "to"), usual=[]),
    Key("arrive", _entries(UNIT_KEYS, limits.UNITS, "at"), synonyms="spawn units", usual=[]),
    _effects("join", "A unit changes its team.", "recruit"),
    _effects("grant", "Added to a unit's numbers.", "give reward"),
    _effects("orders", "A unit gets other orders."),
    _effects("leave", "A unit goes off the board, without falling.", "remove exit"),
)

_HEADING = (
    Key("format", Section(Number(1, limits.FORMAT).schema()), synonyms="version"),
    Key("game", Section(GAMES.schema()), "`cat` makes this a Circle the Cat board."),
    _NAME,
    Key("description", LabelType()),
)
_ROWS = {"minItems": 1, "maxItems": limits.SIDE, "items": {"type": ["string", "integer", "array"]}}
_TILES = Key(
    "tiles",
    Section({"type": ["string", "array"], **_ROWS}),
    "Rows of symbols. Write `tiles: |` and indent the rows under it.",
    "map rows cells layout 地图",
)
_LEGEND = {
    "type": "object",
    "propertyNames": {"minLength": 1, "maxLength": 1},
    "additionalProperties": {"anyOf": [CostType().schema(), TERRAIN_KEYS.schema()]},
}
_UNITS = {"type": "array", "maxItems": limits.UNITS, "items": UNIT_KEYS.schema("at")}
_MOVEMENT = {"anyOf": [MOVEMENT_KEYS["base"].type.schema(), MOVEMENT_KEYS.schema()]}
GRID = Choice(SHAPES, spellings={"hexagon": "hex", "hexagonal": "hex"})

MAP_KEYS = Keys(
    *_HEADING,
    Key("hint", LabelType(), "The battle's trick, which the Hint button tells.", "hints tip 提示"),
    Key("author", LabelType(), synonyms="by 作者"),
    Key(
        "include",
        Section({"type": ["string", "array"], "items": {"type": "string"}}),
        "Files of shared rules.",
        "import imports",
    ),
    Key("theme", Choice(THEMES), usual="day"),
    Key("grid", Section(GRID.schema()), synonyms="shape"),
    Key(
        "movements",
        Section({"type": "object", "additionalProperties": _MOVEMENT}),
        "Kinds of your own, and what each pays where a terrain does not say.",
        usual={},
        defines=True,
    ),
    Key(
        "terrain",
        Section(_LEGEND),
        "Your own symbols, or changes to built-in ones.",
        "legend 地形",
        defines=True,
    ),
    _TILES,
    Key(
        "classes",
        Section({"type": "object", "additionalProperties": CLASS_KEYS.schema()}),
        defines=True,
    ),
    Key("units", Section(_UNITS), synonyms="armies army 单位"),
    Key("zone_of_control", Switch(), "Entering a cell next to an enemy ends the move.", "zoc"),
    Key(
        "allies",
        AlliesType(),
        "Groups of teams that fight together. A team in no group fights everyone.",
        "alliances alliance",
        usual=AlliesType().write(USUAL_ALLIES),
    ),
    Key("goal", GoalType(), "What blue must do."),
    Key("rout_wins", Switch(), "Defeating every enemy wins, whatever the goal.", usual=True),
    Key(
        "lose",
        ListOf(with_all(LOSSES, "value.lose"), limits.CONDITIONS),
        "Ways for blue to lose.",
        "fail defeat",
        usual=[],
    ),
    Key(
        "medals",
        ListOf(Tagged(MEDALS, "value.medal"), limits.CONDITIONS),
        synonyms="stars",
        usual=[],
    ),
    Key(
        "events",
        _entries(EVENT_KEYS, limits.EVENTS, "when"),
        synonyms="triggers reinforcements",
        usual=[],
    ),
    Key("opponent", Choice(LEVELS), "How well the computer plays the enemy at first."),
    Key("draw_after", Number(1, limits.NUMBER), "Turns in a row without damage that make a draw."),
    Key("tutorial", Switch(), "Explain the controls during play."),
)
LATER_KEYS = ("author", "include", "theme", "movements", "lose", "medals", "events")
FIRST_MAP_KEYS = Keys(*(key for key in MAP_KEYS.values() if key.name not in LATER_KEYS))
NEWEST_KEYS = ("allies", "rout_wins", "hint")  # which release 1.1 did not know either
SHARED_SETTINGS = ("zone_of_control", "theme", "allies")
_SHARED_SECTIONS = ("format", "include", "movements", "terrain", "classes")
RULES_KEYS = Keys(*(MAP_KEYS[name] for name in (*_SHARED_SECTIONS, *SHARED_SETTINGS)))
PUZZLE_KEYS = Keys(*_HEADING, Key("cat", Choice(CATS), "With `game: cat`: the opponent."), _TILES)


def schema() -> Schema:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Farstep map, format {limits.FORMAT}",
        "description": "The usual spelling of a map. The game itself accepts more: see maps.md.",
        **Keys(*MAP_KEYS.values(), *PUZZLE_KEYS.values()).schema("tiles"),
    }
