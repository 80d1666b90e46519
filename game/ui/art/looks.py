"""Which look a terrain is drawn with.

The words that give a terrain its look in map format 1 are frozen. Those for later looks are
here, where they change only the picture.
"""

import re

from game.tactics.model.terrain import Terrain

_WORDS = {
    "water": (
        "ocean",
        "lagoon",
        "reef",
        "shallow",
        "shoal",
        "whirlpool",
        "bay",
        "moat",
        "canal",
        "洋",
        "礁",
        "湾",
    ),
    "village": ("village", "town", "hamlet", "house", "hut", "cottage", "inn", "村", "镇", "屋"),
    "floor": ("floor", "flagstone", "paving", "hall", "courtyard", "地板", "石板", "大厅", "庭院"),
    "throne": ("throne", "王座", "宝座", "御座", "王位"),
    "door": ("door", "doorway", "门"),
    "gate": ("gate", "gateway", "gatehouse", "portcullis", "大门", "闸门", "寨门", "关门", "关口"),
    "chest": ("chest", "treasure", "coffer", "箱", "宝藏", "财宝"),
}


def drawn_look(terrain: Terrain) -> str:
    """The terrain's look. Bare ground goes by its name's last word: a "town gate" is a gate."""
    if terrain.look != "ground":
        return terrain.look
    text = " ".join(text[:100] for _, text in terrain.name.texts).casefold()
    found = [
        (match.end(), len(word), look)
        for look, words in _WORDS.items()
        for word in words
        if word in text and (match := re.search(f"(?<![a-z]){word}(?:e?s)?(?![a-z])", text))
    ]
    return max(found)[2] if found else terrain.look
