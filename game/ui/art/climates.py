"""What each ``theme`` of a map looks like: its colours, its plants and its light."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import Surface

from game.tactics.model.scenario import Theme
from game.ui.toolkit.theme import Color, faded, mix, rgb

SNOW = rgb("#f3f7fc")


@dataclass(frozen=True, eq=False)
class Climate:
    """A theme's colours, as seen in white light; ``lit`` gives them as they are drawn."""

    colors: Mapping[str, Color]  # of each look
    beach: Color
    bank: Color  # the earth, where it is cut by water or by the edge of the map
    sky: tuple[Color, Color]  # behind the board: at the top, and at the horizon
    plants: Literal["green", "snowy", "dry"] = "green"
    light: Color = (255, 255, 255)
    highlight: Color = (255, 246, 200)  # on what faces the sun or the moon
    shadow: Color = (20, 48, 30, 60)
    has_low_sun: bool = False  # shadows reach into the next cell
    lamps: float = 0  # how much windows, torches and lava light up the ground, from 0 to 1
    is_night: bool = False

    def lit(self, color: Color) -> Color:
        return (*(a * b // 255 for a, b in zip(color, self.light, strict=False)), *color[3:])

    def shine_on(self, picture: Surface) -> Surface:
        if min(self.light) < 255:
            light = Surface(picture.get_size(), pygame.SRCALPHA)  # far quicker than a blended fill
            light.fill(self.light)
            picture.blit(light, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    def snowed(self, color: Color, depth: float = 0.85) -> Color:
        """The colour of a surface that snow can lie on."""
        return mix(color, SNOW, depth) if self.plants == "snowy" else color


def _colors(**codes: str) -> dict[str, Color]:
    return {look: rgb(code) for look, code in codes.items()}


_USUAL = _colors(
    plain="#96c06c", road="#dfc694", forest="#3c8850", hill="#b9b566", mountain="#9b98a5",
    water="#459fcb", marsh="#648a66", sand="#e8d6a0", snow="#ebf1f7", ice="#9fd3ec",
    lava="#c23a1c", wall="#747c8c", floor="#c9c1b0", fort="#ded7c8", village="#cf6a45",
    throne="#9c3a72", door="#b47a45", gate="#a06c3e", chest="#a8663a", well="#b8b2a8",
)  # fmt: skip

DAY = Climate(
    _USUAL, beach=rgb("#dfd39c"), bank=rgb("#7a5c42"), sky=(rgb("#4a80b4"), rgb("#9cc6d8"))
)
CLIMATES: dict[Theme, Climate] = {
    "day": DAY,
    "dusk": Climate(
        _USUAL
        | _colors(
            plain="#98aa68", road="#ecd8ac", forest="#4a7c4c", hill="#d8bc6c", snow="#e0ecff",
            ice="#8cc4f4", water="#5b8ed6", marsh="#5a8478", mountain="#ab9bb4", wall="#8d8aa6",
        ),
        beach=rgb("#e8d2a4"),
        bank=rgb("#6d4a48"),
        sky=(rgb("#2b2547"), rgb("#a05e58")),
        light=(255, 220, 196),
        highlight=rgb("#ffd070"),
        shadow=faded(rgb("#3a2060"), 0.34),
        has_low_sun=True,
        lamps=0.4,
    ),
    "night": Climate(
        _USUAL
        | _colors(
            plain="#8cb28c", road="#e6d2ac", forest="#348860", hill="#d0d8a0", water="#386c88",
            marsh="#68906c", mountain="#b4acb0", wall="#787478", sand="#f8dca0", snow="#fff8e4",
            ice="#8ccad4", floor="#e4d0b0",
        ),
        beach=rgb("#c4c4a4"),
        bank=rgb("#5c4c48"),
        sky=(rgb("#0b1126"), rgb("#25375f")),
        light=(146, 166, 212),
        highlight=rgb("#f0ffff"),
        shadow=faded(rgb("#0a1030"), 0.36),
        lamps=1,
        is_night=True,
    ),
    "winter": Climate(
        _USUAL
        | _colors(
            plain="#c9cbb4", road="#a09488", forest="#35695c", hill="#94906f", water="#4687b2",
            marsh="#849a94", mountain="#838ca3", ice="#93c9e6", sand="#bfb08c", wall="#717b8f",
        ),
        beach=rgb("#e9f1f7"),
        bank=rgb("#66748a"),
        sky=(rgb("#2b3d56"), rgb("#67809a")),
        plants="snowy",
        highlight=rgb("#ffffff"),
        shadow=faded(rgb("#34508c"), 0.24),
        lamps=0.25,
    ),
    "desert": Climate(
        _USUAL
        | _colors(
            plain="#d2b079", road="#a98860", forest="#5b9148", hill="#c78f58", water="#35a3b4",
            marsh="#96995e", mountain="#b9704f", sand="#eedaa4", wall="#9a7658", fort="#efdcb8",
            floor="#d6c3a2", village="#d98a4e",
        ),
        beach=rgb("#a9b468"),
        bank=rgb("#8f5f3c"),
        sky=(rgb("#3c5468"), rgb("#9a7048")),
        plants="dry",
        highlight=rgb("#ffe49a"),
        shadow=faded(rgb("#5a2c1c"), 0.26),
    ),
}  # fmt: skip
