"""Holding heatc to a case: the parts of `tools/score.py`, which the tests use too."""
