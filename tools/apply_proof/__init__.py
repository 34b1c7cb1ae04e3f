"""Holds `heatc apply` and `heatc destroy` to what Heat does on test-cloud."""
