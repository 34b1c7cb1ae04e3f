verdict: accept
about: An `if` with no third argument leaves `port_id` out.
