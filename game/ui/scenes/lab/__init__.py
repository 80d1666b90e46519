"""The search lab: three ways of finding a range, step by step."""
