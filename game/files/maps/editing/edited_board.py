"""A Circle the Cat board being edited."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self, cast

from game.cat import Board
from game.files.disk.places import user_maps
from game.files.disk.writing import write_new
from game.files.maps.cat_puzzles import Puzzle, rows_of
from game.files.maps.catalog import starter_map
from game.files.maps.dump import Document
from game.files.maps.keys import PUZZLE_KEYS
from game.files.maps.live_file import LiveFile, open_live
from game.files.maps.load import MapFile, bytes_to_save, load_any, load_as
from game.files.yamltext.quoting import as_yaml
from game.tactics.model.scenario import Scenario

from . import copies
from .edited_file import EditedFile
from .edited_map import EditedMap
from .entries import patch_fields
from .merging import Clash, Merge
from .rewriting import RewriteError, check, start_patch
from .tiles import patch_tiles


class EditedBoard(EditedFile[Puzzle]):
    @classmethod
    def new(cls, language: str, board: Board, cat: str) -> Self:
        starter = _starter(language)
        data = _rewritten(starter, replace(starter.content, board=board, cat=cat))
        return cls(LiveFile(_load(starter.path, data), None))

    def _document(self, content: Puzzle) -> Document:
        return PUZZLE_KEYS.write(content, game="cat", tiles=rows_of(content.board))

    def _merged(
        self, base: Puzzle, mine: Puzzle, theirs: Puzzle, prefers_mine: bool, is_shifted: bool
    ) -> tuple[Puzzle, list[Clash]]:
        old, my, their = map(self._document, (base, mine, theirs))
        merge = Merge(old, my, their, prefers_mine, is_shifted)
        return _load(self.opened.path, as_yaml(merge.result).encode()).content, merge.clashes

    def _rewritten(self) -> bytes:
        return _rewritten(self.opened, self.now)

    def save_copy(self, stem: str | None = None) -> None:
        path = copies.place_for(stem or self.stem_for_copy, {}, may_number=stem is None)
        try:
            data = self._rewritten()
        except RewriteError:  # the old text is too unusual to patch, so begin from the starter's
            data = _rewritten(_starter("en"), self.now)
            self.opened = _load(path, data)
        write_new(path, data)
        self._note_saved(path, data)


def open_for_editing(path: Path) -> EditedMap | EditedBoard:
    """Open the map or the cat board that the file holds. Raises ``BadFileError``."""
    live = open_live(path, partial(load_any, with_layout=True))
    if isinstance(live.file.content, Puzzle):
        return EditedBoard(cast(LiveFile[Puzzle], live))
    return EditedMap(cast(LiveFile[Scenario], live))


def _starter(language: str) -> MapFile[Puzzle]:
    return _load(user_maps() / "my-garden.yaml", starter_map(language, is_cat=True))


def _load(path: Path, data: bytes) -> MapFile[Puzzle]:
    return load_as(Puzzle, path, data, with_layout=True)


def _rewritten(file: MapFile[Puzzle], edited: Puzzle) -> bytes:
    layout, patch = start_patch(file)
    patch_tiles(patch, layout, rows_of(edited.board, layout.rows))
    patch_fields(patch, layout.top, PUZZLE_KEYS.write(file.content), PUZZLE_KEYS.write(edited))
    data = bytes_to_save(patch.result())
    check(file.path, data, edited)
    return data
