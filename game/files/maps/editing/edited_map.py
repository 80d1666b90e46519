"""A tactics map being edited. A copy of it takes its shared rules and pictures along."""

from dataclasses import replace
from pathlib import Path
from typing import Self

from game.files.disk.places import user_maps
from game.files.disk.writing import write_new
from game.files.maps.catalog import starter_map
from game.files.maps.checks.conflicts import conflicts_in
from game.files.maps.dump import Document, as_document
from game.files.maps.keys import MAP_KEYS
from game.files.maps.live_file import LiveFile
from game.files.maps.load import MapFile, load_as, load_document
from game.files.yamltext.quoting import in_line
from game.tactics.model.scenario import Scenario
from game.text.phrases import phrase

from . import copies
from .edited_file import EditedFile
from .merging import Clash, Merge, MisfitError, counterparts
from .rewriting import RewriteError, check, rewritten, written_afresh

_BLANK_ROWS = "  ............\n" * 8


class EditedMap(EditedFile[Scenario]):
    def __init__(self, live: LiveFile[Scenario]) -> None:
        super().__init__(live)
        self._last_id = -1

    @classmethod
    def new(cls, language: str) -> Self:
        return cls(LiveFile(_load(user_maps() / "my-map.yaml", starter_map(language)), None))

    @classmethod
    def blank(cls, name: str) -> Self:
        text = f"format: 1\nname: {in_line(name)}\ntiles: |\n{_BLANK_ROWS}"
        return cls(LiveFile(_load(user_maps() / "my-map.yaml", text.encode()), None))

    def new_unit_id(self) -> int:
        """A fresh id: never a removed unit's, whose entry in the file the new one would take."""
        in_use = (unit.id for unit in (*self.opened.content.units, *self.now.units))
        self._last_id = max([self._last_id, *in_use]) + 1
        return self._last_id

    def change(
        self, content: Scenario, *, joins_last: bool = False, shifts_cells: bool = False
    ) -> bool:
        before = self.now
        has_changed = super().change(content, joins_last=joins_last, shifts_cells=shifts_cells)
        self._leave(before)
        return has_changed

    def step(self, way: int) -> None:
        before = self.now
        super().step(way)
        self._leave(before)

    def _leave(self, before: Scenario) -> None:
        if before.field is not self.now.field:
            before.field.forget_grids()

    def _merged(
        self, base: Scenario, mine: Scenario, theirs: Scenario, prefers_mine: bool, is_shifted: bool
    ) -> tuple[Scenario, list[Clash]]:
        old, my, their = map(self._document, (base, mine, theirs))
        # Units go by their ids from now on: their places in the file, or else numbers past those.
        origins = counterparts(old["units"], their["units"])
        in_file = {base.units[was].id: at for at, was in origins.items()}
        for document, units in ((old, base.units), (my, mine.units)):
            ids = [in_file.get(unit.id, unit.id + len(theirs.units)) for unit in units]
            document["units"] = dict(zip(ids, document["units"], strict=True))
        their["units"] = dict(enumerate(their["units"]))
        merge = Merge(old, my, their, prefers_mine, is_shifted)
        entries = dict(sorted(merge.result["units"].items()))
        terrain = their["terrain"] | merge.result["terrain"]  # an undo takes none out of the file
        read = self._read(
            merge.result | {"terrain": terrain, "units": list(entries.values())}, theirs
        )
        units = tuple(replace(unit, id=at) for at, unit in zip(entries, read.units, strict=True))
        for _, cause in conflicts_in(read):
            raise MisfitError(phrase("merge.would_break", cause=cause))
        return replace(read, units=units), merge.clashes

    def _document(self, scenario: Scenario) -> Document:
        return as_document(scenario) | {"goal": MAP_KEYS["goal"].type.write(scenario.goals)}

    def _read(self, document: Document, theirs: Scenario) -> Scenario:
        """The merged document as a scenario. ``theirs`` has whatever a document leaves out."""
        return load_document(self.opened.path, document)

    def _rewritten(self) -> bytes:
        return rewritten(self.opened, self.now)

    def save_copy(self, stem: str | None = None) -> None:
        try:
            path, data = self._write_copy(stem, rewritten(self.opened, self.now), with_rules=True)
        except RewriteError:
            afresh = written_afresh(self.opened, self.now)
            path, data = self._write_copy(stem, afresh, with_rules=False)
            self.opened = _load(path, data)  # the old text is no guide to the new file
            self._begin_with(replace(self.opened.content, places=self.now.places))
        else:
            self._move_beside(path)
        self._included = self._look_at_includes()
        self._note_saved(path, data)

    def _write_copy(self, stem: str | None, data: bytes, *, with_rules: bool) -> tuple[Path, bytes]:
        companions = copies.companions_of(self.opened.path, self.opened.uses, with_rules=with_rules)
        path = copies.place_for(stem or self.stem_for_copy, companions, may_number=stem is None)
        with copies.folder_for_copy(path, companions):
            if companions:
                check(self._stand_in_for(path), data, self.now)
            write_new(path, data)
        return path, data


def _load(path: Path, data: bytes | None = None) -> MapFile[Scenario]:
    return load_as(Scenario, path, data, with_layout=True)
