"""Move or strike: it cannot strike in a go in which it has moved."""

from .trait import Bound, Trait


class MoveOrStrike(Trait):
    key = "move_or_strike"
    bound = Bound()
    needs_to_stand = True
    clashes = ("charge",)
