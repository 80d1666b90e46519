"""No counter: its blow draws no counter."""

from .trait import Bound, Trait


class NoCounter(Trait):
    key = "no_counter"
    bound = Bound()
    draws_counter = False
