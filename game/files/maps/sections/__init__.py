"""The readers of a map's sections, each of which depends on others."""
