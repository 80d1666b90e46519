"""The card at the end of a battle: the verdict, who is left, and the medals."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect, Surface

from game.tactics.model.goals import Medal
from game.tactics.model.names import in_words, unit_name
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.session.match import Match
from game.text.phrases import Phrase
from game.text.texts import Texts
from game.ui.art.awards import as_fallen, medal, rays
from game.ui.art.palette import TEAM
from game.ui.shell.verdict import headline, own_team, verdict, view_of
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.dialog import Choices, choice_buttons, modal_card
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Passage, Scroll

_WIDTH, _MARGIN = 620, 20
_TITLE, _TALLY, _ARMY, _MEDAL, _BUTTON = 56, 64, 54, 34, 48  # heights, each with its gap
_VERDICT_HEIGHTS = 48, 90  # a longer one scrolls
_HERO, _BADGE = 118, 40  # widths, each with its gap
_FIGURE = 42
_MOST_IN_A_ROW = 4


@dataclass(frozen=True)
class EndingCard:
    """``choices`` are buttons, the advised one first. ``note`` says why a win does not count."""

    match: Match
    choices: Choices
    figure_of: Callable[[Unit, int], Surface]
    note: Phrase | None
    _scroll: Scroll = field(default_factory=partial(Scroll, "ending"), compare=False)
    _verdict_scroll: Scroll = field(default_factory=partial(Scroll, "verdict"), compare=False)

    @property
    def _medals(self) -> Sequence[Medal]:
        """The medals to show. They are blue's to win, and only with a win that counts."""
        counts = self.match.battle.winner == "blue" and not self.note
        return self.match.battle.scenario.medals if counts else ()

    @property
    def _teams(self) -> list[Team]:
        """The teams that have a unit to show, standing or fallen."""
        battle = self.match.battle
        present = {unit.team for unit in (*battle.units, *battle.fallen)}
        return [team for team in battle.scenario.sides.order if team in present]

    def draw(self, canvas: Canvas, close: Action) -> None:
        note = canvas.texts.say(self.note) if self.note else ""
        width, (least, most) = _WIDTH - 2 * _MARGIN, _VERDICT_HEIGHTS
        noted = canvas.height_of(note, width) + theme.GAP if note else 0
        told = canvas.texts.say(verdict(self.match.battle, self.match.players))
        head = _TITLE + min(max(canvas.height_of(told, width - _HERO, 16), least), most)
        medals = self._medal_rows(canvas, width)
        lead = len(self.choices) // 2 if len(self.choices) > _MOST_IN_A_ROW else 0
        rows = list(filter(None, (self.choices[lead:], self.choices[:lead])))
        body = _TALLY + len(self._teams) * _ARMY + sum(height for height, _ in medals)
        height = head + body + noted + _BUTTON * len(rows) + 2 * _MARGIN
        space = modal_card(canvas, _WIDTH, min(height, canvas.area.height - 20), close)
        for row in rows:
            place = space.bottom(_BUTTON - theme.GAP)
            choice_buttons(canvas, place, row, self.choices[0][0], close)
        if note:
            canvas.paragraph(note, space.bottom(noted, 0), color=theme.MUTED, align=0.5)
        self._draw_head(canvas, Space(space.top(head - theme.GAP)), told)
        with self._scroll.showing(canvas, space.rest, body) as content:
            inside, first = Space(content), own_team(self.match.players) or "blue"
            self._draw_tally(canvas, inside.top(_TALLY - theme.GAP))
            for team in sorted(self._teams, key=first.__ne__):
                self._draw_army(canvas, inside.top(_ARMY - 6, 6), team)
            for height, pair in medals:
                for each, place in zip(pair, columns(inside.top(height, 0), 2), strict=False):
                    self._draw_medal(canvas, Space(place), each)

    def _draw_head(self, canvas: Canvas, space: Space, told: str) -> None:
        battle, players, winner = self.match.battle, self.match.players, self.match.battle.winner
        sides = battle.scenario.sides
        is_lost = view_of(sides, winner, players) == "lost"
        color = theme.BAD if is_lost else theme.GOLD if winner else theme.TEXT
        team = own_team(players) or (self.match.viewer if is_lost else winner) or "blue"
        # The unit that the battle turned on: the last to fall in a defeat, or else a survivor.
        fallen = [unit for unit in reversed(battle.fallen) if unit.team == team]
        units = [*fallen, *battle.army(team)] if is_lost else [*battle.army(team), *fallen]
        middle = space.left(_HERO - 14, 14).move(0, -4).center
        if winner and not is_lost:
            canvas.place(rays(canvas.px(116), theme.GOLD), middle)
        if units:
            hero = units[0] if is_lost else max(units, key=lambda u: (u.health > 0, bool(u.name)))
            picture = self.figure_of(hero, canvas.px(88))
            canvas.place(picture if hero.health else as_fallen(picture), middle)
        title = canvas.texts.say(headline(sides, winner, players))
        canvas.label(title, space.top(46, 2), 34, color, bold=True)
        self._verdict_scroll.show_text(canvas, space.rest, [Passage(told, 16)])

    def _draw_tally(self, canvas: Canvas, rect: Rect) -> None:
        battle, own, texts = self.match.battle, own_team(self.match.players), canvas.texts
        lost = Counter(unit.team for unit in battle.fallen)
        counts = {"turns": battle.turn}
        if own:
            survivors = len(battle.army(own))
            defeated = sum(lost[team] for team in battle.scenario.sides.enemies_of(own))
            counts |= {"survivors": survivors, "losses": lost[own], "defeated": defeated}
        tally = [(n, texts(f"ending.{name}", n=n)) for name, n in counts.items()]
        for team in () if own else self._teams:
            tally.append((lost[team], texts("ending.team_losses", team=texts(f"team.{team}"))))
        for (n, label), place in zip(tally, columns(rect, len(tally)), strict=True):
            canvas.fill(place, theme.PANEL, 10)
            canvas.text(str(n), (place.centerx, place.top + 19), 24, bold=True, align=0.5)
            canvas.label(label, Space(place, 4).bottom(18), theme.SMALL, theme.MUTED, align=0.5)

    def _draw_army(self, canvas: Canvas, rect: Rect, team: Team) -> None:
        """Draw a team's survivors and then its fallen; of a large army, as many of each as fit."""
        battle, texts = self.match.battle, canvas.texts
        standing, fallen = battle.army(team), [unit for unit in battle.fallen if unit.team == team]
        units = [*standing, *fallen]
        canvas.fill(rect, theme.mix(theme.PANEL, TEAM[team], 0.16), 10)
        space = Space(rect.inflate(-20, 0))
        label = space.left(116)
        color = theme.lighter(TEAM[team], 0.45)
        canvas.text(texts(f"team.{team}"), label.move(0, -9).midleft, color=color, bold=True)
        left = texts("ending.standing", n=len(standing), total=len(units))
        canvas.label(left, Space(label).bottom(28), theme.SMALL, theme.MUTED)
        count = min(len(units), space.rest.width // (_FIGURE * 2 // 3))
        for index in range(count):
            unit = units[index * len(units) // count]
            place = space.left(min(_FIGURE + 2, space.rest.width // (count - index)), 0)
            picture = self.figure_of(unit, canvas.px(_FIGURE))
            canvas.place(picture if unit.health else as_fallen(picture), place.move(0, 2).center)
            canvas.add(Hotspot(f"ending unit {unit.id}", place, tip=texts.say(unit_name(unit))))

    def _medal_rows(self, canvas: Canvas, width: int) -> list[tuple[int, Sequence[Medal]]]:
        """The medals in pairs, each pair with the height that its words need."""
        room, rows = (width - theme.GAP) // 2 - _BADGE, []
        for first in range(0, len(self._medals), 2):
            pair = self._medals[first : first + 2]
            words = (self._medal_words(canvas.texts, each) for each in pair)
            needed = max(canvas.height_of(text, room, size) for text, size, _ in words)
            rows.append((max(_MEDAL, needed + 6), pair))
        return rows

    def _medal_words(self, texts: Texts, which: Medal) -> Passage:
        what = in_words(self.match.battle.scenario, which)
        if which in self.match.battle.medals:
            return Passage(texts.say(what), theme.BODY, theme.GOLD)
        return Passage(texts("ending.missed", what=what), theme.SMALL, theme.MUTED)

    def _draw_medal(self, canvas: Canvas, row: Space, which: Medal) -> None:
        picture = medal(canvas.px(30), which in self.match.battle.medals)
        canvas.place(picture, row.left(_BADGE - 6, 6).center)
        text, size, color = self._medal_words(canvas.texts, which)
        canvas.label(text, row.rest, size, color)
