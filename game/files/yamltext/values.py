"""What was typed for a value, tidied; and the words for complaining of it."""

import difflib
import unicodedata
from collections.abc import Collection, Iterable

from game.text.phrases import Phrase, phrase

from .report import MistakeError
from .tree import Branch, Node, Scalar
from .typos import shortened, typo_in

_SPELLINGS = {"defence": "defense", "colour": "color"}


def folded(text: str) -> str:
    """A keyword without its letter case, width and choice of spelling."""
    word = unicodedata.normalize("NFKC", text[:100]).casefold().replace("-", "_").replace(" ", "_")
    return _SPELLINGS.get(word, word)


def nearest(word: str, choices: Collection[str]) -> str | None:
    """The choice that ``word`` is a likely typo or a shortening of. No guess beats a wild one."""
    near = [choice for choice in choices if word and _is_one_typo_from(word, choice)]
    near += difflib.get_close_matches(word, choices, 1, cutoff=0.8)
    near += [choice for choice in choices if len(word) > 3 and choice.startswith(word)]
    return near[0] if near else None


def _is_one_typo_from(word: str, choice: str) -> bool:
    """Whether they differ by a letter that is left out, put in, changed or out of place."""
    if abs(len(word) - len(choice)) > 1 or min(len(word), len(choice)) < 3:
        return False
    is_same_start = word[0] == choice[0] or sorted(word) == sorted(choice)
    return is_same_start and bool(less_a_letter(word) & less_a_letter(choice))


def less_a_letter(text: str) -> set[str]:
    """The text itself, and all that is left of it when any one letter is taken out."""
    return {text, *(text[:at] + text[at + 1 :] for at in range(len(text)))}


def advice(word: str, choices: Collection[str], meant: str | None = None) -> Phrase:
    """What was ``meant``, or the nearest choice, as a question; or else all the choices."""
    if meant := meant or nearest(word, choices):
        return phrase("value.did_you_mean", word=meant)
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
