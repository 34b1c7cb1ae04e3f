"""Rules that hold a stack against a snapshot of its cloud. They are loaded only if there is one."""
