"""The side panel: the chosen battle's story, its medals, what its win gave, and the way in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.campaigns.journey import Journey
from game.files.user.progress import DIFFICULTIES, Difficulty
from game.files.yamltext.problems import Problem
from game.tactics.model.names import in_words
from game.tactics.model.scenario import LEVELS
from game.text.texts import Texts, printable
from game.ui.board.preview import LatePreview
from game.ui.shell.requests import Continue, Improve, PlayBattle
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Passage, Scroll
from game.ui.toolkit.theme import GOLD, MUTED, SMALL, line_height

from .heroes import draw_portrait, gains_in_words

_WAYS_IN = {"under_way": "menu.continue", "won": "campaign.replay"}
_PICTURE_HEIGHTS = 80, 170
_MEDALS_WITH_STARS = 4  # more than this go in the text, which scrolls


class Panel:
    def __init__(
        self,
        services: Services,
        journey: Journey,
        index: int,
        choose: Callable[[Difficulty], object],
        edit: Action | None,
    ) -> None:
        self._services, self._journey, self._index = services, journey, index
        self._choose, self._edit = choose, edit
        self._candidates = journey.candidates(index) if index in journey.wins else []
        self._scroll, self.picture = Scroll("story"), LatePreview()
        can_play = journey.state(index) not in ("locked", "broken")
        self.play = services.way_to(PlayBattle(journey.campaign, index)) if can_play else None
        if index in journey.saves and not can_play:  # a save has its own copy of the map
            self.play = services.way_to(Continue((journey.saves[index].path,)))

    def follow(self, journey: Journey) -> None:
        """Take up a change of difficulty. A new panel would have to draw its picture again."""
        self._journey = journey

    def draw(self, canvas: Canvas, space: Space, with_picture: bool) -> None:
        journey, index, texts = self._journey, self._index, canvas.texts
        stages, state = journey.campaign.stages, journey.state(index)
        place = texts("campaign.battle", n=index + 1, count=len(stages))
        canvas.text(place, space.top(18, 2).midleft, SMALL, MUTED, bold=True)
        title = texts.say(stages[index].title)
        height = min(canvas.height_of(title, space.rest.width, 20, bold=True), 3 * line_height(20))
        canvas.shortened(title, space.top(height, 6), 20, GOLD, bold=True)
        foot = Space(space.bottom(46, 10))
        if self._edit:
            widgets.button(canvas, foot.right(46), "campaign.edit", self._edit, icon="pencil")
        widgets.button(
            canvas,
            foot.rest,
            _WAYS_IN.get("under_way" if index in journey.saves else state, "campaign.play"),
            self.play,
            icon="retry" if state == "won" else "play",
            key="return",
            primary=state != "won",
            size=17,
        )
        self._draw_difficulty(canvas, space)
        if self._candidates:
            self._draw_pick(canvas, space)
        passages, medals = self._story(texts), self._medals(texts)
        if len(medals) > _MEDALS_WITH_STARS:
            passages += [Passage(text, SMALL, GOLD if has else MUTED) for text, has in medals]
        else:
            _draw_medals(canvas, space, medals)
        if with_picture and state not in ("locked", "broken"):
            self._draw_picture(canvas, space, passages)
        self._scroll.show_text(canvas, space.rest, passages)

    def _draw_difficulty(self, canvas: Canvas, space: Space) -> None:
        """Draw the choice of difficulty at the bottom, where it stays put, under what it means."""
        row = space.bottom(32, 7)
        for option, rect in zip(DIFFICULTIES, columns(row, len(DIFFICULTIES), 3), strict=True):
            name, is_chosen = f"difficulty.is_{option}", option == self._journey.difficulty
            if is_chosen:  # not gold, which is kept for the way into the battle
                canvas.fill(rect.inflate(4, 4), theme.TEXT, 10)
            label = canvas.texts(name if option == "normal" else f"player.is_{option}")
            choose = partial(self._choose, option)
            widgets.button(canvas, rect, name, choose, label=label, size=theme.SMALL + 1)
        words, color = _difficulty_in_words(canvas.texts, self._journey, self._index)
        height = canvas.height_of(words, space.rest.width, theme.SMALL)
        canvas.paragraph(words, space.bottom(height, 12), theme.SMALL, color)

    def _draw_picture(self, canvas: Canvas, space: Space, passages: list[Passage]) -> None:
        """Draw a picture of the battle, in any room that its story leaves."""
        width, (least, most) = space.rest.width, _PICTURE_HEIGHTS
        story = sum(canvas.height_of(text, width, size) + theme.GAP for text, size, _ in passages)
        file = self._journey.campaign.stages[self._index].file
        if file and (spare := space.rest.height - story - theme.GAP) >= least:
            frame = space.top(min(spare, most))
            canvas.fill(frame, theme.BACKDROP)
            self.picture.draw(canvas, frame, file.content, file.path)

    def _story(self, texts: Texts) -> list[Passage]:
        journey, index = self._journey, self._index
        stage, before = journey.campaign.stages[index], journey.before(index)
        if not stage.file:
            errors = (passage for error in stage.errors for passage in _located(texts, error))
            return [Passage(texts("campaign.passed_over")), *errors]
        if journey.state(index) == "locked" and before is not None:
            name = journey.campaign.stages[before].title
            return [Passage(texts("campaign.win_first", name=name), color=MUTED)]
        story = texts.say(stage.file.content.description)
        passages = [Passage(story)] if story else []
        if win := journey.wins.get(index):
            words = texts("maps.won", n=win.turns) if win.turns else texts("campaign.no_record")
            passages.append(Passage(words, SMALL, GOLD))
        return passages

    def _medals(self, texts: Texts) -> list[tuple[str, bool]]:
        journey, file = self._journey, self._journey.campaign.stages[self._index].file
        if not file or journey.state(self._index) == "locked":
            return []
        lines = []
        for medal, has in journey.medals(self._index):
            words = texts.say(in_words(file.content, medal))
            key = "campaign.still_to_earn" if has else "campaign.to_earn"
            for grant in journey.unclaimed(self._index, medal):
                named = file.content.called(grant.unit)
                hero = named.name if named else texts("campaign.any_hero")
                words = texts(key, before=words, hero=hero, gains=gains_in_words(texts, [grant]))
            lines.append((words, has))
        return lines

    def _draw_pick(self, canvas: Canvas, space: Space) -> None:
        gain = self._journey.gains.get(self._index)
        hero = next((hero for hero in self._candidates if gain and hero.names == gain.hero), None)
        improve = self._services.way_to(Improve(self._journey.campaign, self._index))
        if not (gain and hero):
            rect = space.bottom(40)
            widgets.button(canvas, rect, "campaign.improve", improve, icon="plus", primary=True)
            return
        card = widgets.card(canvas, space.bottom(56), 6)
        draw_portrait(canvas, hero, card.left(44))
        rect = card.right(36, 4).inflate(0, -8)
        widgets.button(canvas, rect, "campaign.change", improve, icon="pencil")
        canvas.shortened(canvas.texts.say(hero.name), card.top(24, 0), bold=True)
        words = gains_in_words(canvas.texts, [gain.improvement])
        canvas.label(words, card.top(18), SMALL, theme.GOOD)


def _located(texts: Texts, error: Problem) -> list[Passage]:
    file = printable(Path(error.file).name)
    where = texts("problem.where", file=file, line=error.line, column=error.column)
    return [Passage(where, SMALL, MUTED), Passage(error.message(texts), SMALL, theme.BAD)]


def _draw_medals(canvas: Canvas, space: Space, medals: list[tuple[str, bool]]) -> None:
    for text, is_earned in reversed(medals):
        row = Space(space.bottom(canvas.height_of(text, space.rest.width - 26, SMALL), 6))
        star = row.left(20, 6)
        color = GOLD if is_earned else theme.lighter(theme.BUTTON, 0.1)
        canvas.icon("star", (star.centerx, star.top + 9), color)
        canvas.paragraph(text, row.rest, SMALL, theme.TEXT if is_earned else MUTED)


def _difficulty_in_words(texts: Texts, journey: Journey, index: int) -> tuple[str, theme.Color]:
    file = journey.campaign.stages[index].file
    if index in journey.saves:
        return texts("difficulty.under_way"), theme.MUTED
    if not file:
        return texts("difficulty.title"), theme.MUTED
    opponent = journey.opponent(file.content)
    if LEVELS.index(opponent) < LEVELS.index(file.content.opponent):
        return texts("difficulty.no_record"), theme.BAD
    words = texts("difficulty.against", level=texts(f"player.is_{opponent}"))
    if file.content.medals:
        words = texts("difficulty.with_medals", words=words)
    return words, theme.MUTED
