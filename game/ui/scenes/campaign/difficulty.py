"""The choice of difficulty, and what it means for the chosen battle."""

from collections.abc import Callable
from functools import partial

from game.files.campaigns.journey import Journey
from game.files.user.progress import DIFFICULTIES, Difficulty
from game.tactics.model.scenario import LEVELS
from game.text.texts import Texts
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns


def draw_difficulty(
    canvas: Canvas,
    space: Space,
    journey: Journey,
    index: int,
    choose: Callable[[Difficulty], object],
) -> None:
    """At the bottom of the space. The buttons stay put, however long the words over them."""
    row = space.bottom(32, 7)
    for option, rect in zip(DIFFICULTIES, columns(row, len(DIFFICULTIES), 3), strict=True):
        name, is_chosen = f"difficulty.is_{option}", option == journey.difficulty
        if is_chosen:  # not gold, which is kept for the way into the battle
            canvas.fill(rect.inflate(4, 4), theme.TEXT, 10)
        widgets.button(canvas, rect, name, partial(choose, option), size=theme.SMALL + 1)
    words, color = _meaning(canvas.texts, journey, index)
    height = canvas.height_of(words, space.rest.width, theme.SMALL)
    canvas.paragraph(words, space.bottom(height, 12), theme.SMALL, color)


def _meaning(texts: Texts, journey: Journey, index: int) -> tuple[str, theme.Color]:
    file = journey.campaign.stages[index].file
    if index in journey.saves:
        return texts("difficulty.under_way"), theme.MUTED
    if not file:
        return texts("difficulty.title"), theme.MUTED
    opponent = journey.opponent(file.content)
    if LEVELS.index(opponent) < LEVELS.index(file.content.opponent):
        return texts("difficulty.no_record"), theme.BAD
    key = "difficulty.own" if opponent == file.content.opponent else "difficulty.harder"
    words = texts(key, level=texts(f"player.is_{opponent}"))
    return texts(
        "difficulty.with_medals", words=words
    ) if file.content.medals else words, theme.MUTED
