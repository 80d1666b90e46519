"""Writes docs/map.schema.json from the table of map keys."""

import json
from pathlib import Path

from game.files.maps.keys import schema

PATH = Path(__file__).resolve().parents[1] / "docs" / "map.schema.json"

if __name__ == "__main__":
    PATH.write_text(json.dumps(schema(), indent=1) + "\n", "utf-8")
