"""The search lab: ranges, paths and distance maps, worked out step by step."""
