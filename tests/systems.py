"""Marks for tests that not every system can run."""

import sys

import pytest

makes_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
