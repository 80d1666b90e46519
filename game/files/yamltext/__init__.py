"""YAML that people type: read with positions, explained when wrong, and patched in place."""
