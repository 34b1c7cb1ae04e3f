verdict: accept
about: An IPv6 subnet pool lowers its minimum length to its default; its prefixes overlap.
