"""The colours of the teams, the marks on the board, and the land."""

from game.tactics.model.teams import Team
from game.ui.toolkit.theme import Color, rgb

STRIKE = rgb("#ff8a2b")
TEAM: dict[Team, Color] = {
    "blue": rgb("#3f8cf2"),
    "green": rgb("#12c99b"),
    "red": rgb("#dc4639"),
    "yellow": rgb("#f4ea2a"),
}
# The same, but none so bright that white words or a pale figure would be lost.
DEEP: dict[Team, Color] = TEAM | {"green": rgb("#0fa580"), "yellow": rgb("#a88f00")}
# These face right, on a light base, with their health on a light plate. The others face left.
LIGHT_TEAMS: tuple[Team, ...] = ("blue", "green")

WOOD = rgb("#96643c")
STEEL = rgb("#d3dce6")
SKIN = rgb("#f7cfa3")
LEAF = rgb("#3f8b4f")
GRASS = rgb("#9cc86b")
PAVING = rgb("#d8d0be")
IRON = rgb("#4d5566")
EMBER = rgb("#ffc24a")
FOAM = rgb("#e6f7fc")
