"""Nodes, types and values, with their text form."""
