"""Hit and run: after striking, it may spend the points left on one more move."""

from .trait import Bound, Trait


class HitAndRun(Trait):
    key = "hit_and_run"
    bound = Bound()
    needs_points = 2
    may_run = True
