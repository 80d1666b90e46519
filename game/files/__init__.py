"""Reading, checking and writing files: maps, campaigns and what the player stores."""
