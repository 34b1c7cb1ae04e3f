verdict: accept
about: An ICMP rule has type 0 and no code.
