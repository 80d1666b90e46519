"""Changes to a scenario. Each gives one that would load, or raises ``RefusedError``."""

from .clips import Clip, copied, pasted
from .conditions import SECTIONS, Section, conditions_in, with_conditions
from .frame import Axis, mirrored, reshaped, resized
from .ground import PLAIN, boxed, filled, free_symbol, painted, with_terrain
from .refusal import RefusedError
from .units import reclassed, renumbered, unique_names, with_unit, without_unit

__all__ = [
    "PLAIN",
    "SECTIONS",
    "Axis",
    "Clip",
    "RefusedError",
    "Section",
    "boxed",
    "conditions_in",
    "copied",
    "filled",
    "free_symbol",
    "mirrored",
    "painted",
    "pasted",
    "reclassed",
    "renumbered",
    "reshaped",
    "resized",
    "unique_names",
    "with_conditions",
    "with_terrain",
    "with_unit",
    "without_unit",
]
