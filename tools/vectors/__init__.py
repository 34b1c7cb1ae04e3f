"""The conformance vectors' source: each module has a list `VECTORS`."""
