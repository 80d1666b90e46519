"""What every screen has in common."""

from functools import partial
from typing import ClassVar

from pygame import Rect

from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import Modal
from game.ui.toolkit.layout import Space
from game.ui.toolkit.more_menu import Groups, Option, more_button

from .help_card import HelpCard
from .requests import Back
from .services import Services
from .settings_card import SettingsCard


class Scene:
    topic: ClassVar[str]  # its card under `help` in the language file

    def __init__(self, services: Services) -> None:
        self.services = services

    def draw(self, canvas: Canvas) -> None:
        """Draw the whole window, and add a hotspot for everything that can be clicked."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the scene now looks different."""
        return False

    def resume(self) -> None:
        """The scene that was opened over this one has closed."""

    def before_leaving(self, leave: Action) -> None:
        """Call ``leave``, now or after asking the player."""
        leave()

    def close(self) -> None:
        """The scene has been left."""

    def rescue(self) -> None:
        """Something has gone wrong and the scene is about to be dropped: save what can be."""

    def help_card(self) -> Modal:
        return HelpCard(self.topic)

    def more_options(self) -> Groups:
        """The controls that are kept behind one button. If there are any, Settings joins them."""
        return []

    def common_buttons(self, canvas: Canvas, bar: Space) -> None:
        ask = self.services.ask
        settings = partial(ask, SettingsCard(self.services))
        if self.more_options():
            last = [Option("settings.title", settings, "gear", "f2")]
            more_button(canvas, bar.right(), lambda: [*self.more_options(), last], ask)
        else:
            widgets.button(canvas, bar.right(), "settings.title", settings, icon="gear", key="f2")
        show_help = partial(ask, self.help_card())
        widgets.button(canvas, bar.right(), "common.help", show_help, icon="help", key="f1")

    def top_bar(
        self, canvas: Canvas, screen: Space, cancel: Action | None = None, back: str = "common.back"
    ) -> Space:
        """Draw the top bar, and return its free space. Esc does any ``cancel``, or goes back.

        ``back`` is the name of the button that leaves the scene.
        """
        rect = screen.top(theme.BAR_HEIGHT, 0)
        canvas.fill(rect, theme.PANEL)
        canvas.fill(Rect(rect.left, rect.bottom - 1, rect.width, 1), theme.INK)
        bar = Space(rect, 8)
        place = bar.left(widgets.button_width(canvas, back), 14)
        widgets.button(canvas, place, back, self.services.way_to(Back()), icon="back", key="escape")
        if cancel:
            canvas.shortcut("escape", cancel)
        self.common_buttons(canvas, bar)
        return bar

    def title(self, canvas: Canvas, bar: Space, text: str) -> None:
        """Write a title, often a user's name for a map, in the rest of the bar. Call it last."""
        canvas.shortened(text, bar.rest, theme.HEADING + 2, bold=True)

    def side_panel(self, canvas: Canvas, screen: Space) -> Space:
        rect = screen.right(theme.PANEL_WIDTH, 0)
        canvas.fill(rect, theme.PANEL)
        return Space(rect, 10)
