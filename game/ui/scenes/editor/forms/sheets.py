"""What a card shows: a sheet of fields in pages, and the sheets that are opened over it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from game.files.maps.keys import CLASS_NAME
from game.files.maps.types.units_and_ground import ImageType
from game.files.yamltext.keys import Listing
from game.files.yamltext.value_types import Color, Section
from game.tactics.model.units import Unit
from game.text.phrases import Phrase
from game.ui.shell.services import Services
from game.ui.toolkit.scroll import Scroll

from .fields import Field
from .form import Form

Pages = Mapping[str, Sequence[str]]  # the keys on each page
REST = "*"  # stands for every key that has no other place, and so for any new one
UNIT_PAGES: Pages = {
    "who": ("name", "at", "team", "class"),
    "numbers": ("health", "move", "attack", "defense", "heal", "remedies", "reach", REST),
    "bonus": ("bonus",),
    "look": ("look", "boss"),
    "traits": ("traits",),
    "orders": ("orders", "group"),
}


@dataclass
class Sheet:
    """The parts of one value. A question has the value itself, as things to choose from."""

    subject: Field
    pages: Pages = field(default_factory=lambda: {"": (REST,)})
    page: str = ""
    title: str = ""  # a key of the language file, in place of the subject's own words
    elsewhere: Sequence[str] = ()  # keys that another card has
    is_question: bool = False
    wanted_row: str = ""  # to scroll to
    scroll: Scroll = field(default_factory=lambda: Scroll("card"))

    def fields(self) -> list[Field]:
        parts = {name: part for name, part in self.subject.parts().items() if _has_control(part)}
        placed = {*self.elsewhere, *(name for page in self.pages.values() for name in page)}
        rest = [name for name in parts if name not in placed]
        names = (
            each for name in self.pages[self.page] for each in (rest if name == REST else [name])
        )
        return [parts[name] for name in names]

    def turn_to(self, page: str) -> None:
        self.page = page
        self.scroll.go_to(0)


class Sheets(Form):
    """A card that shows the last of a pile of sheets, and why the last change was refused."""

    def __init__(self, services: Services, first: Sheet) -> None:
        super().__init__(services, first.subject.tools)
        self.complaint: Phrase | None = None

        def put(value: Any) -> Phrase | None:
            self.complaint = first.subject.put(value)
            return self.complaint

        self.pile = [replace(first, subject=replace(first.subject, put=put))]

    def look_into(self, part: Field) -> None:
        """Open the sheet of a value that has more keys than fit in its row."""
        subject = replace(part, name="")
        is_unit = isinstance(part.get(), Unit)
        self.pile.append(Sheet(subject, UNIT_PAGES, "who") if is_unit else Sheet(subject))

    def offer(self, part: Field) -> None:
        """Ask for one of the values that a field can have."""
        self.pile.append(Sheet(replace(part, name="pick"), is_question=True))
        self.complaint = None

    def go_back(self) -> None:
        self.pile.pop()
        self.complaint = None


def _has_control(part: Field) -> bool:
    """Colours, pictures and definitions are written in the file."""
    kind = part.kind
    is_typed = isinstance(kind, Color | ImageType | Section)
    return not is_typed or isinstance(kind, Listing) or kind is CLASS_NAME
