"""Farstep: a mouse-played tactics game whose maps are YAML files, with Circle the Cat."""

__version__ = "1.2.0"
