"""Single values, read from what was typed. Each reader raises ``MistakeError`` for a bad one."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import TypeVar, cast

from game.pathfinding import Cell
from game.text.texts import Phrase, phrase

from .report import MistakeError
from .tree import Branch, Node, Scalar
from .typos import shortened, typo_in

Word = TypeVar("Word", bound=str)

_SPELLINGS = {"defence": "defense", "colour": "color", "hexagon": "hex", "hexagonal": "hex"}
# Words that people reach for, which spelling alone would not lead to ours.
_MEANT = {
    **dict.fromkeys(["pos", "position", "location", "cell", "x", "y", "位置", "坐标"], "at"),
    **dict.fromkeys(["mp", "points", "speed", "steps", "移动", "移动力"], "move"),
    **dict.fromkeys(["map", "rows", "cells", "layout", "地图"], "tiles"),
    **dict.fromkeys(["type", "kind", "job", "职业", "兵种"], "class"),
    **dict.fromkeys(["side", "faction", "阵营"], "team"),
    **dict.fromkeys(["title", "名称", "名字"], "name"),
    **dict.fromkeys(["legend", "地形"], "terrain"),
    "hp": "health",
    "atk": "attack",
    "def": "defense",
    "range": "reach",
    "shape": "grid",
    "version": "format",
    "zoc": "zone_of_control",
    "enemy": "red",
    "player": "blue",
}
_WHOLE = re.compile(r"([+-]?[0-9]{1,12})(?:\.0*)?")
_PAIR = re.compile(r"[(\[【]? ?([+-]?[0-9]{1,12}) ?[,、; ] ?([+-]?[0-9]{1,12}) ?[)\]】]?")


def folded(text: str) -> str:
    """A keyword without its letter case, width and choice of spelling."""
    word = re.sub("[- ]", "_", unicodedata.normalize("NFKC", text[:100]).casefold())
    return _SPELLINGS.get(word, word)


def advice(word: str, choices: Collection[str]) -> Phrase:
    """The nearest choice as a question, or else all of them."""
    near = [_MEANT[word]] if _MEANT.get(word) in choices else []
    near += [choice for choice in choices if sorted(choice) == sorted(word)]
    near += difflib.get_close_matches(word, choices, 1)
    if near:
        return phrase("value.did_you_mean", word=near[0])
    return phrase("value.choose_from", choices=listed(choices))


def listed(words: Iterable[str]) -> str:
    return shortened(", ".join(f"`{word}`" for word in words), 200)


def wrong(node: Node, key: str, /, **values: object) -> MistakeError:
    """The complaint about a value; or, if a typo lies behind it, about that."""
    if isinstance(node, Branch):
        typed = "{…}" if node.is_mapping else "[…]"
    elif not node.style and (typo := typo_in(node.text, node.start)):
        return typo
    else:
        typed = shortened(node.text)
    return MistakeError(node.start, key, typed=typed, **values)


def plain(node: Node) -> str:
    """A short value in ordinary characters; empty for a list or a mapping."""
    if isinstance(node, Branch):
        return ""
    return unicodedata.normalize("NFKC", node.text[:100]).strip()


def number(node: Node, least: int, most: int) -> int:
    found = _WHOLE.fullmatch(plain(node))
    if not found or not least <= int(found[1]) <= most:
        raise wrong(node, "value.number", least=least, most=most)
    return int(found[1])


def keyword(node: Node, choices: Collection[Word]) -> Word:
    word = folded(plain(node))
    if word in choices:
        return cast(Word, word)
    raise wrong(node, "value.keyword", advice=advice(word, choices))


def switch(node: Node) -> bool:
    word = folded(plain(node))
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise wrong(node, "value.switch")
    return word in ("true", "yes", "on", "1")


def color(node: Node) -> str:
    found = re.fullmatch("#?([0-9a-f]{6})|#([0-9a-f]{3})", plain(node).lower())
    if not found:
        raise wrong(node, "value.color")
    return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))


def pair(node: Node, complaint: str) -> Cell:
    """Two whole numbers, as ``[3, 4]``, ``3, 4`` or ``(3，4)``."""
    if isinstance(node, Scalar):
        typed = plain(node)
    else:
        parts = [] if node.is_mapping else [plain(item) or "?" for item in node.items[:3]]
        typed = ",".join(re.sub(r"\.0+$", "", part) for part in parts)
    if found := _PAIR.fullmatch(" ".join(typed.split())):
        return int(found[1]), int(found[2])
    raise MistakeError(node.start, complaint)


def is_nothing(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.style and node.text.lower() in ("", "~", "null")
