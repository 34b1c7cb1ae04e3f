"""Type check: one demand-driven evaluation, which also instantiates nested stacks and groups."""
