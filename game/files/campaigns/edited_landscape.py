"""A campaign's landscape being edited, with the places that ``campaign.yaml`` has on it."""

import codecs
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.files.disk.places import real_path, user_maps
from game.files.disk.watching import Watcher, fingerprint
from game.files.disk.writing import (
    holds,
    new_folder,
    restored_on_failure,
    write_atomically,
    write_new,
)
from game.files.maps.catalog import campaign_at, is_shipped, top_level_keys
from game.files.maps.dump import Document
from game.files.maps.editing import copies
from game.files.maps.editing.edited_board import EditedBoard, open_for_editing
from game.files.maps.editing.edited_file import is_read_only
from game.files.maps.editing.edited_map import EditedMap
from game.files.maps.editing.entries import branch
from game.files.maps.editing.merging import MisfitError
from game.files.maps.editing.rewriting import RewriteError, check
from game.files.maps.editing.undo_history import State
from game.files.maps.live_file import LiveFile
from game.files.maps.map_folder import MapFolder, read_bytes
from game.files.yamltext.fields import Fields
from game.files.yamltext.patch import Patch, own_branch
from game.files.yamltext.problems import BadFileError
from game.files.yamltext.quoting import in_line
from game.pathfinding import Cell
from game.tactics.model.scenario import Place, Scenario
from game.text.phrases import phrase

from .landscape import one_place_each, typed_places
from .load import campaign_of, listed_files, read_list, stages_in


def open_with_places(path: Path) -> EditedMap | EditedBoard:
    """Open a file for editing; a landscape, with its campaign's places. Raises ``BadFileError``."""
    edited, campaign = open_for_editing(path), campaign_of(path)
    if isinstance(edited, EditedMap) and campaign:
        is_battle = real_path(path) in map(real_path, listed_files(campaign))
        return edited if is_battle else EditedLandscape(edited.live, real_path(campaign))
    for listing in filter(None, map(campaign_at, real_path(path).parents)):
        if path.name in top_level_keys(listing).get("journey", ""):
            read_list(listing)  # raises if it is broken: as a plain map, this would lose its places
    return edited


class EditedLandscape(EditedMap):
    """Both files are followed, and saved or not saved together. A copy is of the whole campaign."""

    _has_two_files = True

    def __init__(self, live: LiveFile[Scenario], campaign: Path) -> None:
        self.campaign, self._watcher = campaign, Watcher(campaign)
        # The list's latest good text for each order of battles, as the file may break or move on.
        self._lists: dict[tuple[str, ...], bytes] = {}
        super().__init__(live)

    def has_been_saved_elsewhere(self, seconds: float) -> bool:
        return self._watcher.has_changed(seconds) | super().has_been_saved_elsewhere(seconds)

    def _look_at_includes(self) -> list[object]:
        return [*super()._look_at_includes(), fingerprint(self.campaign)]

    def _in_file(self) -> Scenario:
        scenario, data = self.live.file.content, read_bytes(self.campaign)
        _, top, entries = read_list(self.campaign, data)
        stages = stages_in(MapFolder(self.campaign), top, entries)
        cells = one_place_each(typed_places(top, len(stages)), len(stages), scenario.field)
        names = [stage.name if stage.path else str(at + 1) for at, stage in enumerate(stages)]
        self._lists[tuple(names)] = data
        places = map(Place, cells, names, (stage.title for stage in stages))
        return replace(scenario, places=tuple(places))

    def _document(self, scenario: Scenario) -> Document:
        return super()._document(scenario) | _places_of(scenario)

    def _begun_from(self, theirs: Scenario) -> State[Scenario]:
        land, listed = self._nearest(theirs, super()._document), self._nearest(theirs, _places_of)
        return replace(land, content=replace(land.content, places=listed.content.places))

    def _read(self, document: Document, theirs: Scenario) -> Scenario:
        cells = document.pop("places")
        scenario, taken = super()._read(document, theirs), set[Cell]()
        places = [replace(p, at=tuple(cells.get(p.battle, p.at))) for p in theirs.places]
        for x, y in (place.at for place in places):
            if (x, y) in taken or (x, y) not in scenario.field:
                raise MisfitError(phrase("merge.no_place", x=x, y=y))
            taken.add((x, y))
        return replace(scenario, places=tuple(places))

    @property
    def needs_copy(self) -> bool:
        return super().needs_copy or is_read_only(self.campaign)

    @property
    def stem_for_copy(self) -> str:
        return "my-" * is_shipped(self.campaign) + self.campaign.parent.name

    def follow_to(self, path: Path) -> None:
        super().follow_to(path)
        self.campaign = real_path(campaign_of(path) or self.campaign)
        self._watcher = Watcher(self.campaign)

    def _write(self, data: bytes) -> None:
        listed = self._list_with_places()
        with restored_on_failure(self.campaign):
            if not holds(self.campaign, listed):
                write_atomically(self.campaign, listed)
            super()._write(data)
        self._included = self._look_at_includes()

    def _write_copy(self, stem: str | None, data: bytes, *, with_rules: bool) -> tuple[Path, bytes]:
        listed, own = self._list_with_places(), real_path(self.path)
        stages = stages_in(MapFolder(self.campaign), *read_list(self.campaign, listed)[1:])
        used = [path for stage in stages for path in (stage.path, *stage.uses) if path]
        files = copies.companions_of(self.campaign, [*used, *self.opened.uses])
        folder = user_maps() / (stem or copies.free_stem(self.stem_for_copy))
        campaign, path = folder / self.campaign.name, folder / own.relative_to(self.campaign.parent)
        with new_folder(folder, files):
            check(path, data, self.now)
            write_new(path, data)
            write_new(campaign, listed)
        self.campaign, self._watcher = real_path(campaign), Watcher(campaign)
        return path, data

    def _list_with_places(self) -> bytes:
        """``campaign.yaml`` with only its places changed. Raises ``RewriteError``."""
        cells = [place.at for place in self.now.places]
        old = self._lists[tuple(place.battle for place in self.now.places)]
        top = read_list(self.campaign, old)[1]
        if (typed := typed_places(top, len(cells))) == cells:
            return old
        data = codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8) + _patched(top, typed, cells)
        with suppress(BadFileError):
            if typed_places(read_list(self.campaign, data)[1], len(cells)) == cells:
                return data
        raise RewriteError(phrase("editor.unusual"))


def _places_of(scenario: Scenario) -> Document:
    return {"places": {place.battle: list(place.at) for place in scenario.places}}


def _patched(top: Fields, typed: Sequence[Cell], cells: Sequence[Cell]) -> bytes:
    patch, journey = Patch(top.report.source, branch(top.node)), branch(top["journey"])
    if typed and (listed := own_branch(journey, "places")):
        for index, (was, cell) in enumerate(zip(typed, cells, strict=False)):
            if cell != was:
                patch.replace(listed, index, list(cell))
        patch.resize(listed, added=[in_line(list(cell)) for cell in cells[len(typed) :]])
    else:
        patch.set(journey, "places", [list(cell) for cell in cells])
    return patch.result().typed.encode()
