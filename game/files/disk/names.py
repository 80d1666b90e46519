"""Which names a file may have, so that it can be handed to someone on any system."""

import re

LONGEST_NAME = 60
_REFUSED = re.compile(
    r'[<>:"/\\|?*\0-\x1f\x7f-\x9f\ud800-\udfff]|[. ]\Z'
    r"|\A(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])(?= *(?:\.|\Z))",
    re.IGNORECASE,
)


def is_portable(name: str) -> bool:
    """Whether Windows, the strictest system, allows a file or a folder of this name."""
    return bool(name) and not _REFUSED.search(name)


def is_plain_name(stem: str) -> bool:
    """Whether a new file may be called so: the name is portable, short, and does not hide it."""
    return is_portable(stem) and len(stem) <= LONGEST_NAME and not stem.startswith(".")


def as_plain_name(stem: str) -> str:
    """A plain name that is as like this one as it can be."""
    return _REFUSED.sub("-", stem[:LONGEST_NAME].strip(". ")) or "map"
