"""One renderer for each output format of diagnostics."""
