"""A campaign's own screen. It follows the files as their author saves them."""

from functools import partial
from pathlib import Path

from game.files.campaigns.journey import Hero
from game.files.campaigns.load import Campaign, load_campaign
from game.files.disk.watching import Watcher
from game.files.maps.catalog import is_shipped
from game.files.user.progress import Difficulty
from game.files.yamltext.problems import BadFileError, Problem
from game.ui.shell.file_problems import FileProblems
from game.ui.shell.requests import EditMap
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.shell.text_editor import TextEditor
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import Passage, Scroll
from game.ui.toolkit.theme import line_height

from .chain import Chain
from .finale import BANNER_HEIGHT, Confetti, draw_banner
from .hero_card import HeroCard
from .heroes import draw_party
from .journey_map import JourneyMap
from .panel import Panel

_SLOWER = 4  # than a map's file is watched: a campaign has many


class CampaignScene(Scene):
    topic = "campaign"

    def __init__(self, services: Services, campaign: Campaign, watcher: Watcher) -> None:
        super().__init__(services)
        self._watcher = watcher
        watcher.also(campaign.uses)
        self._errors: tuple[Problem, ...] = ()  # of a campaign.yaml that has been spoilt since
        self._chain, self._story, self._problems = Chain(), Scroll("about"), FileProblems()
        self._confetti = Confetti()
        self._text_editor = TextEditor(services.notices)
        self._take(campaign)
        self._show(self.journey.current)

    def _take(self, campaign: Campaign) -> None:
        self.journey = self.services.journey(campaign)
        landscape, font = campaign.landscape, self.services.preferences.font
        self._map = JourneyMap(landscape, self.journey, font) if landscape else None

    def resume(self) -> None:
        before, self.journey = self.journey, self.services.journey(self.journey.campaign)
        has_moved_on = before.wins.keys() != self.journey.wins.keys()
        self._show(self.journey.current if has_moved_on else self.chosen)
        if self._map:
            self._map.follow(self.journey)
        if self.journey.is_complete and not before.is_complete:
            self._take(self.journey.campaign)  # the banner resizes the land: draw it whole, anew
            self._confetti.throw()

    def update(self, seconds: float) -> bool:
        if self._text_editor.has_failed():
            return True
        if not self._watcher.has_changed(seconds / _SLOWER):
            return self._animate(self.services.animated(seconds)) | self._prepare()
        try:
            campaign, self._errors = load_campaign(self._watcher.path), ()
        except BadFileError as error:
            self._errors = error.problems
            self._watcher.also([*self.journey.campaign.uses, *error.uses])
        else:
            self._watcher.also(campaign.uses)
            self._take(campaign)
            self._show(min(self.chosen, len(campaign.stages) - 1))
        return True

    def _animate(self, seconds: float) -> bool:
        return self._confetti.update(seconds) | bool(self._map and self._map.update(seconds))

    def _prepare(self) -> bool:
        """Draw at most one missing picture. Return False if none was."""
        font = self.services.preferences.font
        return self._chain.prepare(font) or self._panel.picture.prepare(font)

    def _show(self, index: int) -> None:
        self.chosen = index
        edit = None if is_shipped(self.journey.campaign.path) else partial(self._edit, index)
        self._panel = Panel(self.services, self.journey, index, self._set_difficulty, edit)
        is_locked = self.journey.state(index) == "locked"  # so who joins later is not given away
        self._party_of = self.journey.current if is_locked else index
        self._party = self.journey.heroes_in(self._party_of)

    def _edit(self, index: int) -> None:
        """Open a battle in the editor; or if it does not load, the faulty file as text."""
        stage = self.journey.campaign.stages[index]
        if stage.path and (stage.file or stage.is_sandbox):
            self.services.go(EditMap(stage.path))
        else:
            self._text_editor.open(Path(stage.errors[0].file))

    def _open_card(self, hero: Hero) -> None:
        self.services.ask(HeroCard(self.journey, self._party_of, self._party, hero))

    def _set_difficulty(self, difficulty: Difficulty) -> None:
        with self.services.storing():
            self.services.progress.set_difficulty(self.journey.campaign.known_as, difficulty)
        self.journey = self.services.journey(self.journey.campaign)
        self._panel.follow(self.journey)

    def _click(self, index: int) -> None:
        if index != self.chosen:
            self._show(index)
        elif self._panel.play:
            self._panel.play()

    def draw(self, canvas: Canvas) -> None:
        screen, campaign = Space(canvas.area), self.journey.campaign
        bar = self.top_bar(canvas, screen)
        problems = self._errors or campaign.warnings
        self._problems.draw_button(canvas, bar, problems)
        if campaign.landscape:
            edit = self.services.way_to(EditMap(campaign.landscape.file.path))
            widgets.button(canvas, bar.right(), "pieces.landscape", edit, icon="map", key="m")
        self._draw_tally(canvas, bar)
        self.title(canvas, bar, canvas.texts.say(campaign.name))
        self._panel.draw(canvas, self.side_panel(canvas, screen), self._map is not None)
        space = Space(screen.rest)
        if self.journey.is_complete:
            draw_banner(canvas, space.top(BANNER_HEIGHT, 0), self.journey, self._party)
        else:
            self._draw_story(canvas, space)
        if self.journey.has_heroes:  # even where this battle has none, so that nothing moves
            draw_party(canvas, Space(space.bottom(76, 0), 10).rest, self._party, self._open_card)
        if not (self._map and self._map.draw(canvas, space.rest, self.chosen, self._click)):
            room = Space(space.rest, 14).rest
            self._chain.draw(canvas, room, self.journey, self.chosen, self._click)
        self._confetti.draw(canvas, space.rest)
        self._problems.draw(canvas, screen.rest, problems)

    def _draw_tally(self, canvas: Canvas, bar: Space) -> None:
        journey, texts = self.journey, canvas.texts
        count, medals = len(journey.campaign.stages), journey.all_medals
        won = texts("campaign.won", n=len(journey.wins), count=count)
        tallies = [("flag", texts("campaign.complete") if journey.is_complete else won)]
        if medals:
            tallies.insert(0, ("star", f"{sum(medals)} / {len(medals)}"))
        for icon, words in tallies:
            rect = bar.right(canvas.measure(words, bold=True) + 34)
            canvas.icon(icon, (rect.left + 10, rect.centery), theme.GOLD)
            color = theme.GOLD if journey.is_complete else theme.TEXT
            canvas.text(words, (rect.left + 24, rect.centery), color=color, bold=True)

    def _draw_story(self, canvas: Canvas, space: Space) -> None:
        campaign, texts = self.journey.campaign, canvas.texts
        passages = [Passage(texts.say(campaign.description))] if campaign.description else []
        if campaign.author:
            by = texts("campaign.by", author=campaign.author)
            passages.append(Passage(by, theme.SMALL, theme.MUTED))
        if passages:
            width = space.rest.width - 28
            heights = (canvas.height_of(text, width, size) for text, size, _ in passages)
            height = sum(heights) + theme.GAP * (len(passages) - 1)
            most = max(4 * line_height(theme.BODY) + 6, space.rest.height // 5)
            band = space.top(min(height, most) + 20, 0)
            self._story.show_text(canvas, band.inflate(-28, -20), passages)
