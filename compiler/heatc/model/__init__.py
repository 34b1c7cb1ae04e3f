"""The typed IR: what the checker has learnt of every expression of every instance of a template."""
