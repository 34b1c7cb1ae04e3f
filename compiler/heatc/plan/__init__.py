"""The plan format, its reference executor and the update preview."""
