"""How the campaign's screens show a hero and what it has gained."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from pathlib import Path

from pygame import Rect

from game.files.campaigns.journey import Hero
from game.files.disk.watching import fingerprint
from game.tactics.model.events import Grant
from game.tactics.model.names import class_name
from game.tactics.session.heroes import Improvement, amounts_in
from game.tactics.traits import TRAITS
from game.text.texts import Texts
from game.ui.board.pictures import Pictures
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.theme import SMALL, Point

OpenCard = Callable[[Hero], object]
NUMBER_ICONS = {
    "health": "heart",
    "attack": "sword",
    "heal": "plus",
    "defense": "shield",
    "move": "boot",
    "reach": "target",
}
_CHIP_WIDTHS = 160, 250
_NARROWEST = 100  # with a short name, and only a count of its gains


def draw_hero(canvas: Canvas, hero: Hero, middle: Point, size: int) -> None:
    canvas.place(_pictures_of(hero).figure(hero.unit, canvas.px(size)), middle)


def draw_portrait(canvas: Canvas, hero: Hero, rect: Rect) -> None:
    canvas.place(_pictures_of(hero).portrait(hero.unit, canvas.px(min(rect.size))), rect.center)


def _pictures_of(hero: Hero) -> Pictures:
    image = hero.unit.kind.image
    return _pictures_with(hero.map_path, image, image and fingerprint(hero.map_path.parent / image))


@lru_cache(maxsize=32)
def _pictures_with(map_path: Path, image: str | None, _version: object) -> Pictures:
    pictures = Pictures(map_path)
    pictures.load([image])
    return pictures


def gains_in_words(texts: Texts, gained: Iterable[Improvement | Grant], between: str = "") -> str:
    amounts = sum((Counter(amounts_in(each)) for each in gained), Counter[str]())
    return (between or texts("campaign.comma")).join(
        texts(f"trait.{name}") if name in TRAITS else texts(f"campaign.plus_{name}", n=n)
        for name, n in amounts.items()
    )


def draw_party(canvas: Canvas, rect: Rect, heroes: Sequence[Hero], open_card: OpenCard) -> None:
    """Draw a button for each hero, and one with a count of any that do not fit."""
    if not heroes:
        return
    texts, space = canvas.texts, Space(rect)
    if len(heroes) > rect.width // _CHIP_WIDTHS[0]:
        names = max(canvas.measure(texts.say(hero.name), SMALL, bold=True) for hero in heroes)
        if len(heroes) * max(_NARROWEST, names + 56) <= rect.width + theme.GAP:
            _draw_narrow(canvas, rect, heroes, open_card)
            return
        more, fit = space.right(40), max(1, space.rest.width // _CHIP_WIDTHS[0])
        heroes, rest = heroes[:fit], heroes[fit:]
        open_first = partial(open_card, rest[0])
        widgets.button(canvas, more, "more heroes", open_first, label=f"+{len(rest)}")
    row = space.left(min(space.rest.width, _CHIP_WIDTHS[1] * len(heroes)))
    for at, (hero, chip) in enumerate(zip(heroes, columns(row, len(heroes)), strict=True)):
        inside = Space(widgets.face(canvas, chip, f"party {at}", theme.CARD), 5)
        draw_portrait(canvas, hero, inside.left(43))
        width, words = inside.rest.width, _summary(texts, hero)
        if hero.gained and canvas.measure(words, SMALL) > width:
            words = texts("campaign.gains", n=len(hero.gained))
        canvas.shortened(texts.say(hero.name), inside.top(24, 0), bold=True)
        color = theme.GOOD if hero.gained else theme.MUTED
        canvas.shortened(words, inside.top(18), SMALL, color)  # it may be the name of a class
        canvas.add(Hotspot(f"party {at}", chip, partial(open_card, hero)))


def _draw_narrow(canvas: Canvas, rect: Rect, heroes: Sequence[Hero], open_card: OpenCard) -> None:
    for at, (hero, chip) in enumerate(zip(heroes, columns(rect, len(heroes)), strict=True)):
        inside = Space(widgets.face(canvas, chip, f"party {at}", theme.CARD), 4)
        draw_portrait(canvas, hero, inside.left(36, 4))
        if hero.gained:
            count = f"+{len(hero.gained)}"
            canvas.text(count, inside.bottom(24, 0).move(0, -3).midleft, SMALL, theme.GOOD)
        canvas.text(canvas.texts.say(hero.name), inside.rest.midleft, SMALL, bold=True)
        canvas.add(Hotspot(f"party {at}", chip, partial(open_card, hero)))


def _summary(texts: Texts, hero: Hero) -> str:
    return gains_in_words(texts, hero.gained) or texts.say(class_name(hero.unit.kind))
