"""Splits the cases of a test between the quick run and the long one, which CI adds."""

import pytest


def long(*values):
    """One case of a parametrised test, which only `-m long` runs."""
    return pytest.param(*values, marks=pytest.mark.long)


def seeds(quick, in_all):
    """The seeds from 0, of which only the first few are in the quick run."""
    return [*range(quick), *map(long, range(quick, in_all))]


def counts(quick, in_all):
    """How often a test goes round its own loop: a few times in the quick run, more in the long."""
    return [quick, long(in_all)]
