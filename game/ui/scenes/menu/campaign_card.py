"""One campaign in the list: its next battle, over a chain that shows how far it has come."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import Rect

from game.files.campaigns.journey import Journey
from game.files.campaigns.load import Campaign, load_campaign
from game.files.disk.watching import fingerprint
from game.files.user.progress import Progress
from game.files.yamltext.problems import BadFileError, Problem
from game.ui.board.preview import LatePreview
from game.ui.system.background import ends_in_time, in_background
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.layout import Space, centred
from game.ui.toolkit.theme import GOLD, INK

from .map_card import draw_caption, draw_problem, draw_tag, picture_frame

_BEAD = 22


class CampaignCard:
    def __init__(self, path: Path, progress: Progress) -> None:
        self.path, self._progress = path, progress
        self._journey: Journey | None = None
        self._problem: Problem | None = None
        self._loading: Future[Campaign] | None = None
        self._fingerprints: dict[Path, object] = {}
        self._picture = LatePreview()
        self._is_drawn = False

    def refresh(self) -> None:
        """Forget what was loaded if any of its files has changed."""
        if any(fingerprint(path) != seen for path, seen in self._fingerprints.items()):
            self._journey = self._problem = None

    def follow_progress(self) -> None:
        if self._journey:
            self._journey = Journey.of(self._journey.campaign, self._progress)

    def prepare(self, font: str) -> bool:
        """Do the slow work that drawing the card has shown a need for. False if there is none."""
        if self._journey or self._problem or not self._is_drawn:
            return self._picture.prepare(font)
        if not self._loading:
            self._loading = in_background(self._load)
        if ends_in_time(self._loading):
            self._take(self._loading)
        return True

    def _load(self) -> Campaign:
        seen = self._fingerprints = {self.path: fingerprint(self.path)}
        campaign = load_campaign(self.path)
        self._fingerprints = seen | {path: fingerprint(path) for path in campaign.uses}
        return campaign

    def _take(self, loading: Future[Campaign]) -> None:
        self._loading = None
        try:
            campaign = loading.result()
        except BadFileError as error:
            self._problem = error.problems[0]
        else:
            self._journey = Journey.of(campaign, self._progress)

    def _click(self, play: Action) -> None:
        if self._loading:  # or its battles would be loaded twice over
            self._take(self._loading)
        play()

    def draw(self, canvas: Canvas, rect: Rect, play: Action) -> None:
        name = f"campaign {self.path.parent.name}"
        space = Space(widgets.face(canvas, rect, name, theme.CARD), 8)
        if self._problem:
            file = f"{self.path.parent.name}/{Path(self._problem.file).name}"
            tip = draw_problem(canvas, space, file, self._problem)
        else:
            tip = self._draw_campaign(canvas, space)
        canvas.add(Hotspot(name, rect, partial(self._click, play), tip=tip))

    def _draw_campaign(self, canvas: Canvas, space: Space) -> str:
        """Draw the campaign's picture and caption, and return the card's tooltip."""
        frame, texts = picture_frame(space), canvas.texts
        self._is_drawn = True
        canvas.fill(frame, theme.BACKDROP)
        title, text = self.path.parent.name, ""
        if journey := self._journey:
            if file := journey.campaign.stages[journey.current].file:
                self._picture.draw(canvas, frame, file.content, file.path)
            _draw_progress(canvas, frame, journey)
            title, count = texts.say(journey.campaign.name), len(journey.campaign.stages)
            text = texts.say(journey.campaign.description) or texts("campaign.battles", n=count)
        return draw_caption(canvas, space, title, text)


def _draw_progress(canvas: Canvas, frame: Rect, journey: Journey) -> None:
    count, texts = len(journey.campaign.stages), canvas.texts
    words = texts("campaign.tag", n=len(journey.wins), count=count)
    words = texts("campaign.complete") if journey.is_complete else words
    draw_tag(canvas, frame, words, "flag", GOLD if journey.wins else theme.TEXT)
    band = Space(frame).bottom(38)
    canvas.fill(band, theme.faded(INK, 0.85))
    # Of a long chain, the part round the battle that is next.
    fit = min(count, max(1, (band.width - 12) // (_BEAD + 8)))
    first = min(max(0, journey.current - fit // 2), count - fit)
    step = min(64, (band.width - 12) // fit)
    left = band.centerx - step * (fit - 1) // 2
    with canvas.clipped(band):
        for index in range(max(0, first - 1), min(count - 1, first + fit)):
            link = Rect(left + (index - first) * step, band.centery - 2, step, 4)
            canvas.fill(link, GOLD if index in journey.wins else theme.BUTTON)
    for index in range(first, first + fit):
        bead = centred(band, _BEAD, _BEAD).move(left + (index - first) * step - band.centerx, 0)
        state = "won" if index in journey.wins else journey.state(index)
        color, icon = {
            "won": (GOLD, "flag"),
            "locked": (theme.BUTTON, ""),
            "broken": (theme.BAD, "close"),
        }.get(state, (theme.GOOD, "play"))
        canvas.fill(bead, color, _BEAD // 2)
        if icon:
            canvas.icon(icon, bead.center, INK, 12)
