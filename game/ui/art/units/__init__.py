"""The drawing of each look of unit, facing right, without its base."""
