"""A map author's text, perhaps in several languages."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Label:
    """Pairs of language and text. The language ``""`` stands for all of them."""

    texts: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, text: str) -> Self:
        return cls((("", text),) if text else ())

    def __bool__(self) -> bool:
        return bool(self.texts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Label) and dict(self.texts) == dict(other.texts)

    def __hash__(self) -> int:
        return hash(frozenset(self.texts))

    def reworded(self, language: str, text: str) -> Self:
        """This label with one language's text replaced or cleared, and the others kept."""
        if text == self.get(language):
            return self
        if not (self.texts and self.texts[0][0]):
            return self.of(text)
        return type(self)(
            tuple(pair for pair in (dict(self.texts) | {language: text}).items() if pair[1])
        )

    def get(self, language: str) -> str:
        """The text in ``language``, or else in English, or else as first given."""
        texts = dict(self.texts)
        return texts.get(language) or texts.get("en") or next(iter(texts.values()), "")
