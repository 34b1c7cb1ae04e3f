"""Resource types as data, and the rules that data cannot hold."""
