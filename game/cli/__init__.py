"""The command line, one module to a command."""

from .dispatch import main

__all__ = ["main"]
