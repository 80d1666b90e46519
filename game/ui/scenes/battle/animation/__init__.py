"""Shows what the rules have decided, one event at a time."""
