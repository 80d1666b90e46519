"""The shipped battles, as the scripts that measure and record them name them."""

from pathlib import Path

from game.files.campaigns.load import listed_files
from game.files.maps.catalog import campaign_at, find_map, maps_in
from game.files.maps.load import load_map
from game.shipped import shipped
from game.tactics.model.scenario import Scenario


def singles() -> list[Path]:
    return maps_in(shipped("maps") / "battles")


def in_campaign() -> list[Path]:
    return battles_in(shipped("maps") / "campaign")


def battles_in(folder: Path) -> list[Path]:
    campaign = campaign_at(folder)
    return listed_files(campaign) if campaign else maps_in(folder)


def named(names: list[str]) -> list[Path]:
    """Maps, by name or path, and folders of them. With no names, every shipped battle."""
    found = [battles_in(Path(n)) if Path(n).is_dir() else [find_map(n)] for n in names]
    return [path for paths in found for path in paths] if names else in_campaign() + singles()


def scenario_at(path: Path) -> Scenario:
    return load_map(path).content
