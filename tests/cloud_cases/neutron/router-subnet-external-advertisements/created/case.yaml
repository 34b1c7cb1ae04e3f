verdict: accept
about: A routed IPv6 subnet has both modes.
