"""Showing a field: the camera, the ground, and what is marked on it."""
