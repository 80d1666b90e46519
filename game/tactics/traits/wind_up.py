"""Wind up: it marks the target's cell, and the blow lands there as its next go begins."""

from .trait import Bound, Trait


class WindUp(Trait):
    key = "wind_up"
    bound = Bound()
    is_delayed, draws_counter = True, False
    clashes = ("hit_and_run",)  # to run would call the blow off
