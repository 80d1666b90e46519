"""Carries out what an author has scripted: a map's events, and its units' orders."""
