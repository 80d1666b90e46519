"""Arguments that several commands take."""

import argparse
import re
import unicodedata
from argparse import ArgumentParser
from collections.abc import Callable


def add_map(parser: ArgumentParser, name: str = "map", count: str | None = None) -> None:
    parser.add_argument(
        name, metavar="MAP", nargs=count, help="a map file, or the name of a shipped map"
    )


def pair(between: str, example: str) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        typed = unicodedata.normalize("NFKC", text).strip("[]() ").lower()
        if found := re.fullmatch(rf"(-?\d{{1,9}}) *{between} *(-?\d{{1,9}})", typed):
            return int(found[1]), int(found[2])
        raise argparse.ArgumentTypeError(f"expected two whole numbers, like {example}")

    return read


def number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"\d{1,9}", text.strip()) and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}")

    return read
