verdict: accept
about: A TCP rule starts at port 1, and an ICMP rule has type and code 0.
