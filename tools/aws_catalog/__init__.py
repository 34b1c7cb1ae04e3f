"""The parts of `generate_aws_catalog.py`."""
