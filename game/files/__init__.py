"""Reading, checking and writing files: maps, language files and what the player stores."""
