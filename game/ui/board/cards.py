"""The side panel's cards about a cell and a unit."""

from pygame import Rect

from game.pathfinding import Cell
from game.tactics.model.names import class_name, movement_name, terrain_name, unit_name
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import MOVEMENTS, Movement, Terrain
from game.tactics.model.units import Unit, UnitClass
from game.tactics.strike import trait_defense
from game.text.label import Label
from game.text.phrases import Phrase
from game.text.texts import Texts
from game.ui.art import palette
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.theme import GOLD, MUTED, SMALL, TEXT, line_height

from .ground import Ground
from .pictures import Pictures

HEIGHT, LOW = 98, 50
PORTRAIT = 54
_NEVER = "×"
_LINE = line_height(SMALL)
_MOST_BONUS_LINES = 3
_MOST_COSTS = 3


def terrain_card(
    canvas: Canvas,
    rect: Rect,
    ground: Ground,
    cell: Cell,
    movement: Movement | None,
    scenario: Scenario,
    where: str = "",
) -> None:
    """Draw a cell's terrain, and its cost to each kind of movement, with ``movement`` lit."""
    space = widgets.card(canvas, rect, 8)
    terrain, texts = ground.field[cell], canvas.texts
    kinds = _movements_to_show(scenario, movement)
    for kind, column in zip(kinds, columns(space.bottom(37, 3), len(kinds), 2), strict=True):
        cost, color = terrain.cost(kind), GOLD if kind == movement else TEXT
        label = texts("map.cost_of", movement=name_of_kind(kind, scenario))
        value = str(cost or texts("ground.deadly" if terrain.deadly else "map.blocked"))
        canvas.shortened(label, Space(column.inflate(2, 0)).top(20), SMALL, MUTED, align=0.5)
        canvas.text(value, (column.centerx, column.top + 29), color=color, bold=True, align=0.5)
    canvas.place(ground.tile(cell, canvas.px(19) * 2), space.left(42, 8).center)
    name = texts.say(terrain_name(terrain))
    title = Space(space.top(22, 0))
    if change := terrain.health_change:
        words, color = texts("map.each_turn", n=change), theme.GOOD if change > 0 else theme.BAD
        room = title.right(canvas.measure(words, SMALL) + 18, 2)
        canvas.icon("heart", (room.left + 7, room.centery), color, 13)
        canvas.text(words, room.midright, SMALL, color, align=1)
    _draw_sight(canvas, title, terrain)
    canvas.shortened(name, title.rest, 17, bold=True)
    row = space.top(20)
    canvas.text(where or texts("map.cell", x=cell[0], y=cell[1]), row.midleft, SMALL, MUTED)
    if terrain.defense:
        color = theme.GOOD if terrain.defense > 0 else theme.BAD
        canvas.text(texts("map.cover", n=terrain.defense), row.midright, SMALL, color, align=1)


def terrain_line(
    canvas: Canvas,
    rect: Rect,
    ground: Ground,
    cell: Cell,
    movement: Movement | None,
    scenario: Scenario,
) -> None:
    """Draw what ``terrain_card`` says, but for the coordinates, in ``LOW`` units of height."""
    space, terrain, texts = widgets.card(canvas, rect, 6), ground.field[cell], canvas.texts
    canvas.place(ground.tile(cell, canvas.px(16) * 2), space.left(36, 6).center)
    title = Space(space.top(20, 0).inflate(-2, 0))
    for icon, amount in (("shield", terrain.defense), ("heart", terrain.health_change)):
        if amount:
            color = theme.GOOD if amount > 0 else theme.BAD
            room = title.right(canvas.measure(f"{amount:+}", SMALL, bold=True) + 17, 4)
            canvas.icon(icon, (room.left + 7, room.centery), color, 13)
            canvas.text(f"{amount:+}", room.midright, SMALL, color, bold=True, align=1)
    _draw_sight(canvas, title, terrain)
    canvas.shortened(texts.say(terrain_name(terrain)), title.rest, bold=True)
    kinds = _movements_to_show(scenario, movement)
    names = {kind: texts.say(name_of_kind(kind, scenario)) for kind in kinds}
    doomed = [kind for kind in kinds if ground.field.is_deadly(cell, kind)]
    if doomed:
        words = texts("ground.deadly_to", who="/".join(names[kind] for kind in doomed))
        room = space.left(min(space.rest.width, canvas.measure(words, SMALL)), 8)
        canvas.shortened(words, room.move(1, 0), SMALL, theme.BAD)
    costs = {
        kind: f"{names[kind]} {terrain.cost(kind) or _NEVER}"
        for kind in kinds
        if kind not in doomed
    }
    while len(costs) > 1 and canvas.measure("   ".join(costs.values()), SMALL) > space.rest.width:
        del costs[next(kind for kind in reversed(costs) if kind != movement)]
    for kind, words in costs.items():
        if doomed and canvas.measure(words, SMALL) > space.rest.width:
            break
        room = space.left(min(space.rest.width, canvas.measure(words, SMALL)), 8)
        canvas.shortened(words, room.move(1, 0), SMALL, GOLD if kind == movement else MUTED)


def _draw_sight(canvas: Canvas, title: Space, terrain: Terrain) -> None:
    if terrain.blocks_shots:
        words = canvas.texts("ground.blocks_shots")
        room = title.right(canvas.measure(words, 12) + 2, 4)
        canvas.text(words, room.midright, 12, GOLD, align=1)


def _movements_to_show(scenario: Scenario, chosen: Movement | None) -> list[Movement]:
    """The movements whose costs a card shows. Of too many, the chosen and those in use stay."""
    if not scenario.movements:
        return list(MOVEMENTS)
    used = {unit.kind.movement for unit in scenario.cast}
    wanted = sorted(scenario.all_movements, key=lambda kind: (kind != chosen, kind not in used))
    return [kind for kind in scenario.all_movements if kind in wanted[:_MOST_COSTS]]


def name_of_kind(word: str, scenario: Scenario) -> Phrase | Label:
    """The name of the kind of movement, or of the class, that ``word`` stands for."""
    if word in scenario.all_movements:
        return movement_name(scenario, word)
    kinds = (kind for kind in scenario.classes if kind.key == word)
    return next(map(class_name, kinds), Label.of(word))


def unit_card_height(canvas: Canvas, width: int, unit: Unit, scenario: Scenario) -> int:
    """The height of a unit's card, which grows with its bonuses, orders and traits."""
    traits = canvas.height_of(_traits(canvas.texts, unit), width - 22, SMALL, bold=True)
    bonuses = canvas.height_of(_bonuses(canvas.texts, unit, scenario), width - 24 - PORTRAIT, SMALL)
    return HEIGHT + traits + min(max(bonuses, _LINE), _MOST_BONUS_LINES * _LINE) - _LINE


def trait_keys(unit: Unit) -> list[str]:
    """The keys of the unit's orders and traits in the language file."""
    keys = [f"orders.{unit.orders.key}"] if unit.orders else []
    return keys + [f"trait.{trait}" for trait in unit.kind.traits]


def bonuses_in_words(texts: Texts, kind: UnitClass, scenario: Scenario) -> list[str]:
    return [
        texts("map.bonus", n=bonus, movement=name_of_kind(against, scenario))
        for against, bonus in kind.bonuses.items()
    ]


def reach_in_words(kind: UnitClass) -> str:
    least, most = kind.reach
    return str(most) if least == most else f"{least}–{most}"


def _traits(texts: Texts, unit: Unit) -> str:
    return " · ".join(map(texts, trait_keys(unit)))


def _bonuses(texts: Texts, unit: Unit, scenario: Scenario) -> str:
    remedies = [texts("map.remedies", n=unit.remedies)] if unit.kind.heal else []
    return " · ".join(remedies + bonuses_in_words(texts, unit.kind, scenario))


def unit_card(
    canvas: Canvas,
    rect: Rect,
    unit: Unit,
    scenario: Scenario,
    pictures: Pictures,
    points: int | None = None,
) -> None:
    """Draw a unit's card, with the ``points`` that it has in place of its class's, if any.

    ``rect`` must be as tall as ``unit_card_height`` says.
    """
    space, texts, kind = widgets.card(canvas, rect, 8), canvas.texts, unit.kind
    traits = _traits(texts, unit)
    foot = space.bottom(canvas.height_of(traits, space.rest.width - 6, SMALL, bold=True), 0)
    canvas.paragraph(traits, foot.inflate(-6, 0), SMALL, GOLD, bold=True)
    numbers = [
        ("heart", "health", f"{unit.health}/{kind.health}"),
        ("plus", "heal", kind.heal)
        if kind.heal and not kind.attack
        else ("sword", "attack", kind.attack),
        (
            "shield",
            "defense",
            f"{kind.defense}+{brace}" if (brace := trait_defense(unit)) else kind.defense,
        ),
        ("boot", "move", kind.move if points in (None, kind.move) else f"{points}/{kind.move}"),
        ("target", "reach", reach_in_words(kind)),
    ]
    row = space.bottom(22, 4).inflate(-6, 0)
    for size in (14, 12, 10):  # a map's own numbers may be long
        widths = [size + 5 + canvas.measure(str(value), size, bold=True) for _, _, value in numbers]
        if sum(widths) + 8 <= row.width:
            break
    x = float(row.left)
    for (icon, name, value), width in zip(numbers, widths, strict=True):
        canvas.icon(icon, (x + size / 2, row.centery), MUTED, size + 1)
        canvas.text(str(value), (x + size + 4, row.centery), size, bold=True)
        canvas.add(Hotspot(name, Rect(x, row.top, width, row.height), tip=texts(f"number.{name}")))
        x += width + (row.width - sum(widths)) / (len(widths) - 1)
    portrait = pictures.figure(unit, canvas.px(PORTRAIT))
    canvas.place(portrait, space.left(PORTRAIT, 8).center)
    canvas.shortened(texts.say(unit_name(unit)), space.top(20, 0), 17, bold=True)
    parts = [texts.say(class_name(kind)) if unit.name else texts(f"team.{unit.team}")]
    parts.append(texts.say(name_of_kind(kind.movement, scenario)))
    color = theme.lighter(palette.TEAM[unit.team], 0.5)
    canvas.shortened(" · ".join(parts), space.top(18, 0), SMALL, color)
    # A map may give a unit any number of bonuses, against classes with any names.
    canvas.shortened(_bonuses(texts, unit, scenario), space.rest.move(0, -1), SMALL, GOLD)
