verdict: accept
about: A /30 subnet has DHCP on.
