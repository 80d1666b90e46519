"""What the YAML reader must be told about a kind of file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from .report import MistakeError


class Limit(NamedTuple):
    most: int
    complaint: str  # a key of the language file

    def passed_at(self, at: int) -> MistakeError:
        return MistakeError(at, self.complaint, limit=self.most)


@dataclass(frozen=True)
class Dialect:
    """What is special to one kind of file. Its limits keep any file quick to open or to refuse."""

    depth: Limit
    values: Limit  # with aliases expanded
    bulk_key: str  # the one top-level key that may hold very many values, as a list of lists
    bulk_side: Limit  # the length of each of those lists
    outside_bulk: Limit  # so any other flood of values is refused early
    list_lengths: Mapping[str, Limit]  # by top-level key
    text_keys: tuple[str, ...]  # take free text, in which a colon is a likely typo
