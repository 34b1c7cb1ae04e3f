verdict: accept
about: IPv6 rules say so; plain icmp goes with IPv6; a prefix has host bits.
