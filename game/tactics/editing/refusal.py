"""How an edit says that it cannot be made."""

from game.text.phrases import ExplainedError


class RefusedError(ExplainedError):
    """The edit would lose an event, or leave a map that does not load."""
