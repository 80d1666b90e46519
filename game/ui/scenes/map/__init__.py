"""Playing on a map: selecting and walking, as in a sandbox. A battle builds on this."""
