"""The control of each type of value that fits in a part of a row."""

from functools import partial

from pygame import Rect

from game.files.maps.types.labels import LabelType
from game.files.maps.types.script import TwoNames
from game.files.maps.types.units_and_ground import CellType
from game.files.yamltext.value_types import Number
from game.text.label import Label
from game.text.phrases import Phrase
from game.ui.scenes.editor import prompts
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, Hotspot
from game.ui.toolkit.layout import Space, columns

from .fields import Field, Put
from .form import Form
from .options import chosen_option, has_options, option_words
from .questions import ask_for
from .sheets import Sheets

STEPPER_WIDTH = 148


def draw_control(card: Sheets, canvas: Canvas, field: Field, rect: Rect) -> None:
    texts, kind, value = canvas.texts, field.kind, field.get()
    ask = partial(ask_for, card, field)
    if isinstance(kind, Number):
        span = range(kind.least - field.is_optional, kind.most + 1)  # one lower stands for none

        def change(number: int) -> Phrase | None:
            return field.put(number if number >= kind.least else None)

        number, shown = (span[0], field.words(texts, "_none")) if value is None else (value, "")
        stepper(card, canvas, field.name, field.words(texts), number, span, change, rect, shown)
    elif isinstance(kind, TwoNames):
        for index, half in enumerate(columns(rect, 2, 4)):
            draw_control(card, canvas, field.item(index), half)
    elif isinstance(kind, CellType):
        label = texts("map.cell", x=value[0], y=value[1])
        widgets.button(canvas, rect, field.name, ask, icon="flag", label=label)
    elif has_options(field):
        label = option_words(field, chosen_option(field), texts)
        if cell := getattr(value, "cell", None):
            label += " " + texts("map.cell", x=cell[0], y=cell[1])
        widgets.button(canvas, rect, field.name, ask, label=label, size=14, may_shorten=True)
    else:
        words = texts.say(value) if isinstance(value, Label) else value
        text_button(canvas, rect, field.name, words, ask)


def is_long_text(field: Field) -> bool:
    return type(field.kind) is LabelType


def text_button(canvas: Canvas, rect: Rect, name: str, text: str, action: Action) -> None:
    """Draw a button that shows an author's own text, to be read from the left."""
    face = Space(widgets.face(canvas, rect, name, theme.BUTTON).inflate(-16, 0))
    canvas.icon("pencil", face.right(18, 6).center, theme.MUTED, 16)
    whole = canvas.shortened(" ".join(text.split()), face.rest, 14) if text else ""
    canvas.add(Hotspot(name, rect, action, tip=whole))


def stepper(
    card: Form,
    canvas: Canvas,
    name: str,
    label: str,
    value: int,
    span: range,
    change: Put,
    rect: Rect,
    shown: str = "",
) -> None:
    """Draw a stepper whose number can be clicked and typed, since 999 is many steps away."""
    row = Space(rect)
    more, less = (partial(change, n) if n in span else None for n in (value + 1, value - 1))
    widgets.button(canvas, row.right(32, 3), f"{name}+", more, icon="plus", label="")
    ask = partial(card.ask, prompts.for_number(label, value, span, change))
    widgets.button(canvas, row.right(78, 3), name, ask, label=shown or str(value))
    widgets.button(canvas, row.right(32, 6), f"{name}-", less, icon="minus", label="")
