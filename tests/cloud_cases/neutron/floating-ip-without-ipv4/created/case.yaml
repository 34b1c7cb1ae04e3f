verdict: accept
about: The port has one address of each family, and only the IPv4 subnet is routed.
