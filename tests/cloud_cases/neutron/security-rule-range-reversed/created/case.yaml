verdict: accept
about: A range of one port, and an ICMP type above its code.
