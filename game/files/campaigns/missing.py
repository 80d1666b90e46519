"""Why a name in ``campaign.yaml`` leads to no map."""

import os
from pathlib import Path

from game.files.maps.catalog import kind_of
from game.files.yamltext import values
from game.text.phrases import Phrase, phrase


def why_no_map(path: Path, typed: str) -> Phrase | None:
    if os.path.isfile(path):
        return None if kind_of(path) == "map" else phrase("campaign.is_no_map", typed=typed)
    try:
        beside = [other.name for other in path.parent.iterdir() if other != path]
    except (OSError, ValueError):
        beside = []
    if meant := values.nearest(path.name, beside):
        advice = phrase("value.did_you_mean", word=meant)
        return phrase("campaign.misspelt", typed=typed, advice=advice)
    return phrase("campaign.missing", typed=typed)
