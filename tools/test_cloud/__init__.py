"""The parts of `tools/test-cloud` and `tools/ask-cloud`."""
