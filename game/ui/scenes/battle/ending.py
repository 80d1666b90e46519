"""The card at the end of a battle: the verdict, who is left, and the medals."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect, Surface

from game.tactics.match import Match
from game.tactics.names import in_words, unit_name
from game.tactics.script.goals import Medal
from game.tactics.units import TEAMS, Team, Unit, other
from game.text.phrases import Phrase
from game.ui.art.honours import as_fallen, medal, rays
from game.ui.art.palette import TEAM
from game.ui.shell.verdict import headline, own_team, verdict, view_of
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.dialog import Choices, modal_card
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Scroll

_WIDTH, _MARGIN = 620, 20
_HEAD, _TALLY, _ARMY, _MEDAL, _BUTTON = 104, 64, 54, 34, 48  # heights, each with its gap
_FIGURE = 42
_MOST_IN_A_ROW = 4


def ending_choices(
    match: Match,
    again: Action,
    leave: Action,
    undo: Action,
    watch: Action,
    review: Action,
    onward: Action | None,
) -> Choices:
    outcome = match.battle.outcome
    choices: Choices = [("battle.again", again), ("ending.watch", watch), ("ending.leave", leave)]
    if onward:
        choices.insert(0, ("ending.next", onward))
    elif outcome and view_of(outcome.winner, match.players) == "lost":
        choices[:0] = [("ending.review", review), ("ending.undo", undo)]
    return choices


@dataclass(frozen=True)
class EndingCard:
    """``choices`` are buttons, the advised one first. ``notes`` are lines just above them."""

    match: Match
    choices: Choices
    figure_of: Callable[[Unit, int], Surface]
    notes: Sequence[Phrase] = ()
    _scroll: Scroll = field(default_factory=partial(Scroll, "ending"), compare=False)

    @property
    def _winner(self) -> Team | None:
        outcome = self.match.battle.outcome
        return outcome.winner if outcome else None

    @property
    def _medals(self) -> Sequence[Medal]:
        """They are blue's to win, and only with the battle."""
        return self.match.battle.scenario.medals if self._winner == "blue" else ()

    def draw(self, canvas: Canvas, close: Action) -> None:
        notes = "\n".join(map(canvas.texts.say, self.notes))
        noted = canvas.height_of(notes, _WIDTH - 2 * _MARGIN) + theme.GAP if notes else 0
        lead = len(self.choices) // 2 if len(self.choices) > _MOST_IN_A_ROW else 0
        rows = list(filter(None, (self.choices[lead:], self.choices[:lead])))
        body = _TALLY + 2 * _ARMY + _MEDAL * math.ceil(len(self._medals) / 2)
        height = _HEAD + body + noted + _BUTTON * len(rows) + 2 * _MARGIN
        space = modal_card(canvas, _WIDTH, min(height, canvas.area.height - 20), close)
        for row in rows:
            self._draw_buttons(canvas, space.bottom(_BUTTON - theme.GAP), row, close)
        if notes:
            canvas.paragraph(notes, space.bottom(noted, 0), color=theme.MUTED, align=0.5)
        self._draw_head(canvas, Space(space.top(_HEAD - theme.GAP)))
        with self._scroll.showing(canvas, space.rest, body) as content:
            inside, first = Space(content), own_team(self.match.players) or "blue"
            self._draw_tally(canvas, inside.top(_TALLY - theme.GAP))
            for team in (first, other(first)):
                self._draw_army(canvas, inside.top(_ARMY - 6, 6), team)
            self._draw_medals(canvas, inside)

    def _draw_buttons(self, canvas: Canvas, rect: Rect, row: Choices, close: Action) -> None:
        def answer(action: Action | None) -> None:
            close()
            if action:
                action()

        for (name, action), place in zip(row, columns(rect, len(row)), strict=True):
            is_first = name == self.choices[0][0]
            widgets.button(canvas, place, name, partial(answer, action), primary=is_first)
            if is_first:
                canvas.shortcut("return", partial(answer, action))

    def _draw_head(self, canvas: Canvas, space: Space) -> None:
        battle, players, winner = self.match.battle, self.match.players, self._winner
        is_lost = view_of(winner, players) == "lost"
        color = theme.BAD if is_lost else theme.GOLD if winner else theme.TEXT
        team = own_team(players) or winner or "blue"
        # The unit that the battle turned on: the last to fall in a defeat, or else a survivor.
        fallen = [unit for unit in reversed(battle.fallen) if unit.team == team]
        units = [*fallen, *battle.army(team)] if is_lost else [*battle.army(team), *fallen]
        middle = space.left(104, 14).move(0, -4).center
        if winner and not is_lost:
            canvas.place(rays(canvas.px(116), theme.GOLD), middle)
        if units:
            hero = units[0] if is_lost else max(units, key=lambda u: (u.health > 0, bool(u.name)))
            picture = self.figure_of(hero, canvas.px(88))
            canvas.place(picture if hero.health else as_fallen(picture), middle)
        title = canvas.texts.say(headline(winner, players))
        canvas.text(title, space.top(46, 2).midleft, 34, color, bold=True)
        canvas.paragraph(canvas.texts.say(verdict(battle, players)), space.rest, 16)

    def _draw_tally(self, canvas: Canvas, rect: Rect) -> None:
        battle, own, texts = self.match.battle, own_team(self.match.players), canvas.texts
        lost = {team: sum(unit.team == team for unit in battle.fallen) for team in TEAMS}
        counts = {"turns": battle.turn}
        if own:
            survivors = len(battle.army(own))
            counts |= {"survivors": survivors, "losses": lost[own], "defeated": lost[other(own)]}
        tally = [(n, texts(f"ending.{name}", n=n)) for name, n in counts.items()]
        for team in () if own else TEAMS:
            tally.append((lost[team], texts("ending.team_losses", team=texts(f"team.{team}"))))
        for (n, label), place in zip(tally, columns(rect, len(tally)), strict=True):
            canvas.fill(place, theme.PANEL, 10)
            canvas.text(str(n), (place.centerx, place.top + 19), 24, bold=True, align=0.5)
            at = (place.centerx, place.bottom - 13)
            canvas.text(label, at, theme.SMALL, theme.MUTED, align=0.5, width=place.width - 8)

    def _draw_army(self, canvas: Canvas, rect: Rect, team: Team) -> None:
        """The survivors, and then the fallen. Of a large army, as many of each as there is room."""
        battle, texts = self.match.battle, canvas.texts
        standing, fallen = battle.army(team), [unit for unit in battle.fallen if unit.team == team]
        units = [*standing, *fallen]
        canvas.fill(rect, theme.mix(theme.PANEL, TEAM[team], 0.16), 10)
        space = Space(rect.inflate(-20, 0))
        label = space.left(116)
        color = theme.lighter(TEAM[team], 0.45)
        canvas.text(texts(f"team.{team}"), label.move(0, -9).midleft, color=color, bold=True)
        left = texts("ending.standing", n=len(standing), total=len(units))
        canvas.text(left, label.move(0, 10).midleft, theme.SMALL, theme.MUTED, width=label.width)
        count = min(len(units), space.rest.width // (_FIGURE * 2 // 3))
        for index in range(count):
            unit = units[index * len(units) // count]
            place = space.left(min(_FIGURE + 2, space.rest.width // (count - index)), 0)
            picture = self.figure_of(unit, canvas.px(_FIGURE))
            canvas.place(picture if unit.health else as_fallen(picture), place.move(0, 2).center)
            canvas.add(Hotspot(f"ending unit {unit.id}", place, tip=texts.say(unit_name(unit))))

    def _draw_medals(self, canvas: Canvas, space: Space) -> None:
        battle, medals = self.match.battle, self._medals
        for first in range(0, len(medals), 2):
            places = columns(space.top(_MEDAL, 0), 2)
            for each, place in zip(medals[first : first + 2], places, strict=False):
                row, is_won, what = (
                    Space(place),
                    each in battle.medals,
                    in_words(battle.scenario, each),
                )
                canvas.place(medal(canvas.px(30), is_won), row.left(34, 6).center)
                text = (
                    canvas.texts.say(what) if is_won else canvas.texts("ending.missed", what=what)
                )
                color, size = (theme.GOLD, theme.BODY) if is_won else (theme.MUTED, theme.SMALL)
                canvas.text(text, row.rest.midleft, size, color, width=row.rest.width)
                if canvas.measure(text, size) > row.rest.width:
                    canvas.add(Hotspot(f"ending medal {medals.index(each)}", place, tip=text))
