verdict: accept
about: A stateful DHCPv6 subnet is not a /64.
