"""Values as YAML text. Text stays text, for this loader and for any other."""

import json
import re

_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_'-]*(?: [A-Za-z0-9_'-]+)*")
_SPECIAL_WORDS = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")


def as_yaml(value: object) -> str:
    """The value as JSON, which is YAML too once a few more characters are escaped."""
    text = json.dumps(value, ensure_ascii=False)
    return re.sub(
        "[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda c: f"\\u{ord(c[0]):04x}", text
    )


def in_line(value: object, style: str = "") -> str:
    """The value on one line. ``style`` is the quote to keep; with none, plain words go bare."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{in_line(k)}: {in_line(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(in_line, value)) + "]"
    text = value if isinstance(value, str) else as_yaml(value)
    if style == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    is_word = _PLAIN.fullmatch(text) and text.lower() not in _SPECIAL_WORDS
    is_bare = style != '"' and (is_word or not isinstance(value, str))
    return text if is_bare else as_yaml(text)


def in_block(value: object) -> str:
    """The value on one line; but a mapping with lists of mappings gets a line for each of those."""

    def is_long(part: object) -> bool:
        return isinstance(part, list) and any(isinstance(item, dict) for item in part)

    if not (isinstance(value, dict) and any(map(is_long, value.values()))):
        return in_line(value)
    lines = []
    for key, part in value.items():
        if is_long(part):
            lines += [f"{in_line(key)}:", *(f"  - {in_line(item)}" for item in part)]
        else:
            lines.append(f"{in_line(key)}: {in_line(part)}")
    return "\n".join(lines)
