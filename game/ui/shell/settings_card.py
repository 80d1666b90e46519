"""The settings, as a card over any scene."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect

from game.files.user.settings import ANIMATION_SPEEDS, SIZES
from game.text.phrases import Phrase, phrase
from game.text.texts import LANGUAGES
from game.ui.toolkit import fonts, theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, wanted_scale
from game.ui.toolkit.dialog import heading, modal_card
from game.ui.toolkit.layout import Space
from game.ui.toolkit.prompt import Prompt

from .services import Services


@dataclass(frozen=True)
class SettingsCard:
    services: Services

    def draw(self, canvas: Canvas, close: Action) -> None:
        preferences, texts = self.services.preferences, canvas.texts
        settings, change = preferences.settings, preferences.change
        space = modal_card(canvas, 580, 508, close)
        heading(canvas, space, texts("settings.title"))
        widgets.button(canvas, space.bottom(40), "common.ok", close, key="return", primary=True)

        def row(name: str) -> Rect:
            line = Space(space.top(36, 10))
            canvas.label(texts(f"settings.{name}"), line.left(130))
            return line.rest

        def choice(name: str, options: Mapping[Any, str] | tuple[str, ...]) -> None:
            def choose(option: object) -> None:
                change(**{name: option})

            chosen = getattr(settings, name)
            widgets.choice(canvas, row(name), f"settings.{name}", options, chosen, choose)

        def switch(name: str) -> None:
            is_on = getattr(settings, name)
            toggle = partial(change, **{name: not is_on})
            widgets.switch(canvas, space.top(32, 2), f"settings.{name}", is_on, toggle)

        languages = widgets.named(canvas, "settings.language", ("system", *LANGUAGES))
        if not fonts.has_chinese(canvas.font):
            languages["zh"] = texts("settings.chinese")
        is_usual = not settings.language and preferences.is_system_language
        widgets.choice(
            canvas,
            row("language"),
            "settings.language",
            languages,
            "system" if is_usual else preferences.language,
            lambda chosen: change(language=chosen.replace("system", "")),
        )
        choice("size", {size: f"{size}%" for size in SIZES})
        choice("animation", tuple(ANIMATION_SPEEDS))
        self._draw_volume(canvas, Space(row("volume")))
        font = Path(settings.font).name or texts("settings.system_font")
        widgets.button(
            canvas,
            row("font"),
            "settings.font",
            self._ask_for_font,
            label=font,
            size=14,
            may_shorten=True,
        )
        toggle = preferences.toggle_full_screen
        widgets.switch(
            canvas, space.top(32, 2), "settings.full_screen", settings.full_screen, toggle, "f11"
        )
        switch("end_turn_warning")
        switch("points_left")
        wanted = wanted_scale(canvas.surface.get_size(), settings.size / 100, canvas.desktop_scale)
        if settings.size > SIZES[0] and canvas.scale < wanted * 0.97:
            widgets.note(canvas, space, texts("settings.size_limited"), color=theme.GOLD)

    def _draw_volume(self, canvas: Canvas, row: Space) -> None:
        preferences = self.services.preferences
        volume = preferences.settings.volume

        def slide(share: float) -> None:
            preferences.try_out(volume=5 * round(share * 20))

        def let_go() -> None:
            preferences.store()
            self.services.sound.play("heal")

        canvas.text(f"{volume}%", row.right(48).midright, bold=True, align=1)
        widgets.slider(canvas, row.rest, "settings.volume", volume / 100, slide, let_go)

    def _ask_for_font(self) -> None:
        def accept(typed: str) -> Phrase | None:
            complaint = self.services.preferences.choose_font(typed)
            if not complaint:
                self.services.ask(self)
            return complaint

        current = self.services.preferences.settings.font
        advice = phrase("settings.font_advice")
        self.services.ask(Prompt(phrase("settings.font"), accept, current, advice=advice))
