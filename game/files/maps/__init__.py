"""Map files: their keys, loading and checking them, writing them out, and finding them."""

from game.files.yamltext.problems import BadFileError

from .load import MapFile, load_map

__all__ = ["BadFileError", "MapFile", "load_map"]
