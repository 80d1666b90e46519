"""A campaign's own screen. It follows the files as their author saves them."""

from game.files.campaigns.load import Campaign, load_campaign
from game.files.disk.watching import Watcher
from game.files.yamltext.problems import BadFileError, Problem
from game.ui.shell.file_problems import FileProblems
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, line_height
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import Passage, Scroll

from .chain import Chain
from .heroes import draw_party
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
        self.journey = services.journey(campaign)
        self._show(self.journey.current)

    def resume(self) -> None:
        before, self.journey = self.journey, self.services.journey(self.journey.campaign)
        has_moved_on = before.wins.keys() != self.journey.wins.keys()
        self._show(self.journey.current if has_moved_on else self.chosen)

    def update(self, seconds: float) -> bool:
        if not self._watcher.has_changed(seconds / _SLOWER):
            return self._chain.prepare(self.services.preferences.font)
        try:
            campaign, self._errors = load_campaign(self._watcher.path), ()
        except BadFileError as error:
            self._errors = error.problems
        else:
            self._watcher.also(campaign.uses)
            self.journey = self.services.journey(campaign)
            self._show(min(self.chosen, len(campaign.stages) - 1))
        return True

    def _show(self, index: int) -> None:
        self.chosen = index
        self._panel = Panel(self.services, self.journey, index)
        is_locked = self.journey.state(index) == "locked"  # so who joins later is not given away
        self._party = self.journey.heroes_in(self.journey.current if is_locked else index)

    def _click(self, index: int) -> None:
        if index != self.chosen:
            self._show(index)
        elif self._panel.play:
            self._panel.play()

    def draw(self, canvas: Canvas) -> None:
        screen, campaign = Space(canvas.area), self.journey.campaign
        bar = self.top_bar(canvas, screen)
        self._problems.draw_button(canvas, bar, self._errors)
        self._draw_tally(canvas, bar)
        self.title(canvas, bar, canvas.texts.say(campaign.name))
        self._panel.draw(canvas, self.side_panel(canvas, screen))
        space = Space(screen.rest, 14)
        self._draw_story(canvas, space)
        if self.journey.has_heroes:  # even where this battle has none, so that no card moves
            draw_party(canvas, space.bottom(56, 14), self._party)
        self._chain.draw(canvas, space.rest, self.journey, self.chosen, self._click)
        self._problems.draw(canvas, screen.rest, self._errors)

    def _draw_tally(self, canvas: Canvas, bar: Space) -> None:
        journey, texts = self.journey, canvas.texts
        count = len(journey.campaign.stages)
        medals = [has for index in range(count) for _, has in journey.medals(index)]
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
            heights = (canvas.height_of(text, space.rest.width, size) for text, size, _ in passages)
            height = sum(heights) + theme.GAP * (len(passages) - 1)
            most = max(4 * line_height(theme.BODY) + 6, space.rest.height // 5)
            self._story.show_text(canvas, space.top(min(height, most), 14), passages)
