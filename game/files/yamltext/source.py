"""A file's text, and how it was saved, so that it can be written back the same way."""

import re
from dataclasses import dataclass
from functools import cached_property

LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")


@dataclass(frozen=True)
class Source:
    """``typed`` is the file's text as saved; ``text`` is the same with every line end ``\\n``."""

    name: str
    typed: str
    encoding: str = "utf-8"
    mark: bytes = b""

    @cached_property
    def text(self) -> str:
        return LINE_END.sub("\n", self.typed)
