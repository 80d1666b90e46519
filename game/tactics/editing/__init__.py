"""Changes to a scenario. Each gives one that would load, or raises ``RefusedError``."""
