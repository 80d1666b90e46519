"""How the campaign's screens show a hero and what it has gained."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from pygame import Rect

from game.files.campaigns.journey import Hero
from game.files.disk.watching import fingerprint
from game.tactics.model.names import class_name
from game.tactics.session.heroes import STEPS, Improvement
from game.text.texts import Texts
from game.ui.board.pictures import Pictures
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.theme import SMALL, Point

_CHIP_WIDTHS = 160, 250
_NARROWEST = 100  # with a short name, and only a count of its gains


def draw_hero(canvas: Canvas, hero: Hero, middle: Point, size: int) -> None:
    image = hero.unit.kind.image
    pictures = _pictures_with(
        hero.map_path, image, image and fingerprint(hero.map_path.parent / image)
    )
    canvas.place(pictures.figure(hero.unit, canvas.px(size)), middle)


@lru_cache(maxsize=32)
def _pictures_with(map_path: Path, image: str | None, _version: object) -> Pictures:
    pictures = Pictures(map_path)
    pictures.load([image])
    return pictures


def gains_in_words(texts: Texts, gained: Iterable[Improvement]) -> str:
    return texts("campaign.comma").join(
        texts(f"campaign.plus_{each}", n=STEPS[each] * times)
        if each in STEPS
        else texts(f"trait.{each}")
        for each, times in Counter(gained).items()
    )


def draw_party(canvas: Canvas, rect: Rect, heroes: Sequence[Hero]) -> None:
    """Draw the heroes in a row, those with gains first, and a count of any that do not fit."""
    if not heroes:
        return
    texts, space = canvas.texts, Space(rect)
    heroes = sorted(heroes, key=lambda hero: not hero.gained)
    if len(heroes) > rect.width // _CHIP_WIDTHS[0]:
        names = max(canvas.measure(texts.say(hero.name), SMALL, bold=True) for hero in heroes)
        if len(heroes) * max(_NARROWEST, names + 56) <= rect.width + theme.GAP:
            _draw_narrow(canvas, rect, heroes)
            return
        more, fit = space.right(40), max(1, space.rest.width // _CHIP_WIDTHS[0])
        heroes, rest = heroes[:fit], heroes[fit:]
        canvas.text(f"+{len(rest)}", more.center, color=theme.MUTED, bold=True, align=0.5)
        tip = "\n".join(_described(texts, hero) for hero in rest[:12])
        canvas.add(Hotspot("more heroes", more, tip=tip))
    row = space.left(min(space.rest.width, _CHIP_WIDTHS[1] * len(heroes)))
    for at, (hero, chip) in enumerate(zip(heroes, columns(row, len(heroes)), strict=True)):
        inside = widgets.card(canvas, chip, 6)
        draw_hero(canvas, hero, inside.left(42, 6).center, 42)
        width, words = inside.rest.width, _summary(texts, hero)
        if hero.gained and canvas.measure(words, SMALL) > width:
            words = texts("campaign.gains", n=len(hero.gained))
        canvas.shortened(texts.say(hero.name), inside.top(24, 0), bold=True)
        color = theme.GOOD if hero.gained else theme.MUTED
        canvas.shortened(words, inside.top(18), SMALL, color)  # it may be the name of a class
        canvas.add(Hotspot(f"party {at}", chip, tip=_described(texts, hero)))


def _draw_narrow(canvas: Canvas, rect: Rect, heroes: Sequence[Hero]) -> None:
    for at, (hero, chip) in enumerate(zip(heroes, columns(rect, len(heroes)), strict=True)):
        inside = widgets.card(canvas, chip, 4)
        draw_hero(canvas, hero, inside.left(36, 2).center, 38)
        if hero.gained:
            count = f"+{len(hero.gained)}"
            canvas.text(count, inside.bottom(24, 0).move(0, -3).midleft, SMALL, theme.GOOD)
        canvas.text(canvas.texts.say(hero.name), inside.rest.midleft, SMALL, bold=True)
        canvas.add(Hotspot(f"party {at}", chip, tip=_described(canvas.texts, hero)))


def _summary(texts: Texts, hero: Hero) -> str:
    return gains_in_words(texts, hero.gained) or texts.say(class_name(hero.unit.kind))


def _described(texts: Texts, hero: Hero) -> str:
    return texts("campaign.hero_has", hero=hero.name, gains=_summary(texts, hero))
