"""The dialog that hands each team to a person or to the computer."""

from dataclasses import dataclass
from functools import partial

from game.tactics.model.scenario import PLAYERS
from game.ui.art.figures import figure
from game.ui.scenes.battle.runner import Runner
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.dialog import heading, modal_card
from game.ui.toolkit.layout import Space


@dataclass(frozen=True)
class PlayersDialog:
    runner: Runner

    def draw(self, canvas: Canvas, close: Action) -> None:
        teams = self.runner.match.battle.scenario.sides.order
        space = modal_card(canvas, 560, 188 + 76 * len(teams), close)
        heading(canvas, space, canvas.texts("player.title"))
        options = widgets.named(canvas, "player.is", PLAYERS)
        for team in teams:
            row = Space(space.top(44, 0))
            canvas.place(figure("soldier", team, canvas.px(42)), row.left(44).center)
            canvas.text(canvas.texts(f"team.{team}"), row.left(76).midleft, 17, bold=True)
            chosen, choose = self.runner.match.players[team], partial(self.runner.set_player, team)
            widgets.choice(
                canvas, row.rest.inflate(0, -4), f"player.{team}", options, chosen, choose
            )
            about = Space(space.top(20, 12)).right(row.rest.width)
            canvas.label(canvas.texts(f"player.about_{chosen}"), about, theme.SMALL)
        widgets.button(canvas, space.bottom(40), "common.ok", close, key="return", primary=True)
        widgets.note(canvas, space, canvas.texts("player.note"), theme.SMALL)
