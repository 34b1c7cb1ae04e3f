verdict: accept
about: A port asks for an address on a stateful DHCPv6 subnet.
