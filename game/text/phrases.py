"""Things to say, kept apart from the language that they will be said in."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Phrase:
    """Something to say, in whichever language is chosen when it is shown."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)


def phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(key, values)


class ExplainedError(Exception):
    """``cause`` is for the player to read."""

    def __init__(self, cause: Phrase) -> None:
        super().__init__(cause)
        self.cause = cause
