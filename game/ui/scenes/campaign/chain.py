"""A campaign's battles as linked cards, along a road that winds down the screen."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import Rect

from game.files.campaigns.journey import Journey
from game.text.texts import Texts
from game.ui.board.preview import LatePreview
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space, centred
from game.ui.toolkit.theme import GOLD, INK, MUTED, SMALL, line_height

_LINK = 28  # between cards
_SMALLEST, _LARGEST = (150, 128), (300, 250)
_COLORS = {"broken": theme.BAD, "won": GOLD, "locked": MUTED}


class Chain:
    """The cards of the battles. A long chain shows only the page that has the chosen one."""

    def __init__(self) -> None:
        self._pictures: defaultdict[int, LatePreview] = defaultdict(LatePreview)

    def prepare(self, font: str) -> bool:
        """Draw one missing picture, so that the screen opens at once. Return False if none is."""
        return any(picture.prepare(font) for picture in self._pictures.values())

    def draw(
        self,
        canvas: Canvas,
        room: Rect,
        journey: Journey,
        chosen: int,
        choose: Callable[[int], object],
    ) -> None:
        count, space = len(journey.campaign.stages), Space(room)
        if count > math.prod(_most(room)):
            pager = space.bottom(32, 10)
            each = math.prod(_most(space.rest))
            shown = range(count)[chosen // each * each :][:each]
            _draw_pager(canvas, pager, shown, count, choose)
            places = _places(space.rest, each)
        else:
            shown, places = range(count), _places(room, count)
        cards = dict(zip(shown, places, strict=False))
        for (_, start), (index, end) in pairwise(cards.items()):
            before = journey.before(index)
            _draw_link(canvas, start, end, before is None or before in journey.wins)
        for index, rect in cards.items():
            if index == chosen:
                canvas.fill(rect.inflate(8, 8), theme.TEXT, 12)
            tip = self._draw_card(canvas, rect, journey, index)
            canvas.add(Hotspot(f"battle {index + 1}", rect, partial(choose, index), tip=tip))

    def _draw_card(self, canvas: Canvas, rect: Rect, journey: Journey, index: int) -> str:
        """Draw a battle's card. Return its tooltip: the battle's name, if that was shortened."""
        stage, state, texts = journey.campaign.stages[index], journey.state(index), canvas.texts
        face = theme.PANEL if state == "locked" else theme.CARD
        space = Space(widgets.face(canvas, rect, f"battle {index + 1}", face), 6)
        status, name = space.bottom(18, 0), texts.say(stage.title)
        is_long = canvas.measure(name, 14, bold=True) > space.rest.width
        title = space.bottom(2 * line_height(SMALL) if is_long else 22, 3)
        frame, color = space.rest, _COLORS.get(state, theme.GOOD)
        canvas.fill(frame, theme.BACKDROP)
        if stage.file:
            self._pictures[index].draw(canvas, frame, stage.file.content, stage.file.path)
        else:
            canvas.icon("warning", frame.center, theme.BAD, 36)
        if state == "locked":
            canvas.fill(frame, theme.faded(INK, 0.72))
            _draw_lock(canvas, frame)
        badge = Rect(frame.left + 4, frame.top + 4, 30, 26)
        canvas.fill(badge.inflate(4, 4), INK, 15)
        canvas.fill(badge, color, 13)
        canvas.text(str(index + 1), badge.center, 14, INK, bold=True, align=0.5)
        if state != "locked":
            _draw_medals(canvas, frame, [is_earned for _, is_earned in journey.medals(index)])
        ink = MUTED if state == "locked" else theme.TEXT
        whole = canvas.shortened(name, title, SMALL if is_long else 16, ink, bold=True)
        canvas.label(state_in_words(texts, journey, index), status, SMALL, color)
        return whole


def state_in_words(texts: Texts, journey: Journey, index: int) -> str:
    state = journey.state(index)
    if state == "under_way":
        return texts("maps.under_way", n=journey.saves[index].turn)
    if state == "won" and (turns := journey.wins[index].turns):
        return texts("maps.won", n=turns)
    return texts(f"campaign.state_{state}")


def _most(room: Rect) -> tuple[int, int]:
    """How many cards fit across, and down."""
    across, down = (
        (side + _LINK) // (least + _LINK) for side, least in zip(room.size, _SMALLEST, strict=True)
    )
    return max(1, across), max(1, down)


def _places(room: Rect, count: int) -> list[Rect]:
    """The cards' rectangles, as large as they can be. Every other row runs back, like a road."""

    def size(across: int) -> tuple[int, int]:
        width = min(_LARGEST[0], (room.width + _LINK) // across - _LINK)
        height = (room.height + _LINK) // math.ceil(count / across) - _LINK
        return min(width, height * 3 // 2), min(height, _LARGEST[1], width * 21 // 20)

    most_across, most_down = _most(room)
    fitting = range(math.ceil(count / most_down), min(count, most_across) + 1)
    across = max(reversed(fitting), key=lambda n: math.prod(size(n)) * (2 if n == count else 1))
    (width, height), down = size(across), math.ceil(count / across)
    whole = centred(room, across * (width + _LINK) - _LINK, down * (height + _LINK) - _LINK)
    return [
        Rect(
            whole.left + (across - 1 - at if row % 2 else at) * (width + _LINK),
            whole.top + row * (height + _LINK),
            width,
            height,
        )
        for row, at in (divmod(index, across) for index in range(count))
    ]


def _draw_link(canvas: Canvas, start: Rect, end: Rect, is_open: bool) -> None:
    between, color = start.union(end), GOLD if is_open else theme.lighter(theme.BUTTON, 0.1)
    size = (_LINK + 8, 6) if start.top == end.top else (6, _LINK + 8)
    canvas.fill(centred(between, *size), color)
    canvas.fill(centred(between, 16, 16), color, 8)
    canvas.fill(centred(between, 6, 6), theme.BACKDROP, 3)


def _draw_lock(canvas: Canvas, frame: Rect) -> None:
    body = centred(frame, 26, 20).move(0, 6)
    shackle = Rect(body.left + 4, body.top - 13, 18, 24)
    canvas.fill(shackle, MUTED, 9)
    canvas.fill(shackle.inflate(-8, -8), INK, 5)
    canvas.fill(body, MUTED, 4)
    canvas.fill(centred(body, 4, 9), INK, 2)


def _draw_medals(canvas: Canvas, frame: Rect, earned: list[bool]) -> None:
    if not earned:
        return
    step = min(18, (frame.width - 18) // len(earned))
    plate = Rect(0, 0, step * len(earned) + 10, 24)
    plate.bottomright = frame.right - 4, frame.bottom - 4
    canvas.fill(plate, theme.faded(INK, 0.85), 12)
    for at, is_earned in enumerate(earned):
        middle = plate.left + 5 + step * (at + 0.5), plate.centery
        canvas.icon(
            "star", middle, GOLD if is_earned else theme.lighter(theme.BUTTON, 0.1), step - 2
        )


def _draw_pager(
    canvas: Canvas, row: Rect, shown: range, count: int, choose: Callable[[int], object]
) -> None:
    space = Space(centred(row, 300, row.height))
    earlier = partial(choose, shown[0] - 1) if shown[0] else None
    later = partial(choose, shown.stop) if shown.stop < count else None
    widgets.button(canvas, space.left(40), "campaign.earlier", earlier, icon="step_back")
    widgets.button(canvas, space.right(40), "campaign.later", later, icon="step")
    words = canvas.texts("campaign.page", first=shown[0] + 1, last=shown.stop, n=count)
    canvas.label(words, space.rest, color=MUTED, align=0.5)
