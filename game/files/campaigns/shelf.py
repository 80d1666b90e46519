"""What the list of maps shows of a folder."""

from pathlib import Path

from game.files.disk.places import real_path
from game.files.maps.catalog import Kind, campaign_at, files_in, kind_of, yaml_files_in
from game.files.maps.misnamed import misnamed_in

from .load import listed_files


def on_shelf(folder: Path) -> dict[Path, Kind]:
    """The folder's campaigns, each in place of all that is in its own folder; then other maps."""
    kinds = {path: kind_of(path) for path in [*misnamed_in(folder), *yaml_files_in(folder)]}
    campaigns = [path for path, kind in kinds.items() if kind == "campaign"]
    folders = {path.parent for path in campaigns} - {folder}
    # One that lies loose on the shelf must not hide every other map.
    loose = (path for path in campaigns if path.parent == folder)
    listed = {real_path(p) for at in loose for p in listed_files(at, with_journey=True)}
    shown = {at for at in {path.parent for path in kinds} if folders.isdisjoint([at, *at.parents])}
    maps = [
        path
        for path, kind in kinds.items()
        if kind == "map" and path.parent in shown and not (listed and real_path(path) in listed)
    ]
    return {path: kinds[path] for path in [*campaigns, *maps]}


def zips_on_shelf(folder: Path) -> list[Path]:
    """The zips in the folder and below it, but for those in a campaign's own folder."""
    return [
        path
        for path in files_in(folder, (".zip",))
        if not any(campaign_at(inner) for inner in path.parents if folder in inner.parents)
    ]
