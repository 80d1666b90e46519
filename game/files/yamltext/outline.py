"""A quick look at a file's top-level keys, which works even where the file has mistakes."""

import re

import yaml

from . import values
from .dialect import Dialect
from .report import MistakeError
from .tree import Branch, parse

_KEY = re.compile(r"""^( *)["']?(\w[\w-]*)["']? *[:：]""", re.MULTILINE)
_IN_BRACES = re.compile(r"(?:\s|#.*|---)*+\{")


def outline(text: str, dialect: Dialect) -> dict[str, str]:
    """Each top-level key, folded, with the text that stands under it."""
    if _IN_BRACES.match(text):
        return _parsed(text, dialect)
    found = list(_KEY.finditer(text))
    margin = min((len(key[1]) for key in found), default=0)
    keys = [key for key in found if len(key[1]) == margin]
    ends = [*(key.start() for key in keys[1:]), len(text)]
    return {
        values.folded(key[2]): text[key.end() : end] for key, end in zip(keys, ends, strict=False)
    }


def _parsed(text: str, dialect: Dialect) -> dict[str, str]:
    try:
        root = parse(text, dialect).root
    except (MistakeError, yaml.YAMLError):
        return {}
    pairs = root.pairs if isinstance(root, Branch) else []
    return {values.folded(values.plain(key)): text[node.start : node.end] for key, node in pairs}
