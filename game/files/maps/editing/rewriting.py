"""An edited map as the text of its file. Nothing leaves here that has not been read back."""

from pathlib import Path

from game.files.maps.cat_puzzles import Puzzle
from game.files.maps.dump import as_map_text
from game.files.maps.keys import MAP_KEYS
from game.files.maps.load import Content, Layout, MapFile, bytes_to_save, load_as
from game.files.yamltext.patch import Patch
from game.files.yamltext.problems import BadFileError
from game.files.yamltext.source import Source
from game.tactics.editing.units import renumbered
from game.tactics.model.scenario import Scenario
from game.text.phrases import ExplainedError, Phrase, phrase

from .entries import branch, patch_fields
from .legend import TerrainKeys, misread_keys, patch_legend
from .script import ScriptPatcher
from .tiles import patch_tiles


class RewriteError(ExplainedError):
    """The edits cannot be written into the file."""


def rewritten(file: MapFile[Scenario], edited: Scenario) -> bytes:
    """The file with only the edits changed. A unit that came from it must have kept its id."""
    spelt_out: TerrainKeys = set()
    while True:
        layout, patch = start_patch(file)
        _patch_all(patch, layout, file.content, edited, spelt_out)
        data = bytes_to_save(patch.result())
        read, objection = _read_back(file.path, data, edited)
        if objection is None:
            return data
        legend = read.field.legend if isinstance(read, Scenario) else None
        misread = misread_keys(legend, edited.field.legend)
        if misread <= spelt_out or edited.field.legend == file.content.field.legend:
            is_shared = any(map(patch.touches, layout.tree.reused))
            raise RewriteError(phrase("editor.aliases") if is_shared else objection)
        spelt_out |= misread


def written_afresh(file: MapFile[Scenario], edited: Scenario) -> bytes:
    """A new text for a file that cannot be patched, with its comments gathered at the top."""
    comments = "".join(f"{comment}\n" for comment in start_patch(file)[1].comments())
    data = bytes_to_save(Source(str(file.path), comments + as_map_text(edited)))
    check(file.path, data, edited)
    return data


def check(path: Path, data: bytes, edited: Scenario | Puzzle) -> None:
    """Raises ``RewriteError`` unless ``data``, kept at ``path``, would load as ``edited``."""
    if objection := _read_back(path, data, edited)[1]:
        raise RewriteError(objection)


def start_patch(file: MapFile[Content]) -> tuple[Layout, Patch]:
    assert file.layout is not None
    return file.layout, Patch(file.layout.source, branch(file.layout.top.node))


def _read_back(
    path: Path, data: bytes, edited: Scenario | Puzzle
) -> tuple[Scenario | Puzzle | None, Phrase | None]:
    try:
        read = load_as(type(edited), path, data).content
    except BadFileError as error:
        return None, phrase("editor.would_break", cause=error.problems[0].cause)
    wanted = renumbered(edited) if isinstance(edited, Scenario) else edited
    return read, None if read == wanted else phrase("editor.unusual")


def _patch_all(
    patch: Patch, layout: Layout, old: Scenario, edited: Scenario, spelt_out: TerrainKeys
) -> None:
    patch_tiles(patch, layout, edited.field.rows)
    patch_legend(patch, layout, old.field.legend, edited.field.legend, spelt_out)
    script = ScriptPatcher(patch, layout, edited)
    script.patch_units()
    before, after = (MAP_KEYS.write(each, grid=each.field.shape) for each in (old, edited))
    patch_fields(patch, layout.top, before, after)
    script.patch_events()
