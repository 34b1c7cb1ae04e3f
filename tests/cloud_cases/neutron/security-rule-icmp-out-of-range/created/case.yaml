verdict: accept
about: ICMP rules have 0 to 255, and the whole port range, which Neutron drops.
