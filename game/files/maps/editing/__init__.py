"""Saving an edited map into its own file, with the author's comments and layout kept."""
