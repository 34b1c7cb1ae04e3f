verdict: accept
about: A TCP rule has both ends, and an ICMP rule has a type alone.
