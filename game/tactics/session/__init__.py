"""What surrounds one battle: its history, its players, its log, and its heroes' gains."""
