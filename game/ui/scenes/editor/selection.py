"""Which piece on the board is selected, and where one that is dragged may be dropped."""

from dataclasses import dataclass

from game.files.maps.editing.refusals import refusal_of, why_not_put
from game.pathfinding import Cell
from game.tactics.editing.pieces import Address, Piece, pieces_in, with_pieces_on
from game.tactics.model.scenario import Scenario
from game.text.phrases import Phrase, phrase


class Selection:
    """It follows its piece through moves and undos, and lapses while the piece is gone."""

    def __init__(self) -> None:
        self._key: Address | None = None
        self._scenario: Scenario | None = None
        self._pieces: dict[Address, Piece] = {}

    def all_in(self, scenario: Scenario) -> list[Piece]:
        return list(self._by_key(scenario).values())

    def on_cell(self, scenario: Scenario, cell: Cell | None) -> list[Piece]:
        return [piece for piece in self._by_key(scenario).values() if piece.cell == cell]

    def piece_in(self, scenario: Scenario) -> Piece | None:
        return self._by_key(scenario).get(self._key) if self._key else None

    def select(self, scenario: Scenario, piece: Piece | None) -> None:
        self._key = piece and _key_of(scenario, piece)

    def _by_key(self, scenario: Scenario) -> dict[Address, Piece]:
        if scenario is not self._scenario:
            self._scenario = scenario
            self._pieces = {_key_of(scenario, piece): piece for piece in pieces_in(scenario)}
        return self._pieces


def _key_of(scenario: Scenario, piece: Piece) -> Address:
    """The piece's address, with a unit's id for its index, which changes as others come and go."""
    section, index, *rest = piece.address
    return (section, scenario.units[index].id, *rest) if section == "units" else piece.address


@dataclass(frozen=True)
class Drag:
    before: Scenario
    piece: Piece
    to: Cell
    was_selected: bool  # before the button went down

    @property
    def after(self) -> Scenario:
        return with_pieces_on(self.before, {self.piece: self.to})

    def obstacle(self) -> Phrase | None:
        """What keeps the piece off the cell. This is quick enough to ask all along the way."""
        before, (x, y) = self.before, self.to
        if self.to not in before.field:
            return phrase("pieces.off_map")
        if self.piece.kind == "unit":
            return why_not_put(before, self.piece.owner(before).changed(at=self.to))
        if self.to != self.piece.cell and any(place.at == self.to for place in before.places):
            return phrase("pieces.place_taken", x=x, y=y)
        return None

    def refusal(self) -> Phrase | None:
        """Why the piece cannot be dropped on the cell, if it cannot."""
        is_scripted = self.piece.kind not in ("unit", "place")
        return self.obstacle() or (refusal_of(self.before, self.after) if is_scripted else None)
