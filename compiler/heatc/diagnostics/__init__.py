"""Codes, the diagnostic record, and one renderer for each output format."""
