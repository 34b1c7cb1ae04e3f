"""Checks that read the finished model. docs/architecture.md shows how to add one."""
