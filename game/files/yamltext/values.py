"""What was typed for a value, tidied; and the words for complaining of it."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable

from game.text.phrases import Phrase, phrase

from .report import MistakeError
from .tree import Branch, Node, Scalar
from .typos import shortened, typo_in

_SPELLINGS = {"defence": "defense", "colour": "color"}


def folded(text: str) -> str:
    """A keyword without its letter case, width and choice of spelling."""
    word = re.sub("[- ]", "_", unicodedata.normalize("NFKC", text[:100]).casefold())
    return _SPELLINGS.get(word, word)


def advice(word: str, choices: Collection[str], meant: str | None = None) -> Phrase:
    """What was ``meant``, or the nearest choice, as a question; or else all the choices."""
    near = [meant] if meant else []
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


def is_nothing(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.style and node.text.lower() in ("", "~", "null")
