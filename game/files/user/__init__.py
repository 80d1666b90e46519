"""What the game stores for its user: saves, records, settings and logs."""
