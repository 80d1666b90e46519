"""Opens the editor that suits a file: that of maps, or that of cat boards."""

from pathlib import Path

from game.files.campaigns.edited_landscape import open_with_places
from game.files.maps.editing.edited_board import EditedBoard
from game.files.maps.editing.edited_map import EditedMap
from game.files.yamltext.problems import BadFileError
from game.text.phrases import phrase
from game.text.texts import printable
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit.dialog import Dialog

from .cat_board import CatEditorScene
from .scene import EditorScene


def editor_for(services: Services, file: Path | EditedMap | EditedBoard | None) -> Scene | None:
    """The editor of a file, or of a new map. If the file does not open, a dialog says why."""
    try:
        edited = open_with_places(file) if isinstance(file, Path) else file
    except BadFileError as error:
        first = error.problems[0]
        text = phrase("maps.problem", line=first.line, cause=first.cause)
        cause = text if first.typed else first.cause
        text = phrase("editor.in_file", file=printable(Path(first.file).name), cause=cause)
        services.ask(Dialog(phrase("editor.cannot_open"), text))
        return None
    if isinstance(edited, EditedBoard):
        return CatEditorScene(services, edited)
    return EditorScene(services, edited or EditedMap.new(services.texts.language))
