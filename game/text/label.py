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

    def reworded(self, language: str, text: str) -> Self:
        """With one language's text replaced, and the others kept. No text means no label."""
        if text == self.get(language):
            return self
        if not (text and self.texts and self.texts[0][0]):
            return self.of(text)
        return type(self)(tuple((dict(self.texts) | {language: text}).items()))

    def get(self, language: str) -> str:
        """The text in ``language``, or else in English, or else as first given."""
        texts = dict(self.texts)
        return texts.get(language) or texts.get("en") or next(iter(texts.values()), "")
