"""The panel's cards that answer a question: why that number, what then, and why not there."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.tactics.analysis.risk import Risk
from game.tactics.analysis.why import Why, explained
from game.tactics.model.names import movement_name, names_of, terrain_name, unit_name
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.traits.trait import Terms
from game.text.phrases import phrase
from game.text.texts import Texts
from game.ui.art import marks
from game.ui.board.pictures import Pictures
from game.ui.scenes.battle.board.forecast_words import changes_in_words, friends_hit, side_hits
from game.ui.scenes.battle.input.selection import AimPreview, deadly_push
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.theme import BAD, GOOD, MUTED, SMALL, TEXT

_MARGIN, _NAME, _SUM = 8, 18, 12
_MOST_NAMED = 4  # attackers


class Card(NamedTuple):
    height: int
    draw: Callable[[Rect], None]


def forecast_card(
    canvas: Canvas, width: int, moves: Moves, aim: AimPreview, pictures: Pictures
) -> Card:
    """A card with each side's health before and after, over the sum that it comes from."""
    texts, result, unit = canvas.texts, aim.forecast.on_landing, moves.unit
    if not (result.damage or result.healing):  # it helps a friend in some other way
        title = " ".join(changes_in_words(texts, result))
        return _note(canvas, width, "boot", title, GOOD, texts("forecast.to_select"))
    sums = result.terms, result.counter_terms
    room = width - 2 * _MARGIN
    written = [_packed(canvas, _written(texts, each), room, _SUM) if each else "" for each in sums]
    heights = [canvas.height_of(text, room, _SUM) for text in written]
    answer = "healer" if result.healing else "counter" if result.counter else "no_counter"
    blow = "healed" if result.healing else "hit"
    change = result.health_changes(unit, aim.target)[aim.target.id]
    sides = [
        _side(canvas, room, pictures, aim.target, change, blow),
        _side(canvas, room, pictures, unit, -result.counter, answer),
    ]
    notes = [
        (text, color, canvas.height_of(text, room, _SUM))
        for text, color in _consequences(canvas, room, moves, aim)
    ]

    def draw(rect: Rect) -> None:
        space = widgets.card(canvas, rect, _MARGIN)
        for text, color, height in reversed(notes):
            canvas.paragraph(text, space.bottom(height, 0), _SUM, color)
        for side, text, height in zip(sides, written, heights, strict=True):
            side.draw(space.top(side.height, 0))
            canvas.paragraph(text, space.top(height, 7), _SUM, MUTED)

    heights_in_all = sum(side.height for side in sides) + sum(heights) + sum(n[2] for n in notes)
    return Card(2 * _MARGIN + heights_in_all + 5 + 3 * bool(notes), draw)


def _consequences(
    canvas: Canvas, width: int, moves: Moves, aim: AimPreview
) -> Iterator[tuple[str, theme.Color]]:
    """Yield a line, with its colour, for each thing that the two healths do not tell."""
    texts, battle, blow = canvas.texts, moves.battle, aim.forecast.on_landing
    if aim.forecast.later:
        yield texts("forecast.later"), theme.GOLD
    if push := deadly_push(blow.effects):
        movement = movement_name(battle.scenario, push.unit.kind.movement)
        terrain = terrain_name(battle.field[push.to])
        yield texts("forecast.deadly", terrain=terrain, movement=movement), theme.GOLD
    yield from ((words, theme.GOLD) for words in changes_in_words(texts, blow))
    if hits := side_hits(blow):
        lost = " + ".join(str(hit.damage) for hit in hits)
        yield (
            texts("forecast.others", trait=phrase(f"trait.{hits[0].cause}"), lost=lost),
            theme.GOLD,
        )
    for key, friends in friends_hit(battle, moves.unit, blow).items():
        names = canvas.head(texts.say(names_of(friends)), width, _SUM)
        yield texts(f"forecast.{key}", friends=names), BAD


def _written(texts: Texts, terms: Terms) -> list[str]:
    first, *rest = (
        f"{'–' if amount < 0 else '+'} {abs(amount)} {texts(f'sum.{term}')}"
        for term, amount in terms.items()
        if amount
    )
    rest.append(f"= {sum(terms.values())}")
    return [first.removeprefix("+ "), *rest]


def _packed(canvas: Canvas, parts: Sequence[str], width: int, size: int) -> str:
    """The parts joined into lines, so that none ends between a number and what it counts."""
    lines = list(parts[:1])
    for part in parts[1:]:
        if canvas.measure(f"{lines[-1]} {part}", size) <= width:
            lines[-1] += f" {part}"
        else:
            lines.append(part)
    return "\n".join(lines)


def _side(canvas: Canvas, width: int, pictures: Pictures, who: Unit, change: int, key: str) -> Card:
    texts, after = canvas.texts, who.health + change
    color = GOOD if change > 0 else BAD if change else MUTED
    words = texts(f"forecast.{key}", n=abs(change)) if after else texts("forecast.falls")
    health_width = 28 + canvas.measure(f"{who.health}{after}", 17, bold=True)

    def draw(rect: Rect) -> None:
        line = Space(rect)
        canvas.place(pictures.figure(who, canvas.px(32)), line.left(34, 6).center)
        health = line.right(health_width, 2)
        x = canvas.text(str(who.health), health.midleft, 17, bold=True)
        canvas.icon("play", (x + 12, health.centery), MUTED, 10)
        canvas.text(str(after), (x + 23, health.centery), 17, color, bold=True)
        canvas.shortened(texts.say(unit_name(who)), line.top(_NAME, 0), bold=True)
        canvas.paragraph(words, line.rest, SMALL, color)

    return Card(_NAME + canvas.height_of(words, width - 42 - health_width, 12) + 1, draw)


def risk_card(canvas: Canvas, width: int, risk: Risk) -> Card:
    texts = canvas.texts
    if not risk.health:
        return _note(canvas, width, "skull", texts("risk.falls"), theme.WHITE, "")
    if not risk.loss:
        return _note(canvas, width, "shield", texts("risk.safe"), GOOD, "")
    lines = [_packed(canvas, _blows(canvas, width, risk), width - 20, SMALL)]
    icon, color = ("skull", theme.WHITE) if risk.is_lethal else ("sword", BAD)
    if risk.depends_on and not risk.direct.is_lethal:
        title, otherwise = _both_cases(texts, risk)
        lines.insert(0, otherwise)
        icon, color = (icon, color) if risk.is_lethal else ("shield", theme.GOLD)
    else:
        key = "risk.lethal" if risk.is_lethal else "risk.hurt"
        title = texts(key, n=risk.loss, health=risk.health)
    return _note(canvas, width, icon, title, color, "\n".join(lines))


def _both_cases(texts: Texts, risk: Risk) -> tuple[str, str]:
    """A sentence for the risk while the friends that it hangs on stand, and one for if not."""
    who = {"friends": names_of(risk.depends_on), "count": len(risk.depends_on)}
    standing = "risk.hurt_while" if risk.direct.loss else "risk.safe_while"
    removal = "risk.if_moved" if risk.may_move_them else "risk.if_falls"
    case = phrase(removal + "_any" * (len(risk.depends_on) > 1), **who)
    otherwise = "risk.lethal_if" if risk.is_lethal else "risk.otherwise"
    return texts(standing, n=risk.direct.loss, **who), texts(otherwise, case=case, n=risk.loss)


def _blows(canvas: Canvas, width: int, risk: Risk) -> list[str]:
    """The parts of the risk's sum, the hardest first."""
    texts, strikes = canvas.texts, sorted(risk.strikes, key=lambda strike: -strike.damage)
    parts = [
        f"{canvas.head(texts.say(unit_name(each.unit)), width - 64, SMALL)} {each.damage}"
        for each in strikes[:_MOST_NAMED]
    ]
    if rest := strikes[_MOST_NAMED:]:
        parts.append(texts("risk.more", n=len(rest), damage=sum(each.damage for each in rest)))
    parts += [texts("risk.ground", n=risk.ground)] if risk.ground else []
    parts[1:] = [f"+ {part}" for part in parts[1:]]
    if len({strike.stand for strike in strikes}) < len(strikes):
        parts.append(texts("risk.shared"))
    return parts


def too_vast_card(canvas: Canvas, width: int) -> Card:
    texts = canvas.texts
    return _note(
        canvas, width, "warning", texts("risk.unknown"), theme.GOLD, texts("risk.too_vast")
    )


def why_card(canvas: Canvas, width: int, moves: Moves, answer: Why) -> Card:
    text = " ".join(map(canvas.texts.say, explained(moves, answer)))
    title = canvas.texts("why.title_strike" if answer.is_to_strike else "why.title")
    if answer.blockers:
        return _note(canvas, width, "target", canvas.texts("why.tag_unseen"), TEXT, text)
    return _note(canvas, width, "boot", title, TEXT, text)


def _note(canvas: Canvas, width: int, icon: str, title: str, color: theme.Color, text: str) -> Card:
    room = width - 2 * _MARGIN - 2
    # A title steps down before it wraps, as a second line may cost another card its place.
    title_height = canvas.height_of(title, room - 24, 12, bold=True) + 5

    def draw(rect: Rect) -> None:
        canvas.fill(rect, theme.darker(marks.THREAT, 0.4) if icon == "skull" else theme.CARD, 10)
        space = Space(rect.inflate(-2 * _MARGIN - 2, -10))
        row = Space(space.top(title_height, 0))
        if icon == "skull":
            canvas.place(marks.skull(canvas.px(20)), row.left(18, 6).center)
        else:
            canvas.icon(icon, row.left(18, 6).center, color, 16)
        canvas.label(title, row.rest, 14, color, bold=True)
        canvas.paragraph(text, space.rest, SMALL, TEXT)

    return Card(10 + title_height + canvas.height_of(text, room, SMALL), draw)
