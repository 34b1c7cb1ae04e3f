"""What each engine does that the other does not. Both derive from the passes' `Engine`."""
