"""Where the data that comes with the game is."""

from functools import cache
from pathlib import Path
from typing import Literal


@cache
def shipped(folder: Literal["assets", "maps"]) -> Path:
    """Inside the package in an install; beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
