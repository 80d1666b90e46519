"""Between battles: picking one improvement for one hero."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.files.campaigns.journey import Hero, Journey
from game.tactics.model.names import class_name
from game.tactics.model.units import UnitClass
from game.tactics.session.heroes import Gain, Improvement, amounts_in, improved, offers
from game.tactics.traits import TRAITS
from game.text.texts import Texts
from game.ui.shell.requests import Back, PlayBattle
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space, centred
from game.ui.toolkit.scroll import BAR, Scroll
from game.ui.toolkit.theme import GOLD, GOOD, MUTED, SMALL

from .heroes import draw_portrait, gains_in_words

_LARGEST = 980, 460
_HERO_ROW, _OFFER_ROW = 68, 78
_WAY_ICONS = {
    "strike": "sword",
    "heal": "plus",
    "last": "shield",
    "move": "boot",
    "earlier": "star",
}


class ImproveScene(Scene):
    topic = "campaign"

    def __init__(
        self, services: Services, journey: Journey, index: int, then: PlayBattle | None = None
    ) -> None:
        """``index`` is the battle whose win gave the pick. Without ``then``, it leads back."""
        super().__init__(services)
        self._journey, self._index, self._then = journey, index, then
        self._heroes, self._scroll = journey.candidates(index), Scroll("heroes")
        gain = journey.gains.get(index)
        holder = next((hero for hero in self._heroes if gain and hero.names == gain.hero), None)
        self._hero = holder or self._heroes[0]
        self._picked = gain.improvement if gain and holder else None
        self._stored = holder, self._picked

    def _choose_hero(self, hero: Hero) -> None:
        if hero is not self._hero:
            self._hero, self._picked = hero, None

    def _pick(self, improvement: Improvement) -> None:
        self._picked = improvement

    def _confirm(self, gain: Gain) -> None:
        campaign, battle = self._journey.campaign.known_as, self._journey.stored_as(self._index)
        with self.services.storing():
            self.services.progress.change(campaign, battle, lambda win: replace(win, gain=gain))
        self.services.go(replace(self._then, instead=True) if self._then else Back())

    def draw(self, canvas: Canvas) -> None:
        screen, texts = Space(canvas.area), canvas.texts
        self.title(canvas, self.top_bar(canvas, screen), texts("campaign.improve"))
        self._draw_footer(canvas, screen.bottom(62, 0))
        room = screen.rest.inflate(-28, -24)
        space = Space(centred(room, *map(min, room.size, _LARGEST)))
        won = self._journey.campaign.stages[self._index].title
        widgets.note(canvas, space, texts("campaign.reward", name=won), theme.BODY, theme.TEXT)
        space.top(0, 10)
        self._draw_heroes(canvas, space.left(space.rest.width // 4, BAR + 2))
        self._draw_heading(canvas, Space(space.top(72, 14)))
        ways = offers(self._hero.unit.kind, self._hero.gained)
        holder, stored = self._stored
        if self._hero is holder and isinstance(stored, str) and stored not in ways.values():
            ways["earlier"] = stored
        height = min(_OFFER_ROW, space.rest.height // max(1, len(ways)) - 8)
        for way, offer in ways.items():
            self._draw_offer(canvas, space.top(height, 8), way, offer)

    def _draw_heroes(self, canvas: Canvas, window: Rect) -> None:
        with self._scroll.showing(canvas, window, len(self._heroes) * _HERO_ROW) as content:
            for at, hero in enumerate(self._heroes):
                rect = Rect(content.left, content.top + at * _HERO_ROW, content.width, _HERO_ROW)
                rect, name = rect.inflate(-6, -8), f"hero {at + 1}"
                if not rect.colliderect(window):
                    continue
                space = _plate(canvas, rect, name, hero is self._hero, 6)
                draw_portrait(canvas, hero, space.left(45))
                tip = canvas.shortened(canvas.texts.say(hero.name), space.rest, 16, bold=True)
                canvas.add(Hotspot(name, rect, partial(self._choose_hero, hero), tip=tip))

    def _draw_heading(self, canvas: Canvas, space: Space) -> None:
        hero, texts = self._hero, canvas.texts
        draw_portrait(canvas, hero, space.left(72, 12))
        kind, width = hero.unit.kind, space.rest.width
        canvas.shortened(texts.say(hero.name), space.top(30, 0), 22, GOLD, bold=True)
        parts = [texts.say(class_name(kind)), *(texts(f"trait.{each}") for each in kind.traits)]
        canvas.shortened(" · ".join(parts), space.top(20, 0), SMALL, MUTED)
        if hero.gained:
            words = texts("campaign.so_far", gains=gains_in_words(texts, hero.gained))
            if canvas.measure(words, SMALL) > width:
                words = texts("campaign.gains", n=len(hero.gained))
            canvas.label(words, space.top(20), SMALL, GOOD)

    def _draw_offer(self, canvas: Canvas, rect: Rect, way: str, offer: Improvement) -> None:
        name, texts, is_picked = f"improve {offer}", canvas.texts, offer == self._picked
        space = _plate(canvas, rect, name, is_picked, 6)
        canvas.add(Hotspot(name, rect, partial(self._pick, offer)))
        icon = space.left(44, 6).center
        canvas.icon(_WAY_ICONS[way], icon, GOLD if is_picked else MUTED, 26)
        head = Space(space.top(24, 0))
        words = texts(f"campaign.way_{way}")
        canvas.label(words, head.right(canvas.measure(words, SMALL) + 6), SMALL, MUTED)
        color = GOLD if is_picked else theme.TEXT
        canvas.label(gains_in_words(texts, [offer]), head.rest, 17, color, bold=True)
        canvas.paragraph(_effect(texts, self._hero.unit.kind, offer), space.rest, 14)

    def _draw_footer(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(rect, theme.PANEL)
        space, texts, picked = Space(rect, 10), canvas.texts, self._picked
        confirm = partial(self._confirm, Gain(self._hero.names, picked)) if picked else None
        name = "campaign.take_and_play" if self._then else "campaign.take"
        button = space.right(max(140, widgets.button_width(canvas, name, False)))
        widgets.button(canvas, button, name, confirm, key="return", primary=True)
        if self._then:
            skip = self.services.way_to(replace(self._then, instead=True, offers_pick=False))
            widgets.button_at_right(canvas, space, "campaign.not_now", skip)
        words, color = texts("campaign.pick_one"), MUTED
        if picked:
            gains = gains_in_words(texts, [picked])
            words, color = texts("campaign.hero_has", hero=self._hero.name, gains=gains), GOOD
        space.left(0, 6)
        canvas.shortened(words, space.rest, color=color)  # two lines, unless the name is endless


def _effect(texts: Texts, kind: UnitClass, offer: Improvement) -> str:
    """A trait's rule, or each number before and after."""
    if offer in TRAITS:
        return texts(f"trait.{offer}_tip")
    return texts("campaign.comma").join(
        texts(
            "campaign.rise",
            name=texts(f"campaign.number_{name}"),
            before=getattr(kind, name),
            after=getattr(improved(kind, offer), name),
        )
        for name in amounts_in(offer)
    )


def _plate(canvas: Canvas, rect: Rect, name: str, is_chosen: bool, margin: int) -> Space:
    if is_chosen:
        canvas.fill(rect.inflate(6, 6), GOLD, 11)
    return Space(widgets.face(canvas, rect, name, theme.CARD), margin)
