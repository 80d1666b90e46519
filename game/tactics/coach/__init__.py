"""Help for a person: a hint with its reason, and the turn that cost most."""
