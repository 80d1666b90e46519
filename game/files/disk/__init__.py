"""Where files are, writing them safely, and noticing when they change."""
