"""Finding the unit that ``--unit`` names."""

import re
import unicodedata

from game.files.yamltext import values
from game.files.yamltext.problems import file_error
from game.tactics.model.names import class_name
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.text.phrases import phrase
from game.text.texts import Texts


def find_unit(texts: Texts, file: str, scenario: Scenario, name: str) -> Unit:
    """The unit with that name in any language; failing that, of that class or on cell ``X,Y``."""

    def tidy(text: str) -> str:
        return re.sub(r"\s+", " ", unicodedata.normalize("NFKC", text)).strip().casefold()

    def names(unit: Unit) -> list[str]:
        return [text for _, text in unit.name.texts]

    def other_names(unit: Unit) -> list[str]:
        return [unit.kind.key, texts.say(class_name(unit.kind)), "{},{}".format(*unit.at)]

    units = scenario.units
    found = (
        [unit for unit in units if name in names(unit)]
        or [unit for unit in units if tidy(name) in map(tidy, names(unit))]
        or [unit for unit in units if tidy(name) in map(tidy, other_names(unit))]
    )
    if len(found) == 1:
        return found[0]
    if found:
        places = values.listed("{},{}".format(*unit.at) for unit in found)
        cause = phrase("cli.many_units", count=len(found), name=name, places=places)
    elif units:
        known = dict.fromkeys(texts.say(unit.name) or unit.kind.key for unit in units)
        cause = phrase("cli.no_unit", name=name, advice=values.advice(name, known))
    else:
        cause = phrase("cli.no_units")
    raise file_error(file, cause)
