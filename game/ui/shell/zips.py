"""Zips in the window: adding one to the user's maps, and packing a map for a friend."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.checkpoints import checkpoint
from game.files.campaigns.load import campaign_of
from game.files.disk.places import user_folder
from game.files.disk.writing import path_for, system_reason, write_new
from game.files.sharing.packing import name_for_zip, packed
from game.files.sharing.unpacking import Contents, add_to_maps, contents_of, folder_holding
from game.files.sharing.zips import SUFFIX, read_zip
from game.files.yamltext.problems import BadFileError
from game.text.phrases import Phrase, phrase
from game.text.texts import printable
from game.ui.toolkit.dialog import Choices, Dialog

from .requests import PlayZip, ShowFolder
from .services import Services


def offer_zip(services: Services, path: Path) -> None:
    """Ask whether to add the zip, or say why it cannot be. One that was added before just opens."""
    services.when_done(lambda: contents_of(read_zip(path)), partial(_offer, services))


def _offer(services: Services, found: Future[Contents]) -> None:
    try:
        contents = found.result()
    except BadFileError as error:
        services.ask(Dialog(phrase("zip.cannot_open"), _first_of(error)))
        return
    play = services.way_to(PlayZip(contents))
    if folder_holding(contents.zip):
        play()
    else:
        choices: Choices = [("zip.add", play), ("common.cancel", None)]
        text = phrase("zip.offer_text", name=contents.name)
        services.ask(Dialog(phrase("zip.offer"), text, choices))


def add_zip(services: Services, contents: Contents) -> Path | None:
    """Add the zip unless that has been done, and return its folder; or say why it failed."""
    known = folder_holding(contents.zip)
    try:
        folder = known or add_to_maps(contents.zip)
    except BadFileError as error:
        services.ask(Dialog(phrase("zip.cannot_open"), _first_of(error)))
        return None
    key = "zip.known" if known else "zip.added"
    services.notices.show(phrase(key, folder=printable(folder.name)), seconds=6)
    return folder


def pack_for_friend(services: Services, map_path: Path) -> None:
    """Pack the map, or the campaign that it is part of, and say where the zip went."""
    pack = partial(_pack, services, map_path)
    services.when_done(pack, lambda told: services.ask(told.result()), "zip.packing")


def _pack(services: Services, map_path: Path) -> Dialog:
    campaign = campaign_of(map_path)
    path, folder = campaign or map_path, user_folder() / "packed"
    try:
        data = packed(path)
        out = path_for(data, folder / f"{name_for_zip(path)}{SUFFIX}")
        checkpoint()  # nothing is written once it has been called off
        if not out.exists():
            write_new(out, data)
    except BadFileError as error:
        return Dialog(phrase("zip.not_packed"), _first_of(error))
    except OSError as error:
        return Dialog(phrase("zip.not_packed"), phrase("editor.disk", reason=system_reason(error)))
    title = phrase("zip.packed_campaign" if campaign else "zip.packed_map")
    choices: Choices = [("zip.show", services.way_to(ShowFolder(folder))), ("common.ok", None)]
    return Dialog(title, phrase("zip.packed_text", file=printable(str(out))), choices)


def _first_of(error: BadFileError) -> Phrase:
    first = error.problems[0]
    key = "zip.problem_at" if first.typed else "zip.problem"
    return phrase(key, file=printable(Path(first.file).name), line=first.line, cause=first.cause)
